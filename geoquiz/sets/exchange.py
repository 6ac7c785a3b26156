"""Sets in from any format, and out to any."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random
from typing import NamedTuple

from geoquiz.atlas import Atlas
from geoquiz.atlas.pictures import flag_content
from geoquiz.formats import anki, apkg, gift, moodle_writing, own_sheet, qti_writing
from geoquiz.formats.detect import check_size, json_in, read_questions, size_limit
from geoquiz.formats.grid import letter
from geoquiz.formats.map_headings import has_map_headings, is_map
from geoquiz.formats.pictures import keep_picture
from geoquiz.formats.reading import LARGEST_XML, Reading, Wishes
from geoquiz.formats.text import decode, read_bytes
from geoquiz.formats.writing import Writing
from geoquiz.locale import N_, SOURCE_LANGUAGE, BadInput, teachers_languages
from geoquiz.questions import Question
from geoquiz.questions.kinds import (
    Choice,
    Label,
    Locate,
    Match,
    MultiChoice,
    Number,
    Order,
    TrueFalse,
    Typed,
)
from geoquiz.questions.kinds.parts import Part
from geoquiz.sets import set_file
from geoquiz.sets.question_set import QuestionSet

Pictured = Callable[[Question, Atlas, dict[str, str]], Question]


class Format(NamedTuple):
    name: str
    suffix: str
    write: Callable[[Writing], bytes] | None
    has_pictures: bool = False


FORMATS = {
    "geoquiz": Format(N_("geoquiz set, with everything in it"), ".geoquiz", None),
    "xlsx": Format(N_("Spreadsheet"), ".xlsx", own_sheet.write_xlsx),
    "csv": Format("CSV", ".csv", own_sheet.write_csv),
    "gift": Format("Moodle GIFT", ".gift", gift.write, True),
    "moodle": Format("Moodle XML", ".xml", moodle_writing.write, True),
    "qti": Format("Canvas (QTI)", ".zip", qti_writing.write, True),
    "kahoot": Format("Kahoot", ".xlsx", own_sheet.write_kahoot),
    "apkg": Format("Anki", ".apkg", apkg.write, True),
    "anki": Format(N_("Anki, as text"), ".txt", anki.write),
}


def take_in(
    content: bytes, name: str, wishes: Wishes, lang: str = "en"
) -> tuple[QuestionSet, Reading]:
    """The reading says what was assumed, and whether columns are still to be chosen."""
    check_size(content, name)
    if content.lstrip(b"\xef\xbb\xbf\xfe\xff\x00 \t\r\n").startswith(b"{"):
        fields = json_in(decode(content, wishes.encoding), name)
        if isinstance(fields, dict) and fields.get("format") == set_file.FORMAT:
            found = set_file.read_fields(fields, reading := Reading(name))
            return replace(
                found, skipped=QuestionSet.from_reading(reading, "", lang).skipped
            ), reading
    may_be_map = wishes == Wishes(encoding=wishes.encoding)
    if not (may_be_map and is_map(content, name)):
        reading = read_questions(content, name, wishes, lang)
        if not (may_be_map and has_map_headings(reading)):
            title = reading.title or Path(name).stem
            return QuestionSet.from_reading(reading, title, lang), reading
    from geoquiz.formats.maps.reading import MapOptions, made, surveyed  # with shapely

    own = made(surveyed(content, name), MapOptions())
    return QuestionSet.from_map(own.map), Reading(name, "map", notes=own.notes)


def take_in_file(path: str | Path, wishes: Wishes, lang: str = "en") -> tuple[QuestionSet, Reading]:
    """With nobody to ask, columns still to be chosen are a refusal."""
    found, reading = take_in(read_bytes(path, LARGEST_XML), Path(path).name, wishes, lang)
    if reading.preview and not reading.columns:
        cells = (
            f"{index + 1} ({letter(index)}) “{cell[:20]}”"
            for index, cell in enumerate(reading.preview[0][:12])
        )
        message = N_(
            "{name} has several columns: {cells}."
            " Say which hold the question and the answer, as in --columns 1,2,"
            " or what each holds, as in --roles question,option,option,answer."
        )
        raise BadInput(message, name=reading.name, cells=", ".join(cells))
    return found, reading


def read_set(
    path: str | Path,
    columns: Sequence[int] | None = None,
    separator: str = "",
    card_separator: str = "",
) -> QuestionSet:
    """Reads any question file. `columns`, counted from 1, hold a plain table's question and answer.

    Questions that could not be read are in the set's `skipped`.
    """
    if columns is not None and len(columns) != 2:
        raise BadInput(N_("Give two columns: the question’s and the answer’s."))
    chosen = (int(columns[0]), int(columns[1])) if columns else None
    return take_in_file(path, Wishes(chosen, separator or "", card_separator))[0]


def written_out(question_set: QuestionSet, atlas: Atlas) -> tuple[list[Question], dict[str, str]]:
    """Its own questions and the atlas's, with their pictures."""
    atlas = atlas.in_language(question_set.lang or atlas.lang)
    atlas = atlas.carrying(question_set.pictures)
    drawn = [q.worded(atlas).written_out() for q in question_set.from_atlas(atlas, Random(0))]
    pictures = dict(question_set.pictures)
    for question in drawn:
        if question.picture:
            key = keep_picture(flag_content(question.picture), pictures)
            pictures[question.picture] = pictures.pop(key)
    return [*question_set.finished, *drawn], pictures


def _teachers(atlas: Atlas) -> Atlas:
    """Headings are read back only in the teachers' languages."""
    return atlas if atlas.lang in teachers_languages() else atlas.in_language(SOURCE_LANGUAGE)


def give_out(
    question_set: QuestionSet, key: str, atlas: Atlas, pictured: Pictured | None = None
) -> tuple[bytes, list[str]]:
    """The file, and what it could not carry. `pictured` turns a map into a picture."""
    write = FORMATS[key].write
    if not write:
        return set_file.write_set(question_set), []
    questions, pictures = written_out(question_set, atlas)
    writing = Writing(question_set.title, questions, pictures, _teachers(atlas).catalogue)
    own = len(question_set.finished)
    writing.lost.update(unfinished=len(question_set) - own, atlas=len(questions) - own)
    Reading(question_set.title).count(len(questions))
    if pictured and FORMATS[key].has_pictures:
        shown, before = (
            atlas.in_language(question_set.lang or atlas.lang).carrying(pictures),
            set(pictures),
        )
        framed = question_set.region(shown).framed
        writing.questions = [pictured(framed(q.worded(shown)), shown, pictures) for q in questions]
        writing.maps = pictures.keys() - before
        writing.lost["map"] = sum(
            q.picture in writing.maps and not old.picture
            for q, old in zip(writing.questions, questions, strict=True)
        )
    # Counted before the file is made, which could otherwise take gigabytes.
    repeated = sum(
        len(pictures.get(q.picture, "")) for q in writing.questions if key in ("moodle", "gift")
    )
    content = b"" if repeated > LARGEST_XML else write(writing)
    if not content or len(content) > size_limit(content):
        message = N_(
            "In this format the set would be too large to be read back."
            " Export it as a geoquiz set, or split it."
        )
        raise BadInput(message)
    return content, writing.losses


def template(atlas: Atlas) -> bytes:
    """Our own sheet, with one example of each kind."""
    atlas = _teachers(atlas)
    t, peru = atlas.catalogue.t, atlas["PE"]
    names = tuple(atlas[code].name for code in ("ES", "IT", "PT", "AT"))
    lands = [atlas[code] for code in ("BR", "AR", "CL")]
    examples = (
        Choice(
            t("In which country is Mount Etna?"),
            names,
            (1,),
            place="IT",
            explanation=t("It is on Sicily."),
        ),
        MultiChoice(t("Which of these have an Atlantic coast?"), names, (0, 2)),
        TrueFalse(t("The Equator crosses Kenya."), ("True", "False"), (0,), place="KE"),
        Typed(
            t("In which country is Machu Picchu?"),
            accepted=(peru.name,),
            place="PE",
        ),
        Number(t("How high is Mount Everest, in metres?"), numbers=((8849, 100),)),
        Locate(t("Where is Réunion?"), point=(-21.1, 55.5), radius_km=400),
        Match(
            t("Match each country with its capital."),
            tuple(Part(c.capitals[0], c.name) for c in lands),
        ),
        Order(
            t("Put these in order of area, the largest first."), tuple(Part(c.name) for c in lands)
        ),
        Label(t("Name these capitals."), tuple(Part(c.capitals[0], at=c.position) for c in lands)),
    )
    return give_out(QuestionSet(questions=examples), "xlsx", atlas)[0]
