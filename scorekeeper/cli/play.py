from typing import Annotated

import typer

from ..actions.starting import Plan
from ..play.evening import play_evening
from .options import Dealer, GameFile, RuleSet, Settings, flag, game_path
from .table_options import Last, Players, Start, Teams, after


def play(
    game: GameFile = None,
    per_player: Annotated[bool, flag("--per-player", "Ask for everyone's own tricks.")] = False,
    players: Players = None,
    teams: Teams = None,
    dealer: Dealer = None,
    rules: RuleSet = None,
    settings: Settings = None,
    last: Last = None,
    start: Start = None,
) -> None:
    """Keep score by prompts. Start here.

    Starts a game, or resumes the one that is unfinished. Type help at any prompt.

    \b
    Example:
      scorekeeper play friday.toml
    """
    plan = after(last, Plan(None, players, teams, dealer, rules, settings or (), start))
    raise typer.Exit(play_evening(game_path(game), game is not None, plan, per_player))
