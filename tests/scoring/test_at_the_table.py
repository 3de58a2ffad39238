"""Ordinary input that could be misread, through the commands."""

from pathlib import Path

import pytest

from scorekeeper import load, score

pytestmark = pytest.mark.slow
TABLE = "new --players Ann,Ben,Cat,Dev --teams Us,Them"


def standing():
    return [(side.score, side.bags) for side in score(load("game.toml")).sides]


def test_points_must_be_a_number(run, game, refused):
    run('hand --bids "7 5"')
    refused("penalty --against Ben --points set", "takes a number", "--kind")


def test_an_offence_with_no_price_is_refused(run, refused):
    run(f"{TABLE} --set penalties.talk=30")
    refused("penalty --against Ben --offence tlak", "no price", "Did you mean talk?")


@pytest.mark.parametrize(
    ("second", "warned"),
    [
        ("--against Ben --points 30", True),
        ("--against Ben --points 20 --reason talk", True),
        ("--against Ben --points 20", False),
        ("--against Ben --points 30 --reason late", False),
        ("--against Dev --points 30", False),
    ],
)
def test_the_same_penalty_twice_is_warned_of(second, warned, run, game):
    run('hand --bids "7 5" --tricks "7 6"')
    assert not run("penalty --hand 1 --against Ben --points 30").err
    assert not run("penalty --hand 1 --against Ben --points 5 --reason talk").err
    assert ("already had this penalty" in run(f"penalty --hand 1 {second}").said) == warned
    assert len(load(game).hands[0].penalties) == 3


def test_a_points_penalty_before_the_bidding(run, game, refused):
    refused("penalty --against Ben --kind give-3", "no hand is bid")
    assert "lose 30 points" in run("penalty --against Ben --points 30").said
    run('hand --bids "7 5" --tricks "7 6"')
    assert standing() == [(70, 0), (21, 1)]


def test_only_points_outlast_a_hand_that_is_thrown_in(run):
    run(f"{TABLE} --set first_hand_bids_itself=true --set after_misdeal=next-dealer")
    run("penalty --against Ann --kind give-3")
    run("penalty --against Ben --points 30")
    run("play", typed="misdeal\n")
    assert "dealt by Ann" in run('hand --tricks "7 6"').said
    assert standing() == [(70, 0), (30, 0)]


def test_play_deals_again_when_the_table_bids_too_little(run):
    run(f"{TABLE} --set table_bid_min=11")
    run("play", typed="2\n2\n2\n2\n3\n3\n3\n3\n7\n")
    assert standing() == [(61, 1), (60, 0)]


def test_a_start_with_no_bags_says_how_to_give_them(run):
    said = run(f'{TABLE} --start "351 468"').said
    assert "no bags" in said and "351/1 468/8" in said
    assert standing() == [(351, 0), (468, 0)]


@pytest.mark.parametrize("options", ['"351/0 468/0"', '"350 460"', '"351 468" --rules tournament'])
def test_a_start_that_cannot_be_misread_gets_no_warning(options, run):
    assert not run(f"{TABLE} --start {options}").err


def test_a_start_past_the_target_asks_for_no_bid(run):
    said = run(f'{TABLE} --start "520/0 100/0"').said
    assert "Us must only stay on 500 or more" in said and "must bid" not in said


def test_both_ways_to_go_out(run):
    assert "Us must bid 12, or 2 with a nil." in run(f'{TABLE} --start "384/4 0/0"').said


def test_once_the_bids_are_in_each_side_is_told_what_it_needs(run):
    run(f'{TABLE} --start "428/0 0/0"')
    assert run('hand --bids "7 5"').out.splitlines()[-2:] == [
        "Us: 7 to make it, 9 to set Them, 9 to go out.",
        "Them: 5 to make it, 7 to set Us.",
    ]


def test_end_says_that_it_drops_a_bid_hand(run, game):
    run('hand --bids "7 5" --tricks "7 6"')
    run('hand --bids "4 4"')
    assert "Hand 2 was bid but not played, so it does not count." in run("end").said


def test_time_is_called_once(run, refused):
    run(f"{TABLE} --set tie_at_time=play-on")
    run("end")
    refused("end", "already called")
    assert "Winner: Them" in run("end --winner Them").said


def test_setting_a_rule_without_game_says_that_nothing_changed(run, game):
    before = Path(game).read_bytes()
    said = run("rules game.toml --set target=400").said
    assert "nothing was changed" in said and "--game game.toml" in said
    assert Path(game).read_bytes() == before


def test_two_bag_penalties_count_the_bags_once(run):
    run(f'{TABLE} --start "0/9 0/0"')
    said = run('hand --bids "1 1" --tricks "13 0"').said
    assert "reached 21 bags" in said and said.count("reached") == 1
    assert standing()[0] == (10 + 12 - 200, 1)
