"""One side's hand as line items."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from ..core.words import count
from ..game.bids import Bid, contract
from ..game.model import Deal, Penalty
from ..rules.choices import BothNil, FailedNilTricks
from ..rules.prices import PenaltyKind
from ..rules.settings import Rules

_TRICK_POINTS = 10
_USUAL = Rules()


class ItemKind(StrEnum):
    CONTRACT = "contract"
    SET = "set"
    OVERTRICKS = "overtricks"
    NIL = "nil"
    BAG_PENALTY = "bag-penalty"
    BONUS = "bonus"
    PENALTY = "penalty"

    def __repr__(self) -> str:
        return repr(self.value)  # programs see the text that they always saw


class Item(NamedTuple):
    kind: ItemKind
    points: int
    text: str  # what happened
    rule: str  # why it is worth that


class Nil(NamedTuple):
    player: str
    made: bool


class Result(NamedTuple):
    items: tuple[Item, ...]
    bags: int  # carried forward, after any penalty
    new_bags: int
    made: bool | None  # None where there was no contract to make
    nils: tuple[Nil, ...]
    boston: bool


def score_side(deal: Deal, side: int, rules: Rules, bags: int) -> Result:
    """Score a complete hand for a side that came into it with `bags`."""
    return _Scorer(deal, side, rules).result(bags)


def contract_item(bid: int, blind: bool, made: bool, rules: Rules, text: str = "") -> Item:
    kind = ItemKind.CONTRACT if made else ItemKind.SET
    ten_bid = rules.ten_bid_made if made else rules.ten_bid_set
    if bid >= 10 and ten_bid is not None:
        return Item(kind, ten_bid, text, f"a bid of ten or more, {'made' if made else 'set'}")
    each = _TRICK_POINTS if made else rules.set_points
    rule = f"{each} a trick bid" + (", doubled for blind" if blind else "")
    return Item(kind, each * bid * (2 if blind else 1), text, rule)


def _nil_value(bid: Bid, rules: Rules) -> int:
    """A nil that the rules no longer allow is scored at its usual value."""
    values = (each.blind_nil_points if bid.blind else each.nil_points for each in (rules, _USUAL))
    return next(value for value in values if value is not None)


class _Scorer:
    def __init__(self, deal: Deal, side: int, rules: Rules) -> None:
        self.deal, self.hand, self.side, self.rules = deal, deal.hand, side, rules
        self.bids = self.hand.bids[side] if self.hand.bids else ()
        self.tricks = self.hand.tricks[side] if self.hand.tricks else ()
        self.penalties = [each for each in self.hand.penalties if each.against.side == side]
        self.set_by_penalty = any(each.price.kind is PenaltyKind.SET for each in self.penalties)
        self.items: list[Item] = []
        self.new_bags = 0

    def result(self, bags: int) -> Result:
        rules = self.rules
        swept = sum(self.tricks) == self.deal.shape.tricks
        boston = swept and rules.boston is not None and not self.penalties
        nils = tuple(self._nils())
        # Where two nils stand or fall together, their tricks are never bags.
        paired = len(nils) == 2 and rules.both_nil is not BothNil.SEPARATE
        made: bool | None = None
        if boston and isinstance(rules.boston, int):
            self.items.append(Item(ItemKind.BONUS, rules.boston, "took every trick", "a Boston"))
            made = True if len(nils) < len(self.bids) else None
        elif not self.bids:
            self._score_unbid()
        elif not paired:
            made = self._score_contract()
            self._score_nil_tricks()
        self._score_nils(nils, paired)
        bags += self.new_bags
        while rules.bag_limit and bags >= rules.bag_limit and not self.hand.forfeited:
            rule = f"{rules.bag_penalty} off for every {rules.bag_limit}"
            text = f"reached {count(bags, 'bag')}"
            self.items.append(Item(ItemKind.BAG_PENALTY, -rules.bag_penalty, text, rule))
            bags -= rules.bag_limit
        self.items += map(self._penalty_item, self.penalties)
        made = False if self.set_by_penalty else made
        return Result(tuple(self.items), bags, self.new_bags, made, nils, boston)

    def _penalty_tricks(self, side: int, kind: PenaltyKind) -> int:
        prices = (each.price for each in self.hand.penalties if each.against.side == side)
        return sum(price.amount for price in prices if price.kind is kind)

    def _nil_tricks(self, side: int) -> int:
        if not self.hand.bids or not self.hand.tricks:
            return 0
        pairs = zip(self.hand.bids[side], self.hand.tricks[side], strict=False)
        return sum(taken for bid, taken in pairs if bid.nil)

    def _contract_tricks(self, side: int) -> int:
        """The tricks that count toward a side's contract, before any penalty."""
        taken = self.hand.taken_by(side) or 0
        return taken - (
            0
            if self.rules.failed_nil_tricks is FailedNilTricks.CONTRACT
            else self._nil_tricks(side)
        )

    def _given_up(self, side: int) -> int:
        return min(self._penalty_tricks(side, PenaltyKind.GIVE), self._contract_tricks(side))

    def _counted(self) -> tuple[int, int, str]:
        """The side's own tricks after penalties, those awarded to it, and that in words."""
        taken, lost = self._contract_tricks(self.side), self._given_up(self.side)
        opponent = self.deal.shape.opponent(self.side)
        awarded = 0 if opponent is None else self._given_up(opponent)
        text = f"took {taken}" + (f" less {lost} given up" if lost else "")
        return taken - lost, awarded, text + (f" plus {awarded} awarded" if awarded else "")

    def _score_unbid(self) -> None:
        if self.set_by_penalty:
            self.items.append(
                Item(ItemKind.SET, 0, "set by penalty", "no points on a hand with no bids")
            )
            return
        own, awarded, text = self._counted()
        if extra := self._penalty_tricks(self.side, PenaltyKind.LOSE):
            own, text = max(own - extra, 0), f"{text}, the first {extra} for nothing"
        rule = f"the first hand bids itself: {_TRICK_POINTS} a trick"
        self.items.append(Item(ItemKind.CONTRACT, _TRICK_POINTS * (own + awarded), text, rule))

    def _score_contract(self) -> bool | None:
        bid = contract(self.bids)
        blind = any(each.blind and not each.nil for each in self.bids)
        text = f"bid {'blind ' if blind else ''}{bid}"
        if self.hand.forfeited:
            made = not self.set_by_penalty
            text += ", awarded by penalty" if made else ", set by penalty"
            over = 0
        else:
            own, awarded, took = self._counted()
            needed = bid + self._penalty_tricks(self.side, PenaltyKind.LOSE)
            made, over = own + awarded >= needed, max(own - needed, 0)
            text += (f", needed {needed}" if needed > bid else "") + f", {took}"
        has_contract = not all(each.nil for each in self.bids)
        if has_contract:
            self.items.append(contract_item(bid, blind, made, self.rules, text))
        self._add_bags(over, self.rules.overtrick_points, "")
        return made if has_contract else None

    def _score_nil_tricks(self) -> None:
        counts_as = self.rules.failed_nil_tricks
        if (
            counts_as in (FailedNilTricks.BAGS, FailedNilTricks.UNSCORED_BAGS)
            and not self.hand.forfeited
        ):
            each = self.rules.overtrick_points if counts_as is FailedNilTricks.BAGS else 0
            self._add_bags(self._nil_tricks(self.side), each, " from a failed nil")

    def _add_bags(self, bags: int, each: int, source: str) -> None:
        if bags:
            self.new_bags += bags
            text = count(bags, "bag") + source
            self.items.append(
                Item(ItemKind.OVERTRICKS, bags * each, text, f"{count(each, 'point')} each")
            )

    def _nils(self) -> Iterator[Nil]:
        seating = self.deal.seating
        for index, bid in enumerate(self.bids):
            if bid.nil:
                made = not (self.set_by_penalty if self.hand.forfeited else self.tricks[index])
                yield Nil(seating.members(self.side)[index], made)

    def _score_nils(self, nils: tuple[Nil, ...], paired: bool) -> None:
        bids = [(index, bid) for index, bid in enumerate(self.bids) if bid.nil]
        for nil, (index, bid) in zip(nils, bids, strict=True):
            value = _nil_value(bid, self.rules)
            points, rule = value if nil.made else -value, f"{bid} wins or loses {value}"
            if paired and not all(each.made for each in nils):
                if self.rules.both_nil is BothNil.JOINT:
                    points, rule = -value, "two nils fail together"
                else:
                    points, rule = 0, "two nils score only if both are made"
            if self.hand.forfeited:
                fate = f"{'awarded' if nil.made else 'failed'} by penalty"
            else:
                fate = "made" if nil.made else f"failed, took {self.tricks[index]}"
            self.items.append(Item(ItemKind.NIL, points, f"{nil.player}'s {bid} {fate}", rule))

    def _penalty_item(self, penalty: Penalty) -> Item:
        price = penalty.price
        text = f"penalty against {self.deal.seating.name(penalty.against)}"
        text += f": {penalty.reason}" if penalty.reason else ""
        return Item(
            ItemKind.PENALTY,
            -price.amount if price.kind is PenaltyKind.POINTS else 0,
            text,
            price.words,
        )
