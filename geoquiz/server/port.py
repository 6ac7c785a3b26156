"""Claims the dashboard's port, and the one for phones."""

import errno
import socket
from collections.abc import Sequence

from tornado.netutil import bind_sockets

from geoquiz.locale import N_, BadInput

LOOPBACK = "127.0.0.1"
USUAL_PORTS = range(8866, 8876)
USUAL_CLASS_PORTS = range(8880, 8888)
NOT_HERE = errno.EADDRNOTAVAIL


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


def claim_class_port(host: str, ports: Sequence[int]) -> list[socket.socket]:
    """The first of those ports that is free at that address."""
    for port in ports:
        try:
            # A class that comes back from a power cut dials all at once.
            return bind_sockets(port, host, backlog=socket.SOMAXCONN)
        except (OSError, UnicodeError) as error:
            if isinstance(error, UnicodeError | socket.gaierror) or error.errno == NOT_HERE:
                message = N_("{host} is not an address of this computer.")
                raise BadInput(message, host=host) from None
            cause = error.strerror
    message = N_("Port {port} cannot be opened ({cause}). Choose another with --class-port.")
    raise BadInput(message, port=ports[0], cause=cause)
