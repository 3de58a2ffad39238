"""To accept a change in the snapshots: REFRESH=1 pytest tests/reports"""

import csv
import io
import json
import os
import re
from html.parser import HTMLParser
from pathlib import Path

import pytest
import tomli_w
from markdown_it import MarkdownIt

from ..support import EXAMPLES

FORMATS = {"text": "txt", "json": "json", "markdown": "md", "csv": "csv", "html": "html"}
GAMES = pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.toml")), ids=lambda p: p.stem)


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.text = set(), ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.text += data


@GAMES
@pytest.mark.parametrize("kind", FORMATS)
def test_snapshot(example, kind, run):
    snapshot = Path(__file__).parent / "snapshots" / f"{example.stem}.{FORMATS[kind]}"
    out = run(["summary", example, "--format", kind]).out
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
        ("html", r'class="total">(-?\d+)<'),
    ]:
        assert re.findall(pattern, out[kind])[-len(totals) :] == totals


def test_no_player_figure_is_invented_from_a_side_total(run, game):
    run('hand --bids "7 5" --tricks "8 5"')
    assert "Players" not in run("summary").out
    run('hand --bids "3 2 4 2" --tricks "8 5"')
    assert "Ann bid 3 in 1 hand." in run("summary").said


def test_names_and_notes_stay_text(run):
    names = ["[bold red]x[/]", "<script>alert(1)</script>", "=1+1;@A1", "*a*|_b_ `c` &amp;"]
    note = "\x1b[2J\x9b1m\u202e[a](https://example.com) :smile:\n# h"
    hand = {"bids": "9 3 nil 3", "tricks": "1 4 4 4", "note": note}
    document = {"players": names, "teams": ["-Us", "1. Them"], "hands": [hand]}
    Path("game.toml").write_text(tomli_w.dumps(document), "utf-8")
    out = {kind: run(f"summary --format {kind}").out for kind in FORMATS}
    others = [run(line).out for line in ("score", "explain", "stats", "stats --format csv")]
    assert not any(re.search("[\x1b\x9b\u202e]", text) for text in [*out.values(), *others])
    markdown = Page(MarkdownIt("commonmark").enable("table").render(out["markdown"]))
    for text in (out["text"], Page(out["html"]).text, markdown.text):
        assert all(name in text for name in [*names, ":smile:"])
    assert not {"script", "a", "em", "code", "ol"} & (markdown.tags | Page(out["html"]).tags)
    first, _ = csv.DictReader(io.StringIO(out["csv"]))
    assert (first["side"], first["points"]) == ("'-Us", "-186")
    assert not re.search(r"[,;\"][=@]", out["csv"] + others[-1])


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.HTML", "<!DOCTYPE"),
        ("a.md", "# Spades"),
        ("a.csv", "\ufeffhand,"),
        ("a.json", "{"),
        ("a.txt", "Spades"),
    ],
)
def test_the_ending_picks_the_format(name, start, run, game, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    run(f"summary --output {name}")
    assert Path(name).read_text("utf-8").startswith(start)


def test_output_never_overwrites_a_game(run, game, refused):
    run("new saved.txt")
    for name in ("game.toml", "saved.txt", "new.toml"):
        refused(f"summary --format json --output {name}", "never overwrites")
    refused("summary --output sheet.pdf", "--format")
    refused("summary --output nowhere/sheet.md", "could not save")
