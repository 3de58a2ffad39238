from ..formats.terminal import Screen
from ..reports import scoreboard
from .games import scored
from .options import GameFile


def score(game: GameFile = None) -> None:
    """Show the standing.

    \b
    Example:
      scorekeeper score friday.toml
    """

    Screen().show(scoreboard.standing(scored(game)))
