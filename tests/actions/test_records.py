"""Trick records that are kept with a game's hands."""

import pytest

from scorekeeper.actions.records import attach_play
from scorekeeper.referee import stored_records as disputes
from scorekeeper.referee.reading.headings import Setup
from scorekeeper.referee.reading.lines import lines_of

from ..support import sheet_of
from .games import BID, PLAYED, but, refusal

FIRST = "Ann: 2H 3H 4H 5H\n"
LONGER = FIRST + "Dev: 2C 3C 4C 5C\n"
OTHER = "Ben holds 9D\n"


def with_records(figures, *records):
    sheet = sheet_of(figures)
    return but(sheet, hands=(sheet.game.hands[0].with_records(records),))


def test_a_record_needs_a_hand_in_play_and_must_be_readable():
    said = refusal(attach_play, sheet_of(PLAYED), lines_of(FIRST))
    assert said == "no hand is in play to save this with. Record its bids first."
    assert "is not a card" in refusal(attach_play, sheet_of(BID), lines_of("Ann: 1H"))
    assert refusal(attach_play, sheet_of(BID), lines_of("players: Al, Bo, Cy, Di\nAl: 2H")) == (
        "the record's players are not this hand's (Ann, Ben, Cat, Dev). "
        "Correct its players line, or remove it."
    )


@pytest.mark.parametrize(
    ("had", "new", "kept"),
    [
        ([], FIRST, [FIRST]),
        ([FIRST], OTHER, [FIRST, OTHER]),
        ([FIRST, OTHER], LONGER, [LONGER, OTHER]),
        ([f"\n  {FIRST}"], LONGER, [LONGER]),
        ([LONGER], FIRST, [LONGER, FIRST]),
    ],
)
def test_a_record_replaces_one_that_it_extends(had, new, kept):
    change = attach_play(with_records(BID, *had), lines_of(new))
    assert [each.strip() for each in change.after.game.hands[0].records] == [*map(str.strip, kept)]


def test_only_a_bid_hand_lends_its_dealer_and_bids():
    game = sheet_of(PLAYED).game
    played, to_come = (disputes.table_of(game, deal) for deal in game.deals)
    assert played[:6] == (
        game.agreement,
        game.seating,
        game.dealer,
        game.hands[0].bids,
        False,
        True,
    )
    assert to_come[:4] == (game.agreement, game.seating, None, None)
    unbid = sheet_of(first_hand_bids_itself=True).game
    assert disputes.table_of(unbid, unbid.current)[2:6] == (unbid.dealer, None, True, False)


def test_each_stored_record_is_judged_and_a_bad_one_comes_back_as_an_error():
    clashing = f"bids: 1 1 1 1\n{FIRST}"
    game = with_records(PLAYED, FIRST, "Ann: 1H", clashing).game
    good, unreadable, clash = disputes.stored_rulings(game, "friday.toml")
    assert (good.source, good.error, good.hand) == ("friday.toml, hand 1", None, 1)
    assert good.judgement.won.total() == clash.judgement.won.total() == 1
    assert unreadable.judgement is None
    assert str(unreadable.error).startswith("friday.toml, hand 1, line 1, column 6: ")
    assert str(clash.error) == (
        "friday.toml, hand 1: the record's bids (Ann 1, Ben 1, Cat 1, Dev 1) are not the hand's "
        "(Ann 3, Ben 3, Cat 4, Dev 2). Correct one."
    )
    assert next(disputes.stored_rulings(game)).source == "hand 1"
    assert disputes.rule_on_stored(FIRST, game, game.deal(1)).source == "hand 1"


def test_stored_records_can_be_judged_under_other_settings():
    setup = Setup(None, None, [("first_trick_spades", False)])
    [checked] = disputes.stored_rulings(with_records(BID, FIRST).game, "", setup)
    assert not checked.judgement.timeline.record.table.agreement.rules.first_trick_spades


def test_a_sides_count_is_checked_against_both_partners_tricks():
    game = with_records("7 5 / 12 1", FIRST + "Dev: 2C 3C AC 5C").game
    assert str(next(disputes.stored_rulings(game)).error) == (
        "hand 1: the play shows Ben & Dev taking 2, but the hand counts 1. "
        "Correct the record or the tricks."
    )
