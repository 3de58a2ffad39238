from ..actions import change
from .games import report
from .options import GameFile, game_path


def undo(game: GameFile = None) -> None:
    """Take back the last change.

    Repeat it to go further back.

    \b
    Example:
      scorekeeper undo friday.toml
    """

    report(change.undo(game_path(game)))
