from dataclasses import replace

import pytest

from scorekeeper import score
from scorekeeper.core.shape import Seat

from ..support import scores, sheet_of

US, THEM = "Ann & Cat", "Ben & Dev"


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        (("3 nil 4 2", ("Ann", "set")), [-70, 120]),
        (("3 nil 4 2 / 6 1 4 2", ("Ann", "set")), [-70, 120]),
        (("3 nil 4 2", ("Dev", "set")), [70, -120]),
        (("3 nil 4 2", ("Ann", "set"), ("Ben", "set")), [-70, -120]),
        (("5 6 / 9 4", ("Ann", "three-tricks")), [51, 60]),
        (("5 4 / 7 6", ("Ann", "three-tricks")), [-50, 42]),
        (("2 13 / 2 11", ("Ann", "three-tricks")), [-20, 130]),
        (("2 8 / 9 4", ("Ann", "three-tricks"), ("Cat", "three-tricks")), [21, 80]),
        (("6 6 / 7 6", ("Ann", "three-tricks"), ("Ben", "three-tricks")), [60, 60]),
        (("nil 3 4 3 / 1 2 7 3", ("Ann", "three-tricks")), [-59, 60]),
        (("5 4 / 9 4", ("Ann", "three-to-bid")), [51, 40]),
        (("5 6 / 7 6", ("Ann", "three-to-bid")), [-50, 60]),
        (("7 6 / 7 6", ("Ann", 30), ("Cat", 5)), [35, 60]),
    ],
)
def test_penalties(hand, expected):
    assert scores(hand) == expected


def test_a_set_penalty_fails_two_nils_by_the_rule_for_two():
    hand = ("nil 3 nil 3", ("Ann", "set"))
    assert [scores(hand, both_nil=way)[0] for way in ("separate", "all-or-nothing")] == [-200, 0]


def test_without_partners_nobody_gains_the_tricks_given_up():
    hand = ("3 4 3 3 / 6 3 2 2", ("Ann", "three-tricks"))
    assert scores(hand, rules="solo") == [30, -40, -30, -30]


@pytest.mark.parametrize(
    ("kind", "expected"),
    [(5, [75, 50]), ("set", [0, 50]), ("three-tricks", [50, 80]), ("three-to-bid", [50, 50])],
)
def test_a_hand_that_bids_itself(kind, expected):
    sheet = sheet_of(("/ 8 5", ("Ann", kind)), first_hand_bids_itself=True)
    assert [(side.score, side.bags) for side in sheet.sides] == [(n, 0) for n in expected]


def test_three_players_bid_to_seventeen():
    sheet = sheet_of("17 nil 1 / 17 0 0", rules="solo", players=["Ann", "Ben", "Cat"])
    assert ([side.score for side in sheet.sides], sheet.warnings) == ([170, 100, -10], ())


def test_level_at_the_target_plays_on():
    start = {US: 450, THEM: 440}
    assert not sheet_of("6 7 / 6 7", start=start).finished
    assert sheet_of("6 7 / 6 7", "7 6 / 7 6", start=start).winner == US


def test_a_bag_penalty_comes_before_the_end():
    assert not sheet_of("5 5 / 6 7", start={US: {"score": 460, "bags": 9}}).finished


def test_a_loss_beats_the_target_and_if_all_lose_the_highest_wins():
    assert sheet_of("8 5 / 7 6", start={US: 700}, set_limit=1).winner == THEM
    assert sheet_of("8 7 / 7 6", set_limit=1).winner == THEM
    assert not sheet_of(("7 7", ("Ann", "set"), ("Ben", "set")), set_limit=1).finished


def test_a_set_penalty_is_a_set_and_a_failed_nil_is_not():
    assert sheet_of(("7 5", ("Ann", "set")), set_limit=1).winner == THEM
    assert not sheet_of("nil 3 4 3 / 1 4 4 4", set_limit=1).finished


def test_hands_after_the_end_are_kept_and_warned_of():
    sheet = sheet_of("7 5 / 7 6", "7 5 / 7 6", target=70)
    assert (len(sheet.hands), len(sheet.game.hands)) == (1, 2)
    assert sheet.warnings == ("the game ended at hand 1: 1 hand kept, not scored.",)


def test_a_bid_that_the_rules_now_forbid_is_scored_as_bid():
    sheet = sheet_of("bn nil 4 4 / 0 0 9 4", nil_points=False)
    assert [side.score for side in sheet.sides] == [245, 140]
    assert len(sheet.warnings) == 2


def test_the_deal_goes_round_from_a_paper_sheet():
    sheet = sheet_of(*["7 5 / 7 6"] * 3, start={"hands": 2})
    assert [(hand.number, hand.dealer) for hand in sheet.hands] == [
        (3, "Ben"),
        (4, "Cat"),
        (5, "Dev"),
    ]


def test_of_two_players_the_other_gains_the_tricks_given_up():
    assert scores(("6 7 / 8 5", ("Ann", "give-2")), players=["Ann", "Ben"]) == [60, 70]


def test_the_standing_as_each_hand_was_bid():
    sheet = sheet_of("7 5 / 7 6", "7 5 / 7 6", "7 5", start={US: 5})
    assert [[side.score for side in sheet.before(n)] for n in (1, 2, 3)] == [
        *([5, 0], [75, 51], [145, 102])
    ]
    assert (sheet.scored(2), sheet.scored(3)) == (sheet.hands[1], None)
    assert [(side.name, side.total) for side in sheet.hands[1].sides] == [(US, 145), (THEM, 102)]


def test_the_players_are_those_seated_when_the_game_ended():
    def seated(**house):
        game = sheet_of("7 5 / 7 6", "7 5", **house).game
        later = game.hands[1]._replace(substitutes=((Seat.EAST, "Eve"),))
        return score(replace(game, hands=(game.hands[0], later))).sides[1].players

    assert (seated(), seated(target=70)) == (("Eve", "Dev"), ("Ben", "Dev"))


def spades(shown):
    return f"the bids show {shown} spades, but the deck has 13."


@pytest.mark.parametrize(
    ("bids", "house", "warning"),
    [
        ("3 4 nil 6", {"rules": "mirror"}, None),
        ("3 4 nil 5", {"rules": "mirror"}, spades(12)),
        ("3 4 nil 5", {"rules": "whiz"}, None),
        ("3 4 1 4", {"rules": "whiz"}, spades(12)),
        ("3 5 nil 6", {"rules": "whiz"}, spades(14)),
        ("3 4", {"rules": "mirror", "players": ["Ann", "Ben"]}, None),
        ("7 7", {"rules": "mirror", "players": ["Ann", "Ben"]}, spades(14)),
        (
            "7 6",
            {"exact_table_bid": False},
            "the bids may not add up to exactly 13. It is scored as bid.",
        ),
        (
            "7 6",
            {"first_hand_bids_itself": True},
            "the first hand bids itself, so it takes tricks and no bids. It is scored as bid.",
        ),
        ("3 bn 3 4", {"blind_deficit": 100, "start": {US: 150, THEM: 50}}, None),
        (
            "3 bn 3 4",
            {"blind_deficit": 100, "start": {US: 149, THEM: 50}},
            f"{THEM} bid blind nil + 4, but a blind nil needs a side 100 behind, not 99. "
            "It is scored as bid.",
        ),
    ],
)
def test_bids_that_are_warned_of(bids, house, warning):
    assert sheet_of(bids, **house).warnings == ((f"hand 1: {warning}",) if warning else ())
