"""A timeline's lines as facts about slots, and the sharings that fit them."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...core.cards import UNKNOWN, Cards
from ...core.shape import Seat, Shape
from .card_placements import Effort, Sharings, share_out
from .layouts import Layout
from .record import Held, Holding
from .timeline import Played, Timeline

_STEPS_TO_DEAL = 12


class Says(Enum):
    PLAYS = auto()
    HAS = auto()
    HAS_ONE = auto()
    SIDE_HAS = auto()
    LACKS = auto()


class Fact(NamedTuple):
    step: int
    seat: Seat
    says: Says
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
    told = {trick.line for trick in timeline.record.tricks if trick.won_by is not None}
    for index, step in enumerate(timeline.steps):
        if isinstance(step, Holding):
            yield holding_fact(timeline, index, step)
        elif isinstance(step, Played) and (step.single or step.line in told):
            yield from (Fact(index, seat, Says.PLAYS, c) for seat, c in step.could_be.items())
        elif isinstance(step, Played):
            for seat, card in zip(step.seats, step.cards, strict=False):
                if card != UNKNOWN:
                    yield Fact(index, seat, Says.PLAYS, deck.could_be[card])


def holding_fact(timeline: Timeline, step: int, held: Holding) -> Fact:
    short = timeline.yet_to_play(step, held.seat)
    match held.kind:
        case Held.ONLY:
            others = timeline.record.deck.cards & ~held.cards
            return Fact(step, held.seat, Says.LACKS, others, held.cards.bit_count())
        case Held.NONE:
            # If play has moved on from a half-written trick, the player may have played to it.
            trick = (
                None if short is None or not timeline.on_the_table(short) else timeline.trick(short)
            )
            waiting = trick is not None and bool(trick.seats) and not trick.single
            return Fact(step, held.seat, Says.LACKS, held.cards, early=waiting)
        case Held.BY_SIDE:
            return Fact(step, held.seat, Says.SIDE_HAS, held.cards)
        case Held.ALL | Held.ONE:
            says = Says.HAS if held.kind is Held.ALL else Says.HAS_ONE
            return Fact(step, held.seat, says, held.cards, early=short is not None)


def fitting(shape: Shape, layout: Layout, facts: Sequence[Fact], effort: Effort) -> Sharings | None:
    """The sharings of the cards that fit the facts in one layout, or None if there are none."""
    effort.spend(_STEPS_TO_DEAL)
    could_be = _could_be(shape, layout, facts)
    example = [0] * len(could_be)
    if not share_out(could_be, example, effort):
        return None
    somewhere = [(fact.slots(layout), fact.cards) for fact in facts if fact.says is Says.HAS_ONE]
    return next(Sharings(layout, could_be, example, effort, somewhere).completed(), None)


def _could_be(shape: Shape, layout: Layout, facts: Sequence[Fact]) -> list[Cards]:
    """For each slot, the cards that the facts allow in it."""
    spoken_for = 0
    for fact in facts:
        spoken_for |= fact.cards if fact.says in (Says.HAS, Says.SIDE_HAS) else 0
    could_be = [shape.deck.cards] * layout.rows[-1].stop
    for fact in facts:
        barred: Sequence[int] = ()
        if fact.says is Says.PLAYS:
            could_be[layout.slot(fact.seat, fact.step)] &= fact.cards
        elif fact.says is Says.LACKS:
            barred = fact.slots(layout)
        elif fact.says is not Says.HAS_ONE:
            own, by_side = fact.slots(layout), fact.says is Says.SIDE_HAS
            partner = layout.rows[shape.partner(fact.seat)] if by_side else ()
            barred = [p for p in range(len(could_be)) if p not in own and p not in partner]
        for slot in barred:
            could_be[slot] &= ~fact.cards
    # Undealt cards have slots too. A card that was seen in a hand cannot be in one of them.
    could_be += [shape.deck.cards & ~spoken_for] * (shape.deck.cards.bit_count() - len(could_be))
    # A card that is known to be in one slot is removed from the others. More slots then have the
    # same possible cards, which shortens the search.
    named = sum({cards for cards in could_be if cards.bit_count() == 1})
    return [cards if cards.bit_count() == 1 else cards & ~named for cards in could_be]
