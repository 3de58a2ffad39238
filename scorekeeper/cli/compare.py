from ..formats.terminal import Screen
from ..reports.comparison import comparison
from ..scoring.comparison import rescored
from .games import scored
from .options import GameFile


def compare(game: GameFile = None) -> None:
    """Rescore under each core rule set.

    \b
    Example:
      scorekeeper compare friday.toml
    """

    sheet = scored(game)
    Screen().show(comparison(sheet, list(rescored(sheet))))
