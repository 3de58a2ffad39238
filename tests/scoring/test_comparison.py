"""The same hands under the core rule sets."""

from dataclasses import replace

import pytest

from scorekeeper import score
from scorekeeper.game.model import End
from scorekeeper.rules.named import CORE
from scorekeeper.scoring.comparison import rescored

from ..support import sheet_of

MADE = "7 5 / 7 6"


def under(name, sheet):
    return dict(zip(CORE, rescored(sheet), strict=True))[name]


@pytest.mark.parametrize(
    ("hands", "house", "differences"),
    [
        ([MADE], {"ten_bid_bonus": 100}, []),
        (
            [MADE, "2 10 / 3 10"],
            {"ten_bid_bonus": 100, "nil_points": 50},
            [(2, 1, (200, 0), (100, 0), ("ten_bid_bonus",))],
        ),
        (
            ["b10 3 / 10 3"],
            {"blind_bid_min": 6, "ten_bid_made": 200, "blind_doubles_ten_bid": True},
            [(1, 0, (400, 0), (200, 0), ("ten_bid_made", "blind_doubles_ten_bid"))],
        ),
        # Either setting hides the other from one side, so each must be tried from both.
        (
            ["13 1 / 13 0"],
            {"thirteen_bid_made": 250, "boston": 250},
            [(1, 0, (250, 0), (130, 0), ("thirteen_bid_made", "boston"))],
        ),
        (
            ["1 4 / 9 4", "4 4 / 9 4", "2 4 / 9 4"],
            {"bags_after_penalty": "reset"},
            [(3, 0, (27, 7), (-73, 7), ())],
        ),
    ],
)
def test_where_and_why_the_scores_part(hands, house, differences):
    assert under("standard", sheet_of(*hands, **house)).differences == differences


def test_the_cards_and_the_target_are_kept():
    hands = ("9 9 1 / 9 9 0", "7 5 5 / 7 6 5")
    played = sheet_of(*hands, players=["Ann", "Ben", "Cat"], top_trumps="BJ LJ", target=150)
    for other, differences in rescored(played):
        assert (other.sides, other.winner, differences) == (played.sides, "Ann", [])


def test_hands_after_the_end_are_left_out_and_a_shorter_game_is_compared_as_far_as_it_goes():
    assert len(under("standard", sheet_of(MADE, MADE, MADE, hand_limit=2)).sheet.hands) == 2
    longer = sheet_of(MADE, MADE, target=70, must_pass_target=True)
    assert len(under("standard", longer).sheet.hands) == 1


def test_a_hand_in_play_still_bears_on_the_end():
    lost = sheet_of(MADE, ("7 5", ("Ann", "lose-game")))
    assert under("casual", lost).sheet.winner == "Ben & Dev"
    game = sheet_of(MADE, "7 5", when_time_is_called="finish-hand").game
    assert not under("casual", score(replace(game, end=End()))).sheet.finished


@pytest.mark.slow
def test_compare_and_explain_name_the_house_rule(run):
    run("new --teams Us,Them --set ten_bid_bonus=100 --set first_hand_min_tricks=4")
    run('hand --bids "10 2" --tricks "10 3"')
    assert "+100 made ten or more (a bonus)" in run("explain").said
    said = run("compare").said
    assert "Hand 1, Us: +100, not +200. No bonus is added to a bid of ten or more." in said
    assert "The game goes on. Nobody loses the game for taking too few tricks in hand 1." in said


@pytest.mark.slow
def test_compare_names_the_hand_in_which_a_penalty_lost_the_game(run, game):
    run('hand --bids "7 5" --tricks "7 6"')
    run("penalty --against Ann --kind lose-game")
    said = run("compare").said
    assert said.count("Them, hand 2") == 1 + len(CORE) and "goes on" not in said
