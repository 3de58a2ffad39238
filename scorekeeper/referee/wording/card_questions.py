"""Answers to the questions that accuse nobody, each with its reason."""

from collections.abc import Iterator

from ...core.cards import CLUBS, LITTLE_JOKER, SPADES, Deck, face, printed_suit
from ...core.words import count, listing
from ...rules.choices import FirstLead, FirstTrick, SpadeLead
from ...rules.settings import Rules
from ...rules.wording.clauses import FIRST_LEAD, GROUNDS, LOWEST_CLUBS
from ..deduction.enquiries import hands_as_dealt
from ..deduction.findings import Judgement, Limit, MayPlay
from ..deduction.timeline import Played, Timeline
from .evidence import not_following, promoted

NO_MISDEALS = (
    "No: these rules throw in no hand for its cards. A hand with the wrong number of cards "
    "is dealt again, and the table may agree to it for any reason."
)
_LIMITS = {
    Limit.FOLLOW: "{suit}s were led, and you must follow suit",
    Limit.VOID: "you have no {suit}s, so you may trump or throw off",
    Limit.LEAD_UNKNOWN: "it turns on the suit led",
    Limit.FREE_LEAD: "nothing limits this lead",
    Limit.ONLY_SPADES: "a hand of only spades may lead one",
    Limit.UNBROKEN: "spades are not broken",
    Limit.UNSURE_BROKEN: "a spade too, but only if spades are broken",
    Limit.NO_TRUMPING: "the first trick may not be trumped",
    Limit.LOWEST_CLUB: "the first trick takes the lowest club",
}


def which_are_spades(deck: Deck) -> list[str]:
    """A reminder of the trumps that do not look like spades, if the deck has any."""
    jokers = [card for card in deck.top_trumps if card >= LITTLE_JOKER]
    plain = [c for c in deck.top_trumps if c < LITTLE_JOKER and printed_suit(c) is not SPADES]
    said = [f"{face(card)} is a spade at this table." for card in plain[:1]]
    if plain[1:]:
        said = [f"{listing(map(face, plain))} are spades at this table."]
    if jokers:
        said.append("Jokers are spades." if jokers[1:] else "The joker is a spade.")
    return [" ".join(said)] if said else []


def may_spades_be_led(rules: Rules, broken: bool | None, first_trick: bool | None) -> str:
    """The rule for a lead that nobody has made yet. None is "don't know"."""
    by_club = FIRST_LEAD[FirstLead.LOWEST_CLUB]
    opening = by_club if rules.first_lead is FirstLead.LOWEST_CLUB else LOWEST_CLUBS
    any_time = rules.spade_lead is SpadeLead.ANY_TIME
    if first_trick:
        if rules.first_lead is FirstLead.LOWEST_CLUB:
            return f"No. {opening}"
        hand = "with no club" if any_time else "of nothing but spades"
        return f"Only from a hand {hand}. {opening}"
    if any_time:
        but = f" But trick 1 is different. {opening}" if first_trick is None else ""
        return f"Yes: at this table spades may be led at any time.{but}"
    if broken:
        return "Yes: spades are broken."
    unless = ", unless they are broken" if broken is None else ""
    return f"Only from a hand of nothing but spades{unless}."


def _why_it_wins(trick: Played, deck: Deck) -> str:
    suits = [deck.suit_of[card] for card in trick.cards]
    suit = deck.suit_of[trick.best or 0]
    if suit is None or None in suits:
        return "no forgotten card beat it"
    noun = "trump" if suit is SPADES and trick.led is not SPADES else suit.word
    return f"the {'only' if suits.count(suit) == 1 else 'highest'} {noun}"


def who_wins(trick: Played, timeline: Timeline) -> Iterator[str]:
    record = timeline.record
    finished = trick.winner is not None or len(trick.cards) == record.shape.players
    if trick.best is None:
        named = trick.winner is not None and f"{record.name(trick.winner)} wins the trick."
        yield named or "Who wins turns on the cards that are not named."
        return
    card, why = face(trick.best), _why_it_wins(trick, record.deck)
    verb = "wins" if finished else "is winning so far"
    if trick.seats:
        name = record.name(trick.seats[trick.cards.index(trick.best)])
        yield f"{name} {verb} with {card}: {why}."
    else:
        yield f"{card} {verb}: {why}."
    suits = {record.deck.suit_of[each] for each in trick.cards}
    clubs_win = CLUBS in suits and SPADES not in suits and trick.led is not CLUBS
    if clubs_win and trick.number is None and record.rules.first_trick is FirstTrick.LOWEST_CLUBS:
        yield "But if this is trick 1, the highest club wins."
    top = [each for each in record.deck.top_trumps if each < LITTLE_JOKER]
    yield from (not_following(each, trick) for each in trick.cards if promoted(each, timeline))
    if trick.best in top and why.startswith("the highest"):
        yield f"The top spades here are {' '.join(map(face, record.deck.top_trumps))} A♠."


def what_may_be_played(may: MayPlay, timeline: Timeline) -> Iterator[str]:
    hand, led = timeline.record.may_play, may.trick.led if may.trick else None
    why = _LIMITS[may.limit].format(suit="" if led is None else led.word)
    cards = (
        "any of them"
        if may.cards == hand[:] and len(hand) > 1
        else listing(map(face, may.cards), "or")
    )
    verb = "play" if may.trick else "lead"
    yield (f"You may {verb} {cards}: {why}." if cards else f"None of those is surely legal: {why}.")
    if may.trick:
        yield from (not_following(card, may.trick) for card in hand if promoted(card, timeline))
    if may.limit in (Limit.VOID, Limit.ONLY_SPADES, Limit.NO_TRUMPING):
        yield "That takes these cards for the whole hand."


def too_few_cards(timeline: Timeline) -> Iterator[str]:
    """An answer for a hand that is shown before any play, but is not whole."""
    record = timeline.record
    for seat, hand in hands_as_dealt(timeline).items():
        if record.shape.tricks / 2 < (shown := hand.bit_count()) < record.shape.tricks:
            cards = f"{count(shown, 'card')} of {record.shape.tricks}"
            yield f"That is {cards}. If {record.name(seat)} has no more, the deal was wrong."


def whether_misdealt(judgement: Judgement) -> Iterator[str]:
    record = judgement.timeline.record
    for seat, grounds in sorted(judgement.misdeals, key=lambda each: not each.grounds):
        name = record.name(seat)
        if grounds:
            has = listing(GROUNDS[ground] for ground in grounds)
            yield f"A misdeal, if {name} asks before bidding: {name} has {has}."
        elif record.rules.misdeal:
            takes = "; or ".join(GROUNDS[ground] for ground in record.rules.misdeal)
            yield f"No misdeal for {name}: it takes a hand with {takes}."
        else:
            yield f"No misdeal for {name}: these rules give no grounds for one."
