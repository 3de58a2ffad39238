"""What a game says about its players and its turning points. Only recorded facts count."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.words import count, listing, signed
from ..scoring.contracts import ItemKind
from ..scoring.ending import SideTotal
from ..scoring.hand import Nil
from ..scoring.sheet import ScoredHand, Sheet


class PlayerLine(NamedTuple):
    name: str
    hands_bid: int = 0  # hands in which the player's own bid is known
    bid: int = 0
    hands_counted: int = 0  # those in which their own tricks are known too
    counted_bid: int = 0
    counted_tricks: int = 0
    nils: int = 0
    nils_made: int = 0
    blind_made: int = 0  # how many of those

    def __str__(self) -> str:
        text = f"{self.name} bid {self.bid} in {count(self.hands_bid, 'hand')}"
        if self.hands_counted == self.hands_bid:
            text += f" and took {self.counted_tricks}"
        elif self.hands_counted:
            text += f" (where counted alone, bid {self.counted_bid} and took {self.counted_tricks})"
        if self.nils:
            text += f"; made {self.nils_made} of {count(self.nils, 'nil')}"
        if self.blind_made:
            text += f" ({self.blind_made} blind)"
        return f"{text}."


def nils(hand: ScoredHand) -> Iterator[tuple[Nil, bool]]:
    """Each nil in a hand, and whether it was bid blind."""
    for side, bids in zip(hand.sides, hand.deal.hand.bids or (), strict=False):
        blind = [bid.blind for bid in bids if bid.nil]
        yield from zip(side.result.nils, blind, strict=False)  # a hand thrown in scores no nils


def player_lines(sheet: Sheet) -> list[PlayerLine]:
    tallies: dict[str, Counter[str]] = {name: Counter() for name in sheet.game.players}
    for hand in sheet.hands:
        seating = hand.deal.seating
        tricks = seating.by_seat(hand.deal.hand.tricks)
        for seat, bid in seating.by_seat(hand.deal.hand.bids).items():
            tally = tallies.setdefault(seating.players[seat], Counter())
            tally.update(hands_bid=1, bid=bid.tricks)
            if seat in tricks:
                tally.update(hands_counted=1, counted_bid=bid.tricks, counted_tricks=tricks[seat])
        for nil, is_blind in nils(hand):
            tally = tallies[nil.player]
            tally.update(nils=1, nils_made=int(nil.made), blind_made=int(nil.made and is_blind))
    return [PlayerLine(name, **tally) for name, tally in tallies.items() if tally]


def race(sheet: Sheet) -> list[list[int]]:
    """Each side's running score, from before the first hand."""
    opening = sheet.before(sheet.game.first_number)
    return [
        [side.score, *(hand.sides[index].total for hand in sheet.hands)]
        for index, side in enumerate(opening)
    ]


def swing(hand: ScoredHand) -> int:
    """How many more points the best side scored in a hand than the worst."""
    points = [side.points for side in hand.sides]
    return max(points) - min(points)


def lost_to_bags(sheet: Sheet) -> str:
    lost = Counter[str]()
    for hand in sheet.hands:
        for side in hand.sides:
            for item in side.items:
                # Under some rules each overtrick costs points too.
                if item.kind in (ItemKind.BAG_PENALTY, ItemKind.OVERTRICKS):
                    lost[side.name] -= min(item.points, 0)
    return listing(f"{name} {points}" for name, points in lost.items() if points)


def _lead_changes(sheet: Sheet) -> Iterator[str]:
    """Who took the lead in which hand. A side keeps the lead until another has more points."""

    def on_top(sides: Sequence[SideTotal]) -> list[int]:
        best = max(side.score for side in sides)
        return [index for index, side in enumerate(sides) if side.score == best]

    ahead = on_top(sheet.hands[0].before)
    after_each = [*(hand.before for hand in sheet.hands[1:]), sheet.sides]
    for hand, sides in zip(sheet.hands, after_each, strict=True):
        ahead = [side for side in ahead if side in on_top(sides)]
        if not ahead:
            ahead = on_top(sides)
            yield f"{listing(sheet.sides[side].name for side in ahead)} in hand {hand.number}"


def turning_points(sheet: Sheet) -> Iterator[str]:
    if not sheet.hands:
        return
    biggest = max(sheet.hands, key=swing)
    if swing(biggest):
        points = ", ".join(f"{side.name} {signed(side.points)}" for side in biggest.sides)
        yield f"Biggest swing: {swing(biggest)} in hand {biggest.number} ({points})."
    changes = list(_lead_changes(sheet))
    if changes:
        times = f"{len(changes)} times, last" if len(changes) > 1 else "once,"
        yield f"The lead changed {times} to {changes[-1]}."
    else:
        yield "The lead never changed."
    yield f"Points lost to bags: {lost_to_bags(sheet) or 'none'}."
