"""The ways of sharing out the cards, for one sizing of a record's gaps.

Each player has one slot for each trick, and each slot has the set of cards that could have
been played there. A deal fits if every slot can be given a card of its own. That is Hall's
condition; it is tested by keeping one such sharing and repairing it as the sets narrow.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.cards import Cards
from .layouts import Layout

_TRIES_A_STEP = 8


class TooHardError(Exception):
    """The search has used up its steps, so the question that it was asked stays open."""


class Effort:
    """The search's allowance. It counts steps, not time, so every machine rules alike."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooHardError


class Sharings(NamedTuple):
    """Every way of giving each slot one of its possible cards.

    There is always at least one, and `example` is it. A method that narrows them yields nothing if
    none would be left.
    """

    layout: Layout
    could_be: list[Cards]
    example: list[Cards]
    effort: Effort
    # Cards known only by suit: some one of these slots has one of these cards.
    somewhere: Sequence[tuple[range, Cards]] = ()

    def completed(self) -> Iterator["Sharings"]:
        """Yield these sharings with an example that meets `somewhere`, if there is one."""
        for slots, cards in self.somewhere:
            if not any(self.example[slot] & cards for slot in slots):
                for case in islice(self.with_any(slots, cards), 1):
                    yield self._replace(example=case.example)
                return
        yield self

    def with_all(self, slots: Sequence[int], allowed: Cards) -> Iterator["Sharings"]:
        """Narrow the sharings to those in which each of these slots has an allowed card."""
        self.effort.spend()
        could_be, example = self.could_be.copy(), self.example.copy()
        for slot in slots:
            could_be[slot] &= allowed
            example[slot] &= allowed
            if not could_be[slot]:
                return
        if all(example) or share_out(could_be, example, self.effort):
            yield from Sharings(
                self.layout, could_be, example, self.effort, self.somewhere
            ).completed()

    def with_any(self, slots: Sequence[int], cards: Cards) -> Iterator["Sharings"]:
        """Narrow the sharings to the cases in which one of these slots has one of these cards."""
        for alike in self._alike(slots):
            if self.could_be[alike[0]] & cards:
                yield from self.with_all(alike[:1], cards)

    def with_exactly(
        self, numbers: Sequence[int], slots: Sequence[int], cards: Cards
    ) -> Iterator["Sharings"]:
        """Narrow the sharings to the cases in which the slots hold so many of these cards."""
        groups = self._alike(slots)
        spans = []
        for alike in groups:
            fits = self.could_be[alike[0]]
            least = max(len(alike) - (fits & ~cards).bit_count(), 0)
            spans.append(range(least, min(len(alike), (fits & cards).bit_count()) + 1))
        for number in numbers:
            for shares in _adding_up(number, spans):
                inside = [p for alike, n in zip(groups, shares, strict=True) for p in alike[:n]]
                for case in self.with_all(inside, cards):
                    yield from case.with_all([p for p in slots if p not in inside], ~cards)

    def _alike(self, slots: Sequence[int]) -> list[list[int]]:
        """Group the slots that have the same possible cards, so that only one of each is tried."""
        groups: dict[object, list[int]] = {}
        for slot in slots:
            key: object = self.could_be[slot]
            for span, _ in self.somewhere:
                key = key, slot in span
            groups.setdefault(key, []).append(slot)
        return list(groups.values())


def _adding_up(total: int, spans: Sequence[range]) -> Iterator[tuple[int, ...]]:
    """Each way to pick one number from each span so that they add up to the total.

    It never tries a start that cannot be finished. Its time is therefore in proportion to what it
    yields, and that is charged to the search's allowance.
    """

    def onward(shares: tuple[int, ...], spare: int, room: int) -> Iterator[tuple[int, ...]]:
        if len(shares) == len(spans):
            yield shares
            return
        span = spans[len(shares)]
        room -= len(span) - 1
        for extra in range(max(spare - room, 0), min(spare + 1, len(span))):
            yield from onward((*shares, span[extra]), spare - extra, room)

    spare, room = total - sum(span.start for span in spans), sum(map(len, spans)) - len(spans)
    return onward((), spare, room) if 0 <= spare <= room else iter(())


def share_out(could_be: list[Cards], example: list[Cards], effort: Effort) -> bool:
    """Give a card to each slot of `example` that has none, which is marked by 0.

    If a slot's possible cards are all taken, their holders are moved to other cards. Returns False
    if that cannot be done.
    """
    taken, tried = sum(example), 0

    def give_card(slot: int) -> bool:
        nonlocal taken, tried
        if free := could_be[slot] & ~taken:
            card = free & -free
            taken |= card
        else:
            while True:
                untried = could_be[slot] & ~tried
                if not untried:
                    return False
                card = untried & -untried
                tried |= card
                if give_card(example.index(card)):
                    break
        example[slot] = card
        return True

    empty = [slot for slot, card in enumerate(example) if not card]
    for slot in sorted(empty, key=lambda slot: could_be[slot].bit_count()):
        tried = 0
        given = give_card(slot)
        effort.spend(tried.bit_count() // _TRIES_A_STEP)
        if not given:
            return False
    return True
