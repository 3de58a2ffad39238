"""What is said between commands: where the game stands, the next question, and goodbye."""

import os
import shlex
import subprocess
from pathlib import Path

from ..core.errors import ScorekeeperError
from ..core.page import BLANK, Paragraph
from ..reports import phrases, scoreboard
from ..reports.chat import to_paste
from ..reports.evening import tally
from .hand import hand_question
from .questions import Dialogue, Message, Purpose, Question, ask, refusal, show
from .rematch import ask_for_rematch
from .table import GameAtTable


def carry_on(table: GameAtTable) -> Dialogue[None]:
    """Ask the game's own next question, first saying where it stands if that is news."""
    try:
        yield from table.catch_up()
    except ScorekeeperError as error:
        yield refusal(error)
        yield from ask(Question("Mend the file, then press Enter", str, default=""))
        return
    sheet = table.sheet
    if not table.announced:
        table.announced = True
        queue = map(Paragraph, phrases.who_has_next(sheet.game))
        yield show([BLANK, *scoreboard.what_next(sheet), *queue], Purpose.STANDING)
        if sheet.finished:
            table.earlier = table.tonight()
            yield show(to_paste(sheet), Purpose.STANDING)
            yield show(tally(table.earlier), Purpose.NOTE)
    if sheet.finished:
        yield from ask_for_rematch(table)
    else:
        yield from ask(hand_question(table))


def _quoted(path: Path) -> str:
    """The path as this system's shell needs it typed."""
    typed = os.path.join(".", path) if str(path).startswith("-") else str(path)
    return subprocess.list2cmdline([typed]) if os.name == "nt" else shlex.quote(typed)


def goodbye(table: GameAtTable, with_score: bool) -> list[Message]:
    messages = []
    if with_score:
        messages.append(show([scoreboard.totals(table.sheet)], Purpose.STANDING))
    if with_score and table.sheet.hands:
        messages.append(show(to_paste(table.sheet), Purpose.TO_PASTE))
    if tonight := table.tonight():
        messages.append(show(tally(tonight), Purpose.NOTE))
    if table.unsaved:
        lost = f"the last change was not saved. {table.path} is as it was before it."
        return [*messages, refusal(lost)]
    if not os.path.exists(table.path):
        return messages
    back = Paragraph(f"Saved. To come back: scorekeeper play {_quoted(table.path)}")
    return [*messages, show([back], Purpose.TO_PASTE)]
