"""A timeline's lines as facts about slots, and the placements that fit them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...core.cards import UNKNOWN, Cards
from ...core.shape import Seat, Shape
from .card_placements import Placements, SearchBudget, fill_example
from .layouts import Layout
from .record import Held, Holding
from .timeline import Played, Timeline

_COST_OF_A_LAYOUT = 12  # in steps of the search's budget


class FactKind(Enum):
    """What a fact says of its player and its cards."""

    PLAYS = auto()  # one of them, in this trick
    HAS = auto()  # all of them
    HAS_ONE = auto()  # at least one of them
    SIDE_HAS = auto()  # all of them, between the player and partner
    LACKS = auto()  # all of them


class Fact(NamedTuple):
    step: int
    seat: Seat
    kind: FactKind
    cards: Cards
    left: int | None = None  # how many cards the player still held, if the whole hand was shown
    early: bool = False  # the player had not yet played to the trick above

    def slots(self, layout: Layout) -> range:
        """The slots of the cards that were in the player's hand when this was seen."""
        row = layout.rows[self.seat]
        if self.left is not None:
            return row[len(row) - self.left :]
        return row[layout.at[self.step] - self.early :]


def facts_of(timeline: Timeline) -> Iterator[Fact]:
    deck = timeline.record.deck
    winner_named = {trick.line for trick in timeline.record.tricks if trick.won_by is not None}
    for index, step in enumerate(timeline.steps):
        if isinstance(step, Holding):
            yield holding_fact(timeline, index, step)
        elif isinstance(step, Played) and (step.single or step.line in winner_named):
            yield from (Fact(index, seat, FactKind.PLAYS, c) for seat, c in step.could_be.items())
        elif isinstance(step, Played):
            for seat, card in zip(step.seats, step.cards, strict=False):
                if card != UNKNOWN:
                    yield Fact(index, seat, FactKind.PLAYS, deck.could_be[card])


def holding_fact(timeline: Timeline, step: int, held: Holding) -> Fact:
    unfinished = timeline.yet_to_play(step, held.seat)
    match held.kind:
        case Held.ONLY:
            others = timeline.record.deck.cards & ~held.cards
            return Fact(step, held.seat, FactKind.LACKS, others, held.cards.bit_count())
        case Held.NONE:
            # If play has moved on from a half-written trick, the player may have played to it.
            waiting = False
            if unfinished is not None and timeline.on_the_table(unfinished):
                trick = timeline.trick(unfinished)
                waiting = bool(trick.seats) and not trick.single
            return Fact(step, held.seat, FactKind.LACKS, held.cards, early=waiting)
        case Held.BY_SIDE:
            return Fact(step, held.seat, FactKind.SIDE_HAS, held.cards)
        case Held.ALL | Held.ONE:
            kind = FactKind.HAS if held.kind is Held.ALL else FactKind.HAS_ONE
            return Fact(step, held.seat, kind, held.cards, early=unfinished is not None)


def placements_that_fit(
    shape: Shape, layout: Layout, facts: Sequence[Fact], budget: SearchBudget
) -> Placements | None:
    """The placements of the cards that fit the facts in one layout, or None if there are none."""
    budget.spend(_COST_OF_A_LAYOUT)
    could_be = _could_be(shape, layout, facts)
    example = [0] * len(could_be)
    if not fill_example(could_be, example, budget):
        return None
    at_least_one = [
        (fact.slots(layout), fact.cards) for fact in facts if fact.kind is FactKind.HAS_ONE
    ]
    return next(
        Placements(layout, could_be, example, budget, at_least_one).with_a_full_example(), None
    )


def _could_be(shape: Shape, layout: Layout, facts: Sequence[Fact]) -> list[Cards]:
    """For each slot, the cards that the facts allow in it."""
    deck = shape.deck.cards
    dealt_slots = layout.rows[-1].stop
    could_be = [deck] * dealt_slots
    seen_in_hands = 0
    for fact in facts:
        if fact.kind is FactKind.PLAYS:
            could_be[layout.slot(fact.seat, fact.step)] &= fact.cards
        elif fact.kind is FactKind.LACKS:
            for slot in fact.slots(layout):
                could_be[slot] &= ~fact.cards
        elif fact.kind in (FactKind.HAS, FactKind.SIDE_HAS):
            seen_in_hands |= fact.cards
            holders = set(fact.slots(layout))
            if fact.kind is FactKind.SIDE_HAS:
                holders.update(layout.rows[shape.partner(fact.seat)])
            for slot in range(dealt_slots):
                if slot not in holders:
                    could_be[slot] &= ~fact.cards
    # Undealt cards have slots too. A card that was seen in a hand cannot be in one of them.
    could_be += [deck & ~seen_in_hands] * (deck.bit_count() - dealt_slots)
    # A card that is known to be in one slot is removed from the others. More slots then have the
    # same possible cards, which shortens the search.
    placed = sum({cards for cards in could_be if cards.bit_count() == 1})
    return [cards if cards.bit_count() == 1 else cards & ~placed for cards in could_be]
