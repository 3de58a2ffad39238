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
    """Those of these cards that a holding shows. "A heart" shows a stand-in for some heart."""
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


def _may_have_played(timeline: Timeline, index: int, seat: Seat, cards: Cards) -> bool:
    """Whether one of these cards may have been the player's unwritten card at this step."""
    step = timeline.steps[index]
    if not isinstance(step, Played):
        return isinstance(step, Gap)
    is_missing = bool(step.seats) and seat not in step.seats and not step.single
    if is_missing and timeline.on_the_table(index):
        return False  # The player's turn is still to come.
    return bool(step.could_be.get(seat, cards) & cards)


def shown_without(timeline: Timeline, claim: PlayClaim) -> bool:
    """Whether the hand was seen to lack the cards at stake, before any could have been played."""
    cards = claim.at_stake
    for index, step in enumerate(timeline.steps[claim.step + 1 :], claim.step + 1):
        if not cards or _may_have_played(timeline, index, claim.seat, cards):
            break
        if isinstance(step, Holding) and step.seat == claim.seat:
            if step.kind is Held.NONE:
                cards &= ~step.cards
            elif step.kind is Held.ONLY:
                cards &= step.cards
    return bool(claim.at_stake) and not cards


def _may_lack(deals: FittingDeals, claim: PlayClaim, cards: Cards) -> bool:
    """Whether, in some deal, the player held none of these cards after making this play."""
    return any(
        any(placements.with_all(placements.layout.after(claim.seat, claim.step), ~cards))
        for placements in deals
    )


def _still_held(deals: FittingDeals, claim: PlayClaim) -> Iterator[Seen]:
    """Each card at stake that was shown before the trick, and cannot have been played since."""
    timeline = deals.timeline
    for index, held in enumerate(timeline.steps[: claim.step]):
        if isinstance(held, Holding) and held.seat == claim.seat:
            for card in _shown(held, claim.at_stake, timeline):
                with suppress(TooHardError):
                    if not _may_lack(deals, claim, timeline.record.deck.could_be[card]):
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


def proven_finding(deals: FittingDeals, claim: PlayClaim) -> Finding:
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


def open_finding(deals: FittingDeals, claims: Sequence[PlayClaim]) -> Finding:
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
    """What to look for in the player's hand or books, to settle one doubtful play."""
    timeline, claim = deals.timeline, claims[0]
    deck, end = timeline.record.deck, len(timeline.steps)
    cards = 0  # These convict the player.
    if_first = 0  # These convict only if the play was in trick 1.
    for each in claims:
        if isinstance(each, Lacks) and each.only_if_first:
            if_first |= each.at_stake
        else:
            cards |= each.at_stake
    at_stake = cards | if_first
    in_books = any(
        _may_have_played(timeline, step, claim.seat, at_stake)
        for step in range(claim.step + 1, end)
    )
    example, in_hand, can_clear = None, True, False
    with suppress(TooHardError):
        example = _card_that_may_be_held(deals, claim.seat, cards or if_first)
        in_hand = example is not None
        if not in_books and all(each.at_stake for each in claims):
            whole_suits = sum(deck.suits[suit] for suit in deck.suits_in(at_stake))
            can_clear = _may_lack(deals, claim, whole_suits)
    if not cards:
        example = None
    unsure = any(isinstance(each, EarlySpade) and each.before.unsure for each in claims)
    seen = next(seen_later(timeline, claim.step, claim.seat, at_stake), None)
    return Look(cards, if_first, in_hand, in_books, example, can_clear, unsure, seen)


def _card_that_may_be_held(deals: FittingDeals, seat: Seat, cards: Cards) -> Card | None:
    """One of these cards that the player may still hold at the end of the record."""
    timeline = deals.timeline
    hand_now = holding_fact(timeline, len(timeline.steps), Holding(0, seat, Held.ALL, 0))
    for placements in deals:
        slots = hand_now.slots(placements.layout)
        for case in placements.with_any(slots, cards):
            held = sum(case.example[slot] for slot in slots)
            return max(cards_in(held & cards))
    return None
