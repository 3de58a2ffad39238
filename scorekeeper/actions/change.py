"""The one way a game changes: lock, load, change, check, save. No lock outlasts a call."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..core.errors import MovedOnError, Remedy, ScorekeeperError
from ..game.checks import check_game
from ..game.model import Game
from ..scoring.sheet import Sheet, idle_penalties, score_game
from ..storage.saving import open_game

# Given the game as it is under the lock, says whether a change still makes sense.
Guard = Callable[[Game], bool] | None
# A game's file. Given its sheet instead, an action works the change out and saves nothing.
FileOrSheet = Path | Sheet


class Proposal(NamedTuple):
    game: Game
    said: str
    number: int | None = None  # of the hand that it touched
    cautions: tuple[str, ...] = ()  # what the user may not have meant


class Change(NamedTuple):
    said: str
    before: Sheet
    after: Sheet
    number: int | None = None
    cautions: tuple[str, ...] = ()


Propose = Callable[[Game, Sheet], Proposal]


def _worked_out(before: Sheet, propose: Propose) -> Change:
    game, said, number, cautions = propose(before.game, before)
    check_game(game)
    after, already_told = score_game(game), set(idle_penalties(before, number))
    idle = (each for each in idle_penalties(after, number) if each not in already_told)
    return Change(said, before, after, number, (*cautions, *idle))


def change_game(source: FileOrSheet, guard: Guard, propose: Propose) -> Change:
    if isinstance(source, Sheet):
        return _worked_out(source, propose)
    with open_game(source) as stored:
        if guard and not guard(stored.game):
            raise MovedOnError("it was changed from elsewhere first, so that was not recorded.")
        change = _worked_out(score_game(stored.game), propose)
        stored.save(change.after.game, change.said)
    return change


def undo(path: Path, guard: Guard = None) -> Change:
    with open_game(path) as stored:
        if guard and not guard(stored.game):
            raise MovedOnError("it was changed from elsewhere first, so nothing was undone.")
        said, game = stored.undo()
        return Change(f"undone: {said}", score_game(stored.game), score_game(game))


def refuse_if_over(sheet: Sheet) -> None:
    if sheet.outcome:
        remedy = Remedy.REOPEN if sheet.game.end else Remedy.CHANGE_RULE
        raise ScorekeeperError(f"the game is over ({sheet.outcome.reason}).", remedy=remedy)
