from ..formats.terminal import Screen
from ..reports import scoreboard
from .games import scored
from .options import GameFile, HandNumber


def explain(game: GameFile = None, number: HandNumber = None) -> None:
    """Show every point with its rule.

    \b
    Example:
      scorekeeper explain --hand 3
    """

    sheet = scored(game)
    Screen().show(
        scoreboard.explained_game(sheet)
        if number is None
        else scoreboard.explained_hand(sheet, number)
    )
