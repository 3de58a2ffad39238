"""Bonuses, warnings, and penalties that turn out to cost nothing."""

import json

import pytest

from scorekeeper import ScorekeeperError, load, score
from scorekeeper.actions.change import save_change
from scorekeeper.actions.hands import misdeal
from scorekeeper.scoring.sheet import idle_penalties
from scorekeeper.storage.reader import parse_game

from ..support import sheet_of

PLAYED = "hand --bids '9 4' --tricks '9 4'"


def totals(game):
    return [side.score for side in score(load(game)).sides]


@pytest.mark.slow
def test_a_bonus_is_explained_and_can_be_taken_back(game, run):
    run(PLAYED)
    said = run("bonus --to Ann --hand 1 --points 90 --reason 'first nine'").said
    assert "+90 bonus to Ann: first nine (awarded by the table)" in said
    items = json.loads(run("summary --format json").out)["hands"][0]["sides"][0]["items"]
    assert [(item["kind"], item["points"]) for item in items] == [("contract", 90), ("bonus", 90)]
    assert "Both count" in run("bonus --to Ann --hand 1 --points 90 --reason 'first nine'").err
    run("undo")
    assert totals(game) == [180, 40]
    run("edit --clear-penalties")
    assert totals(game) == [90, 40]


@pytest.mark.slow
def test_a_bonus_and_a_warning_need_no_bids_and_outlast_a_misdeal(game, run):
    assert "Bonus to Them: 25 points." in run("bonus --to Them --points 25").said
    assert "are warned" in run("penalty --against Ann --kind warning").said
    run("hand --bids '5 5'")
    save_change(game, misdeal(score(load(game))))
    ran = run(PLAYED)
    assert (totals(game), ran.err, "are warned" in ran.said) == ([90, 65], "", True)


@pytest.mark.slow
def test_a_bonus_needs_points_a_side_and_a_hand(game, run, refused):
    refused("bonus --to Us --points -5", "Points off are a penalty")
    refused("bonus --to Us --points lots", "a bonus is 1 to")
    refused("bonus --to Zed --points 5", "not a player or a side")
    refused("bonus --to Us --points 5 --hand 3", "no hand 3")
    run("bonus --to Us --points 5")
    assert "its bonus does not count" in run("end").said
    refused("bonus --to Us --points 5", "--hand")


@pytest.mark.parametrize("bonus", ['{ to = "N" }', '{ to = "N", points = 0 }', '"N 5"'])
def test_a_wrong_bonus_in_a_file(bonus):
    with pytest.raises(ScorekeeperError, match="hand 1, bonuses"):
        parse_game(f'players = "Ann, Ben"\n[[hands]]\nbonuses = [{bonus}]')


@pytest.mark.parametrize(
    ("hand", "rules", "idle"),
    [
        (("nil 3 4 3 / 2 3 4 4", ("Ann", "give-3")), "solo", 1),
        (("8 5 / 6 7", ("Ann", "lose-2")), "standard", 1),
        (("7 5", ("Ann", "set"), ("Cat", "set")), "standard", 1),
        (("7 5", ("Ann", "set")), "standard", 0),
        (("7 5 / 8 5", ("Ann", "give-1")), "standard", 0),
        (("7 5 / 7 6", ("Ann", "lose-game")), "standard", 0),
        (("7 5 / 7 6", ("Ann", "warning")), "standard", 0),
    ],
)
def test_penalties_that_change_nothing(hand, rules, idle):
    assert len(list(idle_penalties(sheet_of(hand, rules=rules), 1))) == idle


@pytest.mark.slow
def test_the_warning_comes_once_when_the_hand_is_scored(run):
    run("new --players Ann,Ben,Cat")
    run("hand --bids 'nil 7 7'")
    assert not run("penalty --against Ann --kind give-3").err
    assert "changes nothing" in run("hand --tricks '3 7 7'").err
    assert not run("edit --note late").err + run("score").err


def test_a_side_set_by_its_nil_pays_for_its_whole_bid_however_short():
    house = {"set_points_per": "trick-short", "failed_nil_sets_side": True}
    for tricks in ("1 4 4 4", "1 5 3 4"):
        assert sheet_of(f"nil 3 4 3 / {tricks}", **house).sides[0].score == -139
