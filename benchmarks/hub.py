"""A real JupyterHub on loopback, and what each of its users costs. A browser test uses it too."""

import os
import sys
import time
from pathlib import Path

import psutil
from playwright.sync_api import Browser, Page

from benchmarks import programs
from benchmarks.launch import Server, free_port
from benchmarks.meter import Meter
from benchmarks.report import Row
from run import ROOT

USERS = 6
PASSWORD = "only-on-loopback"


def start_hub(home: Path) -> Server:
    """With the configuration that we ship, but folders for accounts and one password for all."""
    settings = {
        "JupyterHub.bind_url": f"http://127.0.0.1:{free_port()}",
        "JupyterHub.hub_bind_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.api_url": f"http://127.0.0.1:{free_port()}",
        "ConfigurableHTTPProxy.command": [str(programs.proxy())],
        "JupyterHub.authenticator_class": "dummy",
        "DummyAuthenticator.password": PASSWORD,
        "JupyterHub.spawner_class": "simple",
        "SimpleLocalProcessSpawner.home_dir_template": str(home / "users" / "{username}"),
        "Spawner.cmd": [sys.executable, "-m", "jupyterhub.singleuser", "--allow-root"],
    }
    home.mkdir(parents=True, exist_ok=True)
    lines = [f"c.{name} = {value!r}" for name, value in settings.items()]
    offline = "c.Spawner.args += ['--LabApp.news_url=None', '--LabApp.extension_manager=readonly']"
    shipped = (ROOT / "hub" / "jupyterhub_config.py").read_text(encoding="utf-8")
    (home / "jupyterhub_config.py").write_text("\n".join([shipped, *lines, offline]), "utf-8")
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return Server(home, "jupyterhub", settings={"PATH": path}, announcing="is now running at ")


def log_in(page: Page, address: str, name: str) -> None:
    page.goto(address)
    page.fill("input[name=username]", name)
    page.fill("input[name=password]", PASSWORD)
    page.keyboard.press("Enter")


def _megabytes(server: Server) -> float:
    """Memory that processes share is counted once, where the system can tell."""
    processes = [server.process, *server.process.children(recursive=True)]
    sizes = (psutil.Process(each.pid).memory_full_info() for each in processes)
    return float(sum(getattr(size, "pss", size.rss) for size in sizes) / 1e6)


def _plays(page: Page, address: str) -> None:
    page.goto(f"{address}?players=Ana,Bo&seed=1")
    page.click("button[data-slot]:enabled")
    page.click("button.gq-option")
    page.wait_for_selector(".gq-verdict, .gq-cheer")


def measure(browser: Browser, home: Path) -> list[Row]:
    with Server.dashboard(home / "alone") as alone:
        _plays((meter := Meter(browser)).page, alone.address)
        time.sleep(8)
        laptop = _megabytes(alone)
        meter.close()
    with start_hub(home / "hub") as hub:
        sizes, seconds, sent, meters = [_megabytes(hub)], [], [], []
        for number in range(USERS):
            meters.append(meter := Meter(browser))
            start = time.perf_counter()
            log_in(meter.page, hub.address, f"pupil{number}")
            meter.page.wait_for_selector(".gq-box")
            seconds.append(time.perf_counter() - start)
            sent.append((meter.http_bytes + meter.socket_bytes) / 1e6)
            _plays(meter.page, f"{hub.address}user/pupil{number}/geoquiz/")
            time.sleep(3)
            sizes.append(_megabytes(hub))
        for meter in meters:
            meter.close()
    return [
        Row("The hub and its proxy, with no user", "MB", None, sizes[0]),
        Row(f"With {USERS} users in a game", "MB", None, sizes[-1]),
        Row("Each further user", "MB", laptop, (sizes[-1] - sizes[1]) / (USERS - 1)),
        Row("From login to the home screen, median", "s", None, sorted(seconds)[USERS // 2]),
        Row("Bytes for that, median", "MB", None, sorted(sent)[USERS // 2]),
    ]
