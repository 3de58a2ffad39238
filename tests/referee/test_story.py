"""The order that a story's words give to its facts."""

import pytest

from scorekeeper.referee.deduction.record import Gap
from scorekeeper.referee.reading.headings import Setup
from scorekeeper.referee.reading.lines import lines_of
from scorekeeper.referee.reading.record import read_story


def story(told):
    return read_story(lines_of(told.replace(" / ", "\n")), Setup())


@pytest.mark.parametrize(
    ("told", "lines", "is_known"),
    [
        ("S cut hearts / S played 7H", [0, 1], False),
        ("S played 7H after S cut hearts", [1, 0], True),
        ("S played 7H / S cut hearts first", [1, 0], True),
        ("S played 7H / S cut hearts earlier", [1, 0], False),
        ("S played 7H on book 2 / S cut hearts earlier", [0, 1], False),
        ("S just played 7H / S cut hearts earlier", [1, 0], True),
        ("S just played 7H / S cut hearts last book", [1, 0], True),
        ("S played 7H on book 5 / S cut hearts on book 2", [1, 0], True),
        ("S cut hearts on book 2 / N led KH on book 2", [1, 0], True),
        ("N: KH 3H 2S 9H / S: 7H", [0, 1], True),
    ],
)
def test_a_story_is_put_in_order_and_knows_what_it_guessed(told, lines, is_known):
    assert [each.line for each in story(told).in_order() if each.is_move] == lines
    first, then = lines
    assert (first in story(told).predecessors()[then]) == is_known


@pytest.mark.parametrize(
    ("late", "ago", "is_over"), [(True, None, True), (False, 0, False), (None, None, False)]
)
def test_the_table_dates_one_play(late, ago, is_over):
    told = story("N led KD / S cut hearts")
    dated = told.dated(1, late)
    lead, cut = dated.statements
    assert (lead, cut.ago, cut.late) == (told.statements[0], ago, is_over)
    assert dated.in_order()[-1].is_a(Gap) == is_over
