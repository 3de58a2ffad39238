"""What the commands on one game share: opening it, and reporting a change to it."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..actions.evenings import latest_rematch
from ..core.page import BLANK
from ..formats.terminal import Screen, warn
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import load_game
from .options import game_path

if TYPE_CHECKING:
    from ..actions.change import Change


def chosen_game(game: str | None, flag: str = "") -> Path:
    """The game that was named, or else the default, with a warning if there is a later one.

    `flag` is the option that names a game, for a command that does not take it as an argument.
    """
    path = game_path(game)
    if game is None and (later := latest_rematch(path)):
        name = f'"{later}"' if " " in str(later) else str(later)
        addition = f"{flag} {name}".strip()
        warn([f"this is {path}, but there is a later game. For that one, add: {addition}"])
    return path


def scored(game: str | None) -> Sheet:
    sheet = score_game(load_game(chosen_game(game)))
    warn(sheet.warnings)
    return sheet


def report(change: "Change", correction: bool = True) -> None:
    from ..reports.scoreboard import what_changed, what_next  # here, so that `summary` is faster

    Screen().show([*what_changed(change, correction), BLANK, *what_next(change.after)])
    warn([*change.after.warnings, *change.cautions])
