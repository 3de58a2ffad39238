"""Names and notes that look like markup, code or formulas."""

import csv
import io
import json
import re
from pathlib import Path

import pytest
import tomli_w
from markdown_it import MarkdownIt

from .reading import Html, needs_pdftotext, pdf_text, png_size

NAMES = ["[bold red]x[/]", "<script>alert(1)</script>", "=1+1;@A1", "*a*|_b_ `c` &amp;"]
TEAMS = ['-Us #panic("x")', "1. Them $x$ // \\"]
NOTE = "\x1b[2J\x9b1m\u202e[a](https://example.com) :smile:\n# h"
REPORTS = pytest.mark.parametrize("report", ["summary", "summary --blank", "stats --head-to-head"])


@pytest.fixture(autouse=True)
def odd_game():
    hand = {"bids": "9 3 nil 3", "tricks": "1 4 4 4", "note": NOTE}
    document = {"players": NAMES, "teams": TEAMS, "hands": [hand], "end": {"reason": NOTE}}
    Path("game.toml").write_text(tomli_w.dumps(document), "utf-8")


@REPORTS
def test_in_html_and_markdown(report, run):
    markdown = run(f"{report} --format markdown").out
    drawn = MarkdownIt("commonmark").enable("table").render(markdown)
    for page in (Html(run(f"{report} --format html").out), Html(drawn)):
        assert all(name in page.said for name in NAMES + TEAMS)
        assert not {"script", "a", "ol"} & page.tags


@needs_pdftotext
@REPORTS
def test_in_a_pdf(report, run):
    assert not run(f"{report} --output a.pdf").err
    said = pdf_text("a.pdf").replace(" ", "")
    assert all(name.replace(" ", "") in said for name in NAMES + TEAMS)


@REPORTS
def test_a_card_is_drawn(report, run):
    assert not run(f"{report} --output a.png").err
    assert png_size("a.png")[0] == 1080


@needs_pdftotext
def test_the_title_and_notes_of_a_rule_sheet(run):
    Path("club.toml").write_text(
        tomli_w.dumps({"rules": "standard", "title": TEAMS[0], "notes": NAMES})
    )
    for ending in ("pdf", "html"):
        run(f"rules club.toml --output rules.{ending}")
    for said in (pdf_text("rules.pdf"), Html(Path("rules.html").read_text("utf-8")).said):
        assert all(each.replace(" ", "") in said.replace(" ", "") for each in [TEAMS[0], *NAMES])


def test_in_the_terminal_and_a_chat(run):
    for line in ("summary", "summary --format chat"):
        assert all(name in run(line).said for name in [*NAMES, *TEAMS, ":smile:"])


def test_no_control_character_gets_through(run):
    kinds = "text chat json markdown csv html".split()
    lines = [f"{command} --format {kind}" for command in ("summary", "stats") for kind in kinds]
    for line in (*lines, "score", "explain"):
        assert not re.search("[\x1b\x9b\u202e]", run(line).out), line
    assert json.loads(run("summary --format json").out)["hands"][0]["note"] == NOTE


def test_a_spreadsheet_runs_no_formula(run):
    summary, stats = run("summary --format csv").out, run("stats --head-to-head --format csv").out
    first, _ = csv.DictReader(io.StringIO(summary))
    assert (first["side"], first["points"]) == (f"'{TEAMS[0]}", "-186")
    assert not re.search(r"[,;\"]([=@]|-Us)", summary + stats)
