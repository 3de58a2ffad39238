"""The ways in which a record's gaps can be sized."""

from collections.abc import Sequence
from itertools import accumulate, pairwise, zip_longest

from ..core.errors import Mistake, ScorekeeperError
from ..core.shape import Seat
from ..core.words import count, listing
from .deals import Layout
from .record import Gap, Holding
from .tricks import Course, Played

# Enough for any 13-trick record with one `...` between tricks. Past it, only direct proof counts.
MOST_LAYOUTS = 2_000


def yet_to_play(course: Course, step: int, seat: Seat) -> int | None:
    """The short trick just above this step, if the player's card is missing from it."""
    for index in reversed(range(step)):
        earlier = course.steps[index]
        if isinstance(earlier, Played):
            return index if course.card(earlier, seat) is None else None
        if isinstance(earlier, Gap):
            break
    return None


def _could_follow(course: Course, index: int, sizes: Sequence[int]) -> set[int]:
    """How many tricks could have come before a step, going by that step alone."""
    step, tricks = course.steps[index], course.record.shape.tricks
    if isinstance(step, Played):
        room = min(sizes[seat] for seat, _ in course.plays(step))
        return (
            set(range(min(room, tricks)))
            if step.number is None
            else {step.number - 1} & set(range(room))
        )
    if isinstance(step, Holding) and step.kind == "only":
        played = sizes[step.seat] - step.cards.bit_count()
        waiting = yet_to_play(course, index, step.seat) is not None
        return {played, played + waiting} & set(range(tricks + 1))
    return set(range(tricks + 1))


def _spread(begun: list[list[int]], most: int) -> list[list[int]]:
    """Keep as many for each point reached in the hand, or late starts would crowd out the rest."""
    if len(begun) <= most:
        return begun
    by_tricks: dict[int, list[list[int]]] = {}
    for at in begun:
        by_tricks.setdefault(at[-1], []).append(at)
    return [at for rank in zip_longest(*by_tricks.values()) for at in rank if at][:most]


def layouts(course: Course, sizes: Sequence[int]) -> list[Layout]:
    """All of them or, past MOST_LAYOUTS, an even spread of one more than that."""
    steps = course.steps
    # Working backward first means that no layout is begun that cannot be finished.
    viable = [set(range(course.record.shape.tricks + 1))]
    for index, step in reversed(list(enumerate(steps))):
        later = viable[-1]
        if isinstance(step, Gap):
            viable.append(set(range(max(later, default=-1) + 1)))
        else:
            reach = {at - isinstance(step, Played) for at in later}
            viable.append(reach & _could_follow(course, index, sizes))
    viable.reverse()
    if 0 not in viable[0]:
        raise _miscount(course, sizes)
    begun = [[0]]
    for step, later in zip(steps, viable[1:], strict=True):
        if isinstance(step, Gap):
            begun = [[*at, n] for at in begun for n in sorted(later, reverse=True) if n >= at[-1]]
            begun = _spread(begun, MOST_LAYOUTS + 1)
        else:
            for at in begun:
                at.append(at[-1] + isinstance(step, Played))
    rows = [range(*ends) for ends in pairwise(accumulate(sizes, initial=0))]
    return [Layout(rows, at) for at in begun]


def _miscount(course: Course, sizes: Sequence[int]) -> ScorekeeperError:
    """Name the first line that cannot come where it does, and the one that fixed the count."""
    record, reached, anchor = course.record, {0}, "the start of the record"
    for index, step in enumerate(course.steps):
        fitting = reached & _could_follow(course, index, sizes)
        if not fitting:
            break
        if fitting != reached or (isinstance(step, Played) and step.number):
            anchor = record.place(step.line)
        reached = {at + isinstance(step, Played) for at in fitting}
        if isinstance(step, Gap):
            reached = set(range(min(reached), record.shape.tricks + 1))
    ends = sorted({min(reached), max(reached)})
    if isinstance(step, Holding):
        left = listing((str(sizes[step.seat] - at) for at in reversed(ends)), "to")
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
