"""The geoquiz command."""

import argparse
import io
import json
import os
import sys
import threading
import webbrowser
from collections.abc import Callable, Sequence
from contextlib import closing
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

from geoquiz import set_commands
from geoquiz.formats.text import read_bytes, write_new
from geoquiz.locale import Refusal, catalogue, check_language, system_language
from geoquiz.records import backup
from geoquiz.records.database import Database, database_path, open_database

MOST_GAMES = 1_000_000


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not text.isdecimal() or not least <= int(text) <= most:
            raise argparse.ArgumentTypeError(
                f"{text!r} is not a whole number from {least} to {most}"
            )
        return int(text)

    return number


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("geoquiz", description="With no command, opens the dashboard.")
    parser.add_argument("--version", action="version", version=f"geoquiz {version('geoquiz')}")
    parser.add_argument("--port", type=_between(0, 65535), help="default: the first free from 8866")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--lang", help="en, fr, es or de; default: the browser's language")
    parser.add_argument(
        "--class", dest="with_class", action="store_true", help="also open a room for phones"
    )
    parser.add_argument(
        "--class-host", metavar="ADDR", help="the address for phones; default: the Wi-Fi's"
    )
    parser.add_argument(
        "--class-port", metavar="N", type=_between(0, 65535), help="default: the first from 8880"
    )
    parser.set_defaults(run=_serve)
    commands = parser.add_subparsers(title="commands")
    simulate = commands.add_parser("simulate", help="let bots play, and report who wins")
    simulate.add_argument("game", help="flags or conquest; or study, for simulated learners")
    simulate.add_argument("--games", "--learners", type=_between(1, MOST_GAMES), default=100)
    simulate.add_argument("--seats", type=_between(0, 99), default=4)
    simulate.add_argument(
        "--bots", help="bots to rotate through the seats, such as beginner,expert"
    )
    simulate.add_argument("--seed", type=int, default=0)
    simulate.add_argument("--json", action="store_true")
    simulate.set_defaults(run=_simulate)
    set_commands.add_to(commands)
    for name, run, does in (
        ("backup", _back_up, "write everything that geoquiz stores to one file"),
        ("restore", _restore, "replace everything that geoquiz stores with a backup"),
    ):
        command = commands.add_parser(name, help=does)
        command.add_argument("file", type=Path)
        command.set_defaults(run=run)
    return parser


def _serve(options: argparse.Namespace, lang: str) -> None:
    from geoquiz.server import head_start
    from geoquiz.server.port import LOOPBACK, claim_port
    from geoquiz.server.running import note_port, port_in_use

    words = catalogue(lang)
    if (port := port_in_use()) and options.port in (None, port):
        address = f"http://{LOOPBACK}:{port}/" + "?page=room" * options.with_class
        print(words.t("geoquiz is already open at {address}", address=address), flush=True)
        if not options.no_browser:
            webbrowser.open(address)
        return
    sockets = claim_port(options.port)
    database, trouble = open_database(database_path())
    database.close()
    if trouble:
        print(trouble.told_in(lang), file=sys.stderr, flush=True)
    head_start.begin()
    note_port(sockets[0].getsockname()[1])
    # The kernel starts in another folder, and learns both from its environment.
    os.environ["GEOQUIZ_HOME"] = str(database_path().parent)
    if options.lang:
        os.environ["GEOQUIZ_LANG"] = lang
    # jsonschema would spend a second building its grammar for IRIs, which Jupyter never checks.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

    from geoquiz.server.dashboard import serve
    from geoquiz.server.room_host import RoomHost

    rooms = RoomHost(options.class_host, options.class_port)

    def on_ready(address: str) -> None:
        rooms.resume()
        if options.with_class:
            rooms.open()
        address += "?page=room" if rooms.way_in else ""
        print(words.t("geoquiz is open at {address}", address=address))
        if way_in := rooms.way_in:
            print(words.t("Phones join at {address} with the code {code}", **way_in))
        print(words.t("Keep this window open while you play. Ctrl-C stops it."), flush=True)
        if not options.no_browser:
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()

    serve(sockets, on_ready, rooms)


def _simulate(options: argparse.Namespace, lang: str) -> None:
    from geoquiz.games.shelf import game_called
    from geoquiz.games.simulation import simulate
    from geoquiz.study import simulation as study

    if options.game == "study":
        report = study.simulate(options.games, options.seed)
    else:
        kind, bots = game_called(options.game), options.bots.split(",") if options.bots else None
        report = simulate(kind, options.games, options.seats, options.seed, bots)
    if options.json:
        print(json.dumps(report))
        return
    for name, value in report.items():
        print(f"{name.replace('_', ' ')}: {_figures(value)}")


def _back_up(options: argparse.Namespace, lang: str) -> None:
    with closing(Database(database_path())) as database:
        write_new(options.file, backup.back_up(database))


def _restore(options: argparse.Namespace, lang: str) -> None:
    content = read_bytes(options.file, backup.LARGEST_DATABASE)
    name = f"geoquiz-{datetime.now():%Y-%m-%d-%H%M%S}-before-restoring{backup.SUFFIX}"
    restored = backup.opened(content, str(options.file))
    with closing(restored), closing(Database(database_path())) as database:
        write_new(before := options.file.with_name(name), backup.back_up(database))
        restored.copy_to(database)
    print(catalogue(lang).t("Restored. What was here before is in {name}.", name=before))


def _figures(value: object) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{name} {share:.1%}" for name, share in value.items())
    if isinstance(value, list):
        return ", ".join(f"{share:.1%}" for share in value)
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # an old console has no “ or é
    options = _parser().parse_args(arguments)
    lang = system_language()
    try:
        if wanted := options.lang or os.environ.get("GEOQUIZ_LANG"):
            lang = check_language(wanted)
        options.run(options, lang)
    except Refusal as refusal:
        print(f"geoquiz: {refusal.told_in(lang)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
