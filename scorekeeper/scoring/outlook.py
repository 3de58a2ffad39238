"""What the table wants to know before it plays the next card."""

from collections.abc import Iterator
from typing import NamedTuple

from ..game.bids import NIL, Bid, bid_fault, contract, table_bid
from ..game.model import Deal
from ..rules.choices import Prize
from .contracts import contract_items
from .sheet import Sheet, behind, settle

_NEAR_BAGS = 3


class WaysOut(NamedTuple):
    """The least legal bids that reach the target if made exactly."""

    plain: int | None
    with_nil: int | None  # only where it is lower


class Needs(NamedTuple):
    """Tricks that a side needs in the hand in play, if every nil is made."""

    to_make: int | None
    to_set: int | None  # the other side, where there is just one
    to_go_out: tuple[int, ...]  # every count that does it


def loose_tricks(deal: Deal) -> int:
    """Tricks that nobody bid for. Below zero, the table is overbid."""
    return deal.shape.tricks - table_bid(deal.hand.bids or ())


def bags_to_penalty(sheet: Sheet, side: int) -> int | None:
    """How many more bags bring the penalty, if that is near."""
    rules, bags = sheet.game.rules, sheet.sides[side].bags
    if not (rules.bag_limit and rules.bag_penalty and bags):
        return None
    room = max(rules.bag_limit - bags, 1)
    return room if room <= _NEAR_BAGS else None


def at_target(sheet: Sheet, side: int) -> bool:
    winning = sheet.game.rules.winning_score
    return winning is not None and sheet.sides[side].score >= winning


def ways_out(sheet: Sheet, side: int) -> WaysOut:
    rules, shape = sheet.game.rules, sheet.game.seating.shape

    def goes_out(*bids: Bid) -> bool:
        bid = contract(bids)
        items = contract_items(Bid(bid), True, shape.tricks, rules)
        score = sheet.sides[side].score + sum(item.points for item in items)
        score += (rules.nil_points or 0) * (NIL in bids)
        reaches = rules.winning_score is not None and score >= rules.winning_score
        wins = bid == shape.tricks and rules.thirteen_bid_made is Prize.WIN
        return (reaches or wins) and not bid_fault(bids, rules, behind(sheet.sides, side))

    bids = range(1, shape.tricks + 1)
    plain = next((bid for bid in bids if goes_out(Bid(bid))), None)
    if not shape.partnerships:
        return WaysOut(plain, 0 if goes_out(NIL) else None)
    lower = bids if plain is None else range(1, plain)
    return WaysOut(plain, next((bid for bid in lower if goes_out(NIL, Bid(bid))), None))


def _if_it_takes(deal: Deal, side: int) -> Iterator[tuple[int, Deal]]:
    """The hand for each count. A nil takes nothing while it has a partner to take it."""
    bids, sides = deal.hand.bids or (), range(len(deal.shape.sides))
    rest_to = next(other for other in sides if other != side)
    for taken in range(deal.shape.tricks + 1):
        totals = {side: taken, rest_to: deal.shape.tricks - taken}
        tricks = []
        for each, own in enumerate(bids):
            taker = min(range(len(own)), key=lambda index: own[index].nil)
            tricks.append(tuple(totals.get(each, 0) * (i == taker) for i in range(len(own))))
        yield taken, deal._replace(hand=deal.hand._replace(tricks=tuple(tricks)))


def needs(sheet: Sheet, side: int) -> Needs:
    deal, rules = sheet.game.current, sheet.game.rules
    opponent = deal.shape.opponent(side)
    makes, sets, goes_out = [], [], []
    for taken, played in _if_it_takes(deal, side):
        hand, after, outcome = settle(played, sheet.sides, rules)
        if hand.sides[side].result.made:
            makes.append(taken)
        if opponent is not None and hand.sides[opponent].result.made is False:
            sets.append(taken)
        if opponent is None:  # how the others share the rest is not known
            out = at_target(sheet._replace(sides=after), side)
        else:
            out = outcome is not None and outcome.winner == side
        goes_out += [taken] * out
    return Needs(min(makes, default=None), min(sets, default=None), tuple(goes_out))
