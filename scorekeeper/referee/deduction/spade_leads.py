"""Whether spades were broken at each step, and the spade leads that may have come too early."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import SPADES, Card, Cards
from ...core.errors import Mistake, ScorekeeperError
from ...core.shape import Seat
from ...rules.choices import BrokenBy, SpadeLead
from ...rules.prices import Offence
from .card_placements import Placements
from .layouts import Layout
from .record import Gap, Spades
from .timeline import Played, Timeline


class ChanceToBreak(NamedTuple):
    """A trick or a gap in which a card that nobody wrote down may have broken spades."""

    step: int
    seats: Sequence[Seat]
    is_gap: bool
    sure: bool  # whether any spade played there would have broken them

    def slots(self, layout: Layout) -> list[int]:
        first = layout.at[self.step]
        tricks = range(first, layout.at[self.step + 1] if self.is_gap else first + 1)
        rows = [layout.rows[seat] for seat in self.seats]
        # After an uneven exchange, one player may have no card left for the last trick.
        return [row[trick] for trick in tricks for row in rows if trick < len(row)]


class SpadesKnown(NamedTuple):
    """What is known of spades at some point in the hand."""

    broken_at: int | None = None  # the line that shows it
    unbroken_at: int | None = None  # the latest line that says so
    chances: tuple[ChanceToBreak, ...] = ()  # since that line, or since the start of the hand
    # The step and seat of each lead that broke spades if its player held nothing else.
    leads: tuple[tuple[int, Seat], ...] = ()

    @property
    def unsure(self) -> bool:
        return self.broken_at is None and bool(self.chances or self.leads)


class EarlySpade(NamedTuple):
    """A spade led before spades are known to be broken.

    It is legal only if an unwritten card had broken them, or if the leader held nothing but spades.
    """

    kind: Offence
    step: int
    seat: Seat
    card: Card
    at_stake: Cards  # every plain card
    before: SpadesKnown

    @property
    def barred(self) -> Cards:
        return 0 if self.before.unsure else self.at_stake

    def kept(self, placements: Placements) -> Iterator[Placements]:
        layout, plain = placements.layout, self.at_stake
        slots = [slot for chance in self.before.chances for slot in chance.slots(layout)]
        # Try each slot as the one where the first spade fell, starting with the likeliest.
        for index in reversed(range(len(slots))):
            for case in placements.with_all(slots[index : index + 1], ~plain):
                yield from case.with_all(slots[:index], plain)
        for step, seat in (*self.before.leads, (self.step, self.seat)):
            yield from placements.with_all(layout.after(seat, step), ~plain)

    def broken(self, placements: Placements) -> Iterator[Placements]:
        """The cases in which the claim is false: no spade fell, and the leader had a choice."""
        layout, plain = placements.layout, self.at_stake
        sure_chances = [chance for chance in self.before.chances if chance.sure]
        slots = [slot for chance in sure_chances for slot in chance.slots(layout)]
        cases = list(placements.with_all(slots, plain))
        # Whoever holds a plain card at their latest lead held it at their earlier ones too.
        latest = {seat: step for step, seat in (*self.before.leads, (self.step, self.seat))}
        for seat, step in latest.items():
            cases = [each for c in cases for each in c.with_any(layout.after(seat, step), plain)]
        yield from cases


def follows_an_untrumped_trick(timeline: Timeline, step: int) -> bool:
    """Whether this is trick 2, after an unwritten first trick that was not to be trumped."""
    is_second = timeline.trick(step).number == 2 and next(timeline.played())[0] == step
    return is_second and not timeline.record.rules.first_trick_spades


def early_spades(timeline: Timeline) -> Iterator[EarlySpade]:
    record, states = timeline.record, breaking(timeline)
    said_unbroken = [
        index
        for index, step in enumerate(timeline.steps)
        if isinstance(step, Spades) and not step.broken
    ]
    for index, trick in timeline.played():
        # If the record says that spades were still unbroken later on, they were unbroken here too.
        before = states[index]
        if said_unbroken and said_unbroken[-1] > index:
            before = SpadesKnown()
        if follows_an_untrumped_trick(timeline, index) and before.broken_at is None:
            before = SpadesKnown()
        is_early = record.rules.spade_lead is SpadeLead.WHEN_BROKEN and before.broken_at is None
        if is_early and trick.leader is not None and record.deck.suit_of[trick.cards[0]] is SPADES:
            plain = record.deck.plain
            yield EarlySpade(Offence.SPADE_LEAD, index, trick.leader, trick.cards[0], plain, before)


def breaking(timeline: Timeline) -> list[SpadesKnown]:
    """What is known of spades before each step and at the end. Raises on a false `spades:` line."""
    states, any_spade = (
        [SpadesKnown()],
        timeline.record.rules.spades_broken_by is BrokenBy.ANY_SPADE,
    )
    for index, step in enumerate(timeline.steps):
        state = states[-1]
        if isinstance(step, Played):
            if step.number == 1:  # Any gap before trick 1 must be empty.
                state = states[-1] = state._replace(chances=())
            if state.broken_at is None:
                state = _after_trick(timeline, index, state)
        elif isinstance(step, Gap):
            chance = ChanceToBreak(index, timeline.record.shape.seats, is_gap=True, sure=any_spade)
            state = state._replace(chances=(*state.chances, chance))
        elif isinstance(step, Spades):
            state = _after_saying(timeline, step, state)
        states.append(state)
    return states


def _after_trick(timeline: Timeline, step: int, state: SpadesKnown) -> SpadesKnown:
    record, trick = timeline.record, timeline.trick(step)
    rule, suit_of = record.rules.spades_broken_by, record.deck.suit_of
    led = trick.led if trick.single else suit_of[trick.cards[0]]
    if rule is BrokenBy.OFF_SUIT and led is SPADES:
        # Under this rule a spade lead breaks spades only if it was forced.
        if trick.leader is not None:
            return state._replace(leads=(*state.leads, (step, trick.leader)))
        by_anybody = ChanceToBreak(step, record.shape.seats, is_gap=False, sure=False)
        return state._replace(chances=(*state.chances, by_anybody))
    may_be_lead = not trick.single or trick.leader is not None or led is None
    counted = trick.cards[1:] if may_be_lead and rule is not BrokenBy.ANY_SPADE else trick.cards
    sure = rule is BrokenBy.ANY_SPADE or (led is not None and led is not SPADES)
    if any(suit_of[card] is SPADES for card in counted) and (sure or rule is BrokenBy.NON_LEAD):
        return state._replace(broken_at=trick.line)
    spades = record.deck.suits[SPADES]
    seats = [
        seat
        for seat in record.shape.seats
        if trick.could_be.get(seat, spades) & spades
        and not (seat == trick.leader and rule is BrokenBy.NON_LEAD)
    ]
    chance = ChanceToBreak(step, seats, is_gap=False, sure=sure)
    return state._replace(chances=(*state.chances, chance)) if seats else state


def _after_saying(timeline: Timeline, said: Spades, state: SpadesKnown) -> SpadesKnown:
    place = timeline.record.place
    if not said.broken and state.broken_at is not None:
        text = f"spades are unbroken here, but {place(state.broken_at)} has them broken"
        raise ScorekeeperError(Mistake(place(said.line), f"{text}. Correct one."))
    if said.broken and state.broken_at is None and not state.unsure:
        since = "the start of the hand" if state.unbroken_at is None else place(state.unbroken_at)
        text = f"spades are broken here, but nothing since {since} broke them"
        raise ScorekeeperError(Mistake(place(said.line), f"{text}. Mark missing tricks with ..."))
    return SpadesKnown(broken_at=said.line) if said.broken else SpadesKnown(unbroken_at=said.line)
