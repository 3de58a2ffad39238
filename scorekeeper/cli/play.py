import gc
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..actions.evenings import usual_run
from ..actions.starting import Plan
from ..core.page import Block
from ..plain import terminal as plain_lines
from ..play.dialogues.opening import Opening
from ..play.sitting import Sitting
from .options import GAME_VARIABLE, Dealer, GameFile, RuleSet, Settings, flag, game_path
from .table_options import Last, Players, Start, Teams, with_last_game

if TYPE_CHECKING:
    from ..phones.scoreboard import Scoreboard


class _Links:
    """Starts the server when the table first asks for it."""

    _board: "Scoreboard | None" = None

    def invitation(self, path: Path) -> list[Block]:
        from ..phones.scoreboard import Scoreboard  # it is slow to load

        self._board = self._board or Scoreboard(path)
        return self._board.invitation()

    def close(self) -> None:
        if self._board:
            self._board.close()


def _can_show_a_screen() -> bool:
    """Textual draws on standard error, so that must be the terminal too."""
    streams = (sys.stdin, sys.stdout, sys.stderr)
    dumb = os.environ.get("TERM") in ("dumb", "unknown")
    has_blocks = sys.stderr.encoding.lower().startswith("utf")
    return all(stream.isatty() for stream in streams) and has_blocks and not dumb


def _on_screen(sitting: Sitting) -> int:
    gc.disable()  # Textual loads sooner if the collector does not search its modules for garbage
    from .. import screen

    gc.freeze()
    gc.enable()
    try:
        screen.run(sitting)
    finally:
        parting = sitting.leave()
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
    path = game_path(game)
    if game is None and plan == Plan() and not os.environ.get(GAME_VARIABLE):
        path = usual_run(path)
    opening = Opening(path, game is not None, plan, Path(last) if last else None)
    front_end = _on_screen if _can_show_a_screen() and not plain else plain_lines.run
    raise typer.Exit(front_end(Sitting(opening, plain_lines.habits(per_player), _Links())))
