"""The evidence for an illegal play, and the look that would settle an open one."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.cards import SOME, Card, Cards, cards_in
from ...core.shape import Seat
from ...rules.prices import Offence
from .card_placements import TooHardError
from .claims import Lacks, Opens, PlayClaim, SpadeCount
from .deals import FittingDeals
from .facts import holding_fact
from .findings import Counted, Finding, Look, Missing, Proof, Seen, SpadesDealt, WrongOpening
from .record import Gap, Held, Holding
from .spade_leads import EarlySpade
from .timeline import Played, Timeline


def _shown(held: Holding, cards: Cards, timeline: Timeline) -> Iterator[Card]:
    if held.kind in (Held.ALL, Held.ONLY):
        yield from cards_in(held.cards & cards)
    elif held.kind is Held.ONE and not held.cards & ~cards:
        yield SOME + timeline.record.deck.suits_in(held.cards)[0]


def seen_later(timeline: Timeline, step: int, seat: Seat, cards: Cards) -> Iterator[Seen]:
    """Each of these cards that a player plays or shows after a trick."""
    could_be = timeline.record.deck.could_be
    for index, later in enumerate(timeline.steps[step + 1 :], step + 1):
        if isinstance(later, Played):
            card = later.card_of(seat)
            if card is not None and not could_be[card] & ~cards:
                yield Seen(index, card)
        elif isinstance(later, Holding) and later.seat == seat:
            yield from (Seen(index, card) for card in _shown(later, cards, timeline))


def _unwritten(timeline: Timeline, index: int, seat: Seat, cards: Cards) -> bool:
    """Whether one of these cards may have been the player's unwritten card at this step."""
    step = timeline.steps[index]
    if not isinstance(step, Played):
        return isinstance(step, Gap)
    waiting = bool(step.seats) and seat not in step.seats and timeline.on_the_table(index)
    return bool(step.could_be.get(seat, cards) & cards) and not (waiting and not step.single)


def shown_without(timeline: Timeline, claim: PlayClaim) -> bool:
    """Whether the hand was seen to lack the cards at stake, before any could have been played."""
    cards = claim.at_stake
    for index, step in enumerate(timeline.steps[claim.step + 1 :], claim.step + 1):
        if not cards or _unwritten(timeline, index, claim.seat, cards):
            break
        if isinstance(step, Holding) and step.seat == claim.seat:
            cards &= {Held.NONE: ~step.cards, Held.ONLY: step.cards}.get(step.kind, ~0)
    return bool(claim.at_stake) and not cards


def _still_held(deals: FittingDeals, claim: PlayClaim) -> Iterator[Seen]:
    """Each card at stake that was shown before the trick, and cannot have been played since."""
    timeline = deals.timeline
    for index, held in enumerate(timeline.steps[: claim.step]):
        if isinstance(held, Holding) and held.seat == claim.seat:
            for card in _shown(held, claim.at_stake, timeline):
                others = ~timeline.record.deck.could_be[card]
                gone = (d.with_all(d.layout.after(claim.seat, claim.step), others) for d in deals)
                with suppress(TooHardError):
                    if not any(map(any, gone)):
                        yield Seen(index, card)


def _counted(deals: FittingDeals, claim: PlayClaim) -> Counted:
    """The proof for a card that nobody saw, with the count behind it if that is easy to give."""
    with suppress(TooHardError):
        first, *more = deals
        slots = first.layout.after(claim.seat, claim.step)
        others = cards_in(deals.timeline.record.deck.cards & ~claim.at_stake)
        possible = sum(any(first.with_any(slots, 1 << card)) for card in others)
        if claim.at_stake and not more and possible < len(slots):
            return Counted(claim.at_stake, len(slots), possible)
    return Counted(claim.at_stake)


def proven(deals: FittingDeals, claim: PlayClaim) -> Finding:
    timeline = deals.timeline
    seen = [
        *seen_later(timeline, claim.step, claim.seat, claim.at_stake),
        *_still_held(deals, claim),
    ]
    why: Proof
    if isinstance(claim, Opens):
        shape = timeline.record.shape
        why = WrongOpening(None if shape.unseen else shape.deck.lowest_club)
    else:
        doubted = isinstance(claim, EarlySpade) and claim.before.unsure
        why = (seen[0] if seen else _counted(deals, claim))._replace(after_a_doubt=doubted)
    in_time = timeline.on_the_table(claim.step) and not timeline.record.table.hand_over
    return Finding(
        claim.kind,
        claim.seat,
        why,
        claim.step,
        claim.card,
        correctable=claim.kind in (Offence.REVOKE, Offence.SPADE_LEAD) and in_time,
        legal_cards=tuple(sorted({each.card for each in seen if each.card < SOME}, reverse=True)),
    )


def bid_finding(deals: FittingDeals, claim: SpadeCount, illegal: bool) -> Finding:
    why: SpadesDealt | Missing = Missing.SPADES_DEALT
    if illegal:
        held = [n for n in range(claim.spades.bit_count() + 1) if _may_hold(deals, claim, n)]
        why = SpadesDealt(claim.bid, held[0], held[-1])
    return Finding(Offence.BID, claim.seat, why, by_side=len(claim.seats) > 1)


def _may_hold(deals: FittingDeals, claim: SpadeCount, spades: int) -> bool:
    with suppress(TooHardError):
        return any(any(claim.counts(each, [spades])) for each in deals)
    return spades != claim.bid


def in_doubt(deals: FittingDeals, claims: Sequence[PlayClaim]) -> Finding:
    """The finding for a card whose claims are still open, with what would settle them."""
    claim = claims[0]
    why: Look | Missing = Missing.SUIT_LED
    if claim.at_stake:
        why = _look(deals, claims)
    elif isinstance(claim, Opens) and deals.timeline.record.shape.unseen:
        why = Missing.LOWER_CLUB
    elif claim.kind is Offence.OPENING_LEAD:
        why = Missing.WHICH_CLUB
    return Finding(claim.kind, claim.seat, why, claim.step, claim.card)


def _look(deals: FittingDeals, claims: Sequence[PlayClaim]) -> Look:
    timeline, claim = deals.timeline, claims[0]
    cards = if_first = 0
    for each in claims:
        if isinstance(each, Lacks) and each.only_if_first:
            if_first |= each.at_stake
        else:
            cards |= each.at_stake
    at_stake, deck, end = cards | if_first, timeline.record.deck, len(timeline.steps)
    in_books = any(
        _unwritten(timeline, i, claim.seat, at_stake) for i in range(claim.step + 1, end)
    )
    suits = sum(deck.suits[suit] for suit in deck.suits_in(at_stake))
    hand = holding_fact(timeline, end, Holding(0, claim.seat, Held.ALL, 0)).slots
    example, in_hand, can_clear = None, True, False
    with suppress(TooHardError):
        cases = (c for d in deals for c in d.with_any(hand(d.layout), cards or if_first))
        if case := next(cases, None):
            held = sum(case.example[slot] for slot in hand(case.layout))
            example = max(cards_in(held & (cards or if_first)))
        in_hand = example is not None
        cleared = (d.with_all(d.layout.after(claim.seat, claim.step), ~suits) for d in deals)
        can_clear = not in_books and all(c.at_stake for c in claims) and any(map(any, cleared))
    unsure = any(isinstance(each, EarlySpade) and each.before.unsure for each in claims)
    seen = next(seen_later(timeline, claim.step, claim.seat, at_stake), None)
    example = example if cards else None
    return Look(cards, if_first, in_hand, in_books, example, can_clear, unsure, seen)
