"""Five and six at the table, fewer cards, and what a side is called."""

import json
from pathlib import Path

import pytest

from scorekeeper import ScorekeeperError, check, load, score
from scorekeeper.actions.starting import Plan, plan_game
from scorekeeper.notation.names import LineUp
from scorekeeper.reports.phrases import prospects
from scorekeeper.scoring.comparison import rescored
from scorekeeper.storage.reader import parse_game

from ..support import scores, sheet_of

FIVE, SIX = "Ann,Ben,Cat,Dev,Eve", "Ann,Ben,Cat,Dev,Eve,Fay"
PAIRS = "Ann and Dev vs Ben and Eve vs Cat and Fay"
THREES = "Ann, Cat and Eve vs Ben, Dev and Fay"
PAIR_NAMES = ("Ann & Dev", "Ben & Eve", "Cat & Fay")
THREE_NAMES = ("Ann & Cat & Eve", "Ben & Dev & Fay")


def planned(players, *settings, **more):
    return plan_game(Plan(players=players, settings=settings, **more))


@pytest.mark.parametrize(
    ("players", "settings", "sides", "tricks", "unseen"),
    [
        (FIVE, "", 5, 10, 2),
        (FIVE, "removed_cards=2C,2D", 5, 10, 0),
        (FIVE, "removed_cards=2C,2D,2H", 5, 9, 4),
        (FIVE, "deck=jokers", 5, 10, 4),
        (SIX, "", 6, 8, 4),
        (SIX, "partnerships=true", 3, 8, 4),
        (PAIRS, "", 3, 8, 4),
        (THREES, "deck=jjdd", 2, 9, 0),
        (THREES, "cards_each=7", 2, 7, 10),
        ("Ann,Ben,Cat,Dev", "top_trumps=BJ,LJ cards_each=13", 2, 13, 2),
        ("Ann,Ben,Cat", "cards_each=16", 3, 16, 3),
        ("Ann,Ben", "cards_each=10", 2, 10, 32),
    ],
)
def test_the_deal(players, settings, sides, tricks, unseen):
    shape = planned(players, *settings.split()).seating.shape
    assert (len(shape.sides), shape.tricks, shape.unseen) == (sides, tricks, unseen)


@pytest.mark.parametrize(
    ("players", "settings", "reason"),
    [
        (f"{SIX},Gus", "", "2 to 6 players, not 7"),
        (FIVE, "partnerships=true", "5 players cannot form partnerships"),
        ("Ann vs Ben vs Cat vs Dev", "partnerships=true", "one player each"),
        (FIVE, "nil_exchange=2", "needs a partner"),
        (SIX, "team_bids=true", "name the sides"),
        (THREES, "nil_exchange=2", "nil_exchange needs exactly one partner"),
        (THREES, "bid_rule=suicide", "bid_rule needs exactly one partner"),
        (THREES, "both_nil=joint", "both_nil needs exactly one partner"),
        (PAIRS, "min_contract=9", "a hand has only 8 tricks"),
        (THREES, "min_bid=3 nil_points=false", "calls for a bid of 9"),
        (FIVE, "cards_each=11", "too few for 5 players to have 11 each"),
    ],
)
def test_a_table_that_cannot_be_played(players, settings, reason):
    with pytest.raises(ScorekeeperError, match=reason):
        planned(players, *settings.split())


def test_three_pairs_may_play_rules_for_one_partner():
    assert planned(PAIRS, rules="deluxe").rules.nil_exchange == 3
    assert planned(PAIRS, rules="suicide").seating.side_names == PAIR_NAMES


def test_the_next_game_has_partners_or_not_as_its_line_up_needs():
    five, threes = planned(FIVE), planned(THREES)
    assert planned(None, last=threes).seating.side_names == THREE_NAMES
    assert planned("Ben,Ann,Cat,Dev,Eve,Fay", last=threes).sides == 2
    assert planned(PAIRS, last=five).seating.side_names == PAIR_NAMES
    assert planned(LineUp(("Ann", "Ben", "Cat", "Dev"), 2), last=five).rules.partnerships
    assert planned(FIVE, last=threes).agreement.name == "solo"
    assert planned(None, "partnerships=false", last=threes).sides is None
    assert planned(SIX, teams="Us,Them").seating.members(0) == ("Ann", "Cat", "Eve")


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        (f'players = "{PAIRS}"', PAIR_NAMES),
        (f'players = "{SIX}"\nsides = 2', THREE_NAMES),
        (f'players = "{SIX}"\nSides = "3"', PAIR_NAMES),
        (f'players = "{SIX}"\nteams = ["A", "B", "C"]', ("A", "B", "C")),
        (f'players = "{SIX}"', tuple(SIX.split(","))),
    ],
)
def test_a_file_says_the_sides_in_any_of_three_ways(text, sides):
    assert parse_game(text).seating.side_names == sides


@pytest.mark.parametrize(
    "text",
    [
        f'players = "{SIX}"\nsides = 4',
        f'players = "{SIX}"\nsides = "pairs"',
        f'players = "{FIVE}"\nsides = 2',
        f'players = "{PAIRS}"\nsides = 2',
        f'players = "{PAIRS}"\nrules = "solo"',
        f'players = "{SIX}"\nsides = 3\nteams = ["Us", "Them"]',
    ],
)
def test_a_file_whose_sides_do_not_fit_is_refused(text):
    with pytest.raises(ScorekeeperError, match=r"sides|teams|partnerships"):
        parse_game(text)


def test_the_new_seats_take_no_name_from_anybody():
    game = planned("Fifth,Sixth,Seat 5,F")
    assert [game.seating.seat(name) for name in game.players] == [0, 1, 2, 3]
    six = planned(SIX).seating
    assert [six.find_seat(each) for each in ("5", "fifth", "w", "Seat 6")] == [None, None, 3, 5]


def test_a_side_of_three_pools_its_bids_beside_two_nils():
    sheet = sheet_of("nil 2 nil 1 3 1 / 0 2 1 1 3 1", players=THREES)
    assert [(side.score, side.bags) for side in sheet.sides] == [(31, 1), (40, 0)]
    deluxe = next(each for each in rescored(sheet) if each.sheet.game.agreement.name == "deluxe")
    assert not deluxe.differences


def test_among_three_pairs_nobody_gains_the_tricks_given_up():
    assert scores(("3 3 3 / 3 3 2", ("Ann", "give-1")), players=PAIRS) == [-30, 30, -30]


def test_what_each_of_three_pairs_needs():
    sheet = sheet_of("3 2 2", players=PAIRS, start={"Ann": 468})
    assert list(prospects(sheet)) == [
        "Ann & Dev: 3 to make it, 5 to go out.",
        "Ben & Eve: 2 to make it.",
        "Cat & Fay: 2 to make it.",
    ]


def test_mirror_bids_may_miss_the_spades_that_were_left_over():
    assert not sheet_of("3 3 3 2 1", players=FIVE, rules="mirror").warnings
    assert sheet_of("3 3 3 3 2", players=FIVE, rules="mirror").warnings


@pytest.mark.parametrize(
    ("lines", "verdict"),
    [
        ("1. Ann: 2C", "legal"),
        ("1. Ann: 4C", "undecided"),
        ("1. Ann: 5C", "illegal"),  # only two cards are left over
        ("1. Ann: 3C\nEve holds: 2C", "illegal"),
        ("1. Ann: 3C 2C", "illegal"),
        ("1. Ann: 2H", "illegal"),
    ],
)
def test_the_lowest_club_may_be_among_the_cards_left_over(lines, verdict):
    ruling = check(f"players: {FIVE}\n{lines}", settings={"first_lead": "lowest-club"})
    assert ruling.verdict == verdict


def test_the_referee_names_the_sixth_seat():
    ruling = check(f"players: {PAIRS}\n1. Ann: KH 3H 4H 5H 6H 2S\nFay holds: 7H")
    assert (ruling.winners, ruling.violations[0].player) == (("6",), "Fay")
    with pytest.raises(ScorekeeperError, match="exactly one partner"):
        check(f"players: {THREES}\nAnn passes: AS")


@pytest.mark.slow
def test_an_unnamed_side_is_called_by_those_who_now_play_for_it(run):
    run("new --players Ann,Ben,Cat,Dev --set target=120")
    run("hand --bids '5 7' --tricks '6 7'")
    run("hand --substitute Ben=Eve --bids 'Ben & Dev=4, Ann & Cat=5'")
    run("edit --bids 'Eve & Dev=7'")
    assert "Winner: Eve & Dev" in run("hand --tricks '6 7'").said
    for command in ("score", "summary", "summary --format chat", "summary --format html"):
        said = run(command).said.replace("&amp;", "&")
        assert "Eve & Dev" in said and "Ben & Dev" not in said
    assert "Ben & Dev: +70" in run("explain --hand 1").said
    data = json.loads(run("summary --format json").out)
    assert data["winner"] == data["hands"][1]["sides"][1]["name"] == "Ben & Dev"
    assert ",Ben & Dev,Eve & Dev," in run("summary --format csv").out
    assert score(load("game.toml")).winner == "Ben & Dev"
    assert "Eve & Dev" not in Path("game.toml").read_text("utf-8")


@pytest.mark.slow
def test_a_side_stays_unnamed_when_the_other_is_given_a_name(run):
    run("new --players Ann,Ben,Cat,Dev")
    run("hand --substitute Ben=Eve --bids '5 7' --tricks '6 7'")
    run("edit --rename 'Ann & Cat=Us'")
    assert "Eve & Don" in run("edit --rename Dev=Don").said
    run("new next.toml --from game.toml")
    assert load("next.toml").teams == ("Us", "Eve & Don")
