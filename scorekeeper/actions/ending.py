"""Calling time, awarding the game, and taking either back."""

from dataclasses import replace

from ..core.errors import ScorekeeperError
from ..game.model import End, Game
from ..scoring.sheet import Sheet
from .change import Change, FileOrSheet, Proposal, change_game, refuse_if_over


def end_game(source: FileOrSheet, winner: str | None, reason: str | None) -> Change:
    def propose(game: Game, sheet: Sheet) -> Proposal:
        refuse_if_over(sheet)
        side = None if winner is None else game.current.seating.who(winner).side
        if game.end and side is None:
            raise ScorekeeperError("time is already called. Play the hand, or name a winner.")
        why = reason or ("time called" if side is None else "awarded by the table")
        return Proposal(
            replace(game, end=End(side, why.replace("\r\n", "\n"))),
            "called time" if side is None else "ended the game",
        )

    return change_game(source, propose)


def reopen_game(source: FileOrSheet) -> Change:
    def propose(game: Game, sheet: Sheet) -> Proposal:
        if not game.end:
            raise ScorekeeperError("nobody called this game off, so there is no end to take back.")
        return Proposal(replace(game, end=None), "took back the end of the game")

    return change_game(source, propose)
