"""Reads one entry of a board or deck file, and says where anything in it is wrong."""

from collections.abc import Collection, Mapping
from typing import Annotated, Any, NoReturn

from msgspec import Meta

from geoquiz.locale import N_, BadInput, Catalogue
from geoquiz.stored import read_as

LONGEST_TITLE = 40

# One text, which the catalogues may know, or a text for each language.
Title = str | Mapping[str, str]
_Text = Annotated[str, Meta(pattern=r"\S", max_length=LONGEST_TITLE)]
_Title = _Text | Annotated[dict[str, _Text], Meta(min_length=1)]


def titled(title: Title, words: Catalogue) -> str:
    if isinstance(title, str):
        return words.term(title)
    return title.get(words.lang) or title.get("en") or title[min(title)]


class Entry:
    def __init__(self, fields: object, where: str, keys: Collection[str]) -> None:
        self.where = where
        self.fields = self.read(
            dict[str, Any], fields, N_('it should hold lines such as name = "…".')
        )
        for key in self.fields.keys() - set(keys):
            self.refuse(N_("“{key}” is not one of {choices}."), key=key, choices=", ".join(keys))

    def refuse(self, message: str, **values: object) -> NoReturn:
        raise BadInput(N_("{name}: {cause}"), name=self.where, cause=BadInput(message, **values))

    def read(self, shape: Any, given: object, message: str, /, **values: object) -> Any:
        """Teachers type these files, so the message says how to write what is wanted."""
        try:
            return read_as(shape, given)
        except BadInput:
            self.refuse(message, **values)

    def _given(self, key: str) -> Any:
        if key not in self.fields:
            self.refuse(N_("“{key}” is missing."), key=key)
        return self.fields[key]

    def number(self, key: str, least: int, most: int, usual: int | None = None) -> int:
        value = self._given(key) if usual is None else self.fields.get(key, usual)
        message = N_("{key} = {value} is not a whole number from {least} to {most}.")
        given = value.strip().lstrip("+") if isinstance(value, str) else value
        told = {"key": key, "value": value, "least": least, "most": most}
        return int(self.read(Annotated[int, Meta(ge=least, le=most)], given, message, **told))

    def word(self, key: str, choices: Collection[str]) -> str:
        value = str(self._given(key)).strip().lower()
        if value not in choices:
            self.refuse(
                N_("“{key}” is not one of {choices}."), key=value, choices=", ".join(choices)
            )
        return value

    def words(self, key: str) -> tuple[str, ...]:
        """A list, or one text with spaces or commas between its words."""
        value = self.fields.get(key, [])
        listed = value if isinstance(value, list) else str(value).replace(",", " ").split()
        return tuple(dict.fromkeys(str(word).strip().lower() for word in listed))

    def title(self, key: str) -> Title:
        message = N_("“{key}” needs a text of 1 to {limit} characters, in quotation marks.")
        title: Title = self.read(_Title, self._given(key), message, key=key, limit=LONGEST_TITLE)
        return title

    def entries(self, key: str, keys: Collection[str]) -> list["Entry"]:
        listed = self.fields.get(key, [])
        return [
            Entry(fields, f"{self.where}, [[{key}]] {number}", keys)
            for number, fields in enumerate(listed if isinstance(listed, list) else [listed], 1)
        ]
