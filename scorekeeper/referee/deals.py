"""The deals that fit a record.

Each player has one place for each trick, and each place has the set of cards that could have
been played there. A deal fits if every place can be given a card of its own. That is Hall's
condition; it is tested by keeping one such sharing and repairing it as the sets narrow.
"""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import NamedTuple

from ..core.cards import Cards
from ..core.shape import Seat


class Layout(NamedTuple):
    """One way of sizing the gaps."""

    rows: Sequence[range]  # each seat's places, in trick order
    at: Sequence[int]  # for each step of the record, how many tricks came before it

    def place(self, seat: Seat, step: int) -> int:
        return self.rows[seat].start + self.at[step]

    def after(self, seat: Seat, step: int) -> range:
        """The places of the cards that a player still held after playing to a trick."""
        return self.rows[seat][self.at[step] + 1 :]


class Deals(NamedTuple):
    """Never empty: `sharing` is one of them."""

    layout: Layout
    could_be: list[Cards]
    sharing: list[Cards]

    def narrowed(self, places: Sequence[int], allowed: Cards) -> "Deals | None":
        """The deals in which each of these places has an allowed card; None if there is none."""
        could_be = self.could_be.copy()
        for place in places:
            could_be[place] &= allowed
        sharing = [card & fits for card, fits in zip(self.sharing, could_be, strict=True)]
        return share_out(self.layout, could_be, sharing)

    def with_all(self, places: Sequence[int], allowed: Cards) -> Iterator["Deals"]:
        if deals := self.narrowed(places, allowed):
            yield deals

    def with_any(self, places: Sequence[int], cards: Cards) -> Iterator["Deals"]:
        for alike in self._alike(places):
            if self.could_be[alike[0]] & cards:
                yield from self.with_all(alike[:1], cards)

    def with_exactly(self, number: int, places: Sequence[int], cards: Cards) -> Iterator["Deals"]:
        groups = self._alike(places)
        spans = []
        for alike in groups:
            fits = self.could_be[alike[0]]
            least = max(len(alike) - (fits & ~cards).bit_count(), 0)
            spans.append(range(least, min(len(alike), (fits & cards).bit_count()) + 1))
        for shares in product(*spans):
            if sum(shares) == number:
                inside = [p for alike, n in zip(groups, shares, strict=True) for p in alike[:n]]
                for deals in self.with_all(inside, cards):
                    yield from deals.with_all([p for p in places if p not in inside], ~cards)

    def _alike(self, places: Sequence[int]) -> list[list[int]]:
        """Places with the same possible cards are interchangeable, so one speaks for all."""
        groups: dict[Cards, list[int]] = {}
        for place in places:
            groups.setdefault(self.could_be[place], []).append(place)
        return list(groups.values())


def share_out(layout: Layout, could_be: list[Cards], sharing: list[Cards]) -> Deals | None:
    """Complete a sharing, in which 0 marks a place with no card yet."""
    holder = {card: place for place, card in enumerate(sharing) if card}
    taken = sum(holder)
    tried = 0

    def give_card(place: int) -> bool:
        nonlocal taken, tried
        if free := could_be[place] & ~taken:
            card = free & -free
            taken |= card
        else:
            while True:
                untried = could_be[place] & ~tried
                if not untried:
                    return False
                card = untried & -untried
                tried |= card
                if give_card(holder[card]):
                    break
        sharing[place], holder[card] = card, place
        return True

    for place in [place for place, card in enumerate(sharing) if not card]:
        tried = 0
        if not give_card(place):
            return None
    return Deals(layout, could_be, sharing)
