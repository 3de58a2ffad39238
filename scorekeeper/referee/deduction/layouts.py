"""The layouts of a record: each way of giving its gaps a number of unwritten tricks."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import gcd
from typing import NamedTuple

from ...core.errors import Mistake, ScorekeeperError
from ...core.shape import Seat
from ...core.words import count, listing
from .record import Gap, Held, Holding
from .timeline import Played, Step, Timeline

# This is enough for any 13-trick record with one `...` between tricks. With more layouts than this,
# only a player's own later cards count as proof.
MOST_LAYOUTS = 2_000
_SAMPLE_SIZE = 40


class Layout(NamedTuple):
    """One choice of how many tricks each gap holds."""

    rows: Sequence[range]  # each seat's slots: one for each card that it plays, in trick order
    at: Sequence[int]  # for each step, and for the end, how many tricks came before it

    def slot(self, seat: Seat, step: int) -> int:
        return self.rows[seat].start + self.at[step]

    def after(self, seat: Seat, step: int) -> range:
        """The slots of the cards that a player still held after playing to a trick."""
        return self.rows[seat][self.at[step] + 1 :]


class Layouts:
    """Every layout that a timeline allows or, if there are too many, a sample of them."""

    def __init__(self, timeline: Timeline, sizes: Sequence[int]) -> None:
        self.timeline, self.sizes, self.tricks = timeline, sizes, timeline.record.shape.tricks
        self.rows = [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
        # _ways[step][n] is the number of ways to size the gaps from that step on, if n tricks came
        # before it. It is filled in from the last step to the first.
        self._ways = [dict.fromkeys(range(self.tricks + 1), 1)]
        for index, step in reversed(list(enumerate(timeline.steps))):
            later = self._ways[0]
            ways = {
                at: sum(later.get(each, 0) for each in self._tricks_after(step, at))
                for at in self._tricks_before(index)
            }
            self._ways.insert(0, {at: number for at, number in ways.items() if number})
        if 0 not in self._ways[0]:
            raise self._miscount()
        self.exhaustive = self._ways[0][0] <= MOST_LAYOUTS

    def __iter__(self) -> Iterator[Layout]:
        # Layouts next to each other tend to fail for the same reason, so jumping about finds one
        # that fits much sooner. A stride with no factor in common with the total visits them all.
        total = self._ways[0][0]
        golden_section = total * 618 // 1000  # Strides of this length spread out most evenly.
        stride = next(n for n in range(golden_section, total + 1) if gcd(n, total) == 1)
        wanted = range(total if self.exhaustive else _SAMPLE_SIZE)
        return (self._nth_layout((total // 2 + n * stride) % total) for n in wanted)

    def _nth_layout(self, rank: int) -> Layout:
        """The layout that has this place in the list of all of them."""
        at = [0]
        for step, later in zip(self.timeline.steps, self._ways[1:], strict=True):
            for each in self._tricks_after(step, at[-1]):
                if rank < later.get(each, 0):
                    break
                rank -= later.get(each, 0)
            at.append(each)
        return Layout(self.rows, at)

    def _tricks_after(self, step: Step, at: int) -> Sequence[int]:
        """How many tricks can have gone by after a step."""
        if isinstance(step, Gap):
            fewest = max(at - 1, 0) if step.overlaps else at
            return range(fewest, self.tricks + 1)
        if isinstance(step, Played):
            return (at + 1,)
        return (at,)

    def _tricks_before(self, index: int) -> set[int]:
        """How many tricks could have come before a step, going by that step alone."""
        step = self.timeline.steps[index]
        if isinstance(step, Played):
            room = set(range(min([self.tricks, *(self.sizes[seat] for seat in step.seats)])))
            return room if step.number is None else room & {step.number - 1}
        if isinstance(step, Holding) and step.kind is Held.ONLY:
            played = self.sizes[step.seat] - step.cards.bit_count()
            waiting = self.timeline.yet_to_play(index, step.seat) is not None
            possible = {played, played + 1} if waiting else {played}
            return possible & set(range(self.tricks + 1))
        return set(range(self.tricks + 1))

    def _miscount(self) -> ScorekeeperError:
        """The error for a line that the count of tricks leaves no room for."""
        record = self.timeline.record
        reached = {0}  # how many tricks may have gone by
        anchor = "the start of the record"  # the latest place that narrowed that count
        for index, step in enumerate(self.timeline.steps):
            fitting = reached & self._tricks_before(index)
            if not fitting:
                break
            if fitting != reached or (isinstance(step, Played) and step.number):
                anchor = record.place(step.line)
            reached = {each for at in fitting for each in self._tricks_after(step, at)}
        ends = sorted({min(reached), max(reached)})
        if isinstance(step, Holding):
            left = listing((str(self.sizes[step.seat] - at) for at in reversed(ends)), "to")
            text = (
                f"{record.name(step.seat)} holds only {count(step.cards.bit_count(), 'card')}, but "
                f"counting from {anchor} has {left} left. "
                "Check the cards, or mark missing tricks with ..."
            )
        else:
            text = (
                f"there is no room for this trick: counting from {anchor}, "
                f"{count(ends[0], 'trick')} came before it. Check the numbers and the holdings."
            )
        return ScorekeeperError(Mistake(record.place(step.line), text))
