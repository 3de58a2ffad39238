"""Bids, and which ones the rules allow."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.seats import BySide, Seating
from ..core.shape import Seat
from ..rules.choices import BidRule, FirstBidder, FirstLead
from ..rules.conflicts import SUICIDE_BID
from ..rules.settings import Rules


class Bid(NamedTuple):
    tricks: int
    nil: bool = False
    blind: bool = False

    def __str__(self) -> str:
        return ("blind " if self.blind else "") + ("nil" if self.nil else str(self.tricks))


NIL = Bid(0, nil=True)
BLIND_NIL = Bid(0, nil=True, blind=True)


def contract(bids: Sequence[Bid]) -> int:
    return sum(bid.tricks for bid in bids)


def table_bid(bids: BySide[Bid]) -> int:
    return sum(map(contract, bids))


def is_underbid(bids: BySide[Bid], rules: Rules) -> bool:
    return table_bid(bids) < (rules.table_bid_min or 0)


def total_fault(bids: BySide[Bid], rules: Rules, tricks: int) -> str | None:
    """Why the total of all the bids is not allowed, or None if it is."""
    total = table_bid(bids)
    if is_underbid(bids, rules):
        return f"the table bid {total}, and the least is {rules.table_bid_min}"
    if total == tricks and not rules.exact_table_bid:
        return f"the bids may not add up to exactly {total}"
    return None


def bid_fault(bids: Sequence[Bid], rules: Rules, behind: int, tricks: int) -> str | None:
    """Why one side may not make these bids, or None.

    The side trails the leader by `behind` points, and the hand has `tricks` tricks.
    """
    for bid in bids:
        if fault := _single_bid_fault(bid, rules, behind):
            return fault
    return _too_low(bids, rules) or _too_high(bids, rules, tricks)


def _too_low(bids: Sequence[Bid], rules: Rules) -> str | None:
    total = contract(bids)
    nils = sum(bid.nil for bid in bids)
    if rules.bid_rule is BidRule.SUICIDE and (nils != 1 or total < SUICIDE_BID):
        return f"one partner must bid nil, and the other {SUICIDE_BID} or more"
    if nils and not rules.partnerships:
        return None  # A lone nil has no partner who could reach a least bid.
    if nils and rules.nil_partner_min:
        if nils < len(bids) and total < rules.nil_partner_min:
            return f"the least bid beside a nil is {rules.nil_partner_min}, not {total}"
        return None
    if total < rules.min_contract:
        return f"the least bid is {rules.min_contract} (board), not {total}"
    return None


def _too_high(bids: Sequence[Bid], rules: Rules, tricks: int) -> str | None:
    if rules.bid_rule is BidRule.MIRROR:
        return None  # The players have no choice in these bids.
    total, most = contract(bids), rules.most_bid(tricks)
    if most is not None and total > most:
        return f"a side may bid {most} at most, not {total}"
    return None


def _single_bid_fault(bid: Bid, rules: Rules, behind: int) -> str | None:
    if bid.nil and not rules.allows_nil:
        return "these rules have no nil"
    if bid == Bid(0) and rules.allows_nil:
        return "a bid of 0 is nil under these rules"
    if not bid.nil and bid.tricks < rules.min_bid:
        return f"the least that a player may bid is {rules.min_bid}, not {bid.tricks}"
    if not bid.blind:
        return None
    if bid.nil and not rules.allows_blind_nil:
        return "these rules have no blind nil"
    if not bid.nil and rules.blind_bid_min is None:
        return "these rules have no blind contracts"
    if not bid.nil and bid.tricks < (rules.blind_bid_min or 0):
        return f"a blind bid is {rules.blind_bid_min} or more"
    own_deficit = rules.blind_nil_deficit if bid.nil else None
    deficit = rules.blind_deficit if own_deficit is None else own_deficit
    if behind < deficit:
        return f"a blind {'nil' if bid.nil else 'bid'} needs a side {deficit} behind, not {behind}"
    return None


def bidding_order(rules: Rules, seating: Seating, dealer: Seat) -> Sequence[Seat]:
    first = dealer if rules.first_bidder is FirstBidder.DEALER else seating.shape.left_of(dealer)
    return seating.shape.clockwise_from(first)


def first_lead_rule(rules: Rules, unbid: bool) -> FirstLead:
    """Who leads trick 1. With no bids there is no highest bidder, so the dealer's left leads."""
    if unbid and rules.first_lead is FirstLead.HIGHEST_BIDDER:
        return FirstLead.LEFT_OF_DEALER
    return rules.first_lead


def first_leaders(
    rules: Rules, seating: Seating, dealer: Seat | None, bids: BySide[Bid] | None, unbid: bool
) -> Sequence[Seat]:
    """The players who could rightly lead trick 1: several, if the dealer or the bids are unknown.

    `unbid` is true for a first hand that is played with no bids.
    """
    everyone = seating.shape.seats
    rule = first_lead_rule(rules, unbid)
    if rule is FirstLead.LEFT_OF_DEALER and dealer is not None:
        return [seating.shape.left_of(dealer)]
    if rule is not FirstLead.HIGHEST_BIDDER or bids is None:
        return everyone
    own = seating.by_seat(bids)
    if len(own) < len(everyone):
        # A side's bid does not say which partner bid more. Where every side bid as one, any
        # player of the highest side may lead. Where only some did, anybody may.
        if own:
            return everyone
        top = max(map(contract, bids))
        return [seat for seat in everyone if contract(bids[seating.shape.side_of(seat)]) == top]
    top = max(bid.tricks for bid in own.values())
    if dealer is None:
        return [seat for seat in everyone if own[seat].tricks == top]
    in_order = bidding_order(rules, seating, dealer)
    earliest = next(seat for seat in in_order if own[seat].tricks == top)
    return [earliest]
