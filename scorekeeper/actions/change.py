"""The one way in which a stored game changes: lock it, load it, change it, check it, save it.

The lock is released before each function returns, so it is never held while a user thinks.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..core.errors import MovedOnError, Remedy, ScorekeeperError
from ..game.checks import check_game
from ..game.model import Game
from ..scoring.sheet import Sheet, idle_penalties, score_game
from ..storage.saving import open_game

# A guard is shown the game once it is locked, and says whether the change still makes sense.
# `play` uses one to notice that another terminal changed the game while a question was open.
Guard = Callable[[Game], bool] | None
# Given a game's file, an action saves its change. Given the game's sheet, it only previews it.
FileOrSheet = Path | Sheet


class Proposal(NamedTuple):
    """The game as an action would like it to be, before it is checked and scored."""

    game: Game
    said: str  # the change in words, such as "removed hand 3"
    number: int | None = None  # of the hand that was changed
    cautions: tuple[str, ...] = ()  # warnings that the user may not have meant this


class Change(NamedTuple):
    """A proposal that was accepted, with the score sheets from before and after it."""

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
