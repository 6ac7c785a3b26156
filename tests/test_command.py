import asyncio
import gc
import json
import os
import socket
import subprocess
import sys

import pytest
from tornado.websocket import WebSocketClosedError

import run
from geoquiz.cli import main
from geoquiz.server import running
from geoquiz.server.dashboard import report_unless_closed


def test_simulate_reports_shares_and_rounds(capsys):
    assert main(["simulate", "flags", "--games", "3", "--seats", "3", "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert sum(report["wins_by_seat"]) == pytest.approx(1)
    assert (len(report["wins_by_seat"]), report["mean_rounds"]) == (3, 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["simulate", "chess"], "no game “chess”"),
        (["simulate", "flags", "--seats", "6"], "not 6"),
        (["simulate", "flags", "--bots", "genius"], "“genius” is not one of"),
        (["--lang", "xx"], "no language “xx”"),
        (["--lang", "fr", "simulate", "chess"], "Le jeu «\u00a0chess\u00a0» n’existe pas"),
    ],
)
def test_bad_input_is_one_line_with_its_cause(arguments, message, capsys):
    assert main(arguments) == 1
    [line] = capsys.readouterr().err.splitlines()
    assert message in line


def test_a_port_in_use_is_named(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert main(["--port", str(port), "--no-browser"]) == 1
    assert f"Port {port} is already in use" in capsys.readouterr().err


def test_a_script_pays_for_no_widget_and_no_pandas():
    script = (
        "import sys, geoquiz; geoquiz.FlagsGame.new(['Ana', 'Bo']).view();"
        " print([name for name in ('pandas', 'ipywidgets') if name in sys.modules])"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"


def test_with_no_browser_the_tests_fail_and_say_why(monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.delenv(run.BROWSER_SETTING, raising=False)
    monkeypatch.setattr(run, "set_up", lambda needs: None)
    monkeypatch.setattr(run, "PYTHON", tmp_path / "nothing can be installed")
    with pytest.raises(SystemExit, match="No browser was found"):
        run.main(["test"])
    monkeypatch.setenv(run.BROWSER_SETTING, os.fspath(tmp_path / "chrome"))
    with pytest.raises(SystemExit, match="there is no program there"):
        run.main(["test"])


def test_a_game_loads_no_other_activity():
    script = (
        "import sys, geoquiz; geoquiz.play('flags', players=['Ana', 'Bo']).dashboard.state();"
        " print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    others = ("pandas", "fsrs", "segno", "openpyxl", "geoquiz.classroom", "geoquiz.gradebook")
    assert "geoquiz.games.flags" in loaded and not set(others) & set(loaded)


def test_a_note_left_by_a_crash_does_not_stop_the_next_launch(home):
    home.mkdir()
    noted = {"process": os.getpid(), "started": 1, "port": 8866}
    for text in ("", "[]", json.dumps(noted)):
        (home / "running.json").write_text(text)
        assert running.port_in_use() is None
    running.note_port(8867)
    assert running.port_in_use() == 8867


def test_a_write_to_a_page_that_has_left_is_not_reported_and_any_other_failure_is(caplog):
    async def fail(error):
        raise error

    async def unawaited():
        asyncio.get_running_loop().set_exception_handler(report_unless_closed)
        await asyncio.wait([asyncio.create_task(fail(e)) for e in (WebSocketClosedError, KeyError)])

    asyncio.run(unawaited())
    gc.collect()  # a task is reported as it is freed
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]
