"""Who wins, when and why."""

from dataclasses import replace

import pytest

from scorekeeper import score
from scorekeeper.game.model import End

from ..support import sheet_of

US, THEM = "Ann & Cat", "Ben & Dev"
SET, MADE, LEVEL = "8 5 / 6 7", "7 5 / 7 6", ["6 6 / 7 6", "6 6 / 6 7"]
THREE = {"players": ["Ann", "Ben", "Cat"]}
FINISH, PLAY_ON = {"when_time_is_called": "finish-hand"}, {"tie_at_time": "play-on"}


def result(sheet):
    return sheet.outcome and f"{sheet.winner}: {sheet.outcome.reason}"


def lost(name, number=1):
    return f"{name} lost by penalty in hand {number}"


@pytest.mark.parametrize(
    ("hands", "house", "expected"),
    [
        ([MADE], {"target": 70}, f"{US}: reached 70 in hand 1"),
        ([MADE], {"target": 69, "must_pass_target": True}, f"{US}: passed 69 in hand 1"),
        ([SET, MADE], {"hand_limit": 2, "target": False}, f"{THEM}: ahead after 2 hands"),
        ([SET, MADE, SET], {"set_limit": 2}, f"{THEM}: {US} lost on 2 sets"),
        ([SET, SET], {"sets_in_a_row": 2}, f"{THEM}: {US} lost on 2 sets in a row"),
        ([SET], {"losing_score": -80}, f"{THEM}: {US} fell to -80, and -80 loses"),
        (["8 7 / 7 6"], {"set_limit": 1}, f"{THEM}: {US} lost on 1 set and {THEM} lost on 1 set"),
        (["4 4 / 0 13"], {"boston": "win"}, f"{THEM}: a Boston in hand 1"),
        (
            ["13 1 / 13 0"],
            {"thirteen_bid_made": "win"},
            f"{US}: bid and made every trick in hand 1",
        ),
        (["13 1 / 13 0"], {"thirteen_bid_made": 200}, None),
        ([("13 1 / 13 0", ("Ann", "lose-1"))], {"thirteen_bid_made": "win"}, None),
        (
            [("13 1 / 13 0", ("Ann", "lose-game"))],
            {"thirteen_bid_made": "win"},
            f"{THEM}: {lost(US)}",
        ),
        (
            ["1 4 / 0 13"],
            {"first_hand_min_tricks": 1},
            f"{THEM}: {US} took only 0 tricks in the first hand",
        ),
        (["1 4 / 0 13"], {}, None),
        (["1 4 / 0 13"], {"first_hand_min_tricks": 4, "start": {US: 10}}, None),
        ([("7 5", ("Ann", "set"))], {"first_hand_min_tricks": 4}, None),
        ([MADE, ("7 5", ("Ann", "lose-game"))], {}, f"{THEM}: {lost(US, 2)}"),
        ([MADE, ("", ("Ben", "lose-game"))], {}, f"{US}: {lost(THEM, 2)}"),
        ([("9 5 3 / 9 5 3", ("Ann", "lose-game"))], THREE, f"Ben: {lost('Ann')}"),
        # The other two are level, so they play on, and the offender still cannot win.
        ([("9 4 4 / 9 4 4", ("Ann", "lose-game"))], THREE, None),
        ([("9 4 4 / 9 4 4", ("Ann", "lose-game")), "9 3 5 / 9 3 5"], THREE, f"Cat: {lost('Ann')}"),
        # The sets on a paper sheet are a run only where no other count of sets matters.
        ([SET], {"set_limit": 2, "start": {US: {"sets": 1}}}, f"{THEM}: {US} lost on 2 sets"),
        (
            [SET],
            {"sets_in_a_row": 2, "start": {US: {"sets": 1}}},
            f"{THEM}: {US} lost on 2 sets in a row",
        ),
        ([SET], {"sets_in_a_row": 2, "set_limit": 3, "start": {US: {"sets": 1}}}, None),
    ],
)
def test_the_play_ends_the_game(hands, house, expected):
    assert result(sheet_of(*hands, **house)) == expected


@pytest.mark.parametrize(
    ("hands", "house", "end", "expected"),
    [
        ([MADE], {}, End(), f"{US}: ended by the table"),
        ([MADE], {}, End(1, "forfeit"), f"{THEM}: forfeit"),
        ([MADE], {"target": 70}, End(), f"{US}: reached 70 in hand 1"),
        ([MADE, "4 4"], {}, End(None, "time"), f"{US}: time"),
        ([MADE, "4 4"], FINISH, End(None, "time"), None),
        ([MADE, "4 4"], FINISH, End(1, "forfeit"), f"{THEM}: forfeit"),
        ([MADE], FINISH, End(None, "time"), f"{US}: time"),
        (LEVEL, FINISH, End(None, "time"), "None: time"),
        (LEVEL, PLAY_ON, End(None, "time"), None),
        (LEVEL * 2, PLAY_ON, End(None, "time"), None),
        ([*LEVEL, SET], PLAY_ON, End(None, "time"), f"{THEM}: time"),
        ([("9 4 4 / 9 4 4", ("Ann", "lose-game"))], THREE, End(None, "time"), "None: time"),
    ],
)
def test_the_table_ends_the_game(hands, house, end, expected):
    assert result(score(replace(sheet_of(*hands, **house).game, end=end))) == expected
