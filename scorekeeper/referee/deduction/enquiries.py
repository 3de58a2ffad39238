"""The questions that accuse nobody: what a hand may play, and whether it may be thrown in."""

from collections.abc import Iterator
from typing import assert_never

from ...core.cards import (
    CLUBS,
    LITTLE_JOKER,
    RANKS,
    SPADES,
    SUITS,
    Cards,
    Deck,
    Suit,
    cards_in,
    mask_of,
)
from ...core.shape import Seat
from ...rules.choices import FirstLead, FirstTrick, Ground, SpadeLead
from .findings import Limit, MayPlay, Misdeal
from .record import Gap, Held, Holding, Record
from .spade_leads import SpadesKnown, breaking
from .timeline import Played, Timeline

_LONG_SUIT = 7


def may_play(timeline: Timeline) -> MayPlay | None:
    """Which cards may be played next. The hand is those asked about, and any others seen in it."""
    record = timeline.record
    if not record.may_play:
        return None
    last = timeline.just_above(len(timeline.steps))
    trick = None if last is None else timeline.trick(last)
    if trick:
        is_complete = len(trick.cards) == record.shape.players
        shows_no_lead = trick.single and trick.led is None
        if is_complete or shows_no_lead:
            trick = None  # The player is to lead.
    hand = mask_of(record.may_play) | _also_seen(timeline, last or 0, trick)
    is_first = hand.bit_count() == record.shape.tricks or (trick is not None and trick.number == 1)
    if trick and is_first and record.rules.first_trick is FirstTrick.LOWEST_CLUBS:
        trick = trick._replace(led=CLUBS)  # It is a club trick, whatever was led.
    legal, limit = _legal(record, hand, trick, is_first, breaking(timeline)[-1])
    return MayPlay(tuple(card for card in record.may_play if legal >> card & 1), limit, trick)


def _also_seen(timeline: Timeline, since: int, trick: Played | None) -> Cards:
    """The cards that the next player has shown since the trick began."""
    if trick is None or not trick.seats or trick.single:
        return 0
    seat = timeline.record.shape.left_of(trick.seats[-1])
    cards = 0
    for held in timeline.steps[since:]:
        if not isinstance(held, Holding) or held.seat != seat:
            continue
        if held.kind is Held.ONE:
            cards |= _lowest(held.cards)  # Any one card of the suit will do.
        elif held.kind is not Held.NONE:
            cards |= held.cards
    return cards


def _lowest(cards: Cards) -> Cards:
    """The lowest card of a set, as a set of one."""
    return cards & -cards


def _legal(
    record: Record, hand: Cards, trick: Played | None, is_first: bool, spades: SpadesKnown
) -> tuple[Cards, Limit]:
    deck, rules = record.deck, record.rules
    clubs = hand & deck.suits[CLUBS]
    if is_first and trick is None and rules.first_lead is FirstLead.LOWEST_CLUB:
        if record.shape.unseen:
            # Some cards were not dealt, so the leader's lowest club may be the lowest in play.
            return _lowest(clubs), Limit.LOWEST_CLUB
        return 1 << deck.lowest_club, Limit.LOWEST_CLUB
    if is_first and clubs and rules.first_trick is FirstTrick.LOWEST_CLUBS:
        return _lowest(clubs), Limit.LOWEST_CLUB
    if trick is None:
        return _leads(record, hand, SpadesKnown() if is_first else spades)
    if is_first and trick.led is CLUBS and deck.suit_of[trick.cards[0]] is SPADES:
        return hand, Limit.VOID  # A spade played on a spade lead is not a trump.
    if trick.led is None:
        legal = hand
        for led in SUITS:
            legal &= _follows(record, hand, led, is_first)[0]
        return legal, Limit.LEAD_UNKNOWN
    return _follows(record, hand, trick.led, is_first)


def _leads(record: Record, hand: Cards, spades: SpadesKnown) -> tuple[Cards, Limit]:
    plain = hand & record.deck.plain
    free = record.rules.spade_lead is SpadeLead.ANY_TIME or spades.broken_at is not None
    if free or plain == hand:
        return hand, Limit.FREE_LEAD
    if not plain:
        return hand, Limit.ONLY_SPADES
    return plain, Limit.UNSURE_BROKEN if spades.unsure else Limit.UNBROKEN


def _follows(record: Record, hand: Cards, led: Suit, is_first: bool) -> tuple[Cards, Limit]:
    if following := hand & record.deck.suits[led]:
        return following, Limit.FOLLOW
    plain = hand & record.deck.plain
    has_both_kinds = plain not in (0, hand)
    if is_first and not record.rules.first_trick_spades and has_both_kinds:
        return plain, Limit.NO_TRUMPING
    return hand, Limit.VOID


def hands_as_dealt(timeline: Timeline) -> dict[Seat, Cards]:
    """The cards shown in each hand, if nothing has been played."""
    hands = dict.fromkeys(timeline.record.shape.seats, 0)
    for step in timeline.steps:
        if isinstance(step, Played | Gap):
            return {}
        if isinstance(step, Holding) and step.kind in (Held.ALL, Held.ONLY):
            hands[step.seat] |= step.cards
    return hands


def misdeals(timeline: Timeline) -> Iterator[Misdeal]:
    """The grounds that each whole hand has for being thrown in."""
    record, grounds = timeline.record, timeline.record.rules.misdeal or ()
    for seat, hand in hands_as_dealt(timeline).items():
        if hand.bit_count() == record.shape.tricks:
            yield Misdeal(seat, tuple(g for g in grounds if _has_ground(hand, g, record.deck)))


def _has_ground(hand: Cards, ground: Ground, deck: Deck) -> bool:
    spades = (hand & deck.suits[SPADES]).bit_count()
    ranks = {RANKS[card % len(RANKS)] for card in cards_in(hand) if card < LITTLE_JOKER}
    match ground:
        case Ground.NO_SPADES:
            return not spades
        case Ground.ONE_SPADE:
            return spades <= 1
        case Ground.NO_FACES:
            return ranks.isdisjoint("KQJ")
        case Ground.NO_HONOURS:
            return ranks.isdisjoint("AKQJ")
        case Ground.NO_SPADES_NO_FACES:
            return not spades and ranks.isdisjoint("KQJ")
        case Ground.LONG_SUIT:
            return any((hand & suit).bit_count() >= _LONG_SUIT for suit in deck.suits)
    assert_never(ground)
