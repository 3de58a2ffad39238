"""The deals that fit a record. They are found one layout at a time, and only when needed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from .card_placements import Effort, Sharings, TooHardError
from .clashes import clash, plain_clash
from .facts import Fact, Says, facts_of, fitting
from .layouts import Layout, Layouts
from .timeline import Timeline, Winner

# The search's allowance. All the questions about one reading of one record share it.
MOST_STEPS = 18_000


class FittingDeals:
    """The sharings of the cards that fit a record, with one item for each layout that has any.

    A loop over them that ends normally has seen every deal, so what held throughout is proven. If
    the search is too long to finish, the loop ends with TooHardError instead.
    """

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
            # If the search runs out inside this layout, later loops must know that one is missing.
            whole, self._whole = self._whole, False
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
    """The deals that fit, given the size of each hand. Raises if the record cannot be true."""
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
    """Narrow the deals by taking each trick's leader to have won the trick before.

    Returns the narrowed deals, the winners that were assumed, and those who cannot have won. If
    they cannot all have won, none is assumed.
    """
    winners = list(deals.timeline.winners)
    if not winners:
        return deals, [], []
    if not (narrowed := deals.given(winners)).impossible:
        return narrowed, winners, []
    return deals, [], [winner for winner in winners if deals.given([winner]).impossible]
