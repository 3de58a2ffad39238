from typing import Annotated

from ..play.evening import play_evening
from .options import GameFile, flag, game_path


def play(
    game: GameFile = None,
    per_player: Annotated[bool, flag("--per-player", "Ask for everyone's own tricks.")] = False,
) -> None:
    """Keep score by prompts. Start here.

    Starts a game, or resumes one where it stopped. Type help at any prompt.

    \b
    Example:
      scorekeeper play friday.toml
    """

    play_evening(game_path(game), per_player)
