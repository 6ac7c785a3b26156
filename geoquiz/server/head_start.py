"""Starts the first kernel's Python while the server is still importing, which takes as long."""

import json
import os
import runpy
import subprocess
import sys
from collections.abc import Mapping, Sequence
from importlib import import_module

KERNEL = "ipykernel_launcher"
# Not ipywidgets, which joins the kernel that it finds as it is imported.
WARMED = ("ipykernel.kernelapp", "branca", "geoquiz.table", "geoquiz.records.teacher")

_waiting: "list[subprocess.Popen[bytes]]" = []


def begin() -> None:
    from jupyter_client.launcher import launch_kernel

    command = [sys.executable, "-m", __name__, KERNEL]
    _waiting.append(launch_kernel(command, stdin=subprocess.PIPE))


def become_kernel(
    command: Sequence[str], environment: Mapping[str, str], folder: str
) -> "subprocess.Popen[bytes] | None":
    """Returns the waiting process, once it has been told to be that kernel, if there is one."""
    if not _waiting or KERNEL not in command or (process := _waiting.pop()).poll() is not None:
        return None
    assert process.stdin
    with process.stdin as line:
        line.write(
            json.dumps([command[command.index(KERNEL) :], dict(environment), folder]).encode()
        )
    return process


def _wait_and_run() -> None:
    for name in WARMED:
        import_module(name)
    if order := sys.stdin.buffer.read():  # nothing comes if the server has stopped
        sys.argv, environment, folder = json.loads(order)
        os.environ.update(environment)
        os.chdir(folder)
        runpy.run_module(KERNEL, run_name="__main__")


if __name__ == "__main__":
    _wait_and_run()
