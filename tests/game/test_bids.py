import pytest

from scorekeeper.core.shape import Seat
from scorekeeper.game.bids import (
    BLIND_NIL,
    NIL,
    Bid,
    bid_fault,
    bidding_order,
    first_leaders,
    is_underbid,
    total_fault,
)

from .tables import hand, table

SIX, FIVE = Bid(6, blind=True), Bid(5, blind=True)
SUICIDE = "one partner must bid nil, and the other 4 or more"
DEFICITS = "blind_bid_min=6 blind_deficit=100 blind_nil_deficit="


def test_a_bid_in_words():
    assert list(map(str, (Bid(4), Bid(0), NIL, BLIND_NIL, SIX))) == [
        *("4", "0", "nil", "blind nil", "blind 6")
    ]


@pytest.mark.parametrize(
    ("settings", "bids", "behind", "fault"),
    [
        ("", [6, 7], 0, None),
        ("", [7, 7], 0, "a side may bid 13 at most, not 14"),
        ("max_contract=false", [13, 13], 0, None),
        ("partnerships=false", [17], 0, None),
        ("partnerships=false max_contract=12", [13], 0, "a side may bid 12 at most, not 13"),
        ("bid_rule=mirror deck=jokers", [7, 8], 0, None),
        ("nil_points=false", [NIL, 4], 0, "these rules have no nil"),
        ("nil_points=false", [0, 4], 0, None),
        ("", [4, 0], 0, "a bid of 0 is nil under these rules"),
        ("min_bid=2", [2, NIL], 0, None),
        ("min_bid=2", [2], 0, None),
        ("min_bid=2", [5, 1], 0, "the least that a player may bid is 2, not 1"),
        ("min_contract=4", [2, 2], 0, None),
        ("min_contract=4", [NIL, 3], 0, "the least bid is 4 (board), not 3"),
        ("min_contract=4 partnerships=false", [NIL], 0, None),
        ("min_contract=4 partnerships=false", [3], 0, "the least bid is 4 (board), not 3"),
        ("nil_partner_min=3", [NIL, 2], 0, "the least bid beside a nil is 3, not 2"),
        ("nil_partner_min=3", [2, BLIND_NIL], 0, "the least bid beside a nil is 3, not 2"),
        ("nil_partner_min=3", [1, 1], 0, None),
        ("nil_partner_min=3", [NIL, 1, 2], 0, None),
        ("nil_partner_min=3 min_contract=4", [NIL, 3], 0, None),
        ("nil_partner_min=3 min_contract=4", [NIL, NIL], 0, None),
        ("nil_partner_min=3 min_contract=4", [1, 2], 0, "the least bid is 4 (board), not 3"),
        ("nil_partner_min=3 partnerships=false", [NIL], 0, None),
        ("bid_rule=suicide", [NIL, 4], 0, None),
        ("bid_rule=suicide", [NIL, 3], 0, SUICIDE),
        ("bid_rule=suicide", [4, 4], 0, SUICIDE),
        ("bid_rule=suicide", [NIL, NIL], 0, SUICIDE),
        ("", [BLIND_NIL, 4], 0, None),
        ("blind_nil_points=false", [BLIND_NIL, 4], 0, "these rules have no blind nil"),
        ("blind_nil_points=false blind_bid_min=6", [SIX], 0, None),
        ("", [SIX], 0, "these rules have no blind contracts"),
        ("blind_bid_min=6", [FIVE], 0, "a blind bid is 6 or more"),
        ("blind_bid_min=6", [BLIND_NIL, 1], 0, None),
        ("blind_bid_min=6 blind_deficit=100", [SIX], 100, None),
        ("blind_deficit=100", [BLIND_NIL, 4], 100, None),
        ("blind_deficit=100", [BLIND_NIL, 4], 99, "a blind nil needs a side 100 behind, not 99"),
        (DEFICITS + "0", [BLIND_NIL, 4], 0, None),
        (DEFICITS + "0", [SIX], 99, "a blind bid needs a side 100 behind, not 99"),
        (DEFICITS + "200", [SIX], 100, None),
        (DEFICITS + "200", [BLIND_NIL, 4], 199, "a blind nil needs a side 200 behind, not 199"),
    ],
)
def test_what_a_side_may_bid(settings, bids, behind, fault):
    bids = [Bid(bid) if isinstance(bid, int) else bid for bid in bids]
    tricks = 17 if settings == "partnerships=false" else 13
    assert bid_fault(bids, table(settings).rules, behind, tricks) == fault


@pytest.mark.parametrize(
    ("settings", "bids", "tricks", "fault"),
    [
        ("", "nil nil nil nil", 13, None),
        ("", "7 6", 13, None),
        ("table_bid_min=11", "3 nil 4 4", 13, None),
        ("table_bid_min=11", "5 5", 13, "the table bid 10, and the least is 11"),
        ("exact_table_bid=false", "7 6", 13, "the bids may not add up to exactly 13"),
        ("exact_table_bid=false", "7 6", 12, None),
    ],
)
def test_what_the_table_may_bid(settings, bids, tricks, fault):
    rules, bids = table(settings).rules, hand(bids).bids
    assert total_fault(bids, rules, tricks) == fault
    assert is_underbid(bids, rules) == ("least" in str(fault))


@pytest.mark.parametrize(
    ("settings", "players", "order"),
    [("", "ABCD", "SWNE"), ("first_bidder=dealer", "ABCD", "ESWN"), ("", "ABC", "SNE")],
)
def test_the_order_of_bidding_when_east_deals(settings, players, order):
    game = table(settings, players)
    assert "".join(s.letter for s in bidding_order(game.rules, game.seating, Seat.EAST)) == order


@pytest.mark.parametrize(
    ("rule", "dealer", "bids", "unbid", "leaders"),
    [
        ("left-of-dealer", Seat.EAST, "5 3 2 1", False, "S"),
        ("left-of-dealer", None, "5 3 2 1", False, "NESW"),
        ("lowest-club", Seat.EAST, "5 3 2 1", False, "NESW"),
        ("lowest-club", Seat.EAST, None, True, "NESW"),
        ("highest-bidder", Seat.EAST, "5 3 2 1", False, "N"),
        ("highest-bidder", Seat.EAST, "4 4 1 4", False, "W"),
        ("highest-bidder", None, "4 4 1 3", False, "NE"),
        ("highest-bidder", Seat.EAST, "5 7", False, "EW"),
        ("highest-bidder", Seat.EAST, "6 6", False, "NESW"),
        ("highest-bidder", Seat.EAST, "N=1 S=1 Ben & Dev=7", False, "NESW"),
        ("highest-bidder", Seat.EAST, None, False, "NESW"),
        ("highest-bidder", Seat.EAST, None, True, "S"),
    ],
)
def test_who_may_lead_first(rule, dealer, bids, unbid, leaders):
    game = table(f"first_lead={rule}")
    found = first_leaders(game.rules, game.seating, dealer, hand(bids).bids, unbid)
    assert "".join(seat.letter for seat in found) == leaders


@pytest.mark.parametrize(("limit", "most"), [(13, 8), (10, 8), (7, 7), (20, 20)])
def test_a_side_bids_no_more_tricks_than_the_hand_has(limit, most):
    rules = table(f"max_contract={limit}").rules
    assert bid_fault([Bid(most - 1), Bid(1)], rules, 0, 8) is None
    assert f"{most} at most" in bid_fault([Bid(most), Bid(1)], rules, 0, 8)
