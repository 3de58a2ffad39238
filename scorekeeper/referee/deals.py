"""Every deal that fits a record, worked out a layout at a time, as far as it is needed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from .clashes import clash, plain_clash
from .facts import Fact, Says, facts_of, fitting
from .layouts import Layout, Layouts
from .sharings import Effort, Sharings, TooHardError
from .timeline import Timeline, Winner

# For all the questions about one reading of one record.
MOST_STEPS = 18_000


class FittingDeals:
    """Running through them all is proof. Where they cannot all be found, it raises instead."""

    def __init__(
        self, timeline: Timeline, layouts: Layouts, facts: Sequence[Fact], effort: Effort
    ) -> None:
        self.timeline, self.layouts, self.facts, self.effort = timeline, layouts, facts, effort
        self._found: list[Sharings] = []
        self._layouts: Iterator[Layout] = iter(layouts)
        self._whole = layouts.exhaustive

    def __iter__(self) -> Iterator[Sharings]:
        shape, given = self.timeline.record.shape, 0
        while True:
            while given < len(self._found):
                yield self._found[given]
                given += 1
            if (layout := next(self._layouts, None)) is None:
                break
            whole, self._whole = self._whole, False  # stays so if this layout is cut short
            self._found += filter(None, [fitting(shape, layout, self.facts, self.effort)])
            self._whole = whole
        if not self._whole:
            raise TooHardError

    @property
    def impossible(self) -> bool:
        with suppress(TooHardError):
            return not any(self)
        return False

    def given(self, winners: Sequence[Winner]) -> "FittingDeals":
        facts = [
            Fact(winner.step, seat, Says.PLAYS, cards)
            for winner in winners
            for seat, cards in winner.could_be.items()
        ]
        return FittingDeals(self.timeline, self.layouts, [*self.facts, *facts], self.effort)


def deals_that_fit(timeline: Timeline, sizes: Sequence[int]) -> FittingDeals:
    """Raises if the record cannot be true. `sizes` are the cards in each hand."""
    layouts, facts = Layouts(timeline, sizes), list(facts_of(timeline))
    deals = FittingDeals(timeline, layouts, facts, Effort(MOST_STEPS))
    with suppress(TooHardError):
        if any(deals):
            return deals
    if error := plain_clash(timeline, facts):
        raise error
    if deals.impossible:
        raise clash(timeline, facts, list(layouts))
    return deals


def with_winners(deals: FittingDeals) -> tuple[FittingDeals, list[Winner], list[Winner]]:
    """Whoever led next is taken to have won. Returns the winners so taken, and the impossible."""
    winners = list(deals.timeline.winners)
    if not winners:
        return deals, [], []
    if not (narrowed := deals.given(winners)).impossible:
        return narrowed, winners, []
    return deals, [], [winner for winner in winners if deals.given([winner]).impossible]
