"""Opens and closes the room, keeps it going, and gathers what the teacher's screen shows."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import cached_property

from tornado.ioloop import IOLoop, PeriodicCallback

from geoquiz.checks import check_choice
from geoquiz.classroom.lesson import RoomState
from geoquiz.classroom.results import results
from geoquiz.classroom.room import Room
from geoquiz.classroom.switchboard import Switchboard
from geoquiz.games.move import View
from geoquiz.locale import Refusal
from geoquiz.qr_code import qr_code
from geoquiz.records.database import PATIENCE_SECONDS, Database, StorageError, database_path
from geoquiz.records.rooms import Door, RoomTaken, SavedRooms
from geoquiz.server.addresses import Address, addresses, is_loopback
from geoquiz.server.phone_port import PhonePort
from geoquiz.server.port import USUAL_CLASS_PORTS, claim_class_port
from geoquiz.table.feed import download
from geoquiz.verbs import check_verb

TICK_SECONDS = 0.2
RETRY_SECONDS = 0.05
EVERY_ADDRESS = "0.0.0.0"


class RoomHost:
    def __init__(self, host: str | None = None, port: int | None = None) -> None:
        """`host` and `port` are those of the command line, if it gave any."""
        self._wanted_host, self._wanted_port = host, port
        self.port: PhonePort | None = None
        self.on_change: set[Callable[[], None]] = set()
        self._ticking = PeriodicCallback(self._tick, TICK_SECONDS * 1000)
        self._is_woken = False
        self._past: list[View] = []
        self._shown: object = None
        self._addresses: tuple[float, list[Address]] | None = None
        self._showing = ""  # the address on the screen
        self._opened = self._written = 0.0
        self._trouble: Refusal | None = None

    @cached_property
    def saved(self) -> SavedRooms:
        # It never waits for a lock, which would stop every phone. `pump` tries again instead.
        return SavedRooms(Database(database_path(), patience=0))

    async def unlocked(self) -> None:
        """Waits a little for another program to let go of the database, while the room goes on."""
        for _ in range(round(PATIENCE_SECONDS / RETRY_SECONDS)):
            try:
                return self.saved.database.check_unlocked()
            except StorageError as trouble:
                if not trouble.is_a_lock:
                    return None
            await asyncio.sleep(RETRY_SECONDS)
        return None

    @property
    def switchboard(self) -> Switchboard | None:
        return self.port.switchboard if self.port else None

    @property
    def addresses(self) -> list[Address]:
        """Looked up again now and then, since the teacher may join the Wi-Fi late."""
        if self._wanted_host not in (None, EVERY_ADDRESS):
            return [Address(str(self._wanted_host), "")]
        if not self._addresses or time.monotonic() > self._addresses[0] + 3:
            self._addresses = time.monotonic(), addresses()
        return self._addresses[1]

    @property
    def way_in(self) -> dict[str, str] | None:
        if not self.switchboard:
            return None
        door, host = self.switchboard.journal.door, self._showing
        address = f"http://{f'[{host}]' if ':' in host else host}:{door.port}/"
        link = f"{address}#{door.code}-{door.ticket}"
        return {"address": address, "code": door.code, "link": link}

    def resume(self) -> None:
        """A room that a stop cut short opens again, where its phones are still dialling."""
        with suppress(Refusal):  # the teacher can still reopen it from the list
            if door := self.saved.left_open():
                hosts = [self._wanted_host] if self._wanted_host else door.host.split()
                self._serve(door, hosts, [self._wanted_port or door.port])

    def open(self, room_id: str | None = None) -> None:
        if self.port:
            return
        door = self.saved.door(room_id) if room_id else None
        usual = [*([door.port] if door else []), *USUAL_CLASS_PORTS, 0]
        ports = usual if self._wanted_port is None else [self._wanted_port]
        self._serve(door, [self._wanted_host or self.addresses[0].host], ports)

    def _serve(self, door: Door | None, hosts: list[str], ports: list[int]) -> None:
        """The last of the hosts is the one that is shown."""
        sockets = claim_class_port(hosts[-1], ports)
        port = sockets[0].getsockname()[1]
        for host in hosts[:-1]:
            with suppress(Refusal):
                sockets += claim_class_port(host, [port])
        try:
            where = " ".join(hosts), port
            room = Room(
                self.saved, self.saved.reopen(door, *where) if door else self.saved.add(*where)
            )
        except Exception:
            for each in sockets:
                each.close()
            raise
        self.port = PhonePort(Switchboard(room), self.wake)
        self.port.listen(sockets)
        self._showing = self.addresses[0].host if hosts[-1] == EVERY_ADDRESS else hosts[-1]
        self._opened, self._trouble = time.monotonic(), None
        self._ticking.start()
        self.pump()

    def _show(self, port: PhonePort, host: str) -> None:
        """The earlier addresses stay open, for the phones that came in by them."""
        check_choice("address", host, [address.host for address in self.addresses])
        journal = port.switchboard.journal
        hosts = journal.door.host.split()
        if EVERY_ADDRESS not in hosts:
            if host not in hosts:
                port.listen(claim_class_port(host, [journal.door.port]))
            hosts = [*(other for other in hosts if other != host), host]
            journal.door = self.saved.reopen(journal.door, " ".join(hosts), journal.door.port)
        self._showing, self._opened = host, time.monotonic()

    def close(self) -> None:
        if self.switchboard:
            self.switchboard.room.leave()
            self.switchboard.journal.flush()
            self.saved.close(self.switchboard.journal.door)
            self._shut()

    def _shut(self) -> None:
        if self.port:
            self.port.close()
        self.port = None
        self._ticking.stop()

    def wake(self) -> None:
        """Pumps once the loop has read all that has arrived, so that it shares one write."""
        if not self._is_woken:
            self._is_woken = True
            IOLoop.current().add_callback(self.pump)

    def pump(self) -> None:
        self._is_woken = False
        try:
            if self.switchboard:
                self.switchboard.pump()
                self._trouble, self._written = None, time.monotonic()
        except StorageError as trouble:
            if not trouble.is_a_lock or time.monotonic() > self._written + PATIENCE_SECONDS:
                self._trouble = trouble
        except RoomTaken as taken:
            self._trouble = taken
            self._shut()
            self.tell()

    def _tick(self) -> None:
        self.pump()
        if self.port:
            # Every few seconds in any case, for what changes outside the room, as the network does.
            now = self.port.switchboard.journal.revision, time.monotonic() // 2
            if self._shown != now:
                self._shown = now
                self.tell()

    def tell(self) -> None:
        for listener in list(self.on_change):
            listener()

    def answer(self, request: View, lang: str) -> View | None:
        """Carries out the teacher's request, and stores what it changed."""
        check_verb(request.get("do"))
        try:
            return self._carry_out(request, lang)
        finally:
            self.pump()

    def _carry_out(self, request: View, lang: str) -> View | None:
        match request:
            case {"do": "open"}:
                self.open(request.get("room"))
            case {"do": "close"}:
                self.close()
            case {"do": "show", "host": str(host)} if self.port:
                self._show(self.port, host)
            case {"do": "results", "room": str(room_id)}:
                workbook = results(RoomState.replay(*self.saved.read(room_id)), lang)
                code = self.saved.door(room_id).code
                return download(f"geoquiz-{datetime.now():%Y-%m-%d}-{code}.xlsx", workbook)
            case {"do": "delete_room", "room": str(room_id)} if not self.port:
                self.saved.delete(room_id)
            case _ if self.switchboard:
                return self.switchboard.obey(request, lang)
        return None

    def state(self, lang: str) -> View:
        shown: View = {"room_trouble": self._trouble and self._trouble.told_in(lang)}
        if not self.port or not (way_in := self.way_in):
            with suppress(StorageError):  # opening a room says what is wrong
                self._past = self.saved.listed()
            return shown | {"page": "no_room", "past_rooms": self._past, "door": None}
        switchboard, hosts = self.port.switchboard, [address.host for address in self.addresses]
        door = way_in | {
            **{"id": switchboard.journal.door.id, "host": self._showing},
            **{"qr": qr_code(way_in["link"]), "visited": self.port.has_been_visited},
            "addresses": [address._asdict() for address in self.addresses],
            "unreachable": is_loopback(self._showing) or self._showing not in hosts,
            "is_slow_to_fill": time.monotonic() > self._opened + 45,
        }
        return shown | {"door": door} | switchboard.room.projector(lang)
