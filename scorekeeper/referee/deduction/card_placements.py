"""Where each card could be, once every gap in a record has been given a length.

Each player has one slot for each trick, and each slot has the set of cards that could have been
played there. A placement gives every slot a card of its own. Whether one exists is a bipartite
matching problem, so we keep one placement as an example, and repair it as the sets narrow.
"""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from ...core.cards import Cards
from .layouts import Layout

_TRIES_PER_STEP = 8  # Trying this many cards in a slot costs one step of the budget.


class TooHardError(Exception):
    """The search has used up its steps, so the question that it was asked stays open."""


class SearchBudget:
    """How long a search may go on. It counts steps, not time, so every machine rules alike."""

    def __init__(self, steps: int) -> None:
        self.left = steps

    def spend(self, steps: int = 1) -> None:
        self.left -= steps
        if self.left < 0:
            raise TooHardError


class Placements(NamedTuple):
    """Every way of giving each slot one of its possible cards.

    There is always at least one, and `example` is it. A method that narrows them yields nothing if
    none would be left.
    """

    layout: Layout
    could_be: list[Cards]
    example: list[Cards]
    budget: SearchBudget
    # What `Cat has a heart` says: in each pair, one of the slots has one of the cards.
    at_least_one: Sequence[tuple[range, Cards]] = ()

    def with_a_full_example(self) -> Iterator["Placements"]:
        """Yield these placements with an example that also meets `at_least_one`, if any does."""
        for slots, cards in self.at_least_one:
            if not any(self.example[slot] & cards for slot in slots):
                for case in islice(self.with_any(slots, cards), 1):
                    yield self._replace(example=case.example)
                return
        yield self

    def with_all(self, slots: Sequence[int], allowed: Cards) -> Iterator["Placements"]:
        """Narrow the placements to those in which each of these slots has an allowed card."""
        self.budget.spend()
        could_be, example = self.could_be.copy(), self.example.copy()
        for slot in slots:
            could_be[slot] &= allowed
            example[slot] &= allowed
            if not could_be[slot]:
                return
        if all(example) or fill_example(could_be, example, self.budget):
            yield from Placements(
                self.layout, could_be, example, self.budget, self.at_least_one
            ).with_a_full_example()

    def with_any(self, slots: Sequence[int], cards: Cards) -> Iterator["Placements"]:
        """Narrow the placements to the cases in which one of these slots has one of these cards."""
        for alike in self._alike(slots):
            if self.could_be[alike[0]] & cards:
                yield from self.with_all(alike[:1], cards)

    def with_exactly(
        self, numbers: Sequence[int], slots: Sequence[int], cards: Cards
    ) -> Iterator["Placements"]:
        """Narrow the placements to the cases in which the slots hold so many of these cards."""
        groups = self._alike(slots)
        possible_counts = [self._could_hold(group, cards) for group in groups]
        for number in numbers:
            for counts in _adding_up(number, possible_counts):
                holding: list[int] = []
                for group, count in zip(groups, counts, strict=True):
                    holding += group[:count]
                lacking = [slot for slot in slots if slot not in holding]
                for case in self.with_all(holding, cards):
                    yield from case.with_all(lacking, ~cards)

    def _could_hold(self, group: Sequence[int], cards: Cards) -> range:
        """How many of these cards a group of alike slots could hold."""
        possible = self.could_be[group[0]]
        fewest = max(len(group) - (possible & ~cards).bit_count(), 0)
        most = min(len(group), (possible & cards).bit_count())
        return range(fewest, most + 1)

    def _alike(self, slots: Sequence[int]) -> list[list[int]]:
        """Group the slots that have the same possible cards, so that only one of each is tried."""
        groups: dict[object, list[int]] = {}
        for slot in slots:
            key: object = self.could_be[slot]
            for span, _ in self.at_least_one:
                key = key, slot in span
            groups.setdefault(key, []).append(slot)
        return list(groups.values())


def _adding_up(total: int, spans: Sequence[range]) -> Iterator[tuple[int, ...]]:
    """Each way to pick one number from each span so that they add up to the total.

    Every choice that it tries can be finished, so it does no work beyond what it yields. The caller
    charges each result to the search's budget.
    """

    def picking(picked: tuple[int, ...], wanted: int, room: int) -> Iterator[tuple[int, ...]]:
        """`wanted` must still be added above the spans' starts, and they have `room` for it."""
        if len(picked) == len(spans):
            yield picked
            return
        span = spans[len(picked)]
        room_in_later_spans = room - (len(span) - 1)
        fewest = max(wanted - room_in_later_spans, 0)
        most = min(wanted, len(span) - 1)
        for extra in range(fewest, most + 1):
            yield from picking((*picked, span[extra]), wanted - extra, room_in_later_spans)

    wanted = total - sum(span.start for span in spans)
    room = sum(len(span) - 1 for span in spans)
    if 0 <= wanted <= room:
        yield from picking((), wanted, room)


def fill_example(could_be: list[Cards], example: list[Cards], budget: SearchBudget) -> bool:
    """Give a card to each slot of `example` that has none, which is marked by 0.

    If a slot's possible cards are all taken, their holders are moved to other cards. Returns False
    if that cannot be done.
    """
    taken, tried = sum(example), 0

    def give_card(slot: int) -> bool:
        nonlocal taken, tried
        if free := could_be[slot] & ~taken:
            card = free & -free  # the lowest bit, which is one card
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
        budget.spend(tried.bit_count() // _TRIES_PER_STEP)
        if not given:
            return False
    return True
