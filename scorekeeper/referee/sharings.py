"""The ways of sharing out the cards, for one sizing of a record's gaps.

Each player has one slot for each trick, and each slot has the set of cards that could have
been played there. A deal fits if every slot can be given a card of its own. That is Hall's
condition; it is tested by keeping one such sharing and repairing it as the sets narrow.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ..core.cards import Cards
from .layouts import Layout

_TRIES_A_STEP = 8


class TooHardError(Exception):
    """The search has run out. Whatever it was asked stays open."""


class Effort:
    """A count of steps, not a clock, so that a record gets the same ruling on any machine."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooHardError


class Sharings(NamedTuple):
    """Never empty: `example` is one of them."""

    layout: Layout
    could_be: list[Cards]
    example: list[Cards]
    effort: Effort
    # Cards known only by suit: some one of these slots has one of these cards.
    somewhere: Sequence[tuple[range, Cards]] = ()

    def completed(self) -> Iterator["Sharings"]:
        """These, once the example has every card that is somewhere; or none, if it cannot."""
        for slots, cards in self.somewhere:
            if not any(self.example[slot] & cards for slot in slots):
                for case in islice(self.with_any(slots, cards), 1):
                    yield self._replace(example=case.example)
                return
        yield self

    def with_all(self, slots: Sequence[int], allowed: Cards) -> Iterator["Sharings"]:
        """Those in which each of these slots has an allowed card, if there are any."""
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
        for alike in self._alike(slots):
            if self.could_be[alike[0]] & cards:
                yield from self.with_all(alike[:1], cards)

    def with_exactly(
        self, numbers: Sequence[int], slots: Sequence[int], cards: Cards
    ) -> Iterator["Sharings"]:
        """Those in which these slots have one of these numbers of the cards."""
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
        """Slots with the same possible cards are interchangeable, so one speaks for all."""
        groups: dict[object, list[int]] = {}
        for slot in slots:
            key: object = self.could_be[slot]
            for span, _ in self.somewhere:
                key = key, slot in span
            groups.setdefault(key, []).append(slot)
        return list(groups.values())


def _adding_up(total: int, spans: Sequence[range]) -> Iterator[tuple[int, ...]]:
    """One number from each span. It meets no dead end, so the count of steps bounds the time."""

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
    """Complete an example, in which 0 marks a slot with no card yet."""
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
