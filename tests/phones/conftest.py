import pytest

from scorekeeper.phones import watcher
from scorekeeper.phones.scoreboard import Scoreboard

from ..twenty_phones import LOOPBACK


@pytest.fixture(autouse=True)
def no_pauses(monkeypatch):
    monkeypatch.setattr(watcher, "_SEARCH_PAUSE", 0)
    monkeypatch.setattr(watcher, "_SAVE_PAUSE", 0)


@pytest.fixture
def board(game):
    with Scoreboard(game, LOOPBACK, 0) as board:
        yield board
