"""Claims the dashboard's port, before any kernel is started."""

import errno
import socket

from tornado.netutil import bind_sockets

from geoquiz.locale import N_, BadInput

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8866, 8876)


def claim_port(port: int | None) -> list[socket.socket]:
    """The port asked for, or else the first free one."""
    if port is None:
        for usual in USUAL_PORTS:
            try:
                return bind_sockets(usual, LOOPBACK)
            except OSError:
                continue
    try:
        return bind_sockets(port or 0, LOOPBACK)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            message = N_(
                "Port {port} is already in use. Choose another with --port, or leave --port out."
            )
            raise BadInput(message, port=port) from None
        message = N_("Port {port} cannot be opened ({cause}). Choose another with --port.")
        raise BadInput(message, port=port, cause=error.strerror) from None
