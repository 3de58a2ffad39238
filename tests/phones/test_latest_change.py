"""The watching page tells what changed last, whichever hand that was in."""

import re

import pytest

from ..play.sitting import GAME
from .keeping import Phone

HAND = 'hand --bids "3 2 4 3" --tricks "8 5"'


@pytest.fixture
def watcher(board, run):
    run(f"{HAND} --note First")
    run(f"{HAND} --note Second")
    return Phone(board.link)


def news(watcher):
    watcher.look()
    return [watcher.part(f'id="{name}">.*?</h2>(.*?)</section>') for name in ("change", "notes")]


@pytest.mark.parametrize(
    ("line", "said", "note"),
    [
        ("score", "Hand 2. Us took 8: +71. Them took 5: +50.", "Hand 2: Second"),
        ('hand --bids "3 3 3 3"', "", ""),
        (
            'edit --hand 1 --tricks "7 6"',
            "Hand 1 was changed. The score was Us 142, Them 100. "
            "Hand 1: bids Ann 3, Ben 2, Cat 4, Dev 3; tricks Us 7, Them 6.",
            "Hand 1: First",
        ),
        ("undo", "Hand 2 was taken back. The score was Us 142, Them 100.", "Hand 1: First"),
    ],
)
def test_the_latest_change_is_the_news(watcher, run, line, said, note):
    run(line)
    change, notes = news(watcher)
    assert change.startswith(said) and bool(change) == bool(said) and notes == note


def test_a_change_of_rules_is_news(watcher):
    GAME.write_text(GAME.read_text("utf-8") + "[house_rules]\ntarget = 300\n", "utf-8")
    assert re.match("The rules were changed. .*300", news(watcher)[0])


def test_counts_that_are_taken_back_leave_the_hand_open(watcher):
    GAME.write_text(GAME.read_text("utf-8").rpartition("tricks =")[0], "utf-8")
    assert news(watcher)[0] == "Hand 2 is open again. The score was Us 142, Them 100."
