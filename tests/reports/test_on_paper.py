"""Score slips, large tables, and names that are written from right to left."""

import json
import re
from itertools import accumulate
from pathlib import Path

import pytest

from scorekeeper.formats.direction import ISOLATES, shown

from ..support import EXAMPLES
from .reading import Html, pdf_pages, png_size

DAN, RUTH, OMAR = "דן", "רות כהן", "عمر"


def slip(run, name):
    return Html(run(["summary", EXAMPLES / "rules" / name, "--blank", "--format", "html"]).out).said


def test_a_rules_file_makes_a_score_slip_on_one_page(run):
    said = slip(run, "timed-tournament.toml")
    assert said.count("Thirty-Minute Tournament: score slip") == 2  # the title and the heading
    for words in ("Round _", "Table _", "Team 1 Team 2 Names", "Signature", "Rules in force"):
        assert words in said
    assert "Sets (out on 2) □ □ □ □" in said and "Bags" not in said
    run(["summary", EXAMPLES / "rules/timed-tournament.toml", "--blank", "--output", "slip.pdf"])
    assert pdf_pages("slip.pdf") == 1


def test_the_tables_of_a_slip_line_up(run):
    page = run(["summary", EXAMPLES / "rules/house.toml", "--blank", "--format", "html"]).out
    for columns in re.findall("<colgroup>.*", page):
        edges = accumulate(map(float, re.findall(r"([\d.]+)%", columns)))
        assert {18, 59, 100} <= set(map(round, edges))
    assert page.count("<colgroup>") == 4


def test_an_empty_sheet_needs_no_file(run):
    run("summary --blank -o sheet.pdf")
    assert pdf_pages("sheet.pdf") == 1
    assert "Team 1 Team 2" in run("summary --blank").said
    assert "Player 4" in run("summary solo --blank --format markdown").said
    assert "no such" in run("summary friday.toml --blank", 2).said.lower()


def test_a_report_given_as_the_game_points_to_output(run, game):
    for _ in range(2):
        assert "scorekeeper summary --output friday.html" in run("summary friday.html", 2).said
        run("summary -o friday.html")


def test_a_slip_has_only_what_its_rules_need(run):
    house = slip(run, "house.toml")
    assert "Bags" in house and "□" not in house
    assert "Player 4" in slip(run, "two-players.toml")
    assert re.search(r" 6 7 Team 1 Team 2 Sets", slip(run, "club.toml"))  # it ends after 7 hands


@pytest.mark.parametrize(
    ("players", "tricks"),
    [
        ("Ann,Ben,Cat,Dev,Eve", "3 2 2 2 1"),
        ("Ann,Ben,Cat,Dev,Eve,Fay", "3 1 1 1 1 1"),
        ("Ann and Dev vs Ben and Eve vs Cat and Fay", "3 1 1 1 1 1"),
        ("Ann and Cat and Eve vs Ben and Dev and Fay", "3 1 1 1 1 1"),
    ],
)
def test_every_side_of_a_large_table_is_on_every_page(players, tricks, run, monkeypatch):
    run(["new", "--players", players, "--set", "penalties.talk=warning"])
    for _ in range(2):
        run(["hand", "--bids", tricks, "--tricks", tricks])
    run("bonus --to Eve --hand 1 --points 90 --reason 'first nine'")
    run("penalty --against Ben --hand 2 --offence talk")
    sides = json.loads(run("summary --format json").out)["sides"]
    page = run("summary --format html").out
    assert len(set(re.findall(r"<polyline[^>]*dasharray=\"(.*?)\"", page))) == len(sides)
    assert len(re.findall(r'scope="colgroup">\w', page)) == len(sides) and "bid/took" not in page
    for width in (45, 80, 200):
        monkeypatch.setenv("COLUMNS", str(width))
        ran = run("summary")
        assert max(map(len, ran.out.splitlines())) <= width
        key = re.search(r" (o Ann.*), \* close", ran.said)[1].split(", ")
        assert [each[2:] for each in key] == [side["name"] for side in sides]
        assert "A bonus awarded" in ran.said and "bonus to Eve" in ran.said and "warned" in ran.said
    assert all(side["name"] in run("summary --blank --format markdown").out for side in sides)
    assert not run("summary --output card.png").err and png_size("card.png")[0] == 1080


@pytest.mark.parametrize(
    "marked",
    [
        f"<{DAN}> 120, <{RUTH}> -50.",
        f"Nils made: <{DAN}>, <{OMAR}> (2).",
        f"<{DAN} & {RUTH}> v <{OMAR}> & Sam",
        f"<{DAN}> (<{RUTH} & {OMAR}>)",
        f"Hand 1: <{DAN}, {RUTH}>!",
        "Zoë 120, 李 50",
    ],
)
def test_right_to_left_names_are_isolated(marked):
    assert shown(re.sub("[<>]", "", marked)) == marked.translate(str.maketrans("<>", ISOLATES))


def test_people_get_isolated_names_and_programs_get_them_as_typed(run):
    run(["new", "--players", f"{DAN},{RUTH},{OMAR}"])
    run("hand --bids '5 5 5' --tricks '6 6 5'")
    for kind in ("text", "chat", "markdown", "html"):
        out = run(f"summary --format {kind}").out
        assert OMAR.join(ISOLATES) in out and not re.search(rf"{DAN} [-+\d]", out)
    assert f"&nbsp;{DAN.join(ISOLATES)}</span>" in out  # the chart's key
    for kind in ("json", "csv"):
        assert not re.search(f"[{ISOLATES}]|u2067", run(f"summary --format {kind}").out)
    Path("game.toml").rename(f"{DAN}.toml")
    assert f"Started {DAN}-2.toml" in run(f"new {DAN}-2.toml").out  # it may be copied
