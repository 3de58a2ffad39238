"""The referee's menu, and the questions behind it that accuse nobody."""

import pytest

from scorekeeper import load
from scorekeeper.core.cards import CODES
from scorekeeper.play.questions import Purpose

from ..sitting import GAME
from .at_the_table import seated, told


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("1/a/kh 3h 2s 9h", "Cat wins with 2♠: the only trump."),
        ("1/?/kh xx/kh 3h 2s 9h", "2♠ wins"),
        ("1/?/don't know", "Turn the book up"),
        ("Ann: KH 3H 2S 9H", "Cat wins with 2♠"),
        ("3/?/y/?", "Yes: spades are broken"),
        ("3/n/?", "nothing but spades."),
        ("3/?/?/?", "unless they are broken"),
        ("4/kh 3h/7h 2s 9c", "You may play 7♥"),
        ("4//as 9c/n", "You may lead 9♣"),
        ("4//as 9c/y", "any of them"),
        ("4/kh 3h 2h 4h/?/as 9c", "turns on the suit led"),
        ("4/kh 3h/kh 2s", "K♥ has been played already."),
        ("4/kh/?", "Follow suit if you can"),
        ("5/n", "throw in no hand for its cards"),
        ("6/?", "count every hand"),
        ("9", "I cannot follow"),
        ("2/back/back", "Cancelled"),
    ],
)
def test_a_question_is_answered_and_nothing_is_stored(keys, answer):
    assert answer in told(f"ref/{keys}") and not load(GAME).hands[0].cases


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("who wins this?/a/kh 3h 2s 9h", "Cat wins with 2♠"),
        ("who takes it: kh 3h 2s 9h", "2♠ wins"),
        ("can she lead spades yet?/y/?", "Yes: spades are broken"),
        ("what can I play/kh/7h 2s", "You may play 7♥"),
        ("Ben is short a card/1/b/7/5", "1 card too few"),
        ("a card fell face up/4/c/y", "a new deal puts it right"),
        ("what does a renege cost?", "set"),
    ],
)
def test_a_question_in_the_tables_words_goes_to_its_answer(keys, answer):
    assert answer in told(keys)


@pytest.mark.parametrize(
    ("keys", "verdict", "thrown_in"),
    [
        ("c/hearts AKQ2 diamonds J932 clubs 87654/y", "A misdeal, if Cat asks", True),
        ("c/2.AKQ2.J932.8765", "No misdeal for Cat", False),
        ("c/2S AH KH/?", "all 13 cards", False),
        ("c/2.AKQ2.J932.876/y/", "The deal was wrong", True),
        ("?", "all 13 cards", False),
    ],
)
def test_is_this_a_misdeal(keys, verdict, thrown_in):
    said = told(f"ref/5/{keys}", "misdeal=no-spades", before="")
    assert verdict in said and ("Misdeal: Dev deals again." in said) == thrown_in


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("1/c/9/5", "should hold 8, so has 1 card too many"),
        ("1/c/12/0", "Deal again"),
        ("1/c/8/5", "the right number"),
        ("1/?/?/?", "less one for each book"),
        ("2/c/n", "takes the other back"),
        ("2/c/y", "Give Cat back the spare card"),
        ("3/c/?", "If the next book has not been led"),
        ("4/c/n", "cannot be put right"),
        ("5/a/kh 3h 2s 9h/b", "Cat wins with 2♠"),
        ("6/b", "The accused pays nothing"),
    ],
)
def test_something_else(keys, words):
    said = told(f"ref/6/{keys}")
    assert words in said and ("are silent" in said) != keys.startswith("3")


@pytest.mark.parametrize(
    ("keys", "prices"), [("6/b/", ["give-3"]), ("3/c/y//y", ["set"]), ("3/c/n/", [])]
)
def test_enter_does_what_the_ruling_on_a_mishap_says(keys, prices):
    assert "give-3" not in told(f"ref/6/{keys}", "penalties.false-accusation=give-3")
    assert [str(each.price) for each in load(GAME).hands[0].penalties] == prices


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("spades_broken_by=any-spade", "Before the lead in question, had anybody played a spade?"),
        ("spades_broken_by=off-suit", "or led one from a hand of only spades?"),
        ("deck=joker-joker-deuce-deuce", "2♦ is a spade at this table. Jokers are spades."),
        ("first_trick=lowest-clubs", "Was it the first book of the hand?"),
        ("spade_lead=any-time", "may be led at any time"),
    ],
)
def test_the_question_about_spades_follows_the_rules(setting, words):
    assert words in told("ref/3", setting)


def test_a_question_for_cards_and_its_answer_carry_them_as_data():
    talk = seated("deck=jokers")
    talk.says("ref", "1", "Cat")
    deck, fewest, most, players = talk.question.cards
    assert (deck, fewest, most) == (load(GAME).seating.shape.deck, 1, 4)
    assert players == ["Cat", "Dev", "Ann", "Ben"]
    (ruling,) = [each for each in talk.hear("KH 3H LJ") if each.purpose is Purpose.RULING]
    shown = [(each.player, CODES[each.card], each.caption) for each in ruling.cards]
    assert shown == [("Cat", "KH", "led"), ("Dev", "3H", ""), ("Ann", "LJ", "wins")]
