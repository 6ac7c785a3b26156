"""Anki's packages, in the old layout and the new."""

import json
import re
import sqlite3
import time
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple
from zipfile import ZipFile

from geoquiz.formats import anki, markup, pairs
from geoquiz.formats.archive import DAMAGED, check_unpacked
from geoquiz.formats.grid import Grid, Row
from geoquiz.formats.pictures import LARGEST_PICTURE, content_of, suffix_of
from geoquiz.formats.reading import LARGEST_UNPACKED, MOST_COLUMNS, MOST_QUESTIONS, Reading, Wishes
from geoquiz.formats.tables import chosen_sheets, columns_by_role
from geoquiz.formats.writing import Writing
from geoquiz.locale import BadInput

# The newest first. Beside it lies an old one, whose only note says to update Anki.
COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
ZSTANDARD = b"\x28\xb5\x2f\xfd"
LONGEST_QUERY_SECONDS = 10
FIELD = re.compile(r"\{\{(?![#^/!]|type:)(?:[\w -]+:)*([^{}]+)\}\}")
MODEL = 1_607_392_319  # any number of our own, by which Anki knows our notes again


class NoteType(NamedTuple):
    name: str
    fields: list[str]
    front: str  # its first card's templates
    back: str

    @property
    def columns(self) -> tuple[int, int]:
        """The first field on its front, and the first that only its back shows."""
        front, back = ([f for f in FIELD.findall(side) if f in self.fields] for side in self[2:])
        back = [field for field in back if field not in front]
        if not (front and back) or "cloze:" in self.front:
            return 1, 2
        return self.fields.index(front[0]) + 1, self.fields.index(back[0]) + 1


def _unpacked(archive: ZipFile, name: str, most: int) -> bytes:
    """Returns one byte more than `most` at most."""
    import zstandard

    if not (content := archive.read(name)).startswith(ZSTANDARD):
        return content
    with zstandard.ZstdDecompressor().stream_reader(content) as stream:
        return stream.read(most + 1)


def _texts(message: bytes) -> Iterator[tuple[int, bytes]]:
    """Yields the texts and inner messages of a protocol buffer, with their fields' numbers."""
    stream = BytesIO(message)

    def number() -> int:
        value = 0
        for shift in range(0, 64, 7):
            value |= ((byte := stream.read(1)[0]) & 127) << shift
            if byte < 128:
                break
        return value

    while stream.tell() < len(message):
        tag, value = number(), number()
        if tag & 7 == 2:
            yield tag >> 3, stream.read(value)


def _media(archive: ZipFile) -> markup.Files:
    listed = _unpacked(archive, "media", LARGEST_PICTURE) if "media" in archive.namelist() else b""
    if listed.startswith(b"{"):
        numbers = {name: number for number, name in json.loads(listed).items()}
    else:
        numbers = {dict(_texts(e))[1].decode(): str(n) for n, (_, e) in enumerate(_texts(listed))}
    held = set(archive.namelist())
    return lambda name: (
        _unpacked(archive, numbers[name], LARGEST_PICTURE) if numbers.get(name) in held else None
    )


def _note_types(db: sqlite3.Connection) -> tuple[dict[int, NoteType], dict[int, str]]:
    """With the names of the decks."""
    models, decks = db.execute("SELECT models, decks FROM col").fetchone()
    if models and json.loads(models):
        types = {
            int(key): NoteType(
                m["name"],
                [f["name"] for f in m["flds"]],
                m["tmpls"][0]["qfmt"],
                m["tmpls"][0]["afmt"],
            )
            for key, m in json.loads(models).items()
        }
        return types, {int(key): deck["name"] for key, deck in json.loads(decks).items()}
    types, fields = {}, defaultdict(list)
    for key, name in db.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        fields[key].append(name)
    first_cards = (
        "SELECT id, n.name, t.config FROM notetypes n JOIN templates t ON ntid = id AND ord = 0"
    )
    for key, name, config in db.execute(first_cards):
        sides = dict(_texts(config))
        types[key] = NoteType(name, fields[key], *(sides.get(n, b"").decode() for n in (1, 2)))
    return types, dict(db.execute("SELECT id, name FROM decks"))


def _notes(archive: ZipFile, reading: Reading) -> dict[int, tuple[NoteType, list[str]]]:
    name = next(name for name in COLLECTIONS if name in archive.namelist())
    check_unpacked(len(content := _unpacked(archive, name, LARGEST_UNPACKED)), reading.name)
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "notes").write_bytes(content)
        with closing(sqlite3.connect(path)) as db:
            db.create_collation(
                "unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower())
            )
            deadline = time.monotonic() + LONGEST_QUERY_SECONDS
            db.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
            if db.execute("SELECT 1 FROM sqlite_master WHERE type = 'view'").fetchone():
                raise BadInput(DAMAGED, name=reading.name)
            types, decks = _note_types(db)
            rows = db.execute(
                "SELECT mid, flds FROM notes ORDER BY id LIMIT ?", (MOST_QUESTIONS + 1,)
            ).fetchall()
            fullest = db.execute(
                "SELECT did FROM cards GROUP BY did ORDER BY count(*) DESC"
            ).fetchone()
    reading.count(len(rows))
    reading.title = re.split("::|\x1f", decks.get(fullest and fullest[0], ""))[-1]
    by_type = {key: (types[key], list[str]()) for key, _ in rows}
    for key, fields in rows:
        by_type[key][1].append(fields)
    return by_type


def is_package(archive: ZipFile) -> bool:
    return not set(COLLECTIONS).isdisjoint(archive.namelist())


def read(archive: ZipFile, reading: Reading, wishes: Wishes) -> None:
    """Each type of note is a sheet, whose headings are its fields."""
    files, sheets = _media(archive), {}
    for kind, notes in _notes(archive, reading).values():
        grid = Grid([Row(0, kind.fields[:MOST_COLUMNS])], kind.name)
        for number, fields in enumerate(notes, 1):
            with reading.item(grid.where(row := Row(number, fields.split("\x1f")[:MOST_COLUMNS]))):
                grid.rows.extend(anki.rows_of(row, True, reading, files))
        sheets[kind.name] = grid, kind.columns
    for at, grid in enumerate(
        chosen_sheets([grid for grid, _ in sheets.values()], reading, wishes)
    ):
        # What the teacher has said is about the sheet that they see.
        told = (
            None
            if at
            else wishes.columns or pairs.columns_in(columns_by_role(wishes.roles, pairs.ROLES))
        )
        pairs.read(grid, reading, Wishes(told or sheets[grid.sheet][1], has_header=True))
    reading.notes = [note for note in reading.notes if note.message != pairs.TAKEN_FOR_HEADINGS]


def write(writing: Writing) -> bytes:
    import genanki

    sides = {"name": "Card", "qfmt": "{{Front}}<p>{{Options}}</p>"}
    sides["afmt"] = "{{FrontSide}}<hr id=answer>{{Back}}<p>{{Explanation}}</p>"
    fields = [{"name": name} for name in ("Front", "Back", "Options", "Explanation")]
    style = ".card{font:20px sans-serif;text-align:center}img{max-width:100%}"
    model = genanki.Model(MODEL, "geoquiz", fields, [sides], style)
    title = writing.title or "geoquiz"
    deck = genanki.Deck(2**30 + zlib.crc32(title.encode()), title)
    with TemporaryDirectory() as folder:
        files = {}
        for question in anki.cards_in(writing, "picture", "explanation"):
            name = ""
            if url := writing.pictures.get(question.picture):
                name = f"{question.picture}.{suffix_of(url)}"
                files[name] = Path(folder) / name
                files[name].write_bytes(content_of(url))
            options = sorted(question.options) if question.kind != "true_false" else []
            texts = anki.back_of(question, writing), " · ".join(options), question.explanation
            shown = [writing.html_of(question, name), *map(markup.as_html, texts)]
            deck.add_note(genanki.Note(model, shown, guid=genanki.guid_for(title, question.id)))
        genanki.Package(deck, list(map(str, files.values()))).write_to_file(
            path := Path(folder) / "deck.apkg"
        )
        return path.read_bytes()
