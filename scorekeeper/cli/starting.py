"""Commands that begin a game."""

from pathlib import Path
from typing import Annotated

from .options import Dealer, GameFile, RuleSet, Settings, flag, game_path, option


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
    from ..play.evening import play_evening

    play_evening(game_path(game), per_player)


def new(
    game: GameFile = None,
    players: Annotated[str | None, option("--players", "NAMES", "Clockwise, with commas.")] = None,
    teams: Annotated[
        str | None, option("--teams", "NAMES", "The first player's side first.")
    ] = None,
    dealer: Dealer = None,
    rules: RuleSet = None,
    settings: Settings = None,
    last: Annotated[str | None, option("--from", "GAME", "A rematch of this game.")] = None,
    start: Annotated[
        str | None, option("--start", "SCORES", 'Score/bags so far, like "137/7 90/0".')
    ] = None,
) -> None:
    """Start a game file.

    \b
    Example:
      scorekeeper new --players Ann,Ben,Cat,Dev
    """
    from ..actions.starting import new_game, plan_game
    from ..notation.names import split_names
    from ..reports import phrases
    from ..reports.screen import Screen
    from ..reports.standing import show_next
    from ..storage.reader import load_game

    planned = plan_game(
        last=load_game(Path(last)) if last else None,
        players=None if players is None else split_names(players),
        teams=teams,
        dealer=dealer,
        rules=rules,
        settings=settings or (),
        start=start,
    )
    sheet, screen = new_game(game_path(game), planned), Screen()
    screen.say(f"Started {game_path(game)}: {phrases.line_up(sheet)}.")
    screen.say(f"Rules: {planned.agreement}.")
    if planned.start:
        screen.say(f"Carried over: {phrases.totals(sheet)}.")
    show_next(screen, sheet)
