"""What the commands on one game share: opening it, and reporting a change to it."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from ..actions.evenings import current_game, run_of_games, usual_run
from ..core.page import BLANK, Tone
from ..formats.terminal import Screen, error_screen, warn
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import load_game
from .options import DEFAULT_GAME, GAME_VARIABLE, game_path

if TYPE_CHECKING:
    from ..actions.change import Change


def unnamed_game() -> Path:
    """The game that is meant when none is typed: $SCOREKEEPER_GAME, or else the current one."""
    if os.environ.get(GAME_VARIABLE):
        return game_path(None)
    return current_game(usual_run(DEFAULT_GAME))


def unnamed_games() -> list[Path]:
    """The games that are meant when none is typed, for a command that counts several."""
    if os.environ.get(GAME_VARIABLE):
        return [game_path(None)]
    return run_of_games(usual_run(DEFAULT_GAME)) or [DEFAULT_GAME]


def chosen_game(game: str | None) -> Path:
    """The game that was named, or else the current one. Where there was a choice, it says which.

    That goes to standard error, before anything is done, so that the output can still be piped.
    """
    if game:
        return Path(game)
    path = unnamed_game()
    if path != game_path(None) or len(unnamed_games()) > 1:
        error_screen().say(f"Using {path}.", Tone.QUIET)
    return path


def scored(game: str | None) -> Sheet:
    sheet = score_game(load_game(chosen_game(game)))
    warn(sheet.warnings)
    return sheet


def report(change: "Change", correction: bool = True) -> None:
    from ..reports.scoreboard import what_changed, what_next  # here, so that `summary` is faster

    Screen().show([*what_changed(change, correction), BLANK, *what_next(change.after)])
    warn([*change.after.warnings, *change.cautions])
