from dataclasses import replace

import pytest

from scorekeeper import ScorekeeperError
from scorekeeper.core import limits
from scorekeeper.core.seats import Who
from scorekeeper.core.shape import Seat
from scorekeeper.game.changes import with_queue
from scorekeeper.game.checks import check_game
from scorekeeper.game.model import Bonus, End, Penalty
from scorekeeper.rules.agreement import Agreement
from scorekeeper.rules.prices import SET

from .tables import BID, PLAYED, hand, table

TWICE = 'the name "{}" is used twice. Add an initial to one.'.format


def fault(game):
    try:
        check_game(game)
    except ScorekeeperError as error:
        return str(error)
    return None


def seating(name):
    return (PLAYED._replace(substitutes=((Seat.EAST, name),)),)


@pytest.mark.parametrize(
    ("game", "expected"),
    [
        (table(players="ABCD", teams=("Us", "Them")), None),
        (table(players="ABCa"), TWICE("a")),
        (table(teams=("Us", "ann")), TWICE("ann")),
        (table(players=["A", "A & C", "C", "D"]), TWICE("A & C")),
        (table(players=["A", "A & C", "C", "D"], teams=("Us", "Them")), None),
        (table(players="AB"), None),
        (table(players="AB "), '" " will not do as a name. Use 1 to 60 characters.'),
        (table(players=["A", "b" * 60]), None),
        (
            table(players=["A", "b" * 61]),
            f'"{"b" * 37}..." will not do as a name. Use 1 to 60 characters.',
        ),
        (table(hands=seating("Eve")), None),
        (table(hands=seating("Cat")), f"hand 1: {TWICE('Cat')}"),
        (table(hands=seating("Us"), teams=("Us", "Them")), f"hand 1: {TWICE('Us')}"),
    ],
)
def test_names(game, expected):
    assert fault(game) == expected


@pytest.mark.parametrize(
    ("hands", "expected"),
    [
        ((PLAYED, BID), None),
        (
            (BID, PLAYED),
            "hand 1: it has no tricks, and only the last hand may be unfinished. "
            "Give its tricks, or remove it.",
        ),
        (
            (PLAYED, hand("7 5", "7 5")),
            "hand 2: the tricks add up to 12, not 13 (Ann & Cat 7, Ben & Dev 5). Count them again.",
        ),
        ((hand(None, "7 6"),), "hand 1: it has tricks but no bids. Give the bids too."),
        ((hand("3 nil 4 2", "Ann & Cat=7 Ben=0 Dev=6"),), None),
        (
            (hand("3 nil 4 2", "7 6"),),
            "hand 1: Ben bid nil, so give the tricks of Ben and Dev separately.",
        ),
    ],
)
def test_hands(hands, expected):
    assert fault(table(hands=hands)) == expected


def test_a_hand_that_bids_itself_needs_no_bids():
    assert fault(table("first_hand_bids_itself=true", hands=(hand(None, "7 6"),))) is None


def test_the_most_hands():
    assert fault(table(hands=(PLAYED,) * limits.HANDS)) is None
    too_many = table(hands=(PLAYED,) * (limits.HANDS + 1))
    assert fault(too_many) == "a game holds 1000 hands at most. Start a new one."


@pytest.mark.parametrize(
    ("what", "parts"),
    [
        ("the title or a note", lambda text: {"agreement": Agreement(title=text)}),
        ("the title or a note", lambda text: {"agreement": Agreement(notes=("", text))}),
        ("the reason for the end", lambda text: {"end": End(None, text)}),
        ("hand 1: the note", lambda text: {"hands": (hand(note=text),)}),
        (
            "hand 1: the penalty's reason",
            lambda text: {"hands": (hand(penalties=(Penalty(Who(0, None), SET, text),)),)},
        ),
        (
            "hand 1: the reason for the bonus",
            lambda text: {"hands": (PLAYED._replace(bonuses=(Bonus(Who(0, None), 30, text),)),)},
        ),
    ],
)
def test_the_longest_text(what, parts):
    assert fault(replace(table(), **parts("x" * 2000))) is None
    too_long = replace(table(), **parts("x" * 2001))
    assert fault(too_long) == f"{what} is over 2000 characters. Shorten it."


@pytest.mark.parametrize(
    ("waiting", "expected"),
    [
        (("Eve", "Fay"), None),
        (tuple(f"Eve {n}" for n in range(limits.WAITING)), None),
        (tuple(f"Eve {n}" for n in range(101)), "the queue holds 100 names at most."),
        (("Eve, Fay",), '"Eve, Fay" reads as two names. List each on its own.'),
        (("ann",), '"ann" is playing now. If this is somebody else, add an initial.'),
        (("Eve", "eve"), TWICE("eve")),
    ],
)
def test_the_queue(waiting, expected):
    assert fault(table(waiting=waiting)) == (expected and f"waiting: {expected}")


def test_whoever_has_a_seat_is_left_out_of_the_queue():
    game = with_queue(table(), ["Eve", "Ben", "Fay"])
    assert game == table(waiting=("Eve", "Fay"))
    assert with_queue(game, ["Eve", "Fay"]) is game
