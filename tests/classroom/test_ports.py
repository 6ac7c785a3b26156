"""The room behind real sockets, on loopback."""

import asyncio
import gzip
import json
import re
import socket
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.httpserver import HTTPServer
from tornado.netutil import bind_sockets
from tornado.web import Application
from tornado.websocket import websocket_connect

from data.catalogues import templates
from geoquiz.atlas.pictures import light_drawing
from geoquiz.classroom import limits
from geoquiz.locale import BadInput, languages
from geoquiz.server import phone_page, room_host
from geoquiz.server.addresses import Address, unlikeliness
from geoquiz.server.room_host import RoomHost
from geoquiz.server.teacher_line import TeacherLine
from geoquiz.ui.dashboard import Dashboard


def on_its_own_loop(run):
    """Playwright may hold this thread's."""
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, run()).result()


def in_a_room(test):
    async def run():
        host = RoomHost("127.0.0.1", 0)
        host.open()
        try:
            await asyncio.wait_for(test(host), 60)
        finally:
            host.close()

    return lambda: on_its_own_loop(run)


async def get(address):
    return await AsyncHTTPClient().fetch(address, raise_error=False)


async def join(host, name):
    line = await websocket_connect(host.way_in["address"].replace("http", "ws") + "line")
    key = name.encode().hex().zfill(32)
    for request in ({"do": "hello", "key": key, "code": host.way_in["code"]}, {"do": "join"}):
        await line.write_message(json.dumps(request | {"name": name, "lang": "en"}))
        reply = json.loads(await line.read_message())
    assert reply["view"]["name"] == name
    return line


def here(host):
    return [pupil["called"] for pupil in host.state("en")["pupils"] if pupil["here"]]


def is_listening(host, port):
    with socket.socket() as probe:
        return probe.connect_ex((host, port)) == 0


@in_a_room
async def test_the_port_serves_the_room_and_nothing_else_and_closes_with_it(host):
    address, port = host.way_in["address"], host.switchboard.journal.door.port
    assert (await get(address)).code == 200
    others = ("api/kernels", "geoquiz/room", "voila/static/x", "card/FR", "card/../facts.json")
    assert {(await get(address + path)).code for path in others} == {404}
    line = await join(host, "Ana")
    host.close()
    assert "closed" in await line.read_message()
    assert not is_listening("127.0.0.1", port)


@in_a_room
async def test_an_oversized_message_ends_that_line_alone(host):
    ana, _ = await join(host, "Ana"), await join(host, "Bo")
    await ana.write_message("x" * (limits.LONGEST_MESSAGE + 1))
    assert await ana.read_message() is None
    while here(host) != ["Bo"]:
        await asyncio.sleep(0.02)


@in_a_room
async def test_a_phone_that_stops_reading_is_cut_off_and_the_others_play_on(host):
    _, bo = await join(host, "Ana"), await join(host, "Bo")
    stalled = host.switchboard.seated[1].line
    for _ in range(2000):
        stalled.say("x" * 20_000)
        await asyncio.sleep(0)
    assert here(host) == ["Bo"]
    host.answer({"do": "rename", "pupil": 2, "name": "Bob"}, "en")
    assert "Bob" in await bo.read_message()


@in_a_room
async def test_the_teachers_line_needs_the_secret(host):
    routes = [("/room", TeacherLine, {"host": host, "secret": "s3cret"})]
    server, sockets = HTTPServer(Application(routes)), bind_sockets(0, "127.0.0.1")
    server.add_sockets(sockets)
    address = f"ws://127.0.0.1:{sockets[0].getsockname()[1]}/room"
    elsewhere = HTTPRequest(address, headers={"Origin": "http://127.0.0.1:1"})
    for request, given in ((address, None), (address, ["guess"]), (elsewhere, ["s3cret"])):
        with pytest.raises(HTTPClientError, match="403"):
            await websocket_connect(request, subprotocols=given)
    line = await websocket_connect(address, subprotocols=["s3cret"])
    await line.write_message('{"do": "hello"}')
    assert json.loads(await line.read_message())["changes"]["page"] == "lobby"
    server.stop()


@in_a_room
async def test_a_closed_room_is_not_resumed_but_can_be_opened_again_or_deleted(host):
    await join(host, "Perpetua")
    code = host.way_in["code"]
    host.close()
    host.resume()
    (room,) = host.state("en")["past_rooms"]
    host.answer({"do": "open", "room": room["id"]}, "en")
    assert (host.way_in["code"], host.state("en")["pupils"][0]["name"]) == (code, "Perpetua")
    host.close()
    host.answer({"do": "delete_room", "room": room["id"]}, "en")
    assert b"Perpetua" not in host.saved.database.path.read_bytes()


@pytest.mark.skipif(sys.platform == "darwin", reason="its loopback has one address")
def test_the_teacher_shows_another_address_and_the_first_stays_open(monkeypatch):
    listed = [Address("127.0.0.1", "wlan0"), Address("127.0.0.2", "eth0")]
    monkeypatch.setattr(room_host, "addresses", lambda: listed)

    async def run():
        host = RoomHost(port=0)
        host.open()
        port = host.switchboard.journal.door.port
        assert not is_listening("127.0.0.2", port)
        with pytest.raises(BadInput):
            host.answer({"do": "show", "host": "127.0.0.3"}, "en")
        host.answer({"do": "show", "host": "127.0.0.2"}, "en")
        assert host.way_in["link"].startswith(f"http://127.0.0.2:{port}/#")
        assert is_listening("127.0.0.1", port) and is_listening("127.0.0.2", port)
        host.close()

    on_its_own_loop(run)


def test_the_wi_fi_comes_before_a_cable_and_both_before_what_leads_nowhere():
    best_first = [
        Address("192.168.1.20", "Wi-Fi"),
        Address("10.1.0.7", "Ethernet"),
        Address("172.17.0.1", "docker0"),
        Address("169.254.3.3", "en0"),
    ]
    ranks = [unlikeliness(address) for address in best_first]
    assert ranks == sorted(set(ranks))


def test_a_class_port_in_use_is_named_and_no_kernel_is_left():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        options = ("--class", "--class-host=127.0.0.1", f"--class-port={port}", "--port=0")
        command = [sys.executable, "-m", "geoquiz", "--no-browser", *options]
        ended = subprocess.run(command, capture_output=True, text=True, timeout=90)
    assert ended.returncode == 1
    assert re.fullmatch(f"geoquiz: Port {port} cannot be opened .*--class-port.\n", ended.stderr)


@pytest.mark.parametrize(
    ("setting", "why"), [("BINDER_LAUNCH_HOST", "on Binder"), ("NOTHING", "A notebook cannot")]
)
def test_where_no_room_can_work_the_button_says_why(monkeypatch, setting, why):
    monkeypatch.setenv(setting, "1")
    dashboard = Dashboard("en")
    assert why in dashboard.state()["why_no_room"]
    assert why in dashboard.answer({"do": "go", "query": {"page": "room"}})["notice"]


def test_the_page_is_small_in_every_language_and_so_is_every_flag(atlas):
    def zipped(content):
        return len(gzip.compress(content))

    sizes = {lang: zipped(phone_page.page(lang).encode()) for lang in languages()}
    assert sizes["en"] <= 25_000 and max(sizes.values()) <= 1.1 * 25_000
    pictures = [country.facts.flag.picture for country in atlas.values()]
    cards, thumbs = (
        sorted(zipped(light_drawing(picture, size)[1]) for picture in pictures)
        for size in ("card", "thumb")
    )
    assert cards[-1] <= 25_000 and thumbs[-1] <= 1800


@in_a_room
async def test_a_locked_database_holds_the_answer_and_not_the_loop(host):
    line = await join(host, "Ana")
    other = sqlite3.connect(host.saved.database.path, isolation_level=None)
    other.execute("BEGIN EXCLUSIVE")
    assert host.saved.database._connection.execute("PRAGMA busy_timeout").fetchone() == (0,)
    host.answer({"do": "rename", "pupil": 1, "name": "Anna"}, "en")
    waiting = asyncio.ensure_future(host.unlocked())
    assert (await get(host.way_in["address"])).code == 200
    assert not waiting.done() and host.state("en")["room_trouble"] is None
    other.close()
    await waiting
    assert "Anna" in await line.read_message()


@in_a_room
async def test_the_port_holds_no_more_sockets_than_its_limit(host):
    port, _ = host.switchboard.journal.door.port, await join(host, "Ana")
    with patch.object(limits, "MOST_SOCKETS", 5):
        idle = [await asyncio.open_connection("127.0.0.1", port) for _ in range(20)]
        assert (await get(host.way_in["address"])).code == 200
    assert [await reader.read() for reader, _ in idle[:17]] == [b""] * 17
    assert here(host) == ["Ana"]


def test_a_phone_is_sent_every_word_that_its_script_shows():
    own = (
        entry
        for entry in templates()["pupil.po"]
        if any("phone/" in place for place, _ in entry.locations)
    )
    wanted = {entry.id if isinstance(entry.id, str) else entry.id[0] for entry in own}
    assert wanted and wanted - json.loads(phone_page.words("fr"))["messages"].keys() == set()
