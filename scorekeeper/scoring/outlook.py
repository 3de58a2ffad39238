"""What the table wants to know before it plays the next card."""

from typing import NamedTuple

from ..game.bids import NIL, Bid, bid_fault, contract
from ..game.model import Deal
from .hand import contract_item
from .sheet import Sheet, behind

_NEAR_BAGS = 3


class WayOut(NamedTuple):
    bid: int
    with_nil: bool


def loose_tricks(deal: Deal) -> int:
    """Tricks that nobody bid for. Below zero, the table is overbid."""
    return deal.shape.tricks - sum(map(contract, deal.hand.bids or ()))


def bags_to_penalty(sheet: Sheet, side: int) -> int | None:
    """How many more bags bring the penalty, if that is near."""
    rules, bags = sheet.game.rules, sheet.sides[side].bags
    if not (rules.bag_limit and rules.bag_penalty and bags):
        return None
    room = max(rules.bag_limit - bags, 1)
    return room if room <= _NEAR_BAGS else None


def way_out(sheet: Sheet, side: int) -> WayOut | None:
    """The least legal bid that reaches the target if made exactly: without a nil if possible."""
    rules = sheet.game.rules
    needed = rules.winning_score - sheet.sides[side].score
    contracts = [Bid(tricks) for tricks in range(1, sheet.game.seating.shape.tricks + 1)]
    options: list[tuple[Bid, ...]] = [(bid,) for bid in contracts]
    options += [(NIL, bid) for bid in contracts] if rules.partnerships else [(NIL,)]
    for bids in options:
        with_nil = NIL in bids
        points = contract_item(contract(bids), False, True, rules).points
        points += (rules.nil_points or 0) if with_nil else 0
        if points >= needed and not bid_fault(bids, rules, behind(sheet.sides, side)):
            return WayOut(contract(bids), with_nil)
    return None
