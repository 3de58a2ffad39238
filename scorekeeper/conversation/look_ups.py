"""What a table asks to see or to be told. None of it changes the game."""

from collections.abc import Callable, Iterable, Iterator

from ..core.page import Block, Paragraph, quiet, strong
from ..core.seats import Seating
from ..core.words import quote
from ..notation.intents import ROWS, Act, Intent, Stage
from ..notation.understanding import example
from ..reports import phrases, scoreboard
from ..reports.score_sheet import score_sheet
from ..reports.summary import summarise
from ..rules.wording.answers import answer_about_rules
from ..rules.wording.rule_sheet import rule_sheet, settings
from ..scoring.sheet import Sheet
from .corrections import recorded_hand
from .questions import Dialogue, Purpose, say, show
from .table import GameAtTable

_ANSWERS: dict[str, Callable[[Sheet], Iterable[str]]] = {
    "score": lambda sheet: [f"{phrases.totals(sheet)}."],
    "dealer": lambda sheet: [phrases.who_deals(sheet.game)],
    "lead": lambda sheet: [phrases.who_leads(sheet.game)],
    "needs": phrases.needed,
    "bags": phrases.bags,
    "bids": phrases.bids,
    "next": lambda sheet: phrases.who_has_next(sheet.game) or ["Nobody has next."],
}
_MOST_USED = {
    "3 nil 4 2": "several answers on a line",
    "Cat bid 3": "put one bid right",
    "undo": "take back the last change",
    "referee": "a renege, or any dispute",
    "quit": "stop; the game is saved",
}
_HELP_GROUPS = {
    "Ask": (Act.SCORE, Act.ASK, Act.EXPLAIN, Act.SUMMARY, Act.STANDINGS, Act.RULES),
    "Put right": (
        *(Act.BACK, Act.EDIT, Act.SWAP, Act.INSERT, Act.MISDEAL, Act.DEALER),
        *(Act.PENALTY, Act.BONUS, Act.CHANGE_RULES),
    ),
    "The table": (Act.SUB, Act.RENAME, Act.SEATS, Act.NEXT, Act.END, Act.SHARE),
}
_MOST_EXAMPLES = {Act.ASK: 4}  # of any other act, the first is enough


def help_page(seating: Seating) -> Iterator[Block]:
    third = seating.players[-2][:4]
    for words, meaning in _MOST_USED.items():
        yield Paragraph(meaning, lead=f"{words.replace('Cat', third):<11}")
    for title, acts in _HELP_GROUPS.items():
        examples: list[str] = []
        for act in acts:
            rows = [row for row in ROWS if row.act is act and Stage.HAND in row.stages]
            examples += [example(row, seating) for row in rows[: _MOST_EXAMPLES.get(act, 1)]]
        yield from (strong(title), Paragraph(", ".join(examples)))
    yield quiet("Ask about any rule. Four cards, like kh 3h 2s 9h, get their winner.")


def look_up(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    sheet, game = table.sheet, table.game
    match intent.act:
        case Act.HELP:
            yield show(help_page(game.current.seating))
        case Act.SCORE:
            yield show(scoreboard.standing(sheet))
        case Act.ASK if intent.topic == "rules":
            yield say(" ".join(answer_about_rules(intent.text, game.agreement, len(game.players))))
        case Act.ASK:
            yield say(intent.text or " ".join(_ANSWERS[intent.topic](sheet)))
        case Act.WHY if table.ruling:
            yield show(table.ruling)
        case Act.EXPLAIN | Act.WHY:
            yield show(_explained(table, intent))
        case Act.SUMMARY:
            yield show(score_sheet(summarise(sheet)))
        case Act.STANDINGS:
            from ..league.night import night_and_season  # it brings the whole league with it

            yield show(night_and_season(table.night(), table.path))
        case Act.RULES if intent.text:
            title = Paragraph(f"Settings for {quote(intent.text)}:")
            yield show([title, *settings(game.rules, intent.text)])
        case _:
            yield show(rule_sheet(game.agreement, len(game.players)), Purpose.RULES)


def _explained(table: GameAtTable, intent: Intent) -> Iterator[Block]:
    sheet = table.sheet
    if intent.hand is not None:
        return scoreboard.explained_hand(sheet, recorded_hand(table, intent.hand).number)
    if sheet.hands:
        return scoreboard.explained_hand(sheet, sheet.hands[-1].number)
    return scoreboard.explained_game(sheet)
