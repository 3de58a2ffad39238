import pytest

from scorekeeper.phones import watcher
from scorekeeper.phones.scoreboard import Scoreboard

from ..twenty_phones import LOOPBACK


@pytest.fixture
def board(game, monkeypatch):
    monkeypatch.setattr(watcher, "_SEARCH_PAUSE", 0)
    with Scoreboard(game, LOOPBACK, 0) as board:
        yield board
