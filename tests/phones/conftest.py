import ifaddr
import pytest

from scorekeeper.phones import watcher
from scorekeeper.phones.scoreboard import Scoreboard

from ..twenty_phones import LOOPBACK


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(watcher, "_SEARCH_PAUSE", 0)
    monkeypatch.setattr(watcher, "_SAVE_PAUSE", 0)


@pytest.fixture
def adapters(monkeypatch):
    """Give this computer made-up adapters, each as a name, an address and perhaps a prefix."""

    def adapter(name, address, prefix=24):
        return ifaddr.Adapter(name, name, [ifaddr.IP(address, prefix, name)])

    def adapters(*each):
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*one) for one in each])

    return adapters


@pytest.fixture
def board(game):
    with Scoreboard(game, LOOPBACK, 0) as board:
        yield board
