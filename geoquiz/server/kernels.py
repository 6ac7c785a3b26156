"""Serves the dashboard's page so that reloading it leaves no kernels behind."""

import asyncio
import re
from contextlib import suppress
from typing import Any, ClassVar

from jupyter_core.utils import ensure_async
from tornado.web import authenticated
from voila.tornado.handler import TornadoVoilaHandler

MOST_UNCLAIMED = 2  # kernels that no page is connected to, beside the newest
KERNEL_ID = re.compile(r'"kernelId": "([\w-]+)"')


class DashboardPage(TornadoVoilaHandler):  # type: ignore[misc]
    _turn: ClassVar = asyncio.Lock()
    _handed_out: ClassVar[list[str]] = []
    _has_left = False

    def on_connection_close(self) -> None:
        self._has_left = True

    async def _stop(self, kernel_id: str) -> None:
        with suppress(Exception):  # its page may have asked for this at the same moment
            await ensure_async(self.kernel_manager.shutdown_kernel(kernel_id, now=True))

    async def _stop_unclaimed(self) -> None:
        kernels = self.kernel_manager
        self._handed_out[:] = [each for each in self._handed_out if each in kernels]
        idle = [each for each in self._handed_out if not kernels.kernel_model(each)["connections"]]
        for kernel_id in idle[:-MOST_UNCLAIMED]:
            await self._stop(kernel_id)

    async def _wait_for_the_first_kernel(self) -> None:
        """The page that opens as the server starts would not know of it, and start a second."""
        kernels = self.kernel_manager
        starting = [task for pool in getattr(kernels, "_pools", {}).values() for task in pool]
        if starting and not kernels.notebook_data:
            await asyncio.wait(starting)

    @authenticated
    async def get(self, path: Any = None) -> None:
        # One page at a time, so that one which was given up while it waited starts no kernel.
        async with self._turn:
            if self._has_left:
                return
            await self._wait_for_the_first_kernel()
            await self._stop_unclaimed()
            page = ""
            async for html in self.get_generator(path=path):
                page += html
                if not self._has_left:
                    self.write(html)
                    self.flush()
            for kernel_id in KERNEL_ID.findall(page):
                self._handed_out.append(kernel_id)
                if self._has_left:
                    await self._stop(kernel_id)
