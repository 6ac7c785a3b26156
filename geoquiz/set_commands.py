"""geoquiz check, convert and print."""

from __future__ import annotations

import argparse
import json
import re
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.formats.markup import collapsed
from geoquiz.formats.reading import LARGEST_FILE, Reading, Wishes
from geoquiz.formats.text import read_bytes
from geoquiz.gradebook.class_list import read_list
from geoquiz.gradebook.setting import export
from geoquiz.homework.purpose import PAGE_SUFFIXES, Purpose
from geoquiz.locale import N_, BadInput, catalogue
from geoquiz.questions import Question
from geoquiz.questions.doubts import doubts
from geoquiz.questions.kinds import Number
from geoquiz.questions.numbers import plain_number
from geoquiz.records.database import Database, database_path, open_database
from geoquiz.records.teacher import SavedSets, read_corrections
from geoquiz.sets import QuestionSet
from geoquiz.sets.choices import with_options
from geoquiz.sets.exchange import FORMATS, give_out, take_in_file
from geoquiz.study.homework import MODES

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[argparse.ArgumentParser]

SUFFIXES = {form.suffix: key for key, form in reversed(FORMATS.items())} | {".json": "geoquiz"}
SUFFIXES |= {suffix: key for key, suffix in PAGE_SUFFIXES.items()}


def _columns(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,3}|[A-Z])\s*,\s*(\d{1,3}|[A-Z])", text.strip().upper())
    if not found:
        raise argparse.ArgumentTypeError(f"{text!r} is not two columns, such as 1,4")
    first, second = (int(c) if c.isdecimal() else ord(c) - ord("A") + 1 for c in found.groups())
    return first, second


def _roles(text: str) -> tuple[str, ...]:
    names = {"question": "prompt", "answer": "right", "id": "school_id", "-": ""}
    return tuple(names.get(each, each) for each in text.lower().replace(" ", "").split(","))


def _wishes(options: argparse.Namespace) -> Wishes:
    return Wishes(**{key: vars(options)[key] for key in Wishes._fields if key in options})


def add_to(commands: Commands) -> None:
    reading = argparse.ArgumentParser(add_help=False)
    reading.add_argument("file", help="a question file; to convert or print, also a set's name")
    reading.add_argument("--columns", type=_columns, help="of the question and the answer, as 1,4")
    reading.add_argument("--separator", default="", help="between columns; default: found out")
    reading.add_argument("--card-separator", default="", help="between cards; default: a new line")
    reading.add_argument(
        "--roles",
        type=_roles,
        default=(),
        help="of each column, as question,-,option,option,answer",
    )
    reading.add_argument("--heading-row", type=int, help="its number, or 0 for none")
    reading.add_argument("--sheet", default="", help="the only one to read")
    reading.add_argument("--encoding", default="", help="such as cp1250; default: found out")
    reading.add_argument("--first-is-right", action="store_true", help="where no column says")
    reading.add_argument("--choices", action="store_true", help="make multiple choice of pairs")
    reading.add_argument("--lang", default=argparse.SUPPRESS, help="en, fr, es or de")
    check = commands.add_parser("check", parents=[reading], help="read a question file, and report")
    check.add_argument("--json", action="store_true")
    check.add_argument("--class-list", action="store_true", help="the file lists pupils")
    check.set_defaults(run=_check)
    convert = commands.add_parser("convert", parents=[reading], help="write it in another format")
    convert.add_argument("output", type=Path)
    convert.add_argument(
        "--to", choices=[*FORMATS, *PAGE_SUFFIXES], help="default: by the output's extension"
    )
    convert.add_argument(
        "--mode", choices=MODES, default=MODES[0], help="of a page or a SCORM package"
    )
    convert.set_defaults(run=_convert)
    printing = commands.add_parser("print", parents=[reading], help="write pages to print")
    printing.add_argument("-o", "--output", type=Path, required=True)
    printing.add_argument(
        "--what",
        choices=[
            "worksheet",
            "worksheet-large",
            "worksheet-eased",
            "map",
            "map-with-bank",
            "map-to-place",
            "cards",
            "conquest",
        ],
        default="worksheet",
    )
    printing.set_defaults(run=_print)


def _from_file(options: argparse.Namespace, lang: str) -> tuple[QuestionSet, list[str]]:
    found, reading = take_in_file(options.file, _wishes(options), lang)
    if options.choices and reading.preview:
        found = QuestionSet(
            found.title, tuple(with_options(found.questions)), skipped=found.skipped
        )
    offer = catalogue(lang).t("To take the first option as right, add --first-is-right.")
    notes = [note.told_in(lang) for note in reading.notes]
    return found, notes + [offer] * (reading.lacks_right and not options.first_is_right)


def _report(name: str, found: QuestionSet, notes: list[str], lang: str) -> list[str]:
    t = catalogue(lang).t
    counts = t(
        "{imported} imported, {skipped} skipped", imported=len(found), skipped=len(found.skipped)
    )
    skips = (
        f"{name}, " + t("{name}: {cause}", name=where, cause=why) for where, why in found.skipped
    )
    return [counts, *skips, *notes]


def _described(question: Question) -> dict[str, Any]:
    pairs = question.numbers if isinstance(question, Number) else ()
    numbers = [plain_number(value) for value, _ in pairs]
    shown = {
        "kind": question.kind,
        "prompt": collapsed(question.prompt),
        "options": list(question.options),
    }
    margin = {"tolerance": plain_number(pairs[0][1])} if numbers else {}
    return shown | {"answers": [*(numbers or question.answers)]} | margin


def _check_class_list(options: argparse.Namespace, lang: str) -> None:
    reading = Reading(Path(options.file).name, lang=lang)
    try:
        pupils = read_list(read_bytes(options.file, LARGEST_FILE), reading, _wishes(options))
    except BadInput as refusal:
        if options.json:
            print(json.dumps({"pupils": [], "notes": [refusal.told_in(lang)]}))
        raise
    notes = [note.told_in(lang) for note in reading.notes]
    listed = [{"name": name, "school_id": school_id} for name, school_id in pupils]
    lines = [*("\t".join(pupil).strip() for pupil in pupils), *notes]
    print(json.dumps({"pupils": listed, "notes": notes}) if options.json else "\n".join(lines))
    if not pupils:
        raise BadInput(N_("{name} is empty."), name=reading.name)


def _check(options: argparse.Namespace, lang: str) -> None:
    if options.class_list:
        return _check_class_list(options, lang)
    name = Path(options.file).name
    try:
        found, notes = _from_file(options, lang)
    except BadInput as refusal:
        if options.json:
            skipped = [{"where": name, "reason": refusal.told_in(lang)}]
            print(json.dumps({"questions": [], "skipped": skipped, "notes": []}))
        raise
    t, atlas = catalogue(lang).t, load_atlas(lang)
    for number, question in enumerate(found.questions[:2000], 1):
        numbered = t("question {number}", number=number)
        notes += [
            t("{name}: {cause}", name=numbered, cause=doubt) for doubt in doubts(question, atlas)
        ]
    if options.json:
        skipped = [{"where": where, "reason": why} for where, why in found.skipped]
        print(
            json.dumps(
                {
                    "questions": list(map(_described, found.finished)),
                    "skipped": skipped,
                    "notes": notes,
                }
            )
        )
    else:
        print("\n".join(_report(name, found, notes, lang)))
    return _refuse_if_empty(found, name)


def _refuse_if_empty(found: QuestionSet, name: str) -> None:
    if not (found.questions or found.countries or found.places):
        raise BadInput(N_("{name} holds no question that geoquiz can ask."), name=name)


def _source(options: argparse.Namespace, lang: str) -> tuple[QuestionSet, Atlas]:
    """A file, or else a set that the dashboard knows, and the atlas as the teacher corrected it."""
    path = database_path()
    with closing(open_database(path)[0] if path.exists() else Database(None)) as database:
        atlas = load_atlas(lang).with_corrections(read_corrections(database))
        if not Path(options.file).exists() and not Path(options.file).suffix:
            return SavedSets(database).named(options.file, atlas)[1], atlas
    found, notes = _from_file(options, lang)
    print("\n".join(_report(Path(options.file).name, found, notes, lang)), file=sys.stderr)
    _refuse_if_empty(found, Path(options.file).name)
    return found, atlas


def _write(options: argparse.Namespace, content: bytes) -> None:
    output: Path = options.output
    if output.exists() and Path(options.file).exists() and output.samefile(options.file):
        raise BadInput(
            N_("{name} is the file being read. Give the new one another name."), name=output
        )
    try:
        output.write_bytes(content)
    except OSError as error:
        raise BadInput(
            N_("{name} cannot be written ({cause})."), name=output, cause=error.strerror
        ) from None


def _as_page(
    found: QuestionSet, atlas: Atlas, options: argparse.Namespace, key: str
) -> tuple[bytes, list[str]]:
    purpose = Purpose(key == "scorm", follows_browser=not options.lang)
    database, trouble = open_database(database_path())
    with closing(database):
        content, losses = export(found, atlas, options.mode, purpose, database)
    return content, losses + ([trouble.told_in(atlas.lang)] if trouble else [])


def _convert(options: argparse.Namespace, lang: str) -> None:
    key = options.to or SUFFIXES.get(options.output.suffix.lower())
    if not key:
        message = N_("{name}: end its name in one of {choices}, or give a format with --to.")
        raise BadInput(message, name=options.output.name, choices=", ".join(sorted(SUFFIXES)))
    found, atlas = _source(options, lang)
    if key in PAGE_SUFFIXES:
        content, losses = _as_page(found, atlas, options, key)
    else:
        from geoquiz.printing.pictured import on_a_picture  # with shapely

        content, losses = give_out(found, key, atlas, on_a_picture)
    _write(options, content)
    for loss in losses:
        print(loss, file=sys.stderr)


def _print(options: argparse.Namespace, lang: str) -> None:
    from geoquiz.printing import printed

    _write(options, printed(options.what, *_source(options, lang)).encode())
