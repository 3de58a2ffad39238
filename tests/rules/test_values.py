"""Settings as they are typed, stored and refused."""

import pytest

from scorekeeper import ScorekeeperError
from scorekeeper.core.errors import Remedy
from scorekeeper.rules.prices import PRICES, offence_name, points_off
from scorekeeper.rules.settings import SETTINGS, read_assignment, read_setting
from scorekeeper.rules.values import assignments, read_bonus_points, read_price, spelled, stored

PRICE_VALUES = "set, give-N, lose-N (N tricks), lose-game, warning, or 1 to 100000 points"
TRUMP_VALUES = "cards, each once, highest first, like BJ,LJ,2S, or false"


def refusal(read, *given):
    with pytest.raises(ScorekeeperError) as refused:
        read(*given)
    return refused.value


@pytest.mark.parametrize(
    ("key", "given", "kept"),
    [
        ("target", " 300", 300),
        ("target", 1, 1),
        ("target", 100_000.0, 100_000),
        ("target", "None", False),
        ("ten_bid_set", 0, 0),
        ("ten_bid_set", False, False),
        ("nil_points", "0", 0),
        ("boston", 0, 0),
        ("boston", "WIN", "win"),
        ("nil_exchange", False, 0),
        ("nil_exchange", 4, 4),
        ("team_bids", "On", True),
        ("partnerships", "no", False),
        ("Ten-Bid-Set ", "-5", -5),
        ("first lead", "Highest Bidder", "highest-bidder"),
        ("deck", "JJDD", "joker-joker-deuce-deuce"),
        ("top_trumps", "lj, BJ; 2♠ 2d", ["LJ", "BJ", "2S", "2D"]),
        ("top_trumps", '["BJ", "10H"]', ["BJ", "TH"]),
        ("top_trumps", [], False),
        ("removed_cards", ["2C", "2H", "2D"], ["2H", "2D", "2C"]),
        ("misdeal", "long-suit No-Honors", ["no-honours", "long-suit"]),
        ("misdeal", ["no-faces", "no-spades", "no-faces"], ["no-spades", "no-faces"]),
        ("revoke_penalty", "Three Tricks", "three-tricks"),
        ("revoke_penalty", "lose-18", "lose-18"),
        ("revoke_penalty", "1", 1),
        ("revoke_penalty", 100_000, 100_000),
        (
            "penalties",
            {"Reneging": "give-2", "Table Talk": 5},
            {"revoke": "give-2", "table-talk": 5},
        ),
        ("penalties.talk", "off", {"talk": False}),
        ("penalties.a.b", 5, {"a.b": 5}),
        ("penalties", {"x": 5, "y" * 60: 5}, {"x": 5, "y" * 60: 5}),
    ],
)
def test_a_value_is_stored_one_way_and_reads_back(key, given, kept):
    key, value = read_setting(key, given)
    assert repr(stored(value)) == repr(kept)  # by repr, since 0 == False
    assert repr(read_setting(key, kept)) == repr((key, value))
    assert all(read_assignment(typed)[0] == key for typed in assignments(key, value))


@pytest.mark.parametrize(
    "typed",
    ["team_bids=true", "target=false", "top_trumps=BJ,LJ", "penalties.talk=30", "penalties.a=set"],
)
def test_a_setting_is_shown_as_it_is_typed(typed):
    assert assignments(*read_assignment(typed)) == [typed]


@pytest.mark.parametrize(
    ("key", "given", "shown", "takes"),
    [
        ("target", 0, "0", "1 to 100000 or false."),
        ("target", 100_001, "100001", "1 to 100000 or false."),
        ("target", True, "true", "1 to 100000 or false."),
        ("set_points", "ten", '"ten"', "-100 to 0."),
        ("nil_exchange", [], "a list", "0 to 4."),
        ("team_bids", 0, "0", "true or false."),
        ("team_bids", "ture", '"ture"', "true or false. Did you mean true?"),
        ("boston", "on", '"on"', "0 to 100000, win or false."),
        ("boston", "wins", '"wins"', "0 to 100000, win or false. Did you mean win?"),
        ("tie_at_time", False, "false", "draw or play-on."),
        ("tie_at_time", 3, "3", "draw or play-on."),
        ("top_trumps", "BJ BJ", '"BJ BJ"', f"{TRUMP_VALUES}."),
        ("top_trumps", "BJ xC", '"BJ xC"', f"{TRUMP_VALUES}."),
        ("top_trumps", "", '""', f"{TRUMP_VALUES}."),
        ("removed_cards", "2H 1Z", '"2H 1Z"', "cards, each once, like 2H,2C, or false."),
        (
            "misdeal",
            "no-spades no-clubs",
            '"no-spades no-clubs"',
            "any of no-spades, one-spade, no-faces, no-honours, no-spades-no-faces and long-suit, "
            "or false. Did you mean no-spades-no-faces?",
        ),
        ("revoke_penalty", 0, "0", f"{PRICE_VALUES}."),
        ("revoke_penalty", 100_001, "100001", f"{PRICE_VALUES}."),
        ("revoke_penalty", "give-0", '"give-0"', f"{PRICE_VALUES}. Did you mean give-3?"),
        ("penalties", 30, "30", "a penalty for each offence, like penalties.talk=30, or false."),
    ],
)
def test_a_wrong_value_gets_that_settings_own_values(key, given, shown, takes):
    assert str(refusal(read_setting, key, given)) == f"{key} cannot be {shown}. It takes {takes}"


@pytest.mark.parametrize("key", SETTINGS)
def test_every_word_that_a_setting_offers_is_taken(key):
    values = SETTINGS[key].values
    offered = [*values.choices, *map(str, values.numbers or ())]
    assert offered and [spelled(read_setting(key, word)[1]) for word in offered] == offered
    assert f"It takes {values}." in str(refusal(read_setting, key, "qqq"))


@pytest.mark.parametrize(
    ("typed", "said", "remedy"),
    [
        ("targt=300", '"targt" is not a setting. Did you mean target?', None),
        ("kitty=2", '"kitty" is not a setting.', Remedy.LIST_SETTINGS),
        ("target", '"target" needs a setting and a value, like target=300.', None),
        ("team_bids=a=b", 'team_bids cannot be "a=b". It takes true or false.', None),
        ("penalties.talk=much", f'"talk" cannot be "much". It takes {PRICE_VALUES}.', None),
    ],
)
def test_a_wrong_assignment(typed, said, remedy):
    error = refusal(read_assignment, typed)
    assert (str(error), error.remedy) == (said, remedy)


@pytest.mark.parametrize(
    ("names", "shown"), [([""], ""), (["x" * 61], "x" * 37 + "..."), (["revoke", "renig"], "renig")]
)
def test_an_offence_is_named_once_and_briefly(names, shown):
    said = str(refusal(read_setting, "penalties", dict.fromkeys(names, 30)))
    assert said == f'"{shown}" will not do as an offence. Name each once, in a few words.'


def test_a_renege_is_a_revoke():
    names = ["Renege", "reneged", "renig", "revoking", "renegade", "Table Talk"]
    assert repr(list(map(offence_name, names))) == repr([*["revoke"] * 4, "renegade", "table-talk"])


@pytest.mark.parametrize(
    ("written", "words", "outlasts"),
    [
        ("set", "are set", False),
        ("give-1", "give up 1 trick", False),
        ("three-tricks", "give up three tricks", False),
        ("lose-2", "need 2 more tricks than they bid", False),
        ("three-to-bid", "need three more tricks than they bid", False),
        ("lose-game", "lose the game", True),
        (30, "lose 30 points", True),
    ],
)
def test_a_price_in_words(written, words, outlasts):
    price = read_price("kind", written)
    assert price == PRICES.get(written, points_off(30)) and str(price) == str(written)
    assert (price.words, price.outlasts_the_hand) == (f"the offenders {words}", outlasts)


def test_the_points_of_a_bonus():
    assert [read_bonus_points(given) for given in (1, "30", 100_000)] == [1, 30, 100_000]
    for given in ("0", "-5", "100001", "lots"):
        said = f'a bonus is 1 to 100000 points, not "{given}". Points off are a penalty.'
        assert str(refusal(read_bonus_points, given)) == said
