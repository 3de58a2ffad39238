from typing import Annotated

from ..actions.penalties import add_bonus
from ..rules.values import read_bonus_points
from .games import chosen_game, report
from .options import GameFile, HandNumber, Reason, option


def bonus(
    to: Annotated[str, option("--to", "NAME", "A player or a side.")],
    points: Annotated[str, option("--points", "N", "How many points.")],
    game: GameFile = None,
    number: HandNumber = None,
    reason: Reason = None,
) -> None:
    """Award points for a feat.

    They go to the hand being played, or to --hand, and count when it is scored.

    \b
    Example:
      scorekeeper bonus --to Us --points 90 --reason "first nine books"
    """
    awarded = read_bonus_points(points)
    report(add_bonus(chosen_game(game), to, awarded, reason or "", number))
