"""python -m data.catalogues [LANG]: brings every catalogue up to date, and starts one for LANG."""

import sys
from collections.abc import Iterator
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from geoquiz import locale
from geoquiz.atlas.world import load_world
from geoquiz.games.conquest import ConquestGame
from geoquiz.inlined import gate
from geoquiz.maps.built import index
from geoquiz.questions.topics import RELIGIONS
from geoquiz.sets import ready_made

PACKAGE = locale.FOLDER.parent
WEB = PACKAGE.parent / "web"
# Voilà renders the page's template by itself, so the sentences in it are written out ahead.
GATE = PACKAGE / "server/jupyter/voila/templates/geoquiz/gate.js"
KEYWORDS = {"N_": None, "t": (1,), "tn": (1, 2)}
# A message that is written only in files whose paths begin so is never shown to a pupil.
TEACHERS_ONLY = (
    *("classes/", "corrections.js", "room/door", "room/pupils", "kinds/parts-form"),
    *("sets/e", "sets/fr", "sets/im", "sets/map", "sets/own", "sets/question-form", "sets/sh"),
    *("sets/set_file", "sets/table", "cli.py", "set_commands", "server/port", "checks.py"),
    *("formats/", "maps/own_map", "questions/doubts", "homework/code.py", "records/backup"),
    *(f"gradebook/{name}" for name in ("class_list", "erasing", "handing", "mark", "receipts")),
    *(f"gradebook/{name}" for name in ("report", "setting", "zipped")),
    *(f"games/conquest/{name}" for name in ("board_file", "deck", "entry")),
    *(f"ui/pages/{name}" for name in ("choosing", "class", "corrections", "editor", "freezing")),
    *(f"ui/pages/{name}" for name in ("importing", "map_", "one_class", "place_", "setting_")),
    "ui/pages/written",
)


def _written() -> Iterator[tuple[str | tuple[str, ...], str]]:
    for method, folder, pattern in (("python", PACKAGE, "*.py"), ("javascript", WEB, "*.[jt]s")):
        for path in sorted(folder.rglob(pattern)):
            options = {"parse_template_string": True, "jsx": False}
            for _, message, _, _ in extract_from_file(method, path, KEYWORDS, options=options):
                yield message, path.relative_to(folder).as_posix()


def _terms() -> Iterator[tuple[str, str]]:
    """The words of the atlas's tables, each with what it is."""
    world = load_world()
    for facts in world.countries.values():
        flag = facts.flag
        yield flag.layout, "flag layout"
        yield from ((colour, "flag colour") for colour in flag.colours)
        yield from ((emblem, "flag emblem") for emblem in flag.emblems)
        yield from (
            (note, "note") for note in (flag.hint, flag.tell, flag.note, facts.capital_note)
        )
    box = ConquestGame.new(["A", "B", "C"]).state.setup
    yield from ((str(zone.name), "Conquest zone") for zone in box.board.zones.values())
    yield from ((str(card.title), "Conquest card") for card in box.deck.cards)
    yield from ((str(event.title), "Conquest card") for event in box.deck.events)
    yield from ((fields["title"], "set") for fields in ready_made.listed().values())
    yield from ((listed.title, "map") for listed in index().values())
    yield from ((religion, "religion") for religion in RELIGIONS)
    yield from ((currency.unit, "currency unit") for currency in world.currencies.values())
    yield from ((good, "export") for good in world.exports)
    yield from ((name, water.kind) for name, water in world.waters.items())


def templates() -> dict[str, Catalog]:
    """Every message that the product can show, by the file that it is translated in."""
    wanted, written = {part: Catalog() for part in locale.PARTS}, list(_written())
    for_pupils = {message for message, place in written if not place.startswith(TEACHERS_ONLY)}
    for message, place in written:
        part = locale.PUPIL if message in for_pupils else locale.TEACHER
        wanted[part].add(message, locations=[(place, 0)])
    for term, kind in sorted(set(_terms()), key=lambda pair: pair[::-1]):
        if term:
            wanted[locale.TERMS].add(term, auto_comments=[kind])
    return wanted


def paths_of(lang: str) -> list[Path]:
    """A language is for pupils alone until someone puts an empty teacher.po in its folder."""
    paths = (locale.FOLDER / lang / part for part in locale.PARTS)
    return [path for path in paths if path.name != locale.TEACHER or path.exists()]


def read(path: Path) -> Catalog:
    if not path.exists():
        return Catalog(locale=path.parent.name)
    with path.open("rb") as file:
        return read_po(file, locale=path.parent.name)


def untranslated(entries: Catalog) -> list[str]:
    def is_empty(text: object) -> bool:
        return not text or (isinstance(text, tuple | list) and not all(text))

    return [
        str(entry.id) for entry in entries if entry.id and (is_empty(entry.string) or entry.fuzzy)
    ]


def write(path: Path, entries: Catalog) -> None:
    # Babel's own header holds dates, which would make every update a change.
    header = (
        f'msgid ""\nmsgstr ""\n"Language: {path.parent.name}\\n"\n'
        f'"Content-Type: text/plain; charset=utf-8\\n"\n'
        f'"Plural-Forms: {entries.plural_forms}\\n"\n\n'
    )
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(header.encode())
        write_po(
            file, entries, width=0, omit_header=True, ignore_obsolete=True, include_lineno=False
        )


def gate_template() -> str:
    return f"/*{{% raw %}}*/{gate()}/*{{% endraw %}}*/\n"


def update(lang: str, wanted: dict[str, Catalog]) -> None:
    files = {path: read(path) for path in paths_of(lang)}
    # A message keeps its translation when it moves between the pupils' file and the teachers'.
    known = {e.id: e.string for p, each in files.items() if p.name != locale.TERMS for e in each}
    for path, entries in files.items():
        had = {entry.id for entry in entries}
        entries.update(wanted[path.name], no_fuzzy_matching=True)
        for entry in entries:
            if path.name != locale.TERMS and entry.id not in had:
                entry.string = known.get(entry.id, entry.string)
        write(path, entries)
        if left := untranslated(entries):
            print(f"{lang}/{path.name}: {len(left)} of {len(entries)} left to translate")


def main() -> None:
    wanted = templates()
    for lang in dict.fromkeys([*locale.languages()[1:], *sys.argv[1:]]):
        try:
            update(lang, wanted)
        except (UnknownLocaleError, ValueError):
            sys.exit(f"“{lang}” is not a language code. Give one such as it or pt_BR.")
    GATE.write_text(gate_template(), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
