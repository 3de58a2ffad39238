"""Where to listen, and which of this computer's addresses a phone is likeliest to reach."""

import errno
import re
import socket
from contextlib import suppress
from ipaddress import ip_address

import ifaddr

from ..core.errors import ScorekeeperError
from ..core.words import quote

USUAL_PORT = 7723
EVERYWHERE, THIS_COMPUTER = "0.0.0.0", "127.0.0.1"
_LAST_PORT = 65_535
# Adapters for containers, virtual machines and VPNs, as Linux, macOS and Windows name them.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|lx[cd]|podman|ppp|tap|u?tun|veth|virbr|wg|zt)"
    r"|docker|tailscale|tunnel|vbox|virtual|vmnet|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_WIRELESS = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)


def addresses() -> list[str]:
    """This computer's IPv4 addresses on any network, the likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        for each in adapter.ips:
            if not isinstance(each.ip, str):
                continue
            address, names = ip_address(each.ip), f"{adapter.nice_name} {each.nice_name}"
            # An adapter that has found no network gives itself a link-local address.
            if not (address.is_loopback or address.is_link_local or address.is_unspecified):
                doubts = (
                    bool(_VIRTUAL.search(names)),
                    not address.is_private,
                    not _WIRELESS.search(names),
                    not each.ip.startswith("192.168."),
                )
                ranked.append((doubts, each.ip))
    return list(dict.fromkeys(address for _, address in sorted(ranked)))


def default_host() -> str:
    return EVERYWHERE if addresses() else THIS_COMPUTER


def reached_at(listening: str) -> list[str]:
    """The addresses to put in links, for a server that listens at one address or at all."""
    if ip_address(listening).is_unspecified:
        return addresses() or [THIS_COMPUTER]
    return [f"[{listening}]" if ":" in listening else listening]


def listening_socket(host: str, port: int | None) -> socket.socket:
    """A port that was asked for must be free. With none, any will do if the usual one is busy."""
    if port is None:
        with suppress(ScorekeeperError):
            return listening_socket(host, USUAL_PORT)
        return listening_socket(host, 0)
    if not 0 <= port <= _LAST_PORT:
        raise ScorekeeperError(f"there is no port {port}. Choose from 0 to {_LAST_PORT}.")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError) as error:  # TypeError is for text that cannot be a host's name
        if isinstance(error, OSError) and error.errno in (errno.EADDRINUSE, errno.EACCES):
            problem = f"port {port} is in use or reserved. Choose another, or 0 for any free one."
        else:
            known = ", ".join([*addresses(), THIS_COMPUTER])
            problem = f"could not listen at {quote(host)}. This computer's addresses are {known}."
        raise ScorekeeperError(problem) from error
