"""The deals that fit a record. They are found one layout at a time, and only when needed."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from .card_placements import Placements, SearchBudget, TooHardError
from .clashes import direct_contradiction, smallest_contradiction
from .facts import Fact, FactKind, facts_of, placements_that_fit
from .layouts import Layout, Layouts
from .timeline import Timeline, Winner

# The search's budget. All the questions about one reading of one record share it.
MOST_STEPS = 18_000


class FittingDeals:
    """The placements of the cards that fit a record, with one item for each layout that has any.

    A loop over them that ends normally has seen every deal, so what held throughout is proven. If
    the search is too long to finish, the loop ends with TooHardError instead.
    """

    def __init__(
        self, timeline: Timeline, layouts: Layouts, facts: Sequence[Fact], budget: SearchBudget
    ) -> None:
        self.timeline, self.layouts, self.facts, self.budget = timeline, layouts, facts, budget
        self._found: list[Placements] = []
        self._layouts: Iterator[Layout] = iter(layouts)
        self._misses_no_layout = layouts.exhaustive

    def __iter__(self) -> Iterator[Placements]:
        shape = self.timeline.record.shape
        yielded = 0
        while True:
            while yielded < len(self._found):
                yield self._found[yielded]
                yielded += 1
            if (layout := next(self._layouts, None)) is None:
                break
            # If the search runs out inside this layout, later loops must know that one is missing.
            missed_none, self._misses_no_layout = self._misses_no_layout, False
            placements = placements_that_fit(shape, layout, self.facts, self.budget)
            if placements is not None:
                self._found.append(placements)
            self._misses_no_layout = missed_none
        if not self._misses_no_layout:
            raise TooHardError

    @property
    def impossible(self) -> bool:
        with suppress(TooHardError):
            return not any(self)
        return False

    def given(self, winners: Sequence[Winner]) -> "FittingDeals":
        """The deals that also fit these players' having won their tricks."""
        facts = [
            Fact(winner.step, seat, FactKind.PLAYS, cards)
            for winner in winners
            for seat, cards in winner.could_be.items()
        ]
        return FittingDeals(self.timeline, self.layouts, [*self.facts, *facts], self.budget)


def deals_that_fit(timeline: Timeline, sizes: Sequence[int]) -> FittingDeals:
    """The deals that fit, given the size of each hand. Raises if the record cannot be true."""
    layouts, facts = Layouts(timeline, sizes), list(facts_of(timeline))
    deals = FittingDeals(timeline, layouts, facts, SearchBudget(MOST_STEPS))
    with suppress(TooHardError):
        if any(deals):
            return deals
    if error := direct_contradiction(timeline, facts):
        raise error
    if deals.impossible:
        raise smallest_contradiction(timeline, facts, list(layouts))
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
