"""How a file was read, as the screen shows it, and what the teacher changes of that."""

from msgspec import UNSET, Struct, UnsetType, structs

from geoquiz.formats.reading import Layout, Reading, Wishes
from geoquiz.formats.text import ENCODINGS
from geoquiz.locale import Catalogue
from geoquiz.stored import read_as
from geoquiz.ui.pages.page import Json

PASTED = "utf-8"


OF_SEVERAL_COLUMNS = ("", "option", "wrong", "name")


class _Changes(Struct):
    column: tuple[int, str] | UnsetType = UNSET  # one, with its new role
    heading_row: int | UnsetType = UNSET
    sheet: str | UnsetType = UNSET
    encoding: str | UnsetType = UNSET
    first_is_right: bool | UnsetType = UNSET


def _with_role(roles: list[str], column: int, role: str) -> tuple[str, ...]:
    """A role that only one column can have changes places."""
    old = "".join(roles[column : column + 1])
    swapped = (old if each == role and role not in OF_SEVERAL_COLUMNS else each for each in roles)
    return tuple(role if at == column else each for at, each in enumerate(swapped))


def changed(wishes: Wishes, layout: Layout | None, given: Json) -> Wishes:
    """What was said of one sheet's columns does not hold for another's."""
    changes = {k: v for k, v in structs.asdict(read_as(_Changes, given)).items() if v is not UNSET}
    if (column := changes.pop("column", None)) and layout:
        changes |= {"roles": _with_role(layout.roles, *column), "heading_row": layout.heading_row}
    return (wishes._replace(roles=(), heading_row=None) if "sheet" in changes else wishes)._replace(
        **changes
    )


def table_preview(
    reading: Reading, wishes: Wishes, roles: dict[str, str], words: Catalogue, is_pasted: bool
) -> Json:
    own = "" if is_pasted else reading.encoding
    return {
        "layout": reading.layout and reading.layout._asdict(),
        "role_names": {role: words.t(name) for role, name in roles.items()},
        **{"sheets": reading.sheets, "sheet": wishes.sheet, "encoding": own},
        "encodings": {own: own.upper().removesuffix("-SIG")} | ENCODINGS,
    }
