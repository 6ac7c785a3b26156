"""The gettext catalogues, in a folder for each language, and their loader."""

import ctypes
import re
import sys
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from gettext import c2py
from locale import windows_locale
from pathlib import Path

from babel import default_locale
from babel.lists import format_list
from babel.messages.pofile import read_po
from babel.numbers import format_decimal

FOLDER = Path(__file__).parent
SOURCE_LANGUAGE = "en"
# A question must be fair in each of these. The list is fixed, so that a further language changes
# no question and no homework.
ATLAS_LANGUAGES = ("en", "de", "es", "fr")
# What pupils see, the atlas's terms, and what only teachers see, which a language may lack.
PARTS = PUPIL, TERMS, TEACHER = "pupil.po", "atlas.po", "teacher.po"
Messages = dict[str, str | list[str]]


def N_(message: str) -> str:  # noqa: N802 - gettext's own name
    """Marks a message for the catalogues. It is translated where it is shown."""
    return message


class Refusal(Exception):
    """Something cannot be done, for a cause that can be told in the user's language."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(message)
        self.message, self.values = message, values

    def __str__(self) -> str:
        return self.message.format(**self.values)

    def told_in(self, lang: str) -> str:
        values = {
            name: value.told_in(lang) if isinstance(value, Refusal) else value
            for name, value in self.values.items()
        }
        return catalogue(lang).t(self.message, **values)


class BadInput(Refusal, ValueError):
    """A name, a number or a file that the user can correct."""


@cache
def languages() -> tuple[str, ...]:
    """Those that pupils can use. The teacher's come first."""
    others = {path.parent.name for path in FOLDER.glob(f"*/{PUPIL}")} - {*teachers_languages()}
    return (*teachers_languages(), *sorted(others))


@cache
def teachers_languages() -> tuple[str, ...]:
    return (SOURCE_LANGUAGE, *sorted(path.parent.name for path in FOLDER.glob(f"*/{TEACHER}")))


def check_language(lang: str) -> str:
    """The language of a tag such as "fr-CA", or a refusal if there is no catalogue for it."""
    if found := _match(lang):
        return found
    raise BadInput(
        N_("There is no language “{lang}”. Choose one of: {choices}."),
        lang=lang,
        choices=", ".join(languages()),
    )


def best_language(preferred: Iterable[str], among: tuple[str, ...] = languages()) -> str:
    return next((lang for lang in map(_match, preferred) if lang in among), SOURCE_LANGUAGE)


def second_language(tag: object) -> str:
    """Returns the language in which a pupil also wants places named, if any."""
    return _match(str(tag)) or ""


def system_language() -> str:
    """Returns the language for the terminal. Windows does not put its own in the environment."""
    preferred = [default_locale() or ""]
    if sys.platform == "win32":
        preferred.append(windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), ""))
    return best_language(preferred, teachers_languages())


def _match(tag: str) -> str | None:
    known = {lang.lower(): lang for lang in languages()}
    tag = str(tag).strip().lower().replace("-", "_")
    return known.get(tag) or known.get(tag.split("_")[0])


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]


RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff]")


@lru_cache(maxsize=4096, typed=True)
def _number(value: float, lang: str, is_grouped: bool) -> str:
    """Babel is slow, and each phone is told its score again with every answer."""
    # The cache cannot tell -0.0 from 0.0, and adding 0 makes both 0.0.
    return format_decimal(
        value + 0, locale=lang, decimal_quantization=False, group_separator=is_grouped
    )


class Catalogue:
    """One language's messages. An untranslated message is shown in English."""

    def __init__(self, lang: str) -> None:
        self.lang = lang
        self.messages: Messages = {}
        self._terms: dict[str, str] = {}
        self.plural, self.is_right_to_left = c2py("n != 1"), False
        for part in PARTS:
            if (path := FOLDER / lang / part).exists():
                self._read(path)
        # For the browser, which cannot run a gettext formula. Every language repeats from 100 on.
        self.plural_forms = [self.plural(n) for n in range(200)]

    def _read(self, path: Path) -> None:
        with path.open("rb") as file:
            entries = read_po(file, locale=self.lang)
        self.plural = c2py(entries.plural_expr)
        self.is_right_to_left = any(RIGHT_TO_LEFT.search(str(each.string)) for each in entries)
        for entry in entries:
            if not entry.id or not entry.string or entry.fuzzy:
                continue
            if not isinstance(entry.id, str):
                if all(entry.string):
                    self.messages[entry.id[0]] = list(map(self._with_signs_kept, entry.string))
            elif path.name == TERMS:
                self._terms[entry.id] = str(entry.string)
            else:
                self.messages[entry.id] = self._with_signs_kept(str(entry.string))

    def isolated(self, value: object) -> object:
        """Within Arabic, −2 or a name in Latin letters would be turned round."""
        if not self.is_right_to_left or RIGHT_TO_LEFT.search(str(value)):
            return value
        return f"\u2066{value}\u2069" if re.search(r"[^\d.,]", str(value)) else value

    def _with_signs_kept(self, text: str) -> str:
        return re.sub(r"[+−±](?:\d+|\{\w+\})", lambda signed: str(self.isolated(signed[0])), text)

    def _filled(self, text: str, values: dict[str, object]) -> str:
        return text.format(**{name: self.isolated(value) for name, value in values.items()})

    def t(self, message: str, /, **values: object) -> str:
        return self._filled(str(self.messages.get(message, message)), values)

    def tn(self, one: str, many: str, n: int, /, **values: object) -> str:
        forms = self.messages.get(one)
        form = forms[self.plural(n)] if isinstance(forms, list) else (one if n == 1 else many)
        return self._filled(form, {"n": self.number(n), **values})

    def term(self, term: str) -> str:
        """A word or a note that comes from the atlas's tables."""
        return self._terms.get(term, term)

    def number(self, value: float) -> str:
        return _number(value, self.lang, is_grouped=True)

    def figure(self, value: float) -> str:
        """A number that may be a year, and so is grouped only from five digits on."""
        return _number(value, self.lang, is_grouped=abs(value) >= 10_000)

    def listed(self, items: Iterable[str]) -> str:
        return format_list(list(items), locale="en_GB" if self.lang == "en" else self.lang)


@cache
def catalogue(lang: str) -> Catalogue:
    return Catalogue(check_language(lang))


def arrowed(texts: Sequence[str]) -> str:
    """Joins them with arrows that point the way they are read."""
    return (" ← " if RIGHT_TO_LEFT.match("".join(texts)) else " → ").join(texts)
