import io
import json
import random
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from scorekeeper import load, score
from scorekeeper.formats import as_csv, as_html, as_json, as_markdown
from scorekeeper.formats.terminal import Screen
from scorekeeper.game.model import Game
from scorekeeper.reports.comparison import comparison
from scorekeeper.reports.rule_sheet import rule_sheet
from scorekeeper.reports.score_sheet import score_sheet
from scorekeeper.reports.scoreboard import explained_game, standing
from scorekeeper.reports.summary import summarise
from scorekeeper.scoring.comparison import rescored
from scorekeeper.storage.saving import create_game

from ..strategies import agreements, games
from ..support import PLAYERS


@given(games())
def test_items_add_up_to_totals(game):
    sheet = score(game)
    for index, side in enumerate(sheet.sides):
        total, bags = game.start.sides[index][:2] if game.start else (0, 0)
        for hand in sheet.hands:
            scored = hand.sides[index]
            total += sum(item.points for item in scored.items)
            paid = sum(item.kind == "bag-penalty" for item in scored.items)
            bags += scored.result.new_bags - paid * (game.rules.bag_limit or 0)
            assert (scored.total, scored.bags) == (total, bags)
        assert (side.score, side.bags) == (total, bags)


@given(games())
def test_a_saved_game_reads_back_equal(game):
    with tempfile.TemporaryDirectory() as folder:
        create_game(Path(folder, "game.toml"), game)
        assert load(Path(folder, "game.toml")) == game


@settings(max_examples=50)
@given(games())
def test_every_report_of_any_game_shows_its_totals(game):
    sheet, page = score(game), io.StringIO()
    summary, screen = summarise(sheet), Screen(page, width=50)
    screen.show([*score_sheet(summary), *standing(sheet), *explained_game(sheet)])
    screen.show(comparison(sheet, list(rescored(sheet))))
    screen.show(rule_sheet(game.agreement, len(game.players)))
    assert max(map(cell_len, page.getvalue().splitlines())) <= 50
    written = as_html.summary_html(summary), as_markdown.summary_markdown(summary), page.getvalue()
    for side, shown in zip(
        sheet.sides, json.loads(as_json.summary_json(summary))["sides"], strict=True
    ):
        assert shown["score"] == side.score
        assert all(str(side.score) in text for text in written)
    assert as_csv.summary_csv(summary).count("\n") == 1 + len(sheet.hands) * len(sheet.sides)


@settings(max_examples=25)
@given(agreements(), st.integers())
def test_random_answers_play_a_game_under_any_rules(run, agreement, seed):
    rng = random.Random(seed)
    answers = [*"112233445678", "nil", "nil", "nil", "bn", "b6", "board", "back", "x"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.toml")
        create_game(path, Game(tuple(PLAYERS), 3, agreement))
        run(["play", path], typed="\n".join(rng.choices(answers, k=60)))
        assert not [warning for warning in score(load(path)).warnings if "as bid" in warning]
