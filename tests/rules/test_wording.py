import pytest

from scorekeeper.rules.agreement import Agreement
from scorekeeper.rules.settings import SETTINGS, Rules, read_assignment
from scorekeeper.rules.values import read_price
from scorekeeper.rules.wording.in_brief import price_words, rule_changes, rules_name, setting_words


def table(line):
    name, *settings = line.split()
    return Agreement(name).amended(map(read_assignment, settings))


@pytest.mark.parametrize(
    ("rules", "name"),
    [
        ("casual", "casual"),
        ("standard target=500", "standard"),
        ("standard target=300 blind_nil_points=false", "standard (no blind nil; play to 300)"),
        ("standard deck=jjdd team_bids=true min_contract=4", "standard with 3 house rules"),
        ("tournament both_nil=joint", "tournament with 1 house rule"),
    ],
)
def test_rules_are_named_in_words(rules, name):
    assert rules_name(table(rules)) == name


def test_a_title_is_the_name():
    assert rules_name(Agreement("casual", {"target": 300}, "Cookout Spades")) == "Cookout Spades"


@pytest.mark.parametrize(
    ("old", "change", "said"),
    [
        ("standard", "target=300", ["Play to 300, not 500."]),
        ("standard", "bag_limit=5", ["Every 5 (not 10) bags: 100 off."]),
        ("standard", "nil_points=false", ["No nil: 0 is a plain bid."]),
        ("standard", "penalties.talk=30", ["Talk: the offenders lose 30 points."]),
        ("standard set_limit=2", "set_limit=false", ["No number of sets loses the game."]),
        ("tournament", "blind_bid_min=false", ["No blind bids."]),
        ("tournament", "both_nil=joint", []),
    ],
)
def test_a_change_is_said_back(old, change, said):
    assert rule_changes(table(old).rules, table(f"{old} {change}").rules, 4) == said


def test_every_setting_has_words_under_some_rules():
    everything_on = table("standard blind_bid_min=6 nil_exchange=2").rules
    assert [key for key in SETTINGS if not setting_words(everything_on, key)] == []
    assert setting_words(Rules(nil_points=None), "both_nil") == ""


@pytest.mark.parametrize(
    ("price", "sides", "words"),
    [
        ("give-3", 2, "3 books to the other side"),
        ("three-tricks", 3, "3 books taken away"),
        ("lose-1", 2, "1 book added to the bid"),
        ("30", 2, "30 points off"),
        ("set", 2, "the side is set"),
        ("lose-game", 2, "the game is lost"),
    ],
)
def test_a_price_in_words(price, sides, words):
    assert price_words(read_price("price", price), sides) == words


def test_no_command_shows_a_setting_to_someone_who_did_not_type_it(run):
    run("new --players Ann,Ben,Cat,Dev --set deck=jjdd --set team_bids=true --set bag_limit=2")
    run("hand --bids '4 4' --tricks '7 6'")
    lines = ["rules --game game.toml --set target=300", "summary", "compare", "rules", "undo"]
    said = " ".join(run(line).said for line in lines)
    assert "Play to 300, not 500." in said and "Play to 500, not 300." in said
    assert "_" not in said and "=" not in said
