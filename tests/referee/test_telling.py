"""What a spoken line says outright, what it only hints, and which of its words go unused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.core.cards import CODES
from scorekeeper.referee.reading.mentions import came_before
from scorekeeper.referee.reading.telling import read_telling
from scorekeeper.referee.wording.table_words import TableWords, words_after
from scorekeeper.storage.reader import parse_game

SEATING = parse_game('players = ["Ann", "Ben", "Cat", "Dev"]\nteams = ["Us", "Them"]').seating


def read(line, seating=SEATING):
    return read_telling(line, seating)


def in_short(mention, seating=SEATING):
    who = seating.name(mention.who) if mention.who else f"({mention.called})"
    suit = "" if mention.suit is None else f" {mention.suit.word}s"
    hint = "" if mention.outright else " hint"
    return f"{who} {mention.says.name.lower()}{suit} {CODES[mention.card]}{hint}"


@pytest.mark.parametrize(
    ("line", "meaning"),
    [
        ("Cat reneged on hearts", "Cat reneged hearts ?"),
        ("they reneged", "(they) reneged ?"),
        ("them reneged", "Them reneged ?"),
        ("Did Cat renege?", "Cat reneged ? hint"),
        ("Cat and Dev both reneged", "Cat reneged ? / Dev reneged ?"),
        ("cat trumped Ben's king of hearts with 4S", "Cat did_not_follow hearts 4S"),
        ("Cat holds: 7H / Ben holds no: clubs", "Cat holds 7H / Ben lacks clubs ?"),
        ("Cat cut my ace", "Cat did_not_follow xS"),
        ("Cat threw off a heart", "Cat did_not_follow xH"),
        ("Cat played a heart on a heart", "Cat played xH"),
        ("hearts were led and Cat played a spade", "() led xH / Cat did_not_follow hearts xS"),
        ("Cat played a club when hearts were led", "Cat did_not_follow hearts xC / () led xH"),
        ("Ben led a heart. Cat played a club", "Ben led xH / Cat did_not_follow hearts xC hint"),
        ("Ben led a heart and she cut it", "Ben led xH / (she) did_not_follow hearts xS"),
        ("Ben played a heart and she cut hearts", "Ben played xH / (she) did_not_follow hearts xS"),
        (
            "Cat cut hearts and she\u2019s still got one",
            "Cat did_not_follow hearts xS / Cat holds xH",
        ),
        ("Cat cut Ben's heart and he has one", "Cat did_not_follow hearts xS / (he) holds xH"),
        ("Cat cut hearts but had one", "Cat did_not_follow hearts xS / Cat holds xH hint"),
        ("Cat cut hearts, took it back", "Cat did_not_follow hearts xS / Cat took_back ?"),
        ("Cat didn't cut hearts", "Cat did_not_follow hearts xS hint"),
        ("Cat cut hearts and it stinks", "Cat did_not_follow hearts xS"),
        ("Ben played a heart, clubs were led", "Ben did_not_follow clubs xH hint / () led xC"),
        ("if Cat cut hearts", "Cat did_not_follow hearts xS hint"),
        ("Dave cut hearts", "(Dave) did_not_follow hearts xS hint"),
        ("Cat cut hearts no wait Dev", "() did_not_follow xS hint"),
        ("Cat led a spade and they weren't broken", "Cat led xS / () unbroken ?"),
    ],
)
def test_only_what_is_said_outright_is_an_answer(line, meaning):
    assert " / ".join(map(in_short, read(line).mentions)) == meaning


@pytest.mark.parametrize(
    ("line", "as_told"),
    [
        ("Cat cut hearts and then played a heart", True),
        ("Cat cut hearts and two books later she led one", True),
        ("After Cat cut hearts, she played a heart", True),
        ("Cat cut hearts and now she plays one", True),
        ("Cat cut hearts on book 2 and played a heart on book 5", True),
        ("Cat played a heart after she cut hearts", False),
        ("Cat just played a heart but she cut hearts earlier", False),
        ("Cat played a heart last book, and Cat cut hearts 3 books ago", False),
        ("Cat cut hearts and played a heart", None),
        ("Cat cut hearts and just played a heart", None),
        ("Cat played a heart and Cat cut hearts earlier", None),
        ("Cat played a heart on book 2 and Cat cut hearts a minute ago", None),
        ("Cat cut hearts on book 5 and then played a heart on book 2", None),
        ("Cat cut hearts and then played a heart, maybe", None),
        ("Cat cut hearts and then played a heart?", None),
    ],
)
def test_two_plays_are_in_order_only_if_every_reading_agrees(line, as_told):
    assert came_before(*read(line).mentions, adjacent=True) is as_told


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("Cat cut hearts last hand", {"hand": "last"}),
        ("in hand 12 Cat cut hearts", {"hand": 12}),
        ("Cat cut hearts, not this hand", {"hand": None, "unused": ("not this hand",)}),
        ("Ben says Cat cut hearts for real", {"unused": ("Ben says", "for real")}),
        ("no wait it was Dev", {"corrects": True, "player": SEATING.find("Dev")}),
        ("Dev, not Cat", {"corrects": True, "player": SEATING.find("Dev")}),
        ("sorry I meant clubs", {"corrects": True, "suit": 0}),
        ("scratch that", {"withdraws": True}),
    ],
)
def test_what_a_line_says_besides_its_plays(line, said):
    telling = read(line)
    assert {key: getattr(telling, key) for key in said} == said and telling.says_something


@pytest.mark.parametrize("line", ["edit hand 2", "Cat has 4", "Cat cut the deck", "no", "3 4 2 3"])
def test_other_talk_is_not_for_the_referee(line):
    assert not read(line).says_something


def test_a_player_may_be_named_like_a_word_of_ours():
    seating = parse_game('players = ["Cut", "Just", "Mary Jo", "Trick"]').seating
    told = read("Cut cut hearts and Just just played 7H, mary jo has a club", seating).mentions
    assert [in_short(each, seating).split(" x")[0] for each in told] == [
        "Cut did_not_follow hearts",
        "Just played 7H",
        "Mary Jo holds",
    ]
    said = TableWords((), seating.players).text('Trick revoked in trick 2: "my trick".')
    assert said == 'Trick reneged in book 2: "my trick".'


def test_a_table_is_answered_in_the_words_that_it_last_used():
    used = words_after("Cat revoked two tricks ago", ())
    assert TableWords(used, ()).text("Books: a renege.") == "Tricks: a revoke."
    assert words_after("on book 3", used) == ("revoke",)


WORDS = "Cat Dev's she they cut led played has no not it one hearts 7H ace then after , . ? and \
when were took back last hand book 3 wait broken 's ♥ İ".split()


@given(st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=30))
def test_any_line_is_read_and_its_unused_words_are_its_own(line):
    telling = read(line)
    assert all(words in telling.line for words in telling.unused)
