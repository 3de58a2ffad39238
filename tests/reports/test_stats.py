import csv
import io
import json
import os
import shutil
from pathlib import Path

import pytest

from ..support import EXAMPLES

HAND = 'hand --bids "3 2 4 2" --tricks "8 5"'
HEAD = "Team A,Score A,Team B,Score B\n"
LEAGUE = EXAMPLES / "league"


def test_stats_count_what_they_can_read(run, game):
    run('hand --bids "3 nil 4 2" --tricks "4 0 5 4"')
    run(f"{HAND} --substitute Ben=Eve")
    run("end")
    run("new other.toml --players cat,Dev,ANN,Ben")
    run('hand other.toml --bids "9 2" --tricks "8 5"')
    shutil.copy(EXAMPLES / "rules/club.toml", ".")
    Path("torn.toml").write_text("players = [")
    ran = run("stats . game.toml --format json", 2)
    stats = json.loads(ran.out)
    assert (stats["games"], stats["unreadable"]) == (2, ["torn.toml"]) and "torn.toml" in ran.err
    rows = {row.pop("name"): list(row.values()) for row in stats["players"] + stats["partnerships"]}
    assert rows["Ann"] == rows["Ann & Cat"] == [2, 0, 3, 53, 3, 2, 0, 0, 3, 17.7]
    assert rows["Ben"] == [2, 1, 2, 145, 2, 2, 1, 1, 5, 72.5]
    assert rows["Eve"] == [1, 1, 1, 41, 1, 1, 0, 0, 1, 41.0]
    assert "player,Eve,1,1,1,41,1,1,0,0,1,41.0" in run("stats game.toml --format csv").out


def stats_json(run, line):
    return json.loads(run(f"stats {line} --format json").out)


def play(run, name, options, tricks="8 5"):
    run(f"new {name} {options}")
    run(f'hand {name} --bids "7 5" --tricks "{tricks}"')
    run(f"end {name}")


def test_a_league_of_results_and_games(run):
    stats = json.loads(run(["stats", LEAGUE, "--format", "json"]).out)
    keys = ["name", "played", "won", "lost", "drawn", "points_for", "points_against"]
    assert stats["games"] == 8 and all(list(team) == keys for team in stats["teams"])
    assert [list(team.values()) for team in stats["teams"]] == [
        ["Jokers", 5, 2, 2, 1, 1516, 1357],
        ["Aces", 4, 2, 2, 0, 1564, 1595],
        ["Kings", 3, 2, 1, 0, 908, 787],
        ["Night Owls", 4, 1, 2, 1, 1583, 1832],
    ]


@pytest.mark.parametrize("kind", ["text", "chat", "markdown", "html"])
def test_the_table_says_what_broke_a_tie(kind, run):
    assert "Aces above Kings, by head-to-head." in run(["stats", LEAGUE, "--format", kind]).said


def test_head_to_head_in_each_form(run):
    def asked(kind):
        return run(["stats", LEAGUE, "--head-to-head", "--format", kind])

    assert "1 Jokers x 2-0 0-1 0-1-1" in asked("text").said
    assert "(2-0 v Aces, 0-1 v Kings, 0-1-1 v Night Owls)" in asked("chat").said
    against = json.loads(asked("json").out)["teams"][0]["against"]
    assert {"name": "Night Owls", "won": 0, "lost": 1, "drawn": 1} in against
    jokers = next(csv.DictReader(io.StringIO(asked("csv").out)))
    assert ",".join(jokers.values()) == "team,Jokers,5,2,,1516,,,,,,,1,2,1,1357,159,,2,0,0"


def test_a_grid_too_wide_is_a_list(run):
    Path("a.csv").write_text(HEAD + "".join(f"T{n},5,T{n + 1},3\n" for n in range(30)))
    assert "T7 0-1 v T6, 1-0 v T8" in run("stats a.csv --head-to-head").said


def test_the_csv_of_game_files_keeps_its_rows_and_columns(run):
    play(run, "a.toml", "--players Ann,Ben,Cat,Dev --teams Us,Them")
    head, *rows = run("stats a.toml --format csv").out.splitlines()
    assert head == (
        "kind,name,games,wins,hands,points,contracts,contracts_made,nils,nils_made,bags,"
        "points_per_hand"
    )
    assert [row.split(",")[0] for row in rows] == ["player"] * 4 + ["partnership"] * 2


def test_teams_whose_players_have_no_names_are_kept_apart(run):
    play(run, "a.toml", "--teams Aces,Kings")
    play(run, "b.toml", "--teams Jokers,ACES", tricks="6 7")
    stats = stats_json(run, ".")
    pairs = [(each["name"], each["games"], each["wins"]) for each in stats["partnerships"]]
    assert pairs == [("Aces", 2, 2), ("Kings", 1, 0), ("Jokers", 1, 0)]
    assert not stats["players"]


def test_only_finished_games_are_in_the_table(run, game):
    run(HAND)
    assert "1 unfinished game" in run("stats").said and not stats_json(run, "")["teams"]
    assert "is for named teams" in run("stats --head-to-head").said


def test_a_pair_with_no_team_name_counts_if_the_results_name_it(run):
    play(run, "a.toml", "--players Ann,Ben,Cat,Dev")
    play(run, "b.toml", "--players Eve,Fay,Gus,Hal")
    assert not stats_json(run, ".")["teams"]
    Path("results.csv").write_text(f"{HEAD}cat & ann,500,Kings,300\n")
    teams = {team["name"]: team["played"] for team in stats_json(run, ".")["teams"]}
    assert teams == {"cat & ann": 2, "Ben & Dev": 1, "Kings": 1}


def test_subfolders_are_read_but_not_hidden_ones_or_our_own_reports(run):
    for name in ("a.toml", ".bin/c.toml", "week 1/table/b.toml"):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(EXAMPLES / ("three-players.toml" if "b." in name else "finished.toml"), name)
    for ending in ("csv", "txt", "md", "html"):
        run(f"stats . --output league.{ending}")
    run("summary a.toml --output a.csv")
    ran = run("stats .")
    assert "over 2 games" in ran.said and not ran.err
    Path("dues.csv").write_text("Team 1,Paid\n")
    assert "dues.csv is not counted" in run("stats .").said
    assert 'the headings "Team 1" and "Paid"' in run("stats dues.csv", 2).said


@pytest.mark.skipif(os.name != "posix", reason="needs symbolic links")
def test_a_link_back_up_counts_nothing_twice(run):
    shutil.copy(EXAMPLES / "finished.toml", "a.toml")
    Path("again").symlink_to(".")
    assert stats_json(run, ".")["games"] == 1


def test_a_near_miss_is_a_warning(run):
    Path("a.csv").write_text(HEAD + "Aces,5,Kings,3\n" * 2 + "Aces,5,Knigs,3\n")
    assert '"Knigs" (1 game) and "Kings" (2 games) count as two teams' in run("stats a.csv").said
