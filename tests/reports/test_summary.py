"""To accept a change in the snapshots: REFRESH=1 pytest tests/reports"""

import csv
import io
import json
import os
import re
from pathlib import Path

import pytest

from ..support import EXAMPLES
from .reading import Html

FORMATS = {"text": "txt", "json": "json", "markdown": "md", "csv": "csv", "html": "html"}
GAMES = pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.toml")), ids=lambda p: p.stem)


@GAMES
@pytest.mark.parametrize("kind", FORMATS)
def test_snapshot(example, kind, run):
    snapshot = Path(__file__).parent / "snapshots" / f"{example.stem}.{FORMATS[kind]}"
    out = run(["summary", example, "--format", kind]).out
    out = re.sub("<style>.*</style>\n", "", out, flags=re.DOTALL)  # the browser's tests judge that
    if os.environ.get("REFRESH"):
        snapshot.write_text(out, "utf-8")
    assert out == snapshot.read_text("utf-8")


@GAMES
def test_every_format_carries_the_same_totals(example, run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")  # the layout in which totals stand before their bags
    out = {kind: run(["summary", example, "--format", kind]).out for kind in FORMATS}
    totals = [
        str(side["total"]) for hand in json.loads(out["json"])["hands"] for side in hand["sides"]
    ]
    assert [row["total"] for row in csv.DictReader(io.StringIO(out["csv"]))] == totals
    for kind, pattern in [
        ("text", r"(-?\d+) \(\d+\)"),
        ("markdown", r"\*\*(-?\d+)\*\*"),
        ("html", r'class="strong">(-?\d+)<'),
    ]:
        assert re.findall(pattern, out[kind])[-len(totals) :] == totals


def test_no_player_figure_is_invented_from_a_side_total(run, game):
    run('hand --bids "7 5" --tricks "8 5"')
    assert "Players" not in run("summary").out
    run('hand --bids "3 2 4 2" --tricks "8 5"')
    assert "Ann bid 3 in 1 hand." in run("summary").said


def test_figures_line_up_whatever_their_marks(run):
    lines = run(["summary", EXAMPLES / "tournament.toml"]).out.splitlines()
    ends = {
        list(re.finditer(r"Pts|[-+]\d\d+(?= +[A-Z]* +-?\d+ +\d+$)", line))[-1].end()
        for line in (lines[4], *lines[6:10])
    }
    assert len(ends) == 1


def test_on_a_phone_the_marks_are_words(run):
    page = run(["summary", EXAMPLES / "finished.toml", "--format", "html"]).out
    phone = Html(re.search(r'<div class="sheet narrow">.*?</div>', page, re.DOTALL)[0])
    assert "Hand 5, dealt by Dev Us (set, nil failed) 4+nil 3+2 -138 99 9" in phone.said
    assert "Us (nil made) blind nil+5 0+5 +250" in phone.said


def test_a_blank_sheet_has_the_names_and_rules_and_no_hands(run, game, refused):
    run("rules --game game.toml --set target=350")
    run('hand --bids "7 5" --tricks "8 5"')
    page = run("summary --blank --format html").out
    said = Html(page).said
    assert "Us (Ann & Cat) Them (Ben & Dev)" in said and "Play to 350" in said
    assert re.search(r"Bags (.*) Rules in force", said)[1].endswith(
        " ".join(map(str, range(1, 16)))
    )
    assert "71" not in said
    assert "Them (Ben & Dev)" in run("summary --blank").said
    refused("summary --blank --format json", "html")
    refused("summary --blank --output blank.csv", ".pdf")


def test_the_lead_can_pass_to_sides_that_are_level(run):
    run("new --players Ann,Ben,Cat")
    for tricks in ("7 5 5", "1 8 8"):
        run(["hand", "--bids", tricks, "--tricks", tricks])
    assert "The lead changed once, to Ben and Cat in hand 2." in run("summary").said
