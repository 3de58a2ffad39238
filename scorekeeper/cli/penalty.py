from typing import Annotated

from ..actions import penalties
from ..core.errors import ScorekeeperError
from ..rules.settings import read_price
from .games import report
from .options import GameFile, HandNumber, Reason, game_path, option


def penalty(
    against: Annotated[str, option("--against", "NAME", "A player or a side.")],
    game: GameFile = None,
    number: HandNumber = None,
    kind: Annotated[
        str | None,
        option(
            "--kind",
            "KIND",
            "set, three-tricks or three-to-bid; else the table's usual one.",
            ("set", "three-tricks", "three-to-bid"),
        ),
    ] = None,
    points: Annotated[str | None, option("--points", "N", "Take points off instead.")] = None,
    reason: Reason = None,
) -> None:
    """Penalise a player or a side.

    It goes to the hand in play, or to --hand.

    \b
    Example:
      scorekeeper penalty --against Ben --kind set
    """

    if kind is not None and points is not None:
        raise ScorekeeperError("give --kind or --points, not both. For both, add two penalties.")
    given = kind if points is None else points
    chosen = (
        None if given is None else read_price("--kind" if points is None else "--points", given)
    )
    report(penalties.add_penalty(game_path(game), against, chosen, reason or "", number))
