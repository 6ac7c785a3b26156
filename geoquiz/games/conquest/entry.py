"""Reads one entry of a board or deck file, and says where anything in it is wrong."""

from collections.abc import Collection, Mapping
from typing import Any, NoReturn

from geoquiz.locale import N_, BadInput, Catalogue

LONGEST_TITLE = 40

# One text, which the catalogues may know, or a text for each language.
Title = str | Mapping[str, str]


def titled(title: Title, words: Catalogue) -> str:
    if isinstance(title, str):
        return words.term(title)
    return title.get(words.lang) or title.get("en") or title[min(title)]


class Entry:
    def __init__(self, fields: object, place: str, keys: Collection[str]) -> None:
        self.place = place
        if not isinstance(fields, dict):
            self.refuse(N_('it should hold lines such as name = "…".'))
        self.fields: dict[str, Any] = fields
        for key in fields.keys() - set(keys):
            self.refuse(N_("“{key}” is not one of {choices}."), key=key, choices=", ".join(keys))

    def refuse(self, message: str, **values: object) -> NoReturn:
        raise BadInput(N_("{name}: {cause}"), name=self.place, cause=BadInput(message, **values))

    def _given(self, key: str) -> Any:
        if key not in self.fields:
            self.refuse(N_("“{key}” is missing."), key=key)
        return self.fields[key]

    def number(self, key: str, least: int, most: int, usual: int | None = None) -> int:
        value = self._given(key) if usual is None else self.fields.get(key, usual)
        if isinstance(value, str) and value.strip().lstrip("+-").isdecimal() and len(value) < 6:
            value = int(value)
        if isinstance(value, bool) or value not in range(least, most + 1):
            message = N_("{key} = {value} is not a whole number from {least} to {most}.")
            self.refuse(message, key=key, value=value, least=least, most=most)
        return int(value)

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
        value = self._given(key)
        texts = list(value.values()) if isinstance(value, dict) else [value]
        if not texts or not all(
            isinstance(t, str) and 0 < len(t.strip()) <= LONGEST_TITLE for t in texts
        ):
            message = N_("“{key}” needs a text of 1 to {limit} characters, in quotation marks.")
            self.refuse(message, key=key, limit=LONGEST_TITLE)
        return dict(value) if isinstance(value, dict) else str(value)

    def entries(self, key: str, keys: Collection[str]) -> list["Entry"]:
        listed = self.fields.get(key, [])
        return [
            Entry(fields, f"{self.place}, [[{key}]] {number}", keys)
            for number, fields in enumerate(listed if isinstance(listed, list) else [listed], 1)
        ]
