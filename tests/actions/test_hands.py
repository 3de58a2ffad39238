import pytest

from scorekeeper.actions.entries import HandEntry, with_entry
from scorekeeper.actions.hands import edit_hand, insert_hand, misdeal, record_hand, remove_hand
from scorekeeper.actions.penalties import add_bonus
from scorekeeper.core.errors import Remedy
from scorekeeper.core.shape import Seat
from scorekeeper.game.bids import Bid
from scorekeeper.game.model import Hand
from scorekeeper.referee.reading.lines import lines_of

from ..support import sheet_of
from .games import BID, PLAYED, error_of, refusal, totals, won

MEND = "Correct the bids, or change the rules."
BIDS = ((Bid(3), Bid(4)), (Bid(3), Bid(2)))
TRICK = "Ann: 2H 3H 4H 5H"
# Each player holds one suit. Dev has the spades, and so takes every trick.
WHOLE_PLAY = "\n".join(["Ann: 2H 2C 2D 2S", *(f"Dev: {r}S {r}H {r}C {r}D" for r in "3456789TJQKA")])


def recorded(sheet, **entry):
    return record_hand(sheet, HandEntry(**entry))


def edited(sheet, number, **entry):
    return edit_hand(sheet, number, HandEntry(**entry))


def first_hand(change):
    return change.after.game.hands[0]


def test_a_hand_is_recorded_at_once_or_in_two_steps():
    bid = recorded(sheet_of(), bids=BID)
    assert (bid.said, first_hand(bid)) == ("recorded the bids of hand 1", Hand(BIDS))
    whole = recorded(sheet_of(), bids=BID, tricks="4 3 4 2")
    assert (whole.said, totals(whole)) == ("recorded the bids and tricks of hand 1", [71, 50])
    assert recorded(bid.after, tricks="4 3 4 2").after == whole.after
    assert recorded(sheet_of(), bids=BIDS, tricks=((4, 4), (3, 2))).after == whole.after


def test_an_entry_names_its_parts():
    assert HandEntry().parts == HandEntry(substitutes=[]).parts == ""
    everything = HandEntry(BID, "7 6", "Ann", "", ["Ben=Eve"], lines_of(TRICK), True)
    assert everything.parts == "bids, tricks, dealer, note, substitutes, play and penalties"


def test_a_hand_keeps_whatever_an_entry_leaves_out():
    first = recorded(sheet_of(), dealer="Ben", note="a\r\nb", substitutes=["Dev=Fay"]).after
    change = recorded(first, bids="Ann 3, Eve 3, Cat 4, Fay 2", substitutes=["Ben=Eve"])
    seated = ((Seat.EAST, "Eve"), (Seat.WEST, "Fay"))
    assert first_hand(change) == Hand(BIDS, dealer=Seat.EAST, substitutes=seated, note="a\nb")


@pytest.mark.parametrize("entry", [{"bids": BID}, {"bids": "3 3 3 3", "tricks": "7 6"}])
def test_a_hand_is_not_bid_twice(entry):
    error = error_of(recorded, sheet_of(BID), **entry)
    assert str(error) == "hand 1 is already bid (Ann 3, Ben 3, Cat 4, Dev 2)."
    assert error.remedy is Remedy.EDIT_BIDS


def test_the_same_bids_may_come_again_with_the_tricks_or_the_play():
    assert totals(recorded(sheet_of(BID), bids=BID, tricks="8 5")) == [71, 50]
    assert first_hand(recorded(sheet_of(BID), bids=BID, play=lines_of(TRICK))).records


def test_bids_that_the_rules_forbid_are_refused():
    said = refusal(recorded, sheet_of(min_contract=4), bids="1 1 1 2")
    assert said.splitlines() == [
        f"hand 1: Ann & Cat bid 1 + 1, but the least bid is 4 (board), not 2. {MEND}",
        f"hand 1: Ben & Dev bid 1 + 2, but the least bid is 4 (board), not 3. {MEND}",
    ]
    said = refusal(recorded, sheet_of(exact_table_bid=False), bids="3 3 4 3")
    assert said == f"hand 1: the bids may not add up to exactly 13. {MEND}"


def test_bids_already_stored_do_not_block_the_tricks_or_a_note():
    sheet = sheet_of("1 1 1 2", min_contract=4)
    assert totals(recorded(sheet, tricks="7 6")) == [25, 33]
    assert first_hand(edited(sheet, 1, note="low")).note == "low"


def test_an_underbid_hand_is_thrown_in_unless_it_was_played():
    sheet, why = sheet_of(table_bid_min=10), "the table bid 8, and the least is 10"
    change = recorded(sheet, bids="2 2 2 2")
    assert (change.said, change.after) == (f"threw in hand 1: {why}", sheet)
    assert refusal(recorded, sheet, bids="2 2 2 2", tricks="7 6") == f"hand 1: {why}. {MEND}"


def test_nothing_is_recorded_or_thrown_in_after_the_end():
    over = "the game is over (reached 60 in hand 1)."
    assert refusal(recorded, won(), bids=BID) == refusal(misdeal, won()) == over


@pytest.mark.parametrize(
    ("entry", "place"),
    [
        ({"bids": "lots"}, "hand 2, bids"),
        ({"bids": BID, "tricks": "lots"}, "hand 2, tricks"),
        ({"dealer": "Zed"}, "hand 2"),
        ({"play": lines_of("Ben: 1H")}, "hand 2, the play, line 1, column 6"),
    ],
)
def test_a_mistake_in_an_entry_says_where_it_is(entry, place):
    assert error_of(recorded, sheet_of(PLAYED), **entry).mistakes[0].place == place


def test_only_a_correction_may_name_one_player():
    sheet = sheet_of(PLAYED)
    assert totals(edited(sheet, 1, bids="Ann 4")) == [80, 50]
    assert first_hand(edited(sheet, 1, tricks="Ann 3, Ben 4")).tricks == ((3, 4), (4, 2))
    said = refusal(with_entry, sheet.game, 1, HandEntry(bids="Ann 4"))
    assert said == "hand 1, bids: nothing is given for Cat. Add it."


def test_a_correction_is_to_the_last_hand_unless_one_is_named():
    sheet = sheet_of(PLAYED, PLAYED)
    change = edited(sheet, None, tricks="6 7")
    assert (change.said, change.number) == ("changed the tricks of hand 2", 2)
    assert [hand.sides[0].points for hand in change.after.hands] == [71, -70]


def test_corrected_bids_are_judged_by_the_score_before_that_hand():
    sheet = sheet_of(PLAYED, PLAYED, blind_deficit=20, exact_table_bid=False)
    assert first_hand(edited(sheet, 2, bids="Ben blind nil")).bids == BIDS
    assert "20 behind, not 0" in refusal(edited, sheet, 1, bids="Ben blind nil")
    assert "exactly 13" in refusal(edited, sheet, 1, bids="Ann 4")


@pytest.mark.parametrize("entry", [{"bids": BID}, {"tricks": "7 6"}, {"clear_penalties": True}])
def test_a_hand_to_come_has_no_figures_to_correct(entry):
    said = refusal(edited, sheet_of(PLAYED), 2, **entry)
    assert said == "there is no hand 2. There is only hand 1."


def test_a_hand_to_come_may_be_given_its_dealer():
    assert edited(sheet_of(PLAYED), 2, dealer="Cat").after.game.current.dealer_name == "Cat"


def test_clearing_penalties_clears_bonuses_too():
    sheet = add_bonus(sheet_of((PLAYED, ("Ann", 30))), "Ben", 5, "", 1).after
    assert totals(edited(sheet, 1, note="x")) == [41, 55]
    assert edited(sheet, 1, clear_penalties=True).after == sheet_of(PLAYED)


def test_a_forgotten_hand_goes_in_before_its_number_and_can_come_out():
    sheet, entry = sheet_of(PLAYED, PLAYED), HandEntry(bids="6 6", tricks="6 7")
    after = insert_hand(sheet, 2, entry).after
    assert [hand.sides[0].points for hand in after.hands] == [71, 60, 71]
    assert remove_hand(after, 2).after == sheet
    assert refusal(insert_hand, sheet, 4, entry) == "there is no hand 4. Choose from 1 to 2."
    said = refusal(insert_hand, sheet, 2, HandEntry(bids=BID))
    assert said == "an inserted hand needs its bids and its tricks."


def test_a_misdeal_drops_the_bids_the_records_and_any_penalty_in_tricks():
    sheet = sheet_of((BID, ("Ann", 30), ("Ben", "give-3")))
    sheet = recorded(sheet, play=lines_of(TRICK)).after
    assert first_hand(misdeal(sheet)) == Hand(penalties=sheet.game.hands[0].penalties[:1])


def test_a_misdeal_passes_the_deal_where_the_rules_say_so():
    sheet = sheet_of(PLAYED, after_misdeal="next-dealer")
    assert sheet.game.current.dealer_name == "Ann"
    assert misdeal(sheet).after.game.current.dealer_name == "Ben"


def test_a_misdeal_with_nothing_recorded_leaves_the_game_as_it_is():
    sheet = sheet_of(PLAYED)
    assert misdeal(sheet)[:3] == ("threw in hand 2", sheet, sheet)


def test_a_record_gives_a_hand_the_bids_tricks_and_dealer_that_it_lacks():
    hand = first_hand(recorded(sheet_of(), play=lines_of(f"bids: {BID}\n{WHOLE_PLAY}")))
    assert (hand.bids, hand.tricks, hand.dealer) == (BIDS, ((0, 0), (0, 13)), None)
    hand = first_hand(recorded(sheet_of(), play=lines_of("dealer: Ann\nBen: 2H 3H 4H 5H")))
    assert (hand.bids, hand.tricks, hand.dealer) == (None, None, Seat.NORTH)


def test_a_record_leaves_a_hands_own_figures_alone():
    hand = first_hand(
        edited(sheet_of("7 5 / 0 13"), 1, play=lines_of(f"bids: {BID}\n{WHOLE_PLAY}"))
    )
    assert (hand.bids, hand.tricks) == (((Bid(7),), (Bid(5),)), ((0,), (13,)))


def test_a_record_that_disagrees_with_its_hand_is_refused():
    assert refusal(edited, sheet_of(PLAYED), 1, play=lines_of(WHOLE_PLAY)) == (
        "hand 1, the play: the play shows Dev taking 13, but the hand counts 2. "
        "Correct the record or the tricks."
    )


def test_board_is_read_by_the_games_rules():
    hand = first_hand(recorded(sheet_of(min_contract=4), bids="board 5"))
    assert (hand.contract_of(0), hand.contract_of(1)) == (4, 5)


def test_the_play_is_kept_as_it_was_written():
    assert first_hand(recorded(sheet_of(BID), play=lines_of(TRICK))).play.strip() == TRICK
