"""The plays that need an excuse.

Each is a claim about what a player held. `kept` narrows the deals to those in which the claim
is true, and `broken` to those in which it is false.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.cards import SPADES, SUITS, UNKNOWN, Card, Cards, Deck
from ..core.errors import Mistake, ScorekeeperError
from ..core.shape import Seat
from ..rules import choices
from ..rules.choices import BidRule, BrokenBy, FirstLead
from .deals import Deals
from .record import Gap, Spades
from .tricks import Course, Played


class Void(NamedTuple):
    """A card off the led suit claims that the player held none of some cards."""

    kind: str
    step: int
    seat: Seat
    card: Card
    leader: Seat
    # For each thing that may have been led, the cards that the player must then have lacked.
    barred_if: Sequence[tuple[Cards, Cards]]

    @property
    def barred(self) -> Cards:
        """Holding any of these is proof on its own."""
        return self.barred_if[0][1] if len(self.barred_if) == 1 else 0

    def _cases(self, deals: Deals) -> Iterator[tuple[Deals, Cards]]:
        if self.kind == "first-trick-spade" and deals.layout.at[self.step]:
            yield deals, 0
        elif len(self.barred_if) == 1:
            yield deals, self.barred
        else:
            for led, barred in self.barred_if:
                for case in deals.with_all([deals.layout.place(self.leader, self.step)], led):
                    yield case, barred

    def kept(self, deals: Deals) -> Iterator[Deals]:
        for case, barred in self._cases(deals):
            yield from case.with_all(deals.layout.after(self.seat, self.step), ~barred)

    def broken(self, deals: Deals) -> Iterator[Deals]:
        for case, barred in self._cases(deals):
            yield from case.with_any(deals.layout.after(self.seat, self.step), barred)


class SpadeLead(NamedTuple):
    """A spade led before spades are known to be broken claims a hand of only spades."""

    kind: str
    step: int
    seat: Seat
    card: Card
    plain: Cards
    maybe_broken: bool
    # Earlier leads that broke spades if they came from only spades: (step, seat).
    earlier: Sequence[tuple[int, Seat]]

    @property
    def barred(self) -> Cards:
        return 0 if self.maybe_broken or self.earlier else self.plain

    def kept(self, deals: Deals) -> Iterator[Deals]:
        if self.maybe_broken:
            yield deals
            return
        for step, seat in (*self.earlier, (self.step, self.seat)):
            yield from deals.with_all(deals.layout.after(seat, step), ~self.plain)

    def broken(self, deals: Deals) -> Iterator[Deals]:
        # Whoever holds a plain card at their latest lead held it at their earlier ones too.
        latest = {seat: step for step, seat in (*self.earlier, (self.step, self.seat))}
        cases = [deals]
        for seat, step in latest.items():
            places = deals.layout.after(seat, step)
            cases = [found for case in cases for found in case.with_any(places, self.plain)]
        yield from cases


class OpeningLead(NamedTuple):
    """Where the lowest club must open, any other first card claims to be it."""

    kind: str
    step: int
    seat: Seat
    card: Card
    lowest: Cards
    barred: Cards = 0

    def kept(self, deals: Deals) -> Iterator[Deals]:
        return deals.with_all([deals.layout.place(self.seat, self.step)], self.lowest)

    def broken(self, deals: Deals) -> Iterator[Deals]:
        return deals.with_all([deals.layout.place(self.seat, self.step)], ~self.lowest)


class SpadeCount(NamedTuple):
    """A Whiz or Mirror bid claims a number of spades dealt."""

    kind: str
    seat: Seat
    seats: tuple[Seat, ...]  # both partners, where the side bid as one
    bid: int
    spades: Cards
    gained: int | None  # in a nil exchange; None if that is not known

    def counts(self, deals: Deals, numbers: Sequence[int]) -> Iterator[Deals]:
        if self.gained is None:
            yield deals
            return
        row = [place for seat in self.seats for place in deals.layout.rows[seat]]
        for number in numbers:
            yield from deals.with_exactly(number + self.gained, row, self.spades)

    def kept(self, deals: Deals) -> Iterator[Deals]:
        return self.counts(deals, [self.bid])

    def broken(self, deals: Deals) -> Iterator[Deals]:
        return self.counts(deals, [n for n in range(self.spades.bit_count() + 1) if n != self.bid])


PlayClaim = Void | SpadeLead | OpeningLead
Claim = PlayClaim | SpadeCount


def bid_claims(course: Course, spades_gained: Sequence[int | None]) -> Iterator[SpadeCount]:
    table, spades = course.record.table, course.record.deck.suits[SPADES]
    rule = table.agreement.rules.bid_rule
    if rule.counts_spades and table.bids:
        for (side, seat), bid in table.seating.owners(table.bids):
            if seat is None:
                yield SpadeCount(
                    "bid", Seat(side), table.seating.shape.sides[side], bid.tricks, spades, 0
                )
            elif not (bid.nil and rule is BidRule.WHIZ):
                yield SpadeCount("bid", seat, (seat,), bid.tricks, spades, spades_gained[seat])


def play_claims(course: Course, whole: bool) -> list[PlayClaim]:
    """Every claim in the order of play; on one card, the gravest comes first."""
    claims = [*_lead_claims(course), *_void_claims(course, whole)]
    return sorted(claims, key=lambda claim: claim.step)


def _void_claims(course: Course, whole: bool) -> list[Void]:
    record = course.record
    deck, players = record.deck, len(record.table.seating.players)
    suit_of, could_be = deck.suit_of, deck.could_be
    # In a whole hand, a suit that a player never plays again is a suit they did not hold.
    may_hold = [0 if whole else deck.cards] * players
    claims: list[Void] = []
    for index in reversed(range(len(course.steps))):
        trick = course.steps[index]
        if not isinstance(trick, Played):
            continue
        led, found = suit_of[trick.cards[0]], []
        seat = trick.leader
        for card in trick.cards:
            suit = suit_of[card]
            if suit != led and suit is not None:
                if led is None or may_hold[seat] & deck.suits[led]:
                    found.append(
                        Void("revoke", index, seat, card, trick.leader, _follow(deck, led, suit))
                    )
                if suit == SPADES and _no_trumping(course, index):
                    cases = [(deck.plain, deck.plain), (deck.suits[SPADES], 0)]
                    barred_if = cases if led is None else cases[:1]
                    found.append(
                        Void("first-trick-spade", index, seat, card, trick.leader, barred_if)
                    )
            may_hold[seat] |= could_be[card]
            seat = record.shape.left_of(seat)
        claims[:0] = found
    return claims


def _follow(deck: Deck, led: int | None, played: int) -> list[tuple[Cards, Cards]]:
    # The suit that was played is tried first, being the likeliest and costing nothing.
    suits = sorted(SUITS, key=lambda suit: suit != played) if led is None else [led]
    return [(deck.suits[suit], 0 if suit == played else deck.suits[suit]) for suit in suits]


def _no_trumping(course: Course, step: int) -> bool:
    """Whether this may be a first trick on which spades are barred."""
    if course.record.table.agreement.rules.first_trick_spades:
        return False
    return course.trick(step).number in (1, None) and not any(
        isinstance(earlier, Played) or (isinstance(earlier, Spades) and earlier.broken)
        for earlier in course.steps[:step]
    )


def _lead_claims(course: Course) -> Iterator[PlayClaim]:
    record = course.record
    deck, rules = record.deck, record.table.agreement.rules
    broken_at: int | None = None  # the line that shows spades broken
    unbroken_at, maybe = "the start of the hand", False
    leads: list[tuple[int, Seat]] = []
    for index, step in enumerate(course.steps):
        if isinstance(step, Played):
            lead = step.cards[0]
            if step.number == 1:
                maybe = False
                if rules.first_lead is FirstLead.LOWEST_CLUB and lead not in (
                    UNKNOWN,
                    deck.lowest_club,
                ):
                    yield OpeningLead(
                        "opening-lead", index, step.leader, lead, 1 << deck.lowest_club
                    )
            if broken_at is not None:
                continue
            if deck.suit_of[lead] == SPADES and rules.spade_lead is choices.SpadeLead.WHEN_BROKEN:
                yield SpadeLead(
                    "spade-lead", index, step.leader, lead, deck.plain, maybe, (*leads,)
                )
                if rules.spades_broken_by is BrokenBy.OFF_SUIT:
                    leads.append((index, step.leader))
            if _breaks_spades(step.cards, deck, rules.spades_broken_by):
                broken_at = step.line
            maybe |= UNKNOWN in step.cards or len(step.cards) < len(record.table.seating.players)
        elif isinstance(step, Gap):
            maybe = True
        elif isinstance(step, Spades):
            place = record.place(step.line)
            if not step.broken and broken_at is not None:
                clash = f"spades are unbroken here, but {record.place(broken_at)} has them broken"
                raise ScorekeeperError(Mistake(place, f"{clash}. Correct one."))
            if step.broken and broken_at is None and not (maybe or leads):
                clash = f"spades are broken here, but nothing since {unbroken_at} broke them"
                raise ScorekeeperError(Mistake(place, f"{clash}. Mark missing tricks with ..."))
            broken_at = step.line if step.broken else None
            unbroken_at, maybe, leads = place, False, []


def _breaks_spades(cards: Sequence[Card], deck: Deck, rule: BrokenBy) -> bool:
    suits = [deck.suit_of[card] for card in cards]
    if rule is BrokenBy.OFF_SUIT and suits[0] in (SPADES, None):
        return False
    return SPADES in (suits if rule is BrokenBy.ANY_SPADE else suits[1:])
