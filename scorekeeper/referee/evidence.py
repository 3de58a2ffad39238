"""Put findings into words: the proof of an illegal play, and what would settle an open one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.cards import CODES, SOME, SUIT_NAMES, Card, Cards, cards_in, face
from ..core.shape import Seat
from ..core.words import count, listing
from ..reports import clauses as wording
from ..rules.choices import FirstLead
from .claims import Claim, OpeningLead, PlayClaim, SpadeCount, SpadeLead, Void
from .facts import Fit, suit_words
from .record import Gap, Holding
from .ruling import Finding, Group
from .tricks import Course, Played

_RULES = {
    "revoke": wording.FOLLOW_SUIT,
    "first-trick-spade": wording.FIRST_TRICK,
    "spade-lead": wording.SPADE_LEAD,
    "opening-lead": wording.FIRST_LEAD[FirstLead.LOWEST_CLUB],
    "out-of-turn": "The winner of a trick leads the next.",
}


class Sighting(NamedTuple):
    step: int
    card: Card


def seen_later(course: Course, step: int, seat: Seat, cards: Cards) -> Iterator[Sighting]:
    """Each of these cards that a player plays or shows after a trick."""
    could_be = course.record.deck.could_be
    for index, later in enumerate(course.steps[step + 1 :], step + 1):
        if isinstance(later, Played):
            card = course.card(later, seat)
            if card is not None and not could_be[card] & ~cards:
                yield Sighting(index, card)
        elif isinstance(later, Holding) and later.seat == seat and later.kind in ("some", "only"):
            yield from (Sighting(index, card) for card in cards_in(later.cards & cards))


def _still_held(fit: Fit, claim: PlayClaim, cards: Cards) -> Iterator[Sighting]:
    """Each of these cards that was shown before a trick and cannot have been played since."""
    for index, held in enumerate(fit.course.steps[: claim.step]):
        if isinstance(held, Holding) and held.seat == claim.seat and held.kind in ("some", "only"):
            for card in cards_in(held.cards & cards):
                gone = (
                    d.narrowed(d.layout.after(claim.seat, claim.step), ~(1 << card)) for d in fit
                )
                if fit.exhaustive and not any(gone):
                    yield Sighting(index, card)


def _finding(course: Course, kind: str, step: int, seat: Seat, card: Card) -> Finding:
    number, name = course.trick(step).number, course.record.name(seat)
    return Finding(kind, number, seat.letter, CODES[card], "", name, _RULES[kind], step=step)


def _claimant(course: Course, claim: Claim) -> str:
    seating = course.record.table.seating
    by_side = isinstance(claim, SpadeCount) and len(claim.seats) > 1
    return seating.side_names[claim.seat] if by_side else seating.players[claim.seat]


def _bid_finding(course: Course, claim: SpadeCount, text: str) -> Finding:
    name, rule = _claimant(course, claim), course.record.table.agreement.rules
    return Finding(
        "bid", None, claim.seat.letter, None, text, name, wording.BID_RULES[rule.bid_rule]
    )


def out_of_turn(course: Course, step: int) -> Finding:
    record, trick = course.record, course.trick(step)
    due = listing(map(record.name, trick.due), "or")
    finding = _finding(course, "out-of-turn", step, trick.leader, trick.cards[0])
    if trick.number != 1:
        guess = "" if trick.number else " If other tricks came between, put ... there."
        return finding._replace(text=f"{due} won the trick before, so had the lead.{guess}")
    way, dealer = record.table.agreement.rules.first_lead, record.table.dealer
    why = "bid highest"
    if way is FirstLead.LEFT_OF_DEALER and dealer is not None:
        why = f"sits on the left of the dealer, {record.name(dealer)}"
    return finding._replace(text=f"{due} {why}, so had the lead.", rule=wording.FIRST_LEAD[way])


def proven(course: Course, claim: Claim, fit: Fit | None) -> Finding:
    """`fit` may be missing only where a later card of the player's own is the proof."""
    record = course.record
    deck, name = record.deck, _claimant(course, claim)
    if isinstance(claim, SpadeCount):
        assert fit
        held = [n for n in range(18) if any(any(claim.counts(deals, [n])) for deals in fit)]
        bound = "" if len(held) == 1 else "at least " if held[0] > claim.bid else "at most "
        dealt = count(min(held, key=lambda n: abs(n - claim.bid)), "spade")
        return _bid_finding(
            course, claim, f"{name} bid {claim.bid or 'nil'} and was dealt {bound}{dealt}."
        )
    finding = _finding(course, claim.kind, claim.step, claim.seat, claim.card)
    if isinstance(claim, OpeningLead):
        return finding._replace(text=f"Trick 1 had to open with {face(deck.lowest_club)}.")
    barred = claim.plain if isinstance(claim, SpadeLead) else claim.barred
    sightings = list(seen_later(course, claim.step, claim.seat, barred))
    sightings += _still_held(fit, claim, barred) if fit else ()
    legal = sorted({card for _, card in sightings if card < SOME}, reverse=True)
    in_time = course.on_the_table(claim.step) and not record.table.hand_over
    finding = finding._replace(
        legal_cards=tuple(CODES[card] for card in legal),
        correctable=claim.kind == "revoke" and in_time,
    )
    if not sightings:
        assert fit
        return finding._replace(text=_by_counting(fit, claim, barred))
    index, card = sightings[0]
    seen, suit = course.steps[index], suit_words(deck.could_be[card], deck)[0]
    if isinstance(seen, Played):
        when = f"in trick {seen.number}" if seen.number else "in a later trick"
        text = f"{name} played {face(card)} {when}, so held a {suit}."
        return finding._replace(text=text, proof_step=index)
    since = "" if index > claim.step else " and had not played it"
    text = f"{name} was seen with {face(card)} ({record.place(seen.line)}){since}"
    return finding._replace(text=f"{text}, so held a {suit}.")


def _by_counting(fit: Fit, claim: PlayClaim, barred: Cards) -> str:
    record = fit.course.record
    name = record.name(claim.seat)
    if not barred:
        return f"Whichever suit was led, {name} still held one of it."
    suits = suit_words(barred, record.deck)
    held, others = (
        (f"a {suits[0]}", "of other suits") if len(suits) == 1 else ("another suit", "spades")
    )
    first, *more = fit
    places = first.layout.after(claim.seat, claim.step)
    possible = sum(
        any(first.with_any(places, 1 << c)) for c in cards_in(record.deck.cards & ~barred)
    )
    if not more and possible < len(places):
        return (
            f"{name} still had {count(len(places), 'card')}, and with the cards seen elsewhere "
            f"at most {possible} could be {others}. So {name} held {held}."
        )
    return f"The other hands have no room for all the unseen cards unless {name} held {held}."


def in_doubt(course: Course, claim: Claim, fit: Fit | None) -> Finding:
    record = course.record
    deck, name = record.deck, _claimant(course, claim)
    if isinstance(claim, SpadeCount):
        text = (
            f"Legal only if {name} was dealt exactly {count(claim.bid, 'spade')}. "
            "Count the ones played and the ones still in hand."
        )
        option = f'--holds "{record.name(claim.seat)} only: CARDS"'
        return _bid_finding(course, claim, text)._replace(options=(option,))
    finding = _finding(course, claim.kind, claim.step, claim.seat, claim.card)
    if isinstance(claim, OpeningLead):
        return finding._replace(
            text=f"Legal only if that club was {face(deck.lowest_club)}. Name it."
        )
    if isinstance(claim, Void) and not claim.barred:
        return finding._replace(
            text="It turns on the suit led. Write that card, or xH for some heart."
        )
    barred = claim.plain if isinstance(claim, SpadeLead) else claim.barred
    suits = suit_words(barred, deck)
    revoke = claim.kind == "revoke"
    look_for = suits[0] if revoke else "card but a spade"
    text = (
        f"Look at {name}'s hand: any {look_for} makes this {'a revoke' if revoke else 'illegal'}."
    )
    options = [
        f'--holds "{name}: {_example(fit, claim, barred)}"',
        f'--holds "{name} no: {" ".join(suit + "s" for suit in suits)}"',
    ]
    if isinstance(claim, SpadeLead) and claim.maybe_broken:
        text = f"Legal if spades were broken: look through the earlier tricks. If not, l{text[1:]}"
        options = ["--spades broken", "--spades unbroken"]
    elif claim.kind == "first-trick-spade" and finding.trick is None:
        text = f"Legal unless this was trick 1, so number it. If it was, l{text[1:]}"
    if _unwritten_since(course, claim.step, claim.seat):
        text += f" So does one that {name} has played since: turn up those tricks."
    return finding._replace(text=text, look_for=look_for, options=tuple(options))


def _example(fit: Fit | None, claim: PlayClaim, cards: Cards) -> str:
    """A card that the player could really show, so that the option works as printed."""
    for deals in fit or ():
        last = deals.layout.rows[claim.seat][-1:]
        for case in deals.with_any(last, cards):
            return CODES[case.sharing[last[0]].bit_length() - 1]
    return "CARD"


def _unwritten_since(course: Course, step: int, seat: Seat) -> bool:
    for index, later in enumerate(course.steps[step + 1 :], step + 1):
        if isinstance(later, Gap):
            return True
        if isinstance(later, Played):
            card = course.card(later, seat)
            if not course.on_the_table(index) if card is None else CODES[card] == "?":
                return True
    return False


def group_of(course: Course, claims: Sequence[Claim], findings: Sequence[Finding]) -> Group:
    record = course.record
    each = (claim.seats if isinstance(claim, SpadeCount) else (claim.seat,) for claim in claims)
    seats = tuple(sorted(set().union(*each)))
    names = listing(map(record.name, seats), "or")
    barred = {claim.barred if isinstance(claim, Void) else 0 for claim in claims}
    if not all(claim.kind == "revoke" for claim in claims):
        text = f"{names} broke a rule: no deal makes all of their bids and plays legal."
    elif len(barred) == 1 and 0 not in barred:
        suit = SUIT_NAMES[record.deck.suits.index(barred.pop())]
        text = (
            f"{names} revoked: each showed out of {suit}s, and nobody else has room for the rest."
        )
    else:
        text = (
            f"{names} revoked: no deal leaves them without all the suits that they showed out of."
        )
    return Group(seats, tuple(findings), text)
