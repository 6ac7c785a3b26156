"""A room under load. The phones run in this process, and the server in another."""

import asyncio
import re
from collections import Counter
from collections.abc import AsyncIterator, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.request import urlopen

from playwright.sync_api import Browser

from benchmarks.crowd import Phone, Teacher, gather, settled, when
from benchmarks.launch import Server, until
from benchmarks.meter import Meter, percentile
from benchmarks.report import Row
from geoquiz import FlagsGame, load_atlas
from geoquiz.records.database import Database
from geoquiz.records.rooms import SavedRooms
from geoquiz.records.saved_games import SavedGames
from run import ROOT

QUESTIONS = 20
THINKING_SECONDS = 30
HEAVIEST_FLAG = "AF"
TEAMS = ["Red", "Blue", "Yellow", "Green", "Purple"]


class Class(NamedTuple):
    server: Server
    teacher: Teacher
    phones: list[Phone]
    empty_megabytes: float


def _megabytes(server: Server) -> float:
    return float(server.process.memory_info().rss / 1e6)


def _serve(home: Path) -> Server:
    return Server.dashboard(home, "--class", "--class-host=127.0.0.1", "--class-port=0")


def _save(home: Path, game: FlagsGame) -> str:
    with closing(Database(home / "geoquiz.sqlite")) as database:
        return SavedGames(database).add(game).game_id


def _secret(server: Server) -> str:
    """The first kernel starts before there is one, so a page is asked for, to bring on a second."""

    def known() -> set[str]:
        return {each.environ().get("GEOQUIZ_ROOM_SECRET", "") for each in server.kernels()} - {""}

    urlopen(server.address).read()
    return min(until(known, "a second kernel"))


@asynccontextmanager
async def _class(home: Path, size: int) -> AsyncIterator[Class]:
    with _serve(home) as server:
        teacher = Teacher()
        secret = _secret(server)
        await teacher.dial(server.address, secret)
        await asyncio.sleep(8)  # the spare kernel has started, and takes no more of the machine
        empty, door = _megabytes(server), teacher.state["door"]
        phones = await gather(door["address"], door["code"], size)
        yield Class(server, teacher, phones, empty)
        for phone in phones:
            phone.drop()


async def _asked(room: Class, number: int) -> None:
    if number:
        await room.teacher.press("next")
    else:
        settings = {"set": "world", "count": QUESTIONS, "seed": 1, "speed": True, "ranking": True}
        room.teacher.send("begin_quiz", settings=settings)
    await when(lambda: all((p.view.get("ask") or {}).get("poll") == number for p in room.phones))
    await when(lambda: room.teacher.state.get("phase") == "ask")


async def _revealed(room: Class) -> None:
    await settled(room.phones)
    await room.teacher.press("reveal")
    await when(lambda: all(phone.view.get("result") for phone in room.phones))


def _any_answer(phone: Phone, rng: Random) -> str:
    if (phone.view.get("ask") or {}).get("question", {}).get("mode") == "map":
        return f"{rng.uniform(-40, 60):.2f} {rng.uniform(-120, 140):.2f}"
    return str(rng.randrange(4))


async def _all_at_once(phones: list[Phone], rng: Random) -> list[float]:
    await asyncio.sleep(0.3)
    for phone in phones:
        phone.answer(_any_answer(phone, rng))
    await settled(phones)
    return [phone.waited * 1000 for phone in phones]


async def _messages(room: Class, number: int, rng: Random) -> int:
    """The most that any phone sends and is sent, over a question that lasts as in a lesson."""
    before = [phone.messages for phone in room.phones]
    await _asked(room, number)
    await asyncio.sleep(THINKING_SECONDS)
    await _all_at_once(room.phones, rng)
    await _revealed(room)
    return max(phone.messages - was for phone, was in zip(room.phones, before, strict=True))


async def _quiz(home: Path) -> list[Row]:
    rng, ours, bare = Random(1), list[float](), list[float]()
    async with _class(home / "30", 30) as room:
        few = await _messages(room, 0, rng)
    with Server(home / "echo", "benchmarks.echo", folder=ROOT) as echo:
        empty = _megabytes(echo)
        echoed = await gather(echo.address, "", 300)
        async with _class(home / "300", 300) as room:
            many = await _messages(room, 0, rng)
            for number in range(1, QUESTIONS):
                await _asked(room, number)
                bare += await _all_at_once(echoed, rng)
                ours += await _all_at_once(room.phones, rng)
                await _revealed(room)
            grown = _megabytes(room.server) - room.empty_megabytes
        bare_grown, bare_p95 = _megabytes(echo) - empty, percentile(bare, 0.95)
    return [
        Row("Messages per phone per quiz question, 30 phones", "", None, few, 6),
        Row("The same, 300 phones", "", None, many, 6),
        Row("Memory for 300 phones", "MB", bare_grown, grown, 20),
        Row(
            "Answer acknowledged, p95, 300 at once",
            "ms",
            bare_p95,
            percentile(ours, 0.95),
            5 * bare_p95,
        ),
    ]


async def _flags(home: Path, size: int) -> float:
    """Messages per phone per question, picks, buzzes and steals included."""
    rng, game_id = Random(1), _save(home, FlagsGame.new(TEAMS, seed=1))
    async with _class(home, size) as room:
        room.teacher.send("begin_game", game=game_id)
        room.teacher.send("kick_off")
        await when(lambda: any(phone.view.get("flags") for phone in room.phones))
        before, polls = sum(phone.messages for phone in room.phones), set[int]()
        while True:
            asked = [p for p in room.phones if p.view.get("ask") and p.view.get("given") is None]
            moving = [p for p in room.phones if p.view.get("flags") or p.view.get("offers")]
            if not asked and moving and moving[0].view.get("flags") and len(polls) >= QUESTIONS:
                return (sum(phone.messages for phone in room.phones) - before) / size / len(polls)
            for phone in asked:
                ask = phone.view["ask"]
                polls.add(ask["poll"])
                open_ones = [place for place in range(4) if place not in ask["struck"]]
                phone.answer(str(rng.choice(open_ones)))
            for phone in moving[:1]:
                flags, offers = phone.view.get("flags"), phone.view.get("offers", [])
                kind, value = ("pick", flags[0]["slot"]) if flags else (offers[0]["kind"], None)
                phone.send(
                    {"do": "act", "kind": kind, "value": value, "prompt": phone.view["prompt"]}
                )
            await settled(room.phones)
            await asyncio.sleep(0.3)


async def _thousand(home: Path) -> list[Row]:
    rng, sent = Random(1), dict[tuple[str, int], str]()
    async with _class(home, 1000) as room:
        rights = Counter[Phone]()
        for number in range(QUESTIONS):
            await _asked(room, number)
            dropping = set(rng.sample(room.phones, 100))
            for place, phone in enumerate(room.phones):
                sent[f"Pupil {place}", number] = text = _any_answer(phone, rng)
                # Half lose the answer on its way, and half the acknowledgement.
                phone.answer(text, is_lost=phone in dropping and place % 2 == 0)
                if phone in dropping:
                    phone.drop()
            await asyncio.gather(*(phone.dial() for phone in dropping))
            await _revealed(room)
            rights.update(p for p in room.phones if p.view["result"]["tried"]["right"])
        told = [re.match(r"(\d+) out of (\d+)", phone.view["score"]) for phone in room.phones]
        wrong = sum(
            not score or score.groups() != (str(rights[phone]), str(QUESTIONS))
            for phone, score in zip(room.phones, told, strict=True)
        )
        room_id = room.teacher.state["door"]["id"]
    with closing(Database(home / "geoquiz.sqlite")) as database:
        events, entries = SavedRooms(database).read(room_id)
    names = {entry.pupil: entry.name for entry in entries}
    answers = [event for event in events if event["type"] == "answered"]
    logged = {(names[event["pupil"]], event["poll"]): event["text"] for event in answers}

    def figures(text: str) -> list[float]:
        return [float(part) for part in text.split()]

    lost = sum(figures(logged.get(key, "")) != figures(text) for key, text in sent.items())
    return [
        Row(f"1,000 phones, {len(sent):,} answers: lost", "", None, lost, 0),
        Row("The same: counted twice", "", None, len(answers) - len(logged), 0),
        Row("The same: phones that show a wrong score", "", None, wrong, 0),
    ]


def _bytes(browser: Browser, home: Path) -> list[Row]:
    """A captain loads the most: every flag on the board, and here the heaviest of all in full."""
    games = (FlagsGame.new(TEAMS[:2], seed=seed) for seed in range(1000))
    _save(home, next(game for game in games if HEAVIEST_FLAG in game.state.board))
    with _serve(home) as server:
        projector, phone = Meter(browser).page, Meter(browser)
        projector.goto(f"{server.address}?page=room")
        phone.page.set_viewport_size({"width": 390, "height": 844})
        phone.page.goto(f"http://{projector.inner_text('.gq-address')}/")
        page_bytes = phone.http_bytes
        for field, text in (
            (".gq-code", projector.inner_text(".gq-room-code")),
            (":not(.gq-code)", "Ana"),
        ):
            phone.page.fill(f"input{field}", text)
            phone.page.keyboard.press("Enter")
        for label in ("Unfinished games", "Resume", "Start the game"):
            projector.get_by_role("button", name=label).click()
        phone.page.wait_for_function(
            "[...document.images].filter((i) => i.naturalWidth).length > 25"
        )
        phone.page.click(f"img[src$='{load_atlas()[HEAVIEST_FLAG].facts.flag.picture}']")
        phone.page.get_by_role("button", name=load_atlas()[HEAVIEST_FLAG].name).click()
        phone.page.wait_for_selector(".gq-verdict")
        phone.page.wait_for_timeout(1000)
        total = phone.http_bytes + phone.socket_bytes
        phone.close()
        projector.context.close()
    return [
        Row("Join page, compressed", "KB", None, page_bytes / 1000, 25),
        Row("Bytes to the end of the first flag question", "KB", None, total / 1000, 100),
    ]


def _run(work: Coroutine[Any, Any, Any]) -> Any:
    """Playwright holds this thread's event loop."""
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


def measure(browser: Browser, home: Path) -> list[Row]:
    rows = _bytes(browser, home / "bytes") + _run(_quiz(home))
    for size in (30, 300):
        messages = _run(_flags(home / f"flags-{size}", size))
        rows.append(
            Row(f"Messages per phone per Flags question, {size} phones", "", None, messages, 6)
        )
    return [*rows, *_run(_thousand(home / "1000"))]
