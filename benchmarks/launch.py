"""Starts real servers on loopback, and a real browser. The browser tests use these too."""

import os
import re
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from types import TracebackType
from typing import Self, TypeVar

import psutil
from playwright.sync_api import Browser, sync_playwright

from run import NO_BROWSER, find_browser

T = TypeVar("T")

# Chromium would otherwise call home, and wait for an answer on a closed network.
QUIET = [
    *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
    *("--disable-quic", "--no-first-run"),
]


def until(found: Callable[[], T | None], what: str, seconds: float = 90) -> T:
    deadline = time.monotonic() + seconds
    while not (value := found()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return value


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextmanager
def open_browser(*options: str) -> Iterator[Browser]:
    path = find_browser()
    if not path:
        raise RuntimeError(f"{NO_BROWSER} `python3 run.py test` installs one where it can.")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=[*QUIET, *options])
        yield browser
        browser.close()


class Server:
    """`python -m ARGUMENTS`, with all that it stores kept in `home`."""

    def __init__(
        self,
        home: Path,
        *arguments: str,
        folder: Path | None = None,
        settings: Mapping[str, str] | None = None,
        python: str | Path = sys.executable,
        announcing: str = "",  # what it says just before its address
    ) -> None:
        home.mkdir(parents=True, exist_ok=True)
        self._announcing = announcing
        self.home, self._log = home, home / f"server-{time.monotonic_ns()}.log"
        private = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")
        environment = {
            **os.environ,
            **{name: str(home / name.lower()) for name in private},
            **{"GEOQUIZ_HOME": str(home), "LANGUAGE": "en", **(settings or {})},
        }
        with self._log.open("wb") as log:
            self.process = psutil.Popen(
                [str(python), "-m", *arguments],
                cwd=folder or home,
                env=environment,
                stdout=log,
                stderr=subprocess.STDOUT,
            )
        try:
            self.address = until(self._address, f"{arguments[0]} to start")
        except BaseException:
            self.kill()
            raise

    @classmethod
    def dashboard(cls, home: Path, *options: str, port: int = 0) -> Self:
        return cls(home, "geoquiz", "--no-browser", f"--port={port}", *options)

    @property
    def said(self) -> str:
        return self._log.read_text(encoding="utf-8", errors="replace")

    def _address(self) -> str | None:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server stopped:\n{self.said}")
        found = re.search(
            self._announcing + r"http://(?:127\.0\.0\.1|localhost):(\d+)[/\s]", self.said
        )
        with suppress(OSError):
            if found:
                socket.create_connection(("127.0.0.1", int(found[1]))).close()
                return f"http://127.0.0.1:{found[1]}/"
        return None

    def kernels(self) -> list[psutil.Process]:
        """The oldest first."""
        living = []
        for child in self.process.children(recursive=True):
            with suppress(psutil.Error):
                if any("ipykernel" in part for part in child.cmdline()):
                    living.append(child)
        return sorted(living, key=psutil.Process.create_time)

    def kill(self) -> None:
        """As a power cut would."""
        with suppress(psutil.NoSuchProcess):
            for process in [self.process, *self.process.children(recursive=True)]:
                with suppress(psutil.NoSuchProcess):
                    process.kill()
        self.process.wait()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, _: TracebackType | None
    ) -> None:
        self.kill()
