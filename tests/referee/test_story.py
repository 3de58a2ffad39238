"""The order that a story's words give to its facts."""

import pytest

from scorekeeper.referee.deduction.record import Gap
from scorekeeper.referee.reading.headings import Setup
from scorekeeper.referee.reading.lines import lines_of
from scorekeeper.referee.reading.record import read_story
from scorekeeper.referee.reading.sentences import story_lines


def story(told):
    return read_story(lines_of(told.replace(" / ", "\n")), Setup())


@pytest.mark.parametrize(
    ("told", "straight"),
    [
        ("S cut hearts / S played 7H", "South cut hearts / South played 7H"),
        ("S played 7H after S cut hearts", "South cut hearts / South then played 7H"),
        ("S played 7H / S cut hearts first", "South cut hearts / South then played 7H"),
        (
            "S just played 7H / S cut hearts last book",
            "South cut hearts / South then played 7H this book",
        ),
        (
            "S played 7H on book 5 / S cut hearts on book 2",
            "South cut hearts on book 2 / South then played 7H on book 5",
        ),
        (
            "S cut hearts on book 2 / N led KH on book 2",
            "North led KH on book 2 / South then cut hearts on book 2",
        ),
        ("S cut hearts last book / S has 7H", "South cut hearts / ... / South has 7H"),
        ("S cut hearts last book", "South cut hearts / ..."),
        ("N: KH 3H 2S 9H / S: 7H", "N: KH 3H 2S 9H / S: 7H"),
    ],
)
def test_a_story_is_straightened_from_first_to_last(told, straight):
    assert " / ".join(story_lines(story(told))) == straight
    straightened = story(told).straightened()
    lines = [(each.line, {fact.line for fact in each.facts}) for each in straightened.statements]
    assert lines == [(number, {number}) for number in range(len(lines))]
    assert straightened.places == ()


@pytest.mark.parametrize(
    ("late", "ago", "is_over"), [(True, None, True), (False, 0, False), (None, None, False)]
)
def test_the_table_dates_one_play(late, ago, is_over):
    told = story("N led KD / S cut hearts")
    dated = told.dated(1, late)
    lead, cut = dated.statements
    assert (lead, cut.ago, cut.late) == (told.statements[0], ago, is_over)
    assert dated.in_order()[-1].is_a(Gap) == is_over


def test_a_statement_is_moved_down_with_its_facts_and_its_order():
    _, then = story("S cut hearts / then S played 7H").statements
    moved = then.shifted(10)
    assert (moved.line, moved.facts[0].line, moved.after) == (11, 11, {10})
