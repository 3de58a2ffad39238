"""Each setting changes a result that was worked out by hand."""

import pytest

from scorekeeper import ScorekeeperError, check
from scorekeeper.rules.settings import SETTINGS

from ..support import scores, sheet_of

LEVEL, SET, MADE = "6 6 / 7 6", "8 5 / 6 7", "7 5 / 7 6"
FAILED_NIL, TWO_NILS = "nil 3 4 3 / 2 4 3 4", "nil 5 nil 5 / 2 6 0 5"

# setting, value, hands, the first side's score under `standard`, and with the setting
POINTS = [
    ("nil_points", 50, ["nil 3 4 3 / 0 4 4 5"], 140, 90),
    ("nil_points", False, ["0 3 4 3 / 1 4 4 4"], -59, 41),
    ("blind_nil_points", 150, ["bn 3 4 3 / 0 4 4 5"], 240, 190),
    ("failed_nil_tricks", "contract", [FAILED_NIL], -138, -59),
    ("failed_nil_tricks", "unscored-bags", [FAILED_NIL] * 5, -790, -800),
    ("failed_nil_tricks", "ignored", [FAILED_NIL] * 5, -790, -700),
    ("both_nil", "all-or-nothing", [TWO_NILS], 2, 0),
    ("both_nil", "joint", [TWO_NILS], 2, -200),
    ("overtrick_points", -10, ["5 5 / 7 6"], 52, 30),
    ("bag_limit", 2, ["2 5 / 7 6"], 25, -175),
    ("bag_limit", False, ["1 1 / 12 1"], -79, 21),
    ("bag_penalty", 50, ["1 1 / 12 1"], -79, -29),
    ("set_points", 0, [SET], -80, 0),
    ("ten_bid_made", 200, ["10 2 / 11 2"], 101, 201),
    ("ten_bid_made", 200, ["b10 2 / 10 3"], 200, 200),
    ("ten_bid_set", 0, ["10 2 / 9 4"], -100, 0),
    ("ten_bid_set", -150, ["b11 2 / 9 4"], -220, -150),
    ("boston", 250, ["9 2 / 13 0"], 94, 250),
    ("boston", 250, ["nil 1 9 1 / 0 0 13 0"], 194, 350),
    ("boston", 250, [("9 2 / 13 0", ("Ann", 10))], 84, 84),
    ("partnerships", False, ["3 3 4 3 / 3 3 4 3"], 70, 30),
]
# setting, value, hands, the winner under `standard`, and with the setting
US, THEM = "Ann & Cat", "Ben & Dev"
WINNERS = [
    ("target", 70, [MADE], None, US),
    ("must_pass_target", True, ["10 1 / 10 3"] * 5, US, None),
    ("boston", "win", [SET, SET, "4 4 / 13 0"], None, US),
    ("set_limit", 2, [SET, MADE, SET], None, THEM),
    ("sets_in_a_row", 2, [SET, MADE, SET], None, None),
    ("sets_in_a_row", 2, [MADE, SET, SET], None, THEM),
    ("losing_score", -160, [SET, SET], None, THEM),
    ("hand_limit", 2, [MADE, MADE], None, US),
    ("hand_limit", 2, [LEVEL, "6 6 / 6 7"], None, None),
    ("hand_limit", 2, [LEVEL, "6 6 / 6 7", LEVEL], None, US),
]
# setting, value, bids, and whether `standard` takes them; the setting does the opposite
BIDS = [
    ("max_contract", False, "7 1 7 1", False),
    ("max_contract", 10, "11 2", True),
    ("nil_points", False, "nil 3 4 3", True),
    ("nil_points", False, "bn 3 4 3", True),
    ("blind_nil_points", False, "bn 3 4 3", True),
    ("min_contract", 4, "2 3 1 3", True),
    ("min_contract", 4, "nil 3 nil 3", True),
    ("min_contract", 4, "board 6", False),
    ("blind_bid_min", 6, "blind 6 5", False),
    ("blind_deficit", 100, "bn 3 4 3", True),
    ("first_hand_bids_itself", True, "7 5", True),
    ("bid_rule", "suicide", "nil 4 3 nil", True),
]
# setting, value, record, the verdict under `standard`, and with the setting
TWO_SPADE_LEADS = "1. N: AS 2H 3H 4H\n2. N: KS 5H 6H 7H\nN holds: 2C"
VERDICTS = [
    (
        "first_lead",
        "highest-bidder",
        "dealer: W\nbids: 2 3 5 1\nN: 2H 3H 4H 5H",
        "legal",
        "illegal",
    ),
    ("first_lead", "lowest-club", "1. N: 3C 4C 5C 6C", "legal", "illegal"),
    ("spade_lead", "any-time", "1. N: AS 2S 3S 4S", "illegal", "legal"),
    ("first_trick_spades", False, "1. N: KH 2S 3H 4H\nE holds: 2C", "undecided", "illegal"),
    ("nil_exchange", 1, "bids: nil 3 4 3\nN passes: AS\nS passes: 2C\nN: 2C", "illegal", "legal"),
    ("bid_rule", "whiz", "bids: 1 nil nil nil\nN holds: AS KS", "legal", "illegal"),
    ("bid_rule", "mirror", "bids: nil 4 5 4\nN holds: AS", "legal", "illegal"),
    ("deck", "joker-joker-deuce-deuce", "1. N: KD 2D 3D 4D", "legal", "undecided"),
]
ELSEWHERE = {"first_bidder", "team_bids", "spades_broken_by", "revoke_penalty", "removed_cards"}


def test_no_setting_is_left_out():
    assert {row[0] for row in POINTS + WINNERS + BIDS + VERDICTS} | ELSEWHERE == SETTINGS.keys()


@pytest.mark.parametrize(("key", "value", "hands", "usual", "changed"), POINTS)
def test_points(key, value, hands, usual, changed):
    assert (scores(*hands)[0], scores(*hands, **{key: value})[0]) == (usual, changed)


@pytest.mark.parametrize(("key", "value", "hands", "usual", "changed"), WINNERS)
def test_winner(key, value, hands, usual, changed):
    assert (sheet_of(*hands).winner, sheet_of(*hands, **{key: value}).winner) == (usual, changed)


@pytest.mark.parametrize(("key", "value", "bids", "usual"), BIDS)
def test_bids(key, value, bids, usual, run):
    run("new usual.toml")
    run(f"new changed.toml --set {key}={value}")
    statuses = [run(f'hand {g}.toml --bids "{bids}"', None).status for g in ("usual", "changed")]
    assert statuses == ([0, 2] if usual else [2, 0])


@pytest.mark.parametrize(("key", "value", "record", "usual", "changed"), VERDICTS)
def test_verdict(key, value, record, usual, changed):
    assert (check(record).verdict, check(record, settings={key: value}).verdict) == (usual, changed)


@pytest.mark.parametrize(("way", "faults"), [("any-spade", 1), ("non-lead", 2), ("off-suit", 2)])
def test_spades_broken_by(way, faults):
    assert len(check(TWO_SPADE_LEADS, settings={"spades_broken_by": way}).violations) == faults


def test_removed_cards():
    with pytest.raises(ScorekeeperError, match="not in this deck"):
        check("N: 2H", settings={"deck": "jokers"})
    assert check("N: 2H", settings={"deck": "jokers", "removed_cards": "2C 2D"}).verdict == "legal"


@pytest.mark.parametrize(
    ("setting", "prompt"),
    [
        ("target=500", "North bids"),
        ("first_bidder=dealer", "West bids"),
        ("team_bids=on", "Bid for North & South"),
    ],
)
def test_who_is_asked_first(setting, prompt, run):
    run(f"new --set {setting}")
    assert f"\n{prompt}> " in run("play", typed="").out


@pytest.mark.parametrize(
    ("kind", "score"), [("set", "North & South -70"), (30, "North & South 40")]
)
def test_revoke_penalty(kind, score, run):
    run(f"new --set revoke_penalty={kind}")
    run('hand --bids "7 5" --tricks "7 6"')
    assert f"After: {score}," in run("penalty --against N --hand 1").said
