from ..actions import change
from .games import chosen_game, report
from .options import GameFile


def undo(game: GameFile = None) -> None:
    """Take back the last change.

    Repeat it to go further back.

    \b
    Example:
      scorekeeper undo friday.toml
    """

    report(change.undo(chosen_game(game)))
