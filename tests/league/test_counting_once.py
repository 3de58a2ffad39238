"""A game counts once however many accounts it has, and two games stay two."""

import json
import os
import random
import shutil
from itertools import permutations
from pathlib import Path

import pytest

from scorekeeper.league.notices import Weight, briefs
from scorekeeper.league.season import count_season
from scorekeeper.league.sources import find_sources

from ..support import EXAMPLES

FORM = "Your team,Opposing team,Your score,Their score"
SHEET = "Team A,Team B,Score A,Score B"
GAME = EXAMPLES / "league/week-5.toml"  # Aces 221, Jokers 242, on 2026-12-03


def season(**files):
    """Count these sheets, oldest first, and whatever else is in the folder. Rows end at " | "."""
    for age, (name, text) in enumerate(files.items()):
        Path(f"{name}.csv").write_text(text.replace(" | ", "\n"), "utf-8")
        os.utime(f"{name}.csv", (age, age))
    return count_season(find_sources([Path()]))


def outcome(counted):
    """How many games count, with "?" for each doubt on the page and "!" for each thing left out."""
    doubts, left_out = (
        briefs(counted.notices, each) for each in (Weight.TO_CHECK, Weight.LEFT_OUT)
    )
    return f"{counted.games}{'?' * len(doubts)}{'!' * len(left_out)}"


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (f"{SHEET} | A,B,512,340 | C,D,500,90 | b,a,340,512", "2"),
        (f"Week,{SHEET} | 1,A,B,512,340 | 1,A,B,512,345", "1?"),
        (f"Week,{SHEET} | 1,A,B,512,340 | 1,B,A,512,340", "0!"),
        (f"Week,{SHEET} | 1,A,B,512,340 | 1,A,B,505,350", "2"),
        (f"Week,{SHEET} | 1,A,B,512,340 | 5,A,B,512,340", "2?"),
        (f"Week,Game,{SHEET} | 1,1,A,B,512,340 | 1,2,A,B,512,345", "2"),
        (f"Week 1 | {SHEET} | A,B,512,340 | Week 2 | A,B,512,345", "2"),
        (f"Date,{SHEET} | 11/5,A,B,512,340 | 6 Nov 2026,B,A,340,512", "1"),
        (f"{SHEET} | A,B,512,340 | C,D,500,90 | A,B,512,345", "3"),
        (f"{SHEET} | A,B,2,1 | A,B,2,1", "2"),
        (f"Week,{SHEET} | 1,A,B,W,F | 1,A,B,W,F | 2,A,B,W,F", "2"),
        (f"Week,{FORM} | 1,A,B,512,340 | 2,B,A,340,512", "1"),
        (f"Week,{FORM} | 1,A,B,512,340 | 1,B,A,240,512", "1?"),
        (f"Week,{FORM} | 1,A,B,512,340 | 1,B,A,340,512 | 1,B,A,340,512", "1"),
        (f"Week,{FORM} | 1,A,B,512,340 | 1,A,B,280,505 | 1,B,A,505,280 | 1,B,A,340,512", "2"),
        (f"Week,{FORM} | 1,A,B,512,340 | 1,B,A,505,280", "2"),
        (f"Week,{FORM} | 1,A,B,512,340 | 1,B,A,505,280 | 1,C,D,500,90 | 1,D,C,90,500", "1!"),
        (f"Week,{FORM} | 1,A,B,505,500 | 1,B,A,510,505", "0!"),
        (f"Week,{FORM} | 1,A,B,512,3400 | 1,B,A,340,512", "1?"),
        (f"Week,{FORM},Notes | 1,A,B,512,340 | 1,B,A,340,512,void | 1,A,B,505,330", "1!"),
        (f"Timestamp,{FORM} | 9/11/26 21:10,A,B,512,340 | 9/14/26 8:03,B,A,345,512", "1?"),
        (f"Timestamp,{FORM} | 9/11/26 21:10,A,B,512,340 | 9/18/26 8:03,B,A,345,512", "2"),
        (f"Week,{FORM} | 1,A.,B,512,340 | \uff11,B,A,345,512", "1?"),
        (f"Week,{FORM} | #N/A,A,B,512,340 | 1,B,A,345,512", "1?"),
        (f"Week,{FORM} | 1,A,Bee,512,340 | 1,B,A,340,512", "1?"),
        (f"Week,{FORM} | 1,A,C,512,340 | 2,B,A,340,512", "2"),
        ("Winner,Loser | A,B | A,B", "2"),
        ("Match,Winner,Loser | 1,A,B | 1,A,B | 2,A,B", "2"),
        ("Team,Opponent,Result | A,B,W | B,A,L", "1"),
        ("Date,Team,Opponent,Result | 3/4,A,B,W | 3/4,B,A,W", "0!"),
        ("Date,Team,Opponent,Result | 3/4,A,B,W | 3/11,B,A,L", "2"),
        (f"{SHEET} | A,B,5120,340 | C,D,500,90 | A,C,510,200", "3!"),
        (f"{SHEET} | A,B,512,3400 | C,D,500,90 | A,C,510,200", "2!"),
        (f"{SHEET} | A,B,2040,1340 | C,D,2000,900 | A,C,510,200", "3"),
    ],
)
def test_one_sheet(sheet, expected):
    assert outcome(season(a=sheet)) == expected


def test_an_unbelievable_score_adds_no_points():
    best, *_ = season(a=f"{SHEET} | A,B,5120,340 | C,D,500,90 | A,C,510,200").teams
    assert (best.name, best.won, best.points_for) == ("A", 2, 510)


@pytest.mark.parametrize(
    "rows", ["A,Knigs,512,340 | Kings,A,340,512", "A,Kings,512,340 | Knigs,A,340,512"]
)
def test_a_name_that_one_report_has_wrong(rows):
    teams = season(a=f"{FORM} | Kings,C,500,90 | {rows}").teams
    assert {team.name: team.played for team in teams} == {"A": 1, "Kings": 2, "C": 1}


WEEK = f"{SHEET} | A,B,512,340 | C,D,W,F"
WINS = "Winner,Loser | A,B | A,B | C,D"


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"a": WEEK, "a (1)": WEEK}, "2"),
        ({"a": WEEK, "Copy of a": f"{WEEK} | A,C,500,90"}, "3"),
        ({"a": f"{WEEK} | A,C,500,90", "a (1)": WEEK}, "3"),
        ({"a": WEEK, "a (1)": WEEK.replace("512,340", "340,512")}, "2!"),
        ({"a": WEEK, "a (1)": f"{SHEET} | A,B,505,120 | A,C,500,90"}, "4"),
        ({"week 1": WEEK, "all": f"{SHEET} | A,C,500,90 | C,D,W,F | B,A,340,512"}, "3"),
        ({"a": WINS, "b": f"{WINS} | A,B"}, "4"),
        ({"week 1": "Winner,Loser | A,B", "week 2": "Winner,Loser | A,B"}, "2"),
        ({"week 1": f"{SHEET} | A,B,512,340", "week 2": f"{SHEET} | A,B,512,345"}, "2"),
        ({"a": f"{WEEK} | A,C,x,90", "a (1)": f"{WEEK} | A,C,500,90"}, "3"),
    ],
)
def test_several_sheets(files, expected):
    assert outcome(season(**files)) == expected


@pytest.mark.parametrize(
    ("sheet", "expected"),
    [
        (f"{SHEET} | Jokers,Aces,242,221", "1"),
        (f"Date,{SHEET} | 3/12/2026,Aces,Jokers,220,242", "1?"),
        (f"Date,{SHEET} | 12/3/2026,Aces,Jokers,242,221", "0!"),
        (f"Date,{SHEET} | 12/10/2026,Aces,Jokers,220,242", "2"),
        (f"Date,{SHEET} | 12/3/2026,Aces,Jokers,500,100", "2"),
        (f"{SHEET},Notes | Aces,Jokers,221,242,void", "0!"),
        ("Winner,Loser | Jokers,Aces | Jokers,Aces", "2"),
        ("Date,Winner,Loser | Dec 3,Aces,Jokers", "0!"),
    ],
)
def test_a_game_file_that_also_has_a_row(sheet, expected):
    shutil.copy(GAME, "game.toml")
    counted = season(a=sheet)
    assert outcome(counted) == expected
    assert len(counted.players) == (4 if counted.games else 0)
    if counted.games == 1:
        assert [team.points_for for team in counted.teams] == [242, 221]


def test_copies_of_a_game_file_count_once_for_its_players_too(run):
    text = GAME.read_text()
    Path("a.toml").write_text(text)
    Path("sent by Eve.toml").write_text(text)
    Path("a (1).toml").write_text(text[: text.rindex("[[hands]]")])
    Path("the other pair's.toml").write_text(text.replace('dealer = "Fay"', 'dealer = "Ann"'))
    stats = json.loads(run("stats . --format json").out)
    assert (stats["games"], stats["unfinished"]) == (1, 0)
    assert {player["games"] for player in stats["players"]} == {1}


@pytest.mark.parametrize("seed", range(5))
def test_a_season_on_a_form_comes_out_as_it_was_played(seed):
    """Most games have two reports, which come late, in any order, and sometimes miscopied."""
    rng, rows, wins = random.Random(seed), [], dict.fromkeys("ABCDEF", 0)
    for week, (winner, loser) in enumerate(permutations(wins, 2)):
        high, low = rng.randint(500, 560), rng.randint(-100, 480)
        wins[winner] += 1
        slip = rng.choice([0, 0, 0, 5, -100])
        reports = [
            f"{week},{winner},{loser},{high},{low}",
            f"{week},{loser},{winner},{low + slip},{high}",
        ]
        rows += rng.sample(reports, rng.choice([1, 2, 2, 2]))
    rng.shuffle(rows)
    counted = season(a=" | ".join([f"Week,{FORM}", *rows]))
    assert counted.games == 30 and {team.name: team.won for team in counted.teams} == wins
