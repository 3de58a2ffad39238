"""The board, drawn from a sheet with no terminal."""

import pytest

from scorekeeper.core.seats import Who
from scorekeeper.core.shape import Seat
from scorekeeper.game.bids import NIL
from scorekeeper.screen.board import board
from scorekeeper.screen.numerals import large, width_of
from scorekeeper.screen.race import race

from ..support import sheet_of

SIZES = [(43, 16), (78, 17), (198, 43)]
NAMES = ["Ann", "Bartholomew Featherstonehaugh the Third", "[b]Cat[/]", "李小龍", "Eve", "Fay"]


def drawn(sheet, width=78, height=17, bids=None, picked=None):
    rows = board(sheet, bids or {}, picked, width, height, height + 3)
    assert len(rows) <= height
    assert all(row.cell_len <= width for row in rows)
    return "\n".join(row.plain for row in rows)


def figures_height(screen, number):
    """How many rows high the number is drawn, or 0 if it is not there in large figures."""
    return next((n for n in range(20, 2, -1) if all(row in screen for row in large(number, n))), 0)


@pytest.mark.parametrize("rows", range(3, 20))
def test_every_figure_is_its_own_and_has_the_size_promised(rows):
    assert len({tuple(large(number, rows)) for number in range(10)}) == 10
    for number in (0, 1, -17, 4567890):
        assert [len(row) for row in large(number, rows)] == [width_of(number, rows)] * rows


def test_the_smallest_figures():
    assert large(-120, 3) == ["   ▄▄  ▄▄▄ ▄▄▄", "▄▄  █  ▄▄█ █ █", "   ▄█▄ █▄▄ █▄█"]


def test_the_totals_grow_with_the_window():
    sheet = sheet_of("5 3 2 3/7 6", "5 3 2 3/6 7", "5 3 2 3/6 7")
    for total in (-70, 182):
        small, usual, wide = (figures_height(drawn(sheet, *size), total) for size in SIZES)
        assert 5 <= small < usual < wide and wide >= 15


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize("players", range(2, 7))
def test_every_table_fits_with_long_names_and_negative_scores(players, size):
    tricks = {2: 13, 3: 17, 4: 13, 5: 10, 6: 8}[players]
    bids, taken = "7" + " 1" * (players - 1), "0 " * (players - 1) + str(tricks)
    sheet = sheet_of(*[f"{bids}/{taken}"] * 2, bids, rules="solo", players=NAMES[:players])
    screen = drawn(sheet, *size)
    assert sheet.sides[0].score == -140
    for side in sheet.sides:
        assert side.name[:3] in screen
        assert figures_height(screen, side.score) or f" {side.score}  " in screen


def test_each_side_has_its_bid_bags_needs_and_warning():
    screen = drawn(sheet_of("1 4 1 1/10 3", "3 4 2 3"))
    for fact in (
        "Hand 2: Ann dealt. Ben leads. 12 bid: 1 trick loose.",
        "to 500",
        "bid 5: Ann 3, Cat 2",
        "bags ●●●●●●●●○○ 8",
        "5 to make it, 7 to set them",
        "2 more bags will cost 100",
    ):
        assert fact in screen


def test_bids_show_as_they_come_in():
    assert "Ann nil" in drawn(sheet_of(), bids={Who(0, Seat.NORTH): NIL})


def test_bags_show_only_where_they_cost_and_sets_only_where_they_lose():
    tournament = drawn(sheet_of("8 4/6 7", rules="tournament"))
    assert "bags" not in tournament
    assert "sets ●○ 1" in tournament and "one more set loses the game" in tournament
    assert "sets" not in drawn(sheet_of("8 4/6 7"))


def test_what_it_takes_to_go_out():
    assert "bid 4 to go out" in drawn(sheet_of("6 6/6 7", target=100, nil_points=False))
    assert "take 4 to go out" in drawn(sheet_of("6 6/6 7", "4 3", target=100))


def test_the_sheet_ends_at_the_last_hand_unless_an_earlier_one_is_picked():
    sheet = sheet_of(*["3 3 3 4/6 7"] * 30, target=9000)
    assert "1800" in drawn(sheet) and " 120 " not in drawn(sheet)
    assert " 120 " in drawn(sheet, picked=2) and "1800" not in drawn(sheet, picked=2)


@pytest.mark.parametrize("size", SIZES)
def test_the_end_shows_the_winner_and_the_sheet(size):
    screen = drawn(sheet_of("9 2/9 4", "9 5/9 4", target=150), *size)
    assert "Winner: Ann & Cat" in screen and "+22" in screen and "-50" in screen


def test_the_race_has_a_mark_for_each_hand():
    rows = race(sheet_of("9 2/9 4", "9 5/9 4"), 60, 10)
    assert [sum(row.plain.count(mark) for row in rows) for mark in "●■"] == [2, 2]


@pytest.mark.parametrize("width", range(43, 130, 5))
def test_a_note_is_never_cut(width):
    screen = drawn(sheet_of("1 4 1 1/10 3", "2 nil 2 6/4 1 3 5"), width, 24)
    assert "-57" in screen and "bag penalty" in screen and "nil failed" in screen
    assert "…" not in screen
