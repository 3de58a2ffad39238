import gc
import os
import sys
from typing import Annotated

import typer

from ..actions.starting import Plan
from ..conversation.opening import Opening
from ..conversation.talk import Conversation
from ..lines import plain as plain_lines
from .options import Dealer, GameFile, RuleSet, Settings, flag, game_path
from .table_options import Last, Players, Start, Teams, with_last_game


def _can_show_a_screen() -> bool:
    """Textual draws on standard error, so that must be the terminal too."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    dumb = os.environ.get("TERM") in ("dumb", "unknown")
    has_blocks = sys.stderr.encoding.lower().startswith("utf")
    return all(stream.isatty() for stream in streams) and has_blocks and not dumb


def _on_screen(conversation: Conversation) -> int:
    gc.disable()  # Textual loads sooner if the collector does not search its modules for garbage
    from .. import screen

    gc.freeze()
    gc.enable()
    try:
        screen.run(conversation)
    finally:
        parting = conversation.leave()
    plain_lines.print_messages(parting.messages)
    return parting.status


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
    plan = with_last_game(last, Plan(None, players, teams, dealer, rules, settings or (), start))
    opening = Opening(game_path(game), game is not None, plan, plain_lines.habits(per_player))
    front_end = _on_screen if _can_show_a_screen() and not plain else plain_lines.run
    raise typer.Exit(front_end(Conversation(opening)))
