"""Find the fewest players of whom one must be guilty, where no single play is proven illegal."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from itertools import combinations

from ...core.shape import Seat
from .card_placements import TooHardError
from .claims import Claim, SpadeCount
from .deals import FittingDeals
from .findings import Finding, Group
from .unwritten_tricks import could_all_hold

Doubts = Sequence[tuple[Claim, Finding]]


def guilty_group(deals: FittingDeals, doubts: Doubts, unwritten: bool) -> Group | None:
    """The smallest group whose open plays cannot all be legal, or None if everybody's can.

    With `unwritten`, the plays that nobody wrote down must be legal too.
    """

    def clash(some: Doubts, seats: Collection[Seat]) -> bool:
        with suppress(TooHardError):
            claims = [claim for claim, _ in some]
            return not could_all_hold(deals, claims, seats if unwritten else ())
        return False

    def by(seats: Collection[Seat]) -> Doubts:
        return [doubt for doubt in doubts if doubt[0].seat in seats]

    everyone = deals.timeline.record.shape.seats
    if not clash(doubts, everyone):
        return None
    fewer = (group for size in range(1, len(everyone)) for group in combinations(everyone, size))
    seats = next((group for group in fewer if clash(by(group), group)), everyone)
    needed = by(seats)
    for doubt in reversed(needed):
        if clash(rest := [each for each in needed if each is not doubt], seats):
            needed = rest
    claimants = (c.seats if isinstance(c, SpadeCount) else (c.seat,) for c, _ in needed)
    suspects = set(seats if unwritten else ()).union(*claimants)
    findings = dict.fromkeys(finding for _, finding in needed)
    return Group(tuple(sorted(suspects)), tuple(findings), unwritten)
