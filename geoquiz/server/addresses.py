"""This computer's addresses, the one that phones most likely reach first."""

import ipaddress
import re
import socket
from typing import NamedTuple

import psutil

# Networks that lead only to containers, virtual machines or the far end of a tunnel.
VIRTUAL = re.compile(
    r"docker|veth|virbr|^br-|vbox|virtualbox|vmnet|vmware|wsl|tun|tap|^wg|tailscale|^zt|vpn", re.I
)
WIRELESS = re.compile(r"^wl|wi-?fi|wlan|^en0$", re.I)


class Address(NamedTuple):
    host: str
    network: str  # what the system calls the interface


def unlikeliness(address: Address) -> tuple[bool, ...]:
    number, network = ipaddress.ip_address(address.host), address.network
    is_virtual, is_wired = bool(VIRTUAL.search(network)), not WIRELESS.search(network)
    return number.is_loopback, number.is_link_local, is_virtual, is_wired, not number.is_private


def addresses() -> list[Address]:
    """Loopback comes last, and only if there is nothing else."""
    up = {network for network, stats in psutil.net_if_stats().items() if stats.isup}
    found = [
        Address(each.address, network)
        for network, listed in psutil.net_if_addrs().items()
        for each in listed
        if each.family == socket.AF_INET and network in up
    ]
    reachable = [address for address in found if not is_loopback(address.host)]
    return sorted(reachable, key=unlikeliness) or [Address("127.0.0.1", "")]


def is_loopback(host: str) -> bool:
    return host in ("localhost", "::1") or host.startswith("127.")
