"""What the commands on one game share: opening it, and reporting a change to it."""

from ..actions.change import Change
from ..formats.terminal import Screen, warn
from ..reports.page import BLANK
from ..reports.scoreboard import what_changed, what_next
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import load_game
from .options import game_path


def scored(game: str | None) -> Sheet:
    sheet = score_game(load_game(game_path(game)))
    warn(sheet.warnings)
    return sheet


def report(change: Change, correction: bool = True) -> None:
    Screen().show([*what_changed(change, correction), BLANK, *what_next(change.after)])
    warn([*change.after.warnings, *change.cautions])
