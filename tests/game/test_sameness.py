"""Whether a changed game still has the same table and the same hand."""

from dataclasses import replace

import pytest

from scorekeeper.game.sameness import same_hand, same_seats

from ..support import sheet_of

SEATED = "Ann Ben Cat Dev".split()
PLAYED = "3 4 2 3 / 8 5"


@pytest.mark.parametrize(
    ("after", "is_same"),
    [
        ("Ann Ben Cat Dev", True),
        ("Ann Ben Cat Dave", True),
        ("Ann Eve Cat Fay", True),
        ("Ann Cat Ben Dev", False),
        ("Ann Eve Cat Ben", False),
        ("Eve Fay Gus Hal", False),
        ("Ann Ben Cat", False),
    ],
)
def test_a_table_outlasts_a_new_name_but_not_a_change_of_seats(after, is_same):
    assert same_seats(SEATED, after.split()) == is_same


def test_a_hand_outlasts_a_corrected_count_or_a_new_target():
    before = sheet_of(PLAYED).game
    assert same_hand(before, sheet_of("3 4 2 3 / 7 6", target=300).game)


def test_a_hand_ends_with_its_number_its_dealer_its_bidding_its_sides_or_its_players():
    before = sheet_of().game
    others = [
        sheet_of(*[PLAYED] * 4, target=2000).game,
        replace(before, dealer=before.seating.shape.seats[0]),
        sheet_of("3 4 2 3").game,
        sheet_of(rules="solo").game,
        sheet_of(players="Ben Ann Cat Dev".split()).game,
    ]
    assert [same_hand(before, each) for each in others] == [False] * len(others)
