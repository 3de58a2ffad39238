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

# Each claim that could be neither proven nor disproven, with the finding that reports it.
Doubts = Sequence[tuple[Claim, Finding]]


def guilty_group(deals: FittingDeals, doubts: Doubts, unwritten: bool) -> Group | None:
    """The smallest group whose open plays cannot all be legal, or None if everybody's can.

    With `unwritten`, the plays that nobody wrote down must be legal too.
    """

    def cannot_all_be_legal(some: Doubts, seats: Collection[Seat]) -> bool:
        with suppress(TooHardError):
            claims = [claim for claim, _ in some]
            return not could_all_hold(deals, claims, seats if unwritten else ())
        return False

    def doubts_about(seats: Collection[Seat]) -> Doubts:
        return [(claim, finding) for claim, finding in doubts if claim.seat in seats]

    everyone = deals.timeline.record.shape.seats
    if not cannot_all_be_legal(doubts, everyone):
        return None
    fewer = (group for size in range(1, len(everyone)) for group in combinations(everyone, size))
    seats = next(
        (group for group in fewer if cannot_all_be_legal(doubts_about(group), group)), everyone
    )
    needed = doubts_about(seats)
    # Keep only the plays that the proof needs.
    for doubt in reversed(needed):
        rest = [each for each in needed if each is not doubt]
        if cannot_all_be_legal(rest, seats):
            needed = rest
    suspects = set(seats) if unwritten else set()
    for claim, _ in needed:
        suspects.update(claim.seats if isinstance(claim, SpadeCount) else [claim.seat])
    findings = dict.fromkeys(finding for _, finding in needed)
    return Group(tuple(sorted(suspects)), tuple(findings), unwritten)
