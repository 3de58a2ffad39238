from typing import Annotated

from ..actions import ending
from ..core.errors import ScorekeeperError
from .games import chosen_game, report
from .options import GameFile, Reason, flag, option


def end(
    game: GameFile = None,
    winner: Annotated[str | None, option("--winner", "SIDE", "Else whoever is ahead.")] = None,
    reason: Reason = None,
    reopen: Annotated[bool, flag("--reopen", "Take the end back, and play on.")] = False,
) -> None:
    """Call time, or record a forfeit.

    \b
    Example:
      scorekeeper end --winner Us --reason forfeit
    """

    if reopen and (winner or reason):
        raise ScorekeeperError("--reopen takes no winner or reason. Give it alone.")
    path = chosen_game(game)
    report(ending.reopen_game(path) if reopen else ending.end_game(path, winner, reason))
