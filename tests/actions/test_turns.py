"""Whose turn it is to give a bid or a count, and what is worked out for them."""

import pytest

from scorekeeper.actions.turns import Bidding, Counting
from scorekeeper.game.bids import BLIND_NIL, NIL, Bid

from ..support import PLAYERS, sheet_of
from .games import BID, PLAYED, refusal, us_and_them

THREE = {"rules": "solo", "players": PLAYERS[:3]}


def answered(turns, answers):
    """Give each answer, such as "3" or "Cat=3". Returns the turns, and who was being asked."""
    seating, asked = turns.sheet.game.current.seating, []
    for answer in answers.split():
        name, _, text = answer.rpartition("=")
        asked.append(seating.name(turns.whose_turn))
        turns = turns.told(seating.who(name) if name else turns.whose_turn, text)
    return turns, " ".join(asked)


def bidding(answers, *hands, **house):
    return answered(Bidding(us_and_them(*hands, **house), []), answers)


def counting(bids, answers, per_player=False, first_side=0):
    return answered(Counting(us_and_them(bids), [], per_player, first_side), answers)


@pytest.mark.parametrize(
    ("house", "answers", "asked", "bids"),
    [
        ({}, "3 2 nil 4", "Ann Ben Cat Dev", ((Bid(3), NIL), (Bid(2), Bid(4)))),
        ({"first_bidder": "dealer"}, "1 2 3 4", "Dev Ann Ben Cat", None),
        ({}, "Us=7 2 4", "Ann Ben Dev", ((Bid(7),), (Bid(2), Bid(4)))),
        ({}, "3 Us=7 Them=5", "Ann Ben Ben", ((Bid(7),), (Bid(5),))),
        ({}, "3 Ann=4 1 2 3", "Ann Ben Ben Cat Dev", ((Bid(4), Bid(2)), (Bid(1), Bid(3)))),
        ({"team_bids": True}, "7 5", "Us Them", ((Bid(7),), (Bid(5),))),
        ({"team_bids": True}, "nil 4 nil 5", "Us Ann Cat Them", ((Bid(4), NIL), (Bid(5),))),
        ({"team_bids": True}, "Dev=2 3 7", "Us Ben Us", ((Bid(7),), (Bid(3), Bid(2)))),
        ({"blind_bid_min": 6}, "b6 2 4", "Ann Ben Dev", ((Bid(6, blind=True),), (Bid(2), Bid(4)))),
        ({}, "bn 1 2 3", "Ann Ben Cat Dev", ((BLIND_NIL, Bid(2)), (Bid(1), Bid(3)))),
    ],
)
def test_bids_are_asked_for_in_turn(house, answers, asked, bids):
    turns, order = bidding(answers, **house)
    assert (order, turns.whose_turn) == (asked, None)
    assert bids in (None, turns.entry.bids)


@pytest.mark.parametrize(
    ("house", "answers", "said"),
    [
        ({"min_contract": 4}, "1 2 2", "Us: the least bid is 4 (board), not 3."),
        ({"min_contract": 4}, "Us=3", "the least bid is 4 (board), not 3."),
        ({"max_contract": 8}, "9", "a side may bid 8 at most, not 10."),
        ({"blind_bid_min": 6}, "3 2 b6", "blind 6 is a whole side's bid, and partner has bid."),
        ({"rules": "suicide"}, "2", "one partner must bid nil, and the other 4 or more."),
    ],
)
def test_a_bid_that_no_partner_could_make_good_is_refused_at_once(house, answers, said):
    assert refusal(bidding, answers, **house) == said


@pytest.mark.parametrize(
    ("house", "answer"),
    [
        ({}, "13"),
        ({"nil_points": False}, "13"),
        ({"rules": "suicide"}, "4"),
        ({"min_contract": 13}, "nil"),
        ({"min_contract": 4}, "Us=nil"),
        ({"min_contract": 2, "max_contract": 2}, "1"),
    ],
)
def test_a_bid_that_partner_could_make_good_is_taken(house, answer):
    assert len(bidding(answer, **house)[0].answers) == 1


def test_only_the_side_that_is_behind_may_bid_blind():
    assert bidding("bn", PLAYED, blind_deficit=20)[1] == "Ben"
    said = refusal(bidding, "3 bn", PLAYED, blind_deficit=20)
    assert said == "a blind nil needs a side 20 behind, not 0."


def test_without_partners_a_blind_bid_is_the_players_own():
    turns, asked = answered(Bidding(sheet_of(**THREE, blind_bid_min=6), []), "b6 17 2")
    assert asked == "Ann Ben Cat"
    assert turns.entry.bids == ((Bid(6, blind=True),), (Bid(17),), (Bid(2),))


@pytest.mark.parametrize(
    ("bids", "answers", "asked", "tricks"),
    [
        (BID, "8", "Us", ((8,), (5,))),
        (BID, "13", "Us", ((13,), (0,))),
        (BID, "Them=8", "Us", ((5,), (8,))),
        (BID, "Ann=3 4", "Us Cat", ((3, 4), (6,))),
        ("nil 3 4 2", "1 6", "Ann Cat", ((1, 6), (6,))),
        ("4 3 nil 2", "6 1", "Ann Cat", ((6, 1), (6,))),
        ("4 3 nil 2", "Them=6 1", "Ann Cat", ((6, 1), (6,))),
        ("4 3 3 nil", "8 1", "Us Dev", ((8,), (4, 1))),
        ("nil 3 4 2", "Us=7 1", "Ann Ann", ((1, 6), (6,))),
        ("nil 3 4 nil", "1 6 2", "Ann Cat Dev", ((1, 6), (4, 2))),
        ("nil 3 4 nil", "Dev=2 Ben=4 1", "Ann Ann Ann", ((1, 6), (4, 2))),
    ],
)
def test_the_last_count_is_worked_out(bids, answers, asked, tricks):
    turns, order = counting(bids, answers)
    assert (order, turns.whose_turn, turns.entry.tricks) == (asked, None, tricks)


def test_a_table_that_counts_by_player_is_asked_for_every_count():
    turns, asked = counting(BID, "4 3 4 2", per_player=True)
    assert (asked, turns.whose_turn, turns.entry.tricks) == (
        "Ann Ben Cat Dev",
        None,
        ((4, 4), (3, 2)),
    )


def test_either_side_may_be_asked_first():
    turns, asked = counting(BID, "8", first_side=1)
    assert (asked, turns.entry.tricks) == ("Them", ((5,), (8,)))
    turns, asked = answered(Counting(sheet_of("5 5 5", **THREE), [], False, 1), "8 4")
    assert (asked, turns.entry.tricks) == ("Ben Cat", ((5,), (8,), (4,)))


def test_the_counts_still_unknown_include_the_one_to_be_worked_out():
    assert [counting("nil 3 4 2", given)[0].unknown for given in ("", "1", "1 6")] == [3, 2, 1]


@pytest.mark.parametrize(
    ("bids", "answers", "per_player", "said"),
    [
        ("nil 3 4 2", "8 6", False, "Ann 8, Cat 6"),
        ("nil 3 4 2", "Us=5 6", False, "Us 5, Ann 6"),
        ("nil 3 4 nil", "8 Dev=6", False, "Ann 8, Dev 6"),
        (BID, "3 3 3 3", True, "Ann 3, Ben 3, Cat 3, Dev 3"),
    ],
)
def test_counts_that_cannot_add_up_are_refused_at_once(bids, answers, per_player, said):
    refused = refusal(counting, bids, answers, per_player)
    assert refused == f"{said} cannot be: the hand has 13 tricks."


def test_a_side_may_answer_board():
    turns, _ = bidding("board 5", team_bids=True, min_contract=4)
    assert turns.entry.bids == ((Bid(4),), (Bid(5),))
