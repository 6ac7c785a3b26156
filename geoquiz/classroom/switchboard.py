"""Carries messages between a room and its phones. docs/programmers/architecture.md lists them."""

import json
import logging
import re
from collections import deque
from dataclasses import dataclass, field
from hmac import compare_digest
from typing import Protocol

from geoquiz.classroom import limits
from geoquiz.classroom.lesson import Pupil
from geoquiz.classroom.limits import Allowance, Guesses
from geoquiz.classroom.room import Room
from geoquiz.games.move import View
from geoquiz.locale import N_, BadInput, Refusal, best_language, second_language
from geoquiz.names import normalised
from geoquiz.records.database import StorageError
from geoquiz.records.saved_games import TakenOver
from geoquiz.verbs import PhoneVerb, check_verb

log = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 20  # a phone that hears nothing for longer dials again
KEY = re.compile(r"[0-9a-f]{32}")
MESSAGE_ID = re.compile(r"[0-9a-z-]{1,24}")
_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def _read(message: str | bytes) -> View | None:
    """None for what our own page would never send."""
    try:
        request = json.loads(message) if len(message) <= limits.LONGEST_MESSAGE else None
    except (ValueError, RecursionError):
        return None
    if not isinstance(request, dict):
        return None
    sent = request.get("id", "0")
    return request if isinstance(sent, str) and MESSAGE_ID.fullmatch(sent) else None


class Line(Protocol):
    def say(self, text: str) -> None: ...
    def hang_up(self) -> None: ...


@dataclass(eq=False, slots=True)
class Phone:
    line: Line
    address: str
    allowance: Allowance
    heard: float  # by the room's clock
    told: float
    lang: str = "en"
    second_lang: str = ""
    key: str = ""  # its digest
    stage: str = "code"  # then "name" once the code is right; "elsewhere" if another tab took over
    pupil: Pupil | None = None
    shown: View = field(default_factory=dict)
    acks: list[str] = field(default_factory=list)
    notice: Refusal | None = None


class Switchboard:
    """`hear` sends nothing. `pump` stores all that was heard, and only then answers."""

    def __init__(self, room: Room) -> None:
        self.room, self.journal, self.now = room, room.journal, room.journal.now
        self.seated: dict[int, Phone] = {}
        self.trouble: Refusal | None = None  # for the teacher
        self._unseated: dict[Phone, None] = {}  # the oldest first
        self._owed: dict[Phone, None] = {}  # a reply
        self._slowed: dict[Phone, tuple[float, str]] = {}
        self._held: deque[tuple[Phone, View]] = deque()
        self._guesses = Guesses()
        self._beat = self.now()

    def connect(self, line: Line, address: str) -> Phone:
        now = self.now()
        allowance = Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGES_AT_ONCE, now)
        phone = Phone(line, address, allowance, self.journal.clock, now)
        self._unseated[phone] = None
        lines = len(self._unseated) + len(self.seated)
        if len(self._unseated) > limits.UNSEATED_LINES or lines > limits.MOST_LINES:
            spare = next(each for each in self._unseated if each.stage == "code")
            self._send(spare, {"view": {"stage": "full"}}, now)
            self.cut(spare)
        return phone

    def is_on(self, phone: Phone) -> bool:
        return phone.pupil is not None or phone in self._unseated

    def hung_up(self, phone: Phone) -> None:
        if phone.pupil:
            self.room.roll.leaves(phone.pupil, phone.heard)
            self._unseat(phone, "code")
        for waiting in (self._unseated, self._owed, self._slowed):
            waiting.pop(phone, None)

    def cut(self, phone: Phone) -> None:
        self.hung_up(phone)
        phone.line.hang_up()

    def is_alive(self, phone: Phone) -> bool:
        """Notes any sign of life. False for a line that has been cut, as a flood is."""
        if self.is_on(phone) and not phone.allowance.spend(self.now()):
            self.cut(phone)
        phone.heard = self.journal.clock
        return self.is_on(phone)

    def hear(self, phone: Phone, message: str | bytes) -> None:
        if not self.is_alive(phone):
            return
        if (request := _read(message)) is None:
            self.cut(phone)
            return
        # Behind those that are waiting, so that the first buzz still wins.
        must_wait = (self._held and request.get("do") == "act") or not self._take(phone, request)
        if must_wait and len(self._held) < limits.HELD_REQUESTS:  # or else the phone repeats it
            self._held.append((phone, request))

    def _take(self, phone: Phone, request: View) -> bool:
        """Returns False if the request needs the database, and that cannot be written now."""
        self._owed[phone] = None
        try:
            self._carry_out(phone, request)
        except StorageError:
            return False
        except TakenOver as taken:
            self._lose_the_game(taken)
        except Refusal as refusal:
            phone.notice = refusal
        except Exception:  # one phone's request must never stop the room
            log.exception("A phone's request failed")
            phone.notice = Refusal(N_("That did not work. Try again."))
        if "id" in request:
            phone.acks.append(request["id"])
        return True

    def _carry_out(self, phone: Phone, request: View) -> None:
        check_verb(request.get("do"), PhoneVerb)
        match request:
            case {"do": "answer" | "act" | "hold"} if phone.pupil:
                if self.room.roll.holder(phone.key) is not phone.pupil or phone.pupil.removed:
                    raise BadInput(N_("Your teacher took you out of the room."))
                self.room.hear(phone.pupil, request, phone.lang)
            case {"do": "hello", "key": str(key), "code": str(code), "lang": str(lang)} if (
                KEY.fullmatch(key) and not phone.pupil
            ):
                phone.key, phone.lang = self.room.roll.digest(key), best_language([lang])
                phone.second_lang = second_language(request.get("second"))
                self._greet(phone, code)
            case {"do": "join", "name": str(name)} if phone.stage == "name":
                self._seat(phone, self.room.roll.join(phone.key, name))
            case {"do": "speak", "lang": str(lang)}:
                phone.lang = best_language([lang])
                phone.second_lang = second_language(request.get("second"))
            case {"do": "answer" | "act"}:
                raise BadInput(N_("You are not in the room."))

    def _greet(self, phone: Phone, code: str) -> None:
        """A phone that has a seat, or has scanned the QR code, is never slowed."""
        door, pupil = self.journal.door, self.room.roll.holder(phone.key)
        phone.stage = "code"
        if pupil and not pupil.removed:
            self._seat(phone, pupil)
        elif pupil or compare_digest(ascii(code), ascii(f"{door.code}-{door.ticket}")):
            phone.stage = "name"
        elif code and not self._guesses.are_spent(phone.address, self.now()):
            self._try_code(phone, code)
        elif code and (phone in self._slowed or len(self._slowed) < limits.SLOWED_AT_ONCE):
            self._slowed[phone] = self.now() + limits.SLOWED_SECONDS, code
            del self._owed[phone]
        elif code:
            raise Refusal(
                N_("Too many wrong codes were tried. Scan the QR code, or wait a little.")
            )

    def _try_code(self, phone: Phone, code: str) -> None:
        letters = "".join(filter(str.isalpha, normalised("NFKC", code).upper()))
        if compare_digest(ascii(letters), ascii(self.journal.door.code)):
            phone.stage = "name"
        else:
            self._guesses.count(phone.address, self.now())
            phone.notice = BadInput(N_("That is not this room’s code. Look at the board."))

    def _seat(self, phone: Phone, pupil: Pupil) -> None:
        if older := self.seated.get(pupil.id):
            if older is phone:
                return
            self.room.roll.leaves(pupil, older.heard)
            self._unseat(older, "elsewhere")
        self._unseated.pop(phone, None)
        phone.pupil, self.seated[pupil.id] = pupil, phone
        self.room.roll.arrives(pupil)

    def _unseat(self, phone: Phone, stage: str) -> None:
        assert phone.pupil
        del self.seated[phone.pupil.id]
        phone.pupil, phone.stage = None, stage
        self._unseated[phone] = self._owed[phone] = None

    def _reseat(self) -> None:
        """After the teacher has removed a pupil, or given a seat to another phone."""
        roll = self.room.roll
        moved = [p for p in self.seated.values() if p.pupil and p.pupil.id not in roll.present]
        for phone in moved:
            self._unseat(phone, "name")
        for phone in moved:
            if (pupil := roll.holder(phone.key)) and not pupil.removed:
                self._seat(phone, pupil)
            else:
                phone.notice = Refusal(N_("Your teacher took you out of the room."))

    def _lose_the_game(self, taken: TakenOver) -> None:
        self.trouble = taken
        self.room.leave()

    def obey(self, request: View, lang: str) -> View | None:
        try:
            return self.room.obey(request, lang)
        except TakenOver:
            self.room.leave()
            raise
        finally:
            self._reseat()

    def pump(self) -> None:
        now, journal = self.now(), self.journal
        for phone in [phone for phone, (due, _) in self._slowed.items() if due <= now]:
            self._owed[phone] = None
            self._try_code(phone, self._slowed.pop(phone)[1])
        while self._held and (not self.is_on(self._held[0][0]) or self._take(*self._held[0])):
            self._held.popleft()
        try:
            self.room.step()
        except TakenOver as taken:
            self._lose_the_game(taken)
        journal.flush()
        stirred = (self.seated.get(pupil) for pupil in journal.stirred)
        everyone = (*self.seated.values(), *(p for p in self._unseated if p.stage == "name"))
        due = self._owed | dict.fromkeys(everyone if journal.all_stirred else filter(None, stirred))
        self._owed, journal.stirred, journal.all_stirred = {}, set(), False
        for phone in due:
            self._tell(phone, now)
        if now - self._beat >= 1:
            self._beat = now
            for phone in (*self.seated.values(), *self._unseated):
                if now - phone.told >= HEARTBEAT_SECONDS:
                    self._send(phone, {}, now)

    def _tell(self, phone: Phone, now: float) -> None:
        view = {"stage": phone.stage, "nicknames": self.room.lesson.nicknames}
        if phone.pupil:
            view = self.room.phone(phone.pupil, phone.lang, phone.second_lang)
        changes = {k: v for k in view | phone.shown if (v := view.get(k)) != phone.shown.get(k)}
        notice = phone.notice and phone.notice.told_in(phone.lang)
        message = {
            k: v for k, v in (("view", changes), ("ack", phone.acks), ("notice", notice)) if v
        }
        phone.shown, phone.acks, phone.notice = view, [], None
        if message:
            self._send(phone, message, now)

    def _send(self, phone: Phone, message: View, now: float) -> None:
        phone.told = now
        phone.line.say(_encode(message | {"clock": self.journal.clock}))

    def close(self) -> None:
        for phone in (*self.seated.values(), *self._unseated):
            self._send(phone, {"view": {"stage": "closed"}}, self.now())
