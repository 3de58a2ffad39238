"""The pattern language, and the words that it is fitted to."""

import pytest

from scorekeeper import ScorekeeperError
from scorekeeper.core.seats import Seating, Who
from scorekeeper.notation import patterns
from scorekeeper.notation.patterns import Matcher, fits, words_in
from scorekeeper.notation.tokens import Words
from scorekeeper.rules.settings import Rules

SLOTS = {"number": lambda matcher, start: matcher.words.numbers(start)}
SEATING = Seating.of(["Ann", "Mary Jo", "Cat", "Dev"], Rules().shape(4), None)


def found(pattern, line):
    patterns._compiled.cache_clear()  # so that the pattern is parsed here, whatever ran before
    return [dict(way) for way in Matcher(Words(line), SLOTS).whole(pattern)]


@pytest.mark.parametrize(
    ("pattern", "fitting", "others"),
    [
        ("a b", ["a b", "A, b.", ", a b"], ["a", "b a", "a b b", "a - b"]),
        ("(a|b c) d", ["a d", "b c d"], ["b d", "d", "a b c d"]),
        ("[a|b] c", ["c", "a c", "b c"], ["a b c", "a"]),
        ("a (b c)* d", ["a d", "a b c b c d"], ["a b d"]),
        ("(a)* b | c", ["b", "a a b", "c"], ["a c"]),
        ("([a] b | a c) d", ["b d", "a b d", "a c d"], ["c d"]),
        ("(e)*", ["", "e " * 12], ["e " * 13]),
    ],
)
def test_a_pattern_fits_only_a_whole_line(pattern, fitting, others):
    assert [line for line in (*fitting, *others) if found(pattern, line)] == fitting


def test_slots_and_notes_keep_what_they_find():
    pattern = "a <seen> <verb=bid> {number} {kept:number}"
    assert found(pattern, "a 7, two") == [{"seen": "seen", "verb": "bid", "number": 7, "kept": 2}]


def test_every_way_of_fitting_is_found_once():
    assert found("a <one> | a <two> | a <one>", "a") == [{"one": "one"}, {"two": "two"}]
    matcher = Matcher(Words("x twenty one"), SLOTS)
    assert list(matcher.fields("{number}", 1)) == [({"number": 20}, 2), ({"number": 21}, 3)]
    assert list(matcher.fields("{number} {number}", 1)) == []


def test_a_line_past_the_limit_fits_nothing_and_is_refused():
    assert fits("e", "e" + " " * 999) and not fits("e", "e" + " " * 1000)
    with pytest.raises(ScorekeeperError, match=r'"eee.*" is too long: a line holds 1,000 char'):
        Words("e" * 1001)


def test_the_words_of_a_pattern_leave_out_its_slots_and_notes():
    assert words_in("swap [the]{hand}<verb=bid>s (a|b) {who}") == {"swap", "the", "s", "a", "b"}


def test_a_line_as_words():
    words = Words("Don\u2019t  BlindSix, 1,000 pts 3 1/2 b6")
    assert words.texts == ["dont", "blind", "six", ",", "1,000", "points", "3 1/2", "b", "6"]
    assert (words.typed(0, 2), words.typed(7), words.typed(9)) == ("Don\u2019t  Blind", "b6", "")
    assert [words.at(position) for position in (-1, 0, 8, 9)] == ["", "dont", "6", ""]
    assert [position for position in range(-1, 11) if words.touches(position)] == [2, 3, 8]
    assert [position for position in range(-1, 11) if words.runs_on(position)] == [2, 8]


def test_names_in_a_line():
    words = Words("mary jo Cat's Ann3 Cats", SEATING)
    assert [words.names(start) for start in range(6)] == [[(Who(1, 1), 2)], *[[]] * 5]
    owned = [words.names(start, owning=True) for start in range(6)]
    assert owned == [[], [], [(Who(0, 2), 3)], [], [], [(Who(0, 2), 6)]]
    assert Words("CAT\u2019S", SEATING).names(0, owning=True) == [(Who(0, 2), 1)]


@pytest.mark.parametrize("word", ["we", "us", "they", "them"])
def test_a_pronoun_is_a_side_only_once_the_table_has_said_which(word):
    assert Words(word, SEATING).names(0) == []
    assert Words(word, SEATING, us=1).names(0) == [(Who(word in ("we", "us"), None), 1)]


@pytest.mark.parametrize(
    "beside", "n nil b bn dn blind double board books and - 3 three , ?".split()
)
def test_n_is_nil_among_bids_and_north_among_names(beside):
    assert Words(f"n {beside}", SEATING).names(0) == []
    assert Words(f"n {beside} Cat", SEATING).names(0) == [(Who(0, 0), 1)]
