"""How a file was read, as the screen shows it, and what the teacher changes of that."""

from msgspec import UNSET, Struct, UnsetType, structs

from geoquiz.formats.reading import Reading, Wishes
from geoquiz.formats.text import ENCODINGS
from geoquiz.locale import Catalogue
from geoquiz.stored import read_as
from geoquiz.ui.pages.page import Json

PASTED = "utf-8"


class _Changes(Struct):
    roles: tuple[str, ...] | UnsetType = UNSET
    heading_row: int | UnsetType = UNSET
    sheet: str | UnsetType = UNSET
    encoding: str | UnsetType = UNSET
    first_is_right: bool | UnsetType = UNSET


def changed(wishes: Wishes, given: Json) -> Wishes:
    """What was said of one sheet's columns does not hold for another's."""
    changes = {k: v for k, v in structs.asdict(read_as(_Changes, given)).items() if v is not UNSET}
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
