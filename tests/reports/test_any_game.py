import io
import json

from hypothesis import given, settings
from rich.cells import cell_len

from scorekeeper import score
from scorekeeper.formats import as_csv, as_html, as_json, as_markdown, as_text
from scorekeeper.formats.terminal import Screen
from scorekeeper.reports.chat import chat
from scorekeeper.reports.comparison import comparison
from scorekeeper.reports.score_sheet import printed_sheet, score_card, score_sheet
from scorekeeper.reports.scoreboard import explained_game, standing
from scorekeeper.reports.summary import summarise
from scorekeeper.rules.wording.rule_sheet import rule_sheet
from scorekeeper.scoring.comparison import rescored

from ..strategies import games


@settings(max_examples=35)
@given(games())
def test_every_report_of_any_game_shows_its_totals(game):
    sheet, page = score(game), io.StringIO()
    summary, screen = summarise(sheet), Screen(page, width=50)
    screen.show([*score_sheet(summary), *standing(sheet), *explained_game(sheet)])
    screen.show(comparison(sheet, list(rescored(sheet))))
    screen.show(rule_sheet(game.agreement, len(game.players)))
    assert max(map(cell_len, page.getvalue().splitlines())) <= 50
    written = [draw(printed_sheet(summary)) for draw in (as_html.html, as_markdown.markdown)]
    written += [as_text.chat_text(chat(sheet)), as_text.text(score_card(sheet)), page.getvalue()]
    for side, shown in zip(
        sheet.sides, json.loads(as_json.summary_json(summary))["sides"], strict=True
    ):
        assert shown["score"] == side.score
        assert all(str(side.score) in text for text in written)
    assert as_csv.summary_csv(sheet).count("\n") == 1 + len(sheet.hands) * len(sheet.sides)
