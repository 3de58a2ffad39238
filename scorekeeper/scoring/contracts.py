"""What a contract is worth, made or set."""

from enum import StrEnum
from typing import NamedTuple

from ..game.bids import Bid
from ..rules.choices import SetPointsPer
from ..rules.settings import Rules

TRICK_POINTS = 10
_TEN = 10


class ItemKind(StrEnum):
    CONTRACT = "contract"
    SET = "set"
    OVERTRICKS = "overtricks"
    NIL = "nil"
    BAG_PENALTY = "bag-penalty"
    BONUS = "bonus"
    PENALTY = "penalty"

    def __repr__(self) -> str:
        return repr(self.value)  # the Python API promises a string, so it prints as one


class Item(NamedTuple):
    """One line of a hand's score."""

    kind: ItemKind
    points: int
    text: str  # what happened
    rule: str  # why it is worth that


def contract_items(
    bid: Bid, made: bool, tricks: int, rules: Rules, text: str = "", short: int = 0
) -> list[Item]:
    """The points for a side's whole bid, in a hand that has `tricks` tricks.

    `short` is how many tricks the side fell short by. A side that is set for another reason,
    such as a penalty, has no shortfall to count, and pays for its whole bid.
    """
    kind, fate = (ItemKind.CONTRACT, "made") if made else (ItemKind.SET, "set")
    points_for_all = rules.thirteen_bid_made if made else rules.thirteen_bid_set
    if bid.tricks >= tricks and isinstance(points_for_all, int):
        return [Item(kind, points_for_all, text, f"a bid of every trick, {fate}")]
    points_for_ten = rules.ten_bid_made if made else rules.ten_bid_set
    doubled = bid.blind and (made or rules.blind_set_doubled)
    if bid.tricks >= _TEN and points_for_ten is not None:
        points, rule = points_for_ten, f"a bid of ten or more, {fate}"
        doubled = doubled and rules.blind_doubles_ten_bid
    elif short and rules.set_points_per is SetPointsPer.TRICK_SHORT:
        points, rule = rules.set_points * short, f"{rules.set_points} a trick short"
    else:
        each = TRICK_POINTS if made else rules.set_points
        points, rule = each * bid.tricks, f"{each} a trick bid"
    if doubled:
        points, rule = 2 * points, f"{rule}, doubled for blind"
    items = [Item(kind, points, text, rule)]
    if made and bid.tricks >= _TEN and rules.ten_bid_bonus:
        items.append(Item(ItemKind.BONUS, rules.ten_bid_bonus, "made ten or more", "a bonus"))
    return items
