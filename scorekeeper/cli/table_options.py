"""The options that set a table up, which `new` and `play` share."""

from pathlib import Path
from typing import Annotated

from ..actions.starting import Plan
from ..storage.reader import load_game
from .options import option

Players = Annotated[
    str | None, option("--players", "NAMES", 'Clockwise, or "Ann and Cat vs Ben and Dev".')
]
Teams = Annotated[str | None, option("--teams", "NAMES", "The first player's side first.")]
Last = Annotated[str | None, option("--from", "GAME", "A rematch of this game.")]
Start = Annotated[str | None, option("--start", "SCORES", 'Score/bags so far, like "137/7 90/0".')]


def with_last_game(last: str | None, plan: Plan) -> Plan:
    """The plan as a rematch of the game that --from names, if it names one."""
    return plan._replace(last=load_game(Path(last))) if last else plan
