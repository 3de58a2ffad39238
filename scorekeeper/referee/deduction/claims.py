"""The plays and bids that are legal only if their player held, or lacked, certain cards.

Each is a claim about a hand. Its `kept` method narrows some placements of the cards to those in
which the claim is true, and `broken` to those in which it is false. Either may return too many,
which leaves a play open. Neither may return too few, which could convict or clear it wrongly.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import CLUBS, SOME, SPADES, SUITS, UNKNOWN, Card, Cards, Deck, Suit, cards_in
from ...core.shape import Seat
from ...rules.choices import BidRule, FirstLead, FirstTrick
from ...rules.prices import Offence
from .card_placements import Placements
from .record import Spades
from .spade_leads import EarlySpade, early_spades
from .timeline import Played, Timeline, Winner


class Lacks(NamedTuple):
    """A play that is legal only if the player held none of some cards."""

    kind: Offence
    step: int
    seat: Seat
    card: Card
    # What the player must have lacked can depend on a forgotten card, such as the lead, which the
    # seat `depends_on` played. Each pair is what it may have been, and what was then to be lacked.
    barred_if: Sequence[tuple[Cards, Cards]]
    depends_on: Seat
    # True if the rule holds only in trick 1, and the record does not say whether this was trick 1.
    only_if_first: bool = False
    # True if nobody wrote this card down. It is then presumed legal, unless proven illegal.
    unwritten: bool = False

    @property
    def at_stake(self) -> Cards:
        """The cards that the player must have lacked, or none if that turns on a forgotten card."""
        return self.barred_if[0][1] if len(self.barred_if) == 1 else 0

    @property
    def barred(self) -> Cards:
        """The cards that prove the play illegal if the player is seen with any of them later."""
        return 0 if self.only_if_first else self.at_stake

    def _cases(self, placements: Placements) -> Iterator[tuple[Placements, Cards]]:
        if self.only_if_first and placements.layout.at[self.step]:
            yield placements, 0
        elif len(self.barred_if) == 1:
            yield placements, self.at_stake
        else:
            for cards, barred in self.barred_if:
                for case in placements.with_all(
                    [placements.layout.slot(self.depends_on, self.step)], cards
                ):
                    yield case, barred

    def kept(self, placements: Placements) -> Iterator[Placements]:
        for case, barred in self._cases(placements):
            yield from case.with_all(placements.layout.after(self.seat, self.step), ~barred)

    def broken(self, placements: Placements) -> Iterator[Placements]:
        for case, barred in self._cases(placements):
            yield from case.with_any(placements.layout.after(self.seat, self.step), barred)


class Opens(NamedTuple):
    """The first card of a hand that the lowest club must open: nobody was dealt a lower club."""

    kind: Offence
    step: int
    seat: Seat
    card: Card
    # Each pair is what the card may have been, and the clubs that must then have been left undealt.
    undealt_if: Sequence[tuple[Cards, Cards]]
    barred: Cards = 0
    at_stake: Cards = 0

    def _cases(self, placements: Placements) -> Iterator[tuple[Placements, Cards]]:
        for cards, lower in self.undealt_if:
            for case in placements.with_all([placements.layout.slot(self.seat, self.step)], cards):
                yield case, lower

    def kept(self, placements: Placements) -> Iterator[Placements]:
        for case, lower in self._cases(placements):
            yield from case.with_all(range(placements.layout.rows[-1].stop), ~lower)

    def broken(self, placements: Placements) -> Iterator[Placements]:
        may_open = sum(cards for cards, _ in self.undealt_if)
        yield from placements.with_all([placements.layout.slot(self.seat, self.step)], ~may_open)
        for case, lower in self._cases(placements):
            yield from case.with_any(range(placements.layout.rows[-1].stop), lower)


class SpadeCount(NamedTuple):
    """A bid under Whiz or Mirror rules, which must equal the number of spades dealt."""

    seats: tuple[Seat, ...]  # all the partners, where the side bid as one
    bid: int
    spades: Cards
    gained: int | None  # the spades gained in a nil exchange; None if that is not known

    @property
    def seat(self) -> Seat:
        return self.seats[0]

    def counts(self, placements: Placements, numbers: Sequence[int]) -> Iterator[Placements]:
        """The cases in which the bidders were dealt one of these numbers of spades."""
        if self.gained is None:
            yield placements
            return
        row = [slot for seat in self.seats for slot in placements.layout.rows[seat]]
        yield from placements.with_exactly([n + self.gained for n in numbers], row, self.spades)

    def kept(self, placements: Placements) -> Iterator[Placements]:
        return self.counts(placements, [self.bid])

    def broken(self, placements: Placements) -> Iterator[Placements]:
        return self.counts(
            placements, [n for n in range(self.spades.bit_count() + 1) if n != self.bid]
        )


PlayClaim = Lacks | EarlySpade | Opens
Claim = PlayClaim | SpadeCount


def bid_claims(timeline: Timeline, spades_gained: Sequence[int | None]) -> Iterator[SpadeCount]:
    record = timeline.record
    spades, rule, bids = record.deck.suits[SPADES], record.rules.bid_rule, record.table.bids
    if rule.counts_spades and bids:
        for (side, seat), bid in record.table.seating.owners(bids):
            if seat is None:
                yield SpadeCount(record.shape.sides[side], bid.tricks, spades, 0)
            elif not (bid.nil and rule is BidRule.WHIZ):
                yield SpadeCount((seat,), bid.tricks, spades, spades_gained[seat])


def play_claims(timeline: Timeline, winners: Sequence[Winner]) -> list[list[PlayClaim]]:
    """The claims of each card that may be illegal, with the gravest offence first."""
    known = {winner.step: winner.could_be for winner in winners}
    leads = {claim.step: claim for claim in early_spades(timeline)}
    claims = []
    for index, trick in timeline.played():
        for seat, cards in known.get(index, trick.could_be).items():
            on_card: list[PlayClaim] = [
                *_following(timeline, index, seat, cards),
                *_opening(timeline, index, seat),
            ]
            if seat == trick.leader and index in leads:
                on_card.append(leads[index])
            claims.append(on_card)
    return list(filter(None, claims))


def _following(timeline: Timeline, step: int, seat: Seat, cards: Cards) -> Iterator[Lacks]:
    """The claims of a card that is not of the suit led."""
    deck, trick = timeline.record.deck, timeline.trick(step)
    led = trick.led if trick.single else deck.suit_of[trick.cards[0]]
    if seat == trick.leader or led is not trick.led or (trick.single and led is None):
        return
    suits = deck.suits_in(cards)
    if led in suits or (led is None and len(suits) > 1):
        return  # The card may have followed suit.
    card = trick.card_of(seat)
    if card is None:
        card = UNKNOWN
    is_forgotten = card == UNKNOWN
    if is_forgotten and len(suits) == 1:
        card = SOME + suits[0]
    winner_named = any(
        each.line == trick.line and each.won_by is not None for each in timeline.record.tricks
    )
    unwritten = is_forgotten and not (trick.single or winner_named)
    # If the lead is forgotten, the suit that was played is the likeliest, so it is tried first.
    leads = sorted(SUITS, key=lambda suit: suit not in suits) if led is None else [led]
    barred_if = [(deck.suits[s], 0 if s in suits else deck.suits[s]) for s in leads]
    depends_on = seat if trick.leader is None else trick.leader
    revoke = Lacks(Offence.REVOKE, step, seat, card, barred_if, depends_on, unwritten=unwritten)
    yield revoke
    if suits == [SPADES] and _may_be_a_first_trick_without_trumps(timeline, step):
        yield revoke._replace(
            kind=Offence.FIRST_TRICK_SPADE,
            barred_if=_trumping_cases(led, deck),
            only_if_first=trick.number is None,
        )


def _trumping_cases(led: Suit | None, deck: Deck) -> list[tuple[Cards, Cards]]:
    """Pair what the lead may have been with the cards that then bar a spade from trick 1."""
    cases = [(deck.plain, deck.plain)]
    if led is None:  # The forgotten lead may have been a spade, which this one followed.
        cases.append((deck.suits[SPADES], 0))
    return cases


def _may_be_a_first_trick_without_trumps(timeline: Timeline, step: int) -> bool:
    trick = timeline.trick(step)
    if timeline.record.rules.first_trick_spades:
        return False
    if trick.number or trick.single:
        return trick.number == 1
    return not any(
        isinstance(earlier, Played) or (isinstance(earlier, Spades) and earlier.broken)
        for earlier in timeline.steps[:step]
    )


def _opening(timeline: Timeline, step: int, seat: Seat) -> Iterator[Lacks | Opens]:
    """The claims of a card in trick 1, under the rules about the lowest clubs."""
    record, trick = timeline.record, timeline.trick(step)
    deck, rules, card = record.deck, record.rules, trick.card_of(seat)
    if trick.number != 1 or card is None or card in (UNKNOWN, deck.lowest_club):
        return
    if seat == trick.leader and rules.first_lead is FirstLead.LOWEST_CLUB:
        possible = [
            (cards, lower)
            for cards, lower in _lower_clubs(card, deck)
            if lower.bit_count() <= record.shape.unseen
        ]
        yield Opens(Offence.OPENING_LEAD, step, seat, card, possible)
    if rules.first_trick is FirstTrick.LOWEST_CLUBS:
        yield Lacks(Offence.OPENING_LEAD, step, seat, card, _lower_clubs(card, deck), seat)
        led = deck.suit_of[trick.cards[0]]
        may_trump = rules.first_trick_spades
        if deck.suit_of[card] is SPADES and led not in (CLUBS, SPADES) and not may_trump:
            barred_if = _trumping_cases(led, deck)
            depends_on = seat if trick.leader is None else trick.leader
            yield Lacks(Offence.FIRST_TRICK_SPADE, step, seat, card, barred_if, depends_on)


def _lower_clubs(card: Card, deck: Deck) -> list[tuple[Cards, Cards]]:
    """Pair each card that this one could be with the clubs that are lower than it."""
    clubs = deck.suits[CLUBS]
    if deck.suit_of[card] is not CLUBS:
        return [(deck.could_be[card], clubs)]
    # Clubs are numbered in order of rank, so the lower clubs are the lower bits.
    return [(1 << club, clubs & ((1 << club) - 1)) for club in cards_in(deck.could_be[card])]
