from pathlib import Path
from typing import Annotated

from ..actions.starting import new_game, paper_habit, plan_game
from ..formats.terminal import Screen, warn
from ..notation.names import split_names
from ..reports import phrases, scoreboard
from ..storage.reader import load_game
from .options import Dealer, GameFile, RuleSet, Settings, game_path, option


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
        screen.say(phrases.carried_over(sheet))
    screen.show(scoreboard.what_next(sheet))
    if with_bags := paper_habit(planned, start or ""):
        mend = f'delete {game_path(game)} and give --start "{with_bags}"'
        warn([f"that means no bags. If each score's last digit is its bags, {mend}."])
