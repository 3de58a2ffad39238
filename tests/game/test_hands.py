"""The run of hands, and changes to it."""

import tracemalloc

import pytest

from scorekeeper import ScorekeeperError
from scorekeeper.core.seats import Who
from scorekeeper.core.shape import Seat
from scorekeeper.game.changes import insert_hand, put_hand, remove_hand
from scorekeeper.game.model import Carried, Hand, Penalty, Start
from scorekeeper.rules.prices import PRICES

from .tables import BID, PLAYED, hand, table

A, B, C = (PLAYED._replace(note=note) for note in "ABC")
AFTER_FOUR = Start((Carried(), Carried()), hands=4)


def notes(game):
    return "".join(each.note for each in game.hands)


def test_a_hands_figures_by_side():
    played = hand("3 nil 4 2", "5 1 3 4")
    assert [(played.contract_of(side), played.taken_by(side)) for side in (0, 1)] == [
        (7, 8),
        (2, 5),
    ]
    assert (Hand().contract_of(0), Hand().taken_by(0)) == (None, None)


@pytest.mark.parametrize("records", [(), ("one",), ("one", "two", "three")])
def test_a_hand_keeps_every_record_in_order(records):
    kept = Hand(play="old", disputes=("older",)).with_records(records)
    assert (kept.records, kept.play, kept.disputes) == (records, "one" * any(records), records[1:])


@pytest.mark.parametrize(
    ("bids", "kind", "complete"),
    [("7 5", "set", True), (None, "set", False), ("7 5", "give-3", False)],
)
def test_only_a_set_penalty_on_a_bid_hand_closes_it(bids, kind, complete):
    assert hand(bids, penalties=(Penalty(Who(0, None), PRICES[kind]),)).complete == complete


def test_the_deal_goes_on_from_a_corrected_dealer():
    game = table(hands=(A, B._replace(dealer=Seat.SOUTH), C))
    assert [deal.dealer_name for deal in game.deals] == ["Dev", "Cat", "Dev", "Ann"]


def test_only_the_games_own_first_hand_bids_itself():
    rule = "first_hand_bids_itself=true"
    fresh, taken_over = table(rule, hands=(A,)), table(rule, start=AFTER_FOUR._replace(hands=0))
    assert [deal.bids_itself for deal in (*fresh.deals, *taken_over.deals)] == [True, False, False]
    assert [game.current.in_play for game in (table(rule), table(), table(hands=(BID,)))] == [
        *(True, False, True)
    ]


def test_hands_are_found_by_their_numbers():
    game = table(start=AFTER_FOUR, hands=(A, B))
    assert [game.deal(number).hand for number in (5, 6, 7)] == [A, B, Hand()]


@pytest.mark.parametrize(
    ("hands", "number", "advice"),
    [
        ((A, B), 4, "Choose from 5 to 6."),
        ((A, B), 8, "Choose from 5 to 6."),
        ((BID,), 6, "There is only hand 5."),
        ((), 6, "None is recorded yet."),
    ],
)
def test_a_hand_that_is_not_there(hands, number, advice):
    game = table(start=AFTER_FOUR, hands=hands)
    for attempt in (game.deal, lambda number: remove_hand(game, number)):
        with pytest.raises(ScorekeeperError) as refusal:
            attempt(number)
        assert str(refusal.value) == f"there is no hand {number}. {advice}"


def test_putting_inserting_and_removing():
    game = table(start=AFTER_FOUR, hands=(A, B))
    assert [notes(put_hand(game, number, C)) for number in (5, 6, 7)] == ["CB", "AC", "ABC"]
    assert [notes(insert_hand(game, number, C)) for number in (5, 6)] == ["CAB", "ACB"]
    assert [notes(remove_hand(game, number)) for number in (5, 6)] == ["B", "A"]
    assert remove_hand(table(hands=(A,)), 1).hands == ()
    with pytest.raises(ScorekeeperError, match="no hand 7"):
        remove_hand(game, 7)


def test_an_empty_last_hand_is_not_kept():
    assert put_hand(table(hands=(A, B, BID)), 3, Hand()).hands == (A, B)
    assert put_hand(table(), 1, Hand()).hands == ()


def test_substitutes_stay_seated_when_their_hand_is_removed():
    first = A._replace(substitutes=((Seat.EAST, "Eve"), (Seat.WEST, "Fay")))
    second = B._replace(substitutes=((Seat.NORTH, "Gus"), (Seat.EAST, "Hal")))
    game = table(hands=(first, second))
    assert remove_hand(game, 1).current.seating.players == ("Gus", "Hal", "Cat", "Fay")
    assert remove_hand(game, 2).current.seating.players == ("Ann", "Eve", "Cat", "Fay")


def test_memory_grows_in_step_with_the_substitutes():
    def held(count):
        hands = (PLAYED._replace(substitutes=((Seat.EAST, f"Sub {n}"),)) for n in range(count))
        game = table(hands=tuple(hands))
        tracemalloc.start()
        try:
            assert game.current.seating.seat("Ben") is Seat.EAST  # by way of every former name
            return tracemalloc.get_traced_memory()[1]
        finally:
            tracemalloc.stop()

    assert held(400) < 6 * held(100)  # by the square, it would be 16 times
