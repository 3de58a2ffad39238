import pytest

from scorekeeper.core.synonyms import SPELLINGS
from scorekeeper.rules.search import find_settings
from scorekeeper.rules.settings import COMMON, SETTINGS

BAGS = "overtrick_points bag_limit bag_penalty bags_after_penalty failed_nil_tricks"
TENS = "ten_bid_made ten_bid_set ten_bid_bonus"


@pytest.mark.parametrize(
    ("words", "found"),
    [
        ("renege, Reneging, renigged, renegue", "revoke_penalty penalties"),
        ("bags, sandbags, sandbagging, sandbgs, overbooks", BAGS),
        ("wheels, bubble, 10 for 200, ten-for-200", TENS),
        ("jokers, big joker, deuces, jjd", "deck top_trumps"),
        ("pass, passing", "bid_rule nil_exchange exchange_after must_pass_target"),
        ("blind nello", "blind_nil_points blind_nil_deficit nil_exchange exchange_after"),
        ("board", "min_bid min_contract nil_partner_min"),
        ("minimum bid", "min_bid min_contract table_bid_min blind_bid_min nil_partner_min"),
        ("redeal", "misdeal after_misdeal table_bid_min"),
        ("cutthroat, two players", "partnerships"),
        ("lowest club", "first_lead first_trick"),
        ("table talk", "penalties"),
        ("cut the first book", "first_trick_spades"),
        ("whiz", "bid_rule"),
        ("breaking spades", "spade_lead spades_broken_by"),
        ("kitty", "removed_cards cards_each"),
        ("ace, ???", ""),
    ],
)
def test_players_words(words, found):
    for word in words.split(", "):
        assert find_settings(word) == found.split()


def test_a_doubled_letter_before_an_ending_is_dropped():
    assert find_settings("swapping") == find_settings("swap") == ["nil_exchange", "exchange_after"]


def test_every_setting_is_found_by_its_name():
    assert [key for key in SETTINGS if key not in find_settings(key)] == []
    assert find_settings("") == list(SETTINGS)


def headings(text):
    return [block.splitlines()[0] for block in text.strip().split("\n\n")]


@pytest.mark.slow
def test_the_settings_are_grouped_as_the_sheet_is(run):
    assert headings(run("rules --settings").out) == headings(run("rules standard").out)[1:]


@pytest.mark.slow
def test_the_command_takes_a_word_to_find_or_a_rule_set(run):
    assert headings(run("rules --settings sandbags").out) == ["Scoring", "Nil"]
    assert 'No setting speaks of "ace"' in run("rules --settings ace").said
    books = run("rules --settings books")
    assert "first_trick_spades=true" in books.out and "target" not in books.out
    assert "first_trick_spades=false" in run("rules books --settings").out


def test_any_spelling_of_a_bid_finds_its_setting():
    for typed, word in SPELLINGS.items():
        assert find_settings(typed) == find_settings(word), typed


def test_the_declarations_name_only_real_settings():
    named = {key for setting in SETTINGS.values() for key in setting.see_also}
    assert {*COMMON, *named} - set(SETTINGS) == {"level"}
