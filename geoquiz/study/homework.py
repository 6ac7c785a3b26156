"""An assignment, and the link or the file that takes it to a pupil."""

import base64
import datetime
import json
import re
import secrets
import zlib
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, Literal, Self, get_args
from urllib.parse import parse_qs, quote, urlencode, urlsplit, urlunsplit

from msgspec import Meta, Struct

from geoquiz.atlas import Atlas, load_atlas
from geoquiz.formats.reading import Reading
from geoquiz.locale import N_, BadInput
from geoquiz.questions import Question, question_from
from geoquiz.sets import QuestionSet, set_file
from geoquiz.sets.question_set import LONGEST_TITLE, NOTHING_TO_ASK
from geoquiz.stored import DAMAGED_AT, NOT_ALLOWED, read_as

Mode = Literal["practice", "test"]
MODES: tuple[Mode, ...] = get_args(Mode)

VERSION = 1
MOST_QUESTIONS = 400  # every country's flag and capital
# A longer link is cut by some mail programs and proxies, and its QR code is too fine to scan.
LONGEST_LINK = 1800
LARGEST_UNPACKED = 200_000
DASHBOARD = "geoquiz/"

DAMAGED_LINK = N_("This homework link is cut short or damaged. Ask your teacher for it again.")


class _Head(Struct):
    version: int
    id: Annotated[str, Meta(pattern=r"^\w{1,32}$")]
    title: str
    count: Annotated[int, Meta(ge=1)]
    date: datetime.date | None = None
    due: datetime.date | None = None
    mode: Mode = "practice"


class _File(Struct):
    homework: _Head
    asked: Annotated[list[Any], Meta(max_length=MOST_QUESTIONS)] = []


@dataclass(frozen=True)
class Assignment:
    id: str  # also the seed, so that everyone is asked the same
    title: str
    count: int
    set: QuestionSet | None  # None where the link could not hold it
    date: str = ""  # the day on which it was set, as 2026-09-01
    due: str = ""  # the last day on which it is in time
    mode: Mode = "practice"
    asked: tuple[Question, ...] = ()  # as drawn, so that no later atlas can change a page's marks

    @classmethod
    def chosen_from(
        cls, source: QuestionSet, count: int, atlas: Atlas, title: str, date: str
    ) -> Self:
        """Returns new homework, whose set holds no question or picture that it does not ask."""
        key = secrets.token_hex(5)
        rng, own, playing = Random(key), source.askable(atlas), source.in_play(atlas)
        total = len(own) + len(playing.from_atlas(load_atlas(atlas.lang), rng))
        if not total:
            raise BadInput(NOTHING_TO_ASK)
        chosen = sorted(rng.sample(range(total), min(count, total)))
        questions = tuple(own[index] for index in chosen if index < len(own))
        from_atlas = len(chosen) - len(questions)
        frozen = tuple(q for at, q in enumerate(playing.frozen, len(own)) if at in chosen)
        kept = replace(playing, questions=questions, count=from_atlas, frozen=frozen)
        places = tuple(key for key in kept.places if key in kept.asked)
        kept = (
            replace(kept, places=places) if from_atlas else replace(kept, countries=(), places=())
        )
        kept = replace(kept, pictures=kept.pictures_of(questions, kept.places))
        return cls(key, title, len(chosen), kept, date)

    def drawn(self, atlas: Atlas) -> list[Question]:
        assert self.set
        if self.asked:
            return list(self.asked)
        # Not the teacher's corrected atlas, which pupils' machines do not have.
        drawn = self.set.drawn(load_atlas(atlas.lang), rng := Random(self.id))
        kept = sorted(rng.sample(range(len(drawn)), min(self.count, len(drawn))))
        return [drawn[index] for index in kept]

    def pinned(self, atlas: Atlas) -> Self:
        return replace(self, asked=tuple(self.drawn(atlas)))

    @property
    def head(self) -> dict[str, Any]:
        head = {"version": VERSION, "id": self.id, "title": self.title, "count": self.count}
        rest = {"date": self.date, "due": self.due, "mode": self.mode * (self.mode == "test")}
        return head | {key: value for key, value in rest.items() if value}

    def to_json(self) -> dict[str, Any]:
        """A set file with more keys."""
        assert self.set
        asked = {"asked": [question.to_json() for question in self.asked]} if self.asked else {}
        return dict(json.loads(set_file.write_set(self.set))) | {"homework": self.head} | asked

    @classmethod
    def from_json(cls, fields: Any, name: str) -> Self:
        given = isinstance(fields, dict) and fields.get("homework")
        version = isinstance(given, dict) and given.get("version")
        if isinstance(version, int) and version > VERSION:
            raise BadInput(set_file.NEWER, name=name, found=version)
        try:
            file = read_as(_File, fields)
            head, asked = file.homework, tuple(map(question_from, file.asked))
        except BadInput as cause:
            message = N_("{name} is no homework file, or is damaged: {cause}")
            raise BadInput(message, name=name, cause=cause) from None
        found = set_file.read_fields(fields, Reading(name)) if "questions" in fields else None
        title = head.title[:LONGEST_TITLE].encode(errors="replace").decode()
        day, due = (each.isoformat() if each else "" for each in (head.date, head.due))
        atlas = load_atlas().carrying(found.pictures if found else {})
        if not all(set_file.can_be_asked(question, atlas) for question in asked):
            raise BadInput(DAMAGED_AT, name=name, cause=BadInput(NOT_ALLOWED, field="asked"))
        count = min(head.count, MOST_QUESTIONS)
        return cls(head.id, title, count, found, day, due, head.mode, asked)

    def packed(self, with_set: bool) -> str:
        fields = replace(self, asked=()).to_json() if with_set else {"homework": self.head}
        text = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
        return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")

    @classmethod
    def unpacked(cls, packed: str) -> Self:
        try:
            unzipping = zlib.decompressobj()
            text = unzipping.decompress(base64.urlsafe_b64decode(packed + "=="), LARGEST_UNPACKED)
            fields = json.loads(text) if unzipping.eof else None
        except (ValueError, zlib.error, RecursionError):
            fields = None
        if not isinstance(fields, dict):
            raise BadInput(DAMAGED_LINK)
        return cls.from_json(fields, "homework=")

    def link(self, address: str) -> tuple[str, bool]:
        """With whether it holds the questions."""
        whole = _link(address, self.packed(with_set=True))
        fits = len(whole) <= LONGEST_LINK and len(json.dumps(self.to_json())) < LARGEST_UNPACKED
        return (whole, True) if fits else (_link(address, self.packed(with_set=False)), False)


# A hub's base path may hold "/hub" too, so only one that leads to a page of the hub ends it.
HUB_PAGE = re.compile(
    r"/hub/?$|/(hub/)?(user|user-redirect)(/|$)"
    r"|/hub/(home|admin|login|logout|spawn|spawn-pending|token|api|error|health|static|signup"
    r"|authorize|change-password|accept-share|oauth_login|oauth_callback)(/|$)"
)


def clean_address(typed: str) -> str:
    """Where pupils open geoquiz. A token, a password and every other parameter are dropped."""
    try:
        typed = typed.strip()
        parts = urlsplit(typed if "://" in typed else f"https://{typed}")
        host, _ = parts.netloc.rpartition("@")[2], parts.port
    except ValueError:
        parts, host = urlsplit(""), ""
    if parts.scheme not in ("http", "https") or not re.fullmatch(r"[\w.:\[\]-]+", host):
        message = N_("That is not a web address. Paste the one at which pupils open geoquiz.")
        raise BadInput(message)
    if launch := re.match(r"(.*/v2/[^/]+/.+)", parts.path):  # Binder's launch link
        inner = urlsplit(parse_qs(parts.query).get("urlpath", [""])[0]).path
        query = urlencode({"urlpath": inner if "voila" in inner else DASHBOARD})
        return urlunsplit((parts.scheme, host, launch[1], query, ""))
    if "binder" in host and "/user/" in parts.path:
        raise BadInput(
            N_("That is your own Binder session. Paste the launch link, which has /v2/ in it.")
        )
    # A hub sends each pupil on to their own server. The rest of its address may name the teacher.
    if hub := HUB_PAGE.search(path := parts.path):
        user = re.search(r"/user/([^/]+)", path)
        host = host.removeprefix(f"{user[1]}.") if user and host.count(".") > 1 else host
        notebook = re.search(r"voila/render/.+", path)
        path = f"{path[: hub.start()]}/hub/user-redirect/{notebook[0] if notebook else DASHBOARD}"
    return urlunsplit((parts.scheme, host, path or "/", "", ""))


def _link(address: str, packed: str) -> str:
    query = f"?homework={packed}"
    return address + (quote(query) if "urlpath=" in address else query)
