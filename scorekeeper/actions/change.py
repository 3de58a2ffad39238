"""The one way in which a stored game changes: lock it, load it, change it, check it, save it.

The lock is released before each function returns, so it is never held while a user thinks.
"""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from ..core.errors import MovedOnError, Remedy, ScorekeeperError
from ..game.checks import check_game
from ..game.model import Game
from ..game.sameness import same_hand
from ..scoring.sheet import Sheet, idle_penalties, score_game
from ..storage.drafts import forget_answers
from ..storage.files import stamp
from ..storage.saving import last_change, open_game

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


def change_game(source: FileOrSheet, propose: Propose) -> Change:
    if isinstance(source, Sheet):
        return _worked_out(source, propose)
    with open_game(source) as stored:
        change = _worked_out(score_game(stored.game), propose)
        stored.save(change.after.game, change.said)
        _drop_stale_answers(source, change)
    return change


def save_change(path: Path, change: Change) -> tuple[int, ...]:
    """Save a change that was worked out earlier, unless the game has moved on since.

    Returns the file's new stamp, which is taken before anybody else can change it.
    """
    with open_game(path) as stored:
        if stored.game != change.before.game:
            raise MovedOnError("it was changed from elsewhere first, so that was not recorded.")
        stored.save(change.after.game, change.said)
        _drop_stale_answers(path, change)
        return stamp(path)


def undo(path: Path, seen: Game | None = None) -> Change:
    """Take back the last change. If `seen` is given, the game must still be just that."""
    with open_game(path) as stored:
        if seen is not None and stored.game != seen:
            raise MovedOnError("it was changed from elsewhere first, so nothing was undone.")
        change = _undone(score_game(stored.game), *stored.undo())
        _drop_stale_answers(path, change)
    return change


def what_undo_would_do(path: Path, sheet: Sheet) -> Change:
    """The change that `undo` would make to the game, whose sheet is given. Nothing is written."""
    return _undone(sheet, *last_change(path))


def _undone(before: Sheet, said: str, earlier: Game) -> Change:
    return Change(f"undone: {said}", before, score_game(earlier))


def _drop_stale_answers(path: Path, change: Change) -> None:
    """A later change may bring the same hand round again, and its old answers must not return."""
    if change.after.finished or not same_hand(change.before.game, change.after.game):
        forget_answers(path)


def refuse_if_over(sheet: Sheet) -> None:
    if sheet.outcome:
        remedy = Remedy.REOPEN if sheet.game.end else Remedy.CHANGE_RULE
        raise ScorekeeperError(f"the game is over ({sheet.outcome.reason}).", remedy=remedy)
