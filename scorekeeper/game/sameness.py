"""Whether a changed game still has the same table, and the same hand on it."""

from collections.abc import Sequence

from .model import Game


def same_seats(before: Sequence[str], after: Sequence[str]) -> bool:
    """Whether this is still the same table. A new name or a substitute leaves it so.

    It is another table if anybody has moved to another seat, or if nobody is left.
    """
    if len(before) != len(after):
        return False
    stayed = {old for old, new in zip(before, after, strict=True) if old == new}
    return bool(stayed) and stayed == set(before) & set(after)


def hand_identity(game: Game) -> str:
    """What must not change, if bids or counts that are half entered are to stay good."""
    deal = game.current
    sides = [[int(seat) for seat in seats] for seats in deal.shape.sides]
    wanted = "tricks" if deal.in_play else "bids"
    return f"{game.date} {deal.number} {int(deal.dealer)} {sides} {deal.shape.tricks} {wanted}"


def same_hand(before: Game, after: Game) -> bool:
    """Whether the same people still hold the same cards, and are asked for the same figures."""
    seated = same_seats(before.current.seating.players, after.current.seating.players)
    return seated and hand_identity(before) == hand_identity(after)
