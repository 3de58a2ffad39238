from typing import Annotated

import typer

from ..actions.starting import Plan
from ..conversation.opening import Opening
from ..conversation.talk import Conversation
from ..lines import plain as plain_lines
from .options import Dealer, GameFile, RuleSet, Settings, flag, game_path
from .table_options import Last, Players, Start, Teams, after


def play(
    game: GameFile = None,
    per_player: Annotated[bool, flag("--per-player", "Ask for everyone's own tricks.")] = False,
    plain: Annotated[bool, flag("--plain", "Plain lines, in place of the full screen.")] = False,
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
    opening = Opening(game_path(game), game is not None, plan, plain_lines.habits(per_player))
    raise typer.Exit(plain_lines.run(Conversation(opening)))
