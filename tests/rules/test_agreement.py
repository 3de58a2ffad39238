"""House rules on top of a named set, and those that cannot be played together."""

import pytest

from scorekeeper import ScorekeeperError
from scorekeeper.core.cards import CODES
from scorekeeper.rules.agreement import Agreement
from scorekeeper.rules.named import rule_set_name
from scorekeeper.rules.settings import read_assignment

NO_PARTNER = "needs a partner, and nobody has one here. Set"
MIRROR = "under bid_rule=mirror"


def agreed(*changes, name="standard"):
    """Each change is made apart, and may hold several settings."""
    agreement = Agreement(name)
    for change in changes:
        agreement = agreement.amended(map(read_assignment, change.split()))
    return agreement


def over(key, least, most):
    return f"{key} calls for a bid of {least}, but max_contract is {most}. Change one of them."


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ("partnerships=false team_bids=true", f"this team_bids {NO_PARTNER} team_bids=false."),
        ("partnerships=false nil_exchange=1", f"this nil_exchange {NO_PARTNER} nil_exchange=0."),
        ("partnerships=false bid_rule=suicide", f"this bid_rule {NO_PARTNER} bid_rule=free."),
        ("max_contract=7 min_contract=8", over("min_contract", 8, 7)),
        ("max_contract=7 min_bid=8", over("min_bid", 8, 7)),
        ("max_contract=7 min_bid=4 nil_points=false", over("min_bid", 8, 7)),
        ("max_contract=5 blind_bid_min=6", over("blind_bid_min", 6, 5)),
        ("max_contract=3 bid_rule=suicide", over("bid_rule=suicide", 4, 3)),
        ("max_contract=5 table_bid_min=11", over("table_bid_min", 6, 5)),
        ("max_contract=2 table_bid_min=9 partnerships=false", over("table_bid_min", 3, 2)),
        (
            "bid_rule=whiz team_bids=true",
            "bid_rule=whiz binds each player's own bid. Set team_bids=false.",
        ),
        (
            "bid_rule=suicide blind_bid_min=6",
            "bid_rule=suicide leaves no room for a side's blind bid. Set blind_bid_min=false.",
        ),
        (
            "bid_rule=whiz nil_points=false",
            "bid_rule=whiz needs nil, which is off. Set nil_points=100.",
        ),
        (
            "bid_rule=mirror min_contract=4",
            f"{MIRROR} a side may hold too few spades to bid board. Set min_contract=0.",
        ),
        (
            "bid_rule=mirror max_contract=12",
            f"{MIRROR} a side may hold more spades than it may bid. Set max_contract=false.",
        ),
        (
            "bid_rule=mirror min_bid=2",
            f"{MIRROR} a player may hold too few spades for min_bid. Set min_bid=0.",
        ),
        (
            "bid_rule=mirror min_bid=1 nil_points=false",
            f"{MIRROR} a player may hold too few spades for min_bid. Set min_bid=0.",
        ),
        (
            "bid_rule=mirror exact_table_bid=false",
            f"{MIRROR} nobody may change a bid to suit the total. Set exact_table_bid=true.",
        ),
        (
            "bid_rule=mirror table_bid_min=16 deck=jokers",
            f"{MIRROR} the bids add up to 15 at most. Lower table_bid_min.",
        ),
        ("deck=jokers removed_cards=BJ", "BJ is a top trump of this deck. Remove another card."),
        ("removed_cards=LJ", "LJ is not in this deck to be removed. Remove another card."),
        (
            f"removed_cards={','.join(CODES[:12])} top_trumps=AC",
            "that leaves the deck no clubs. Keep some.",
        ),
        ("losing_score=500", "losing_score must be below the target of 500. Lower it."),
    ],
)
def test_settings_that_cannot_be_played_together(settings, reason):
    with pytest.raises(ScorekeeperError) as refusal:
        agreed(settings)
    assert str(refusal.value) == reason


@pytest.mark.parametrize(
    "settings",
    [
        "max_contract=1",
        "max_contract=7 min_contract=7 min_bid=7 blind_bid_min=7 table_bid_min=14",
        "max_contract=7 min_bid=4 nil_points=false team_bids=true",
        "max_contract=7 min_bid=4 nil_points=false partnerships=false",
        "max_contract=2 table_bid_min=8 partnerships=false",
        "max_contract=4 bid_rule=suicide min_contract=4",
        "bid_rule=whiz min_bid=2 max_contract=7",
        "bid_rule=mirror nil_points=false max_contract=false",
        "bid_rule=mirror min_bid=1 table_bid_min=13",
        "losing_score=499",
        "losing_score=600 target=false",
    ],
)
def test_settings_that_just_fit(settings):
    assert len(agreed(settings).departures) == len(settings.split())


@pytest.mark.parametrize(
    ("changes", "players", "top", "out", "tricks"),
    [
        ([], 4, "", "", 13),
        (["partnerships=false"], 3, "", "2C", 17),
        (["partnerships=false"], 2, "", "", 13),
        (["deck=jokers"], 4, "BJ LJ", "2H 2D", 13),
        (["deck=jjd"], 4, "BJ LJ 2S", "2H 2D", 13),
        (["deck=jjdd"], 4, "BJ LJ 2D 2S", "2H 2C", 13),
        (["deck=jjdd partnerships=false"], 3, "BJ LJ 2D 2S", "", 18),
        (["removed_cards=2D partnerships=false"], 3, "", "2D", 17),
        (["removed_cards=2C,2D,2H,2S"], 4, "", "2S 2H 2D 2C", 12),
        (["deck=jokers", "top_trumps=2H,2S"], 4, "2H 2S", "", 13),
        (["top_trumps=2H,2S deck=jokers"], 4, "2H 2S", "", 13),
        (["top_trumps=2H,2S", "deck=jokers"], 4, "BJ LJ", "2H 2D", 13),
        (["top_trumps=BJ removed_cards=2C", "target=300"], 4, "BJ", "2C", 13),
    ],
)
def test_the_cards_in_play(changes, players, top, out, tricks):
    shape = agreed(*changes).rules.shape(players)
    named = [" ".join(CODES[card] for card in cards) for cards in shape.deck[:2]]
    assert (*named, shape.tricks) == (top, out, tricks)


@pytest.mark.parametrize(
    ("settings", "players", "reason"),
    [
        ("top_trumps=BJ,LJ", 4, "54 cards do not deal out evenly to 4 players. Take out 2,"),
        ("top_trumps=BJ,LJ removed_cards=2C", 4, "Take out 1 more,"),
        ("top_trumps=2S partnerships=false", 3, "Take out 1,"),
        ("partnerships=false", 1, "2 to 6 players, not 1"),
        ("", 3, "3 players cannot form partnerships"),
    ],
)
def test_a_table_that_cannot_be_dealt(settings, players, reason):
    with pytest.raises(ScorekeeperError, match=reason):
        agreed(settings).rules.shape(players)


@pytest.mark.parametrize(
    ("name", "settings", "players", "expected"),
    [
        ("standard", "", 4, "standard"),
        ("standard", "target=300", 3, "solo with target=300"),
        ("standard", "partnerships=false", 2, "standard with partnerships=false"),
        ("standard", "partnerships=true", 2, "standard"),
        ("solo", "", 2, "solo"),
        ("casual", "target=300", 2, "casual with partnerships=false, target=300"),
    ],
)
def test_two_or_three_need_not_say_that_they_have_no_partners(name, settings, players, expected):
    assert str(agreed(settings, name=name).for_players(players)) == expected


def test_a_rule_for_partners_is_refused_to_three():
    with pytest.raises(ScorekeeperError, match="needs a partner"):
        agreed("team_bids=true").for_players(3)


def test_offences_are_priced_one_at_a_time():
    priced = agreed("penalties.talk=30 penalties.renege=lose-3", "penalties.talk=10")
    assert str(priced) == "standard with penalties.talk=10, penalties.revoke=lose-3"
    asked = ["Talk", "revoke", "spade-lead"]
    assert [str(priced.rules.price_of(offence)) for offence in asked] == ["10", "lose-3", "set"]
    assert agreed().rules.listed_price("talk") is None
    assert str(agreed("penalties.a=1 penalties.b=2", "penalties.a=off")).endswith("h penalties.b=2")
    for dropped in ("penalties.a=false", "penalties=false"):
        assert agreed("penalties.a=1", dropped).rules == agreed().rules


def test_a_sets_name_as_typed():
    assert rule_set_name(" Whiz") == "whiz"
    with pytest.raises(ScorekeeperError) as refusal:
        rule_set_name("clasic")
    assert str(refusal.value) == '"clasic" is not a rule set. Did you mean classic?'


def test_more_than_two_house_rules_are_only_counted_at_a_glance():
    assert agreed("target=300 bag_limit=5").in_short == "standard with 2 house rules"
    assert agreed("target=300 bag_limit=5 min_bid=2").in_short == "standard with 3 house rules"


@pytest.mark.parametrize(
    ("players", "sides", "side_size", "tricks"),
    [(4, 4, 1, 13), (4, 2, 2, 13), (5, None, 1, 10), (6, None, 1, 8), (6, 3, 2, 8), (6, 2, 3, 8)],
)
def test_the_sides_that_are_named_make_the_table(players, sides, side_size, tricks):
    shape = Agreement().for_players(players, sides).rules.shape(players, sides)
    assert (repr(shape.side_size), shape.tricks) == (repr(side_size), tricks)


ONE_PARTNER = "this {0} needs exactly one partner, and everyone has two here. Set {0}={1}.".format
TOO_FEW = "{} calls for a bid of {}, but a hand has only {} here. Change it.".format


@pytest.mark.parametrize(
    ("settings", "players", "sides", "expected"),
    [
        ("nil_exchange=2", 6, 2, ONE_PARTNER("nil_exchange", 0)),
        ("bid_rule=suicide", 6, 2, ONE_PARTNER("bid_rule", "free")),
        ("both_nil=joint", 6, 2, ONE_PARTNER("both_nil", "separate")),
        ("nil_exchange=2 bid_rule=suicide both_nil=joint", 6, 3, None),
        ("min_contract=8", 6, 2, None),
        ("min_contract=9", 6, 2, TOO_FEW("min_contract", 9, "8 tricks")),
        ("table_bid_min=13 cards_each=6", 4, 2, TOO_FEW("table_bid_min", 7, "6 tricks")),
        (
            "min_bid=3 nil_points=false blind_nil_points=false",
            6,
            2,
            TOO_FEW("min_bid", 9, "8 tricks"),
        ),
        ("partnerships=true", 4, 4, "these sides have one player each. Set partnerships=false."),
    ],
)
def test_rules_that_a_table_of_this_size_cannot_play(settings, players, sides, expected):
    try:
        agreed(settings).for_players(players, sides).rules.shape(players, sides)
        said = None
    except ScorekeeperError as error:
        said = str(error)
    assert said == expected


def test_partners_come_back_and_the_other_house_rules_stay():
    assert agreed("target=300", name="solo").with_partners() == agreed("target=300")
    apart = agreed("target=300 partnerships=false", name="casual")
    assert apart.with_partners() == agreed("target=300", name="casual")


def test_five_players_take_out_only_the_cards_that_they_name():
    assert agreed("removed_cards=2C,2D").for_players(5).rules.shape(5).deck.cards.bit_count() == 50
