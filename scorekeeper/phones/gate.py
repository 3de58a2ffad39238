"""Who is answered: devices on this computer's own networks, and none of them too often."""

from collections import Counter
from ipaddress import IPv4Network, IPv6Address, IPv6Network, ip_address
from threading import Lock
from time import monotonic

from . import network

# What one address may ask for in a second. An open page makes fewer than two requests, but many
# phones may share the address of one Wi-Fi extender.
ALLOWANCE = 100
COST_OF_A_TAP = 5  # a tap may save the game, so it counts as several requests


class Gate:
    def __init__(self, open_to_all: bool = False) -> None:
        self._open_to_all = open_to_all
        self._lock = Lock()
        self._second = -1
        self._spent: Counter[str] = Counter()
        self._networks: list[IPv4Network | IPv6Network] | None = None

    def is_near(self, peer: str) -> bool:
        address = ip_address(peer)
        if isinstance(address, IPv6Address) and address.ipv4_mapped:
            address = address.ipv4_mapped
        if self._open_to_all or address.is_loopback:
            return True
        with self._lock:
            self._forget_last_second()
            if self._networks is None:
                self._networks = network.own_networks()
            return any(address in each for each in self._networks)

    def has_room_for(self, peer: str, is_tap: bool) -> bool:
        """Count a request. Returns whether its address is still within its allowance."""
        with self._lock:
            self._forget_last_second()
            self._spent[peer] += COST_OF_A_TAP if is_tap else 1
            return self._spent[peer] <= ALLOWANCE

    def _forget_last_second(self) -> None:
        """The networks are forgotten too, because the computer may join or leave one."""
        second = int(monotonic())
        if second != self._second:
            self._second, self._spent, self._networks = second, Counter(), None
