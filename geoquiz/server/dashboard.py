"""Voilà, set up to start at once, send little and leave no kernel behind."""

import asyncio
import logging
import os
import secrets
import shutil
import signal
import socket
from collections.abc import Callable
from pathlib import Path
from subprocess import Popen
from threading import Thread
from typing import Any, ClassVar
from weakref import WeakSet

import zmq
from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server import DEFAULT_STATIC_FILES_PATH
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager
from tornado.httpserver import HTTPServer
from tornado.ioloop import IOLoop
from tornado.websocket import WebSocketClosedError
from traitlets.config import Config
from voila.app import Voila
from voila.tornado.handler import TornadoVoilaHandler

from geoquiz.bundle import NOTEBOOKS
from geoquiz.server.head_start import become_kernel
from geoquiz.server.kernels import DashboardPage
from geoquiz.server.libraries import SCRIPTS, Script, libraries
from geoquiz.server.page import PAGE
from geoquiz.server.port import LOOPBACK
from geoquiz.server.room_host import RoomHost
from geoquiz.server.teacher_line import TeacherLine

TEMPLATES = Path(__file__).parent / "jupyter"


class OwnPython(KernelSpecManager):
    """A "python3" kernel installed elsewhere on the machine would not have geoquiz."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


class HeadStart(LocalProvisioner):
    launched: ClassVar[WeakSet[Popen[bytes]]] = WeakSet()

    async def launch_kernel(self, cmd: list[str], **options: Any) -> KernelConnectionInfo:
        if process := become_kernel(cmd, options["env"], str(options["cwd"])):
            # It leads a process group of its own, where there are such things.
            self.process, self.pid = process, process.pid
            self.pgid = process.pid if hasattr(os, "getpgid") else None
        else:
            await super().launch_kernel(cmd, **options)
        assert self.process
        self.launched.add(self.process)
        return self.connection_info


class EarlyKernel(ServerKernelManager):
    async def _async_pre_start_kernel(self, **options: Any) -> tuple[list[str], dict[str, Any]]:
        self.provisioner = self.provisioner or HeadStart(
            kernel_id=options.get("kernel_id", ""), kernel_spec=self.kernel_spec, parent=self
        )
        return await super()._async_pre_start_kernel(**options)

    async def _async_interrupt_kernel(self) -> None:
        """A shutdown begins with it, and a kernel that is starting would print a traceback."""


def _settings() -> Config:
    config = Config()
    config.VoilaConfiguration.update(
        **PAGE,
        kernel_spec_manager_class=OwnPython,
        preheat_kernel=True,
        default_pool_size=1,
    )
    # The next kernel waits, so as not to slow the page that has just taken one.
    config.VoilaKernelManager.fill_delay = 4
    # A page that crashed never asked for its kernel to be shut down.
    config.MappingKernelManager.update(cull_idle_timeout=120, cull_interval=30)
    config.MappingKernelManager.kernel_manager_class = f"{__name__}.EarlyKernel"
    if zmq.has("curve"):
        config.KernelManager.transport_encryption = "auto"
    return config


def report_unless_closed(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
    """A page or a phone that leaves in mid-message fails a write that nobody waits for."""
    if not isinstance(context.get("exception"), WebSocketClosedError):
        loop.default_exception_handler(context)


class DashboardServer(Voila):  # type: ignore[misc]
    sockets: list[socket.socket]
    on_ready: Callable[[str], None]
    rooms: RoomHost
    secret: str

    def init_handlers(self) -> list[Any]:
        line = ("/geoquiz/room", TeacherLine, {"host": self.rooms, "secret": self.secret})
        scripts = [(f"/{route}", Script, options) for route, options in SCRIPTS.items()]
        Thread(target=libraries, daemon=True).start()  # while the first kernel starts
        stock = [
            (path, DashboardPage if handler is TornadoVoilaHandler else handler, *options)
            for path, handler, *options in super().init_handlers()
        ]
        return [line, *scripts, *stock]

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        # Warnings about ping times and stale tabs would only alarm a teacher.
        logging.getLogger("tornado").setLevel(logging.ERROR)
        # Jupyter's error pages raise without it, as when an old tab asks for its kernel.
        settings["static_path"] = DEFAULT_STATIC_FILES_PATH
        # Without remote access, a web page cannot reach us by pointing its own name at loopback.
        return settings | {"compress_response": True, "allow_remote_access": False}

    def listen(self) -> None:
        HTTPServer(self.app).add_sockets(self.sockets)
        self.ioloop = IOLoop.current()
        self.ioloop.add_callback(
            lambda: asyncio.get_running_loop().set_exception_handler(report_unless_closed)
        )
        # The loop stops between two steps, where a KeyboardInterrupt would break into one.
        signal.signal(signal.SIGINT, self._handle_signal_stop)
        try:
            self.on_ready(self.connection_url)
            self.ioloop.start()
        finally:
            self.stop()

    def stop(self) -> None:
        """Kills the kernels, since one that is asked to stop as it starts prints a traceback.

        They hold nothing unsaved: a change is stored before a screen shows it.
        """
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second press
        for process in HeadStart.launched:
            process.kill()
            process.wait()
        shutil.rmtree(self.connection_dir, ignore_errors=True)


def serve(sockets: list[socket.socket], on_ready: Callable[[str], None], rooms: RoomHost) -> None:
    """Serves the dashboard until Ctrl-C. `on_ready` is given its address."""
    paths = [str(TEMPLATES), os.environ.get("JUPYTER_PATH", "")]
    os.environ["JUPYTER_PATH"] = os.pathsep.join(filter(None, paths))
    server = DashboardServer(
        config=_settings(),
        config_file_paths=[],
        notebook_path=str(NOTEBOOKS / "dashboard.ipynb"),
        ip=LOOPBACK,
        port=sockets[0].getsockname()[1],
        log_level=logging.ERROR,
    )
    server.sockets, server.on_ready, server.rooms = sockets, on_ready, rooms
    # Kernels inherit it, and so only a page that one of them made can reach the room.
    server.secret = os.environ["GEOQUIZ_ROOM_SECRET"] = secrets.token_hex(16)
    server.initialize([])
    server.start()
