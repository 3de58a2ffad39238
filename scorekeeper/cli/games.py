"""What the commands on one game share: opening it, and reporting a change to it."""

from pathlib import Path

from ..actions.change import Change
from ..actions.evenings import later_in_play
from ..formats.terminal import Screen, warn
from ..reports.page import BLANK
from ..reports.scoreboard import what_changed, what_next
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import load_game
from .options import game_path


def chosen_game(game: str | None) -> Path:
    """The default stays the default, even when the table has moved on to another game."""
    path = game_path(game)
    if game is None and (later := later_in_play(path)):
        warn([f"this is {path}, but {later} is in play. Name it to use it."])
    return path


def scored(game: str | None) -> Sheet:
    sheet = score_game(load_game(chosen_game(game)))
    warn(sheet.warnings)
    return sheet


def report(change: Change, correction: bool = True) -> None:
    Screen().show([*what_changed(change, correction), BLANK, *what_next(change.after)])
    warn([*change.after.warnings, *change.cautions])
