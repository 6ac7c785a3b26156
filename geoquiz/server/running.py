"""Notes where the dashboard is, so that a second launch can point to the first."""

import json
from contextlib import suppress
from pathlib import Path

import psutil

from geoquiz.records.database import database_path


def _note() -> Path:
    return database_path().with_name("running.json")


def port_in_use() -> int | None:
    """Of the geoquiz that already serves this data folder."""
    with suppress(OSError, ValueError, LookupError, TypeError, psutil.Error):
        noted = json.loads(_note().read_bytes())
        process = psutil.Process(noted["process"])
        # After a crash the number may have gone to another program.
        if abs(process.create_time() - noted["started"]) < 1 and process.status() != "zombie":
            return int(noted["port"])
    return None


def note_port(port: int) -> None:
    process = psutil.Process()
    noted = {"process": process.pid, "started": process.create_time(), "port": port}
    if not port_in_use():
        with suppress(OSError):  # a folder that cannot be written has been reported already
            _note().write_text(json.dumps(noted), encoding="utf-8")
