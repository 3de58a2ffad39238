"""Facts as people remember them. The grammar is closed: a sentence is read whole, or refused."""

import re
from collections.abc import Iterator
from difflib import get_close_matches

from ..core.cards import SOME, SPADES, UNKNOWN, Card, Deck, Suit, face, mask_of
from ..core.shape import Seat, Shape
from ..core.words import fold, quote
from ..referee.record import Held, Holding, Play
from .cards import SUIT_WORD, WORD, Complain, in_deck, read_card, read_suit
from .holdings import read_shown, read_suits

_VERBS = {
    "cut": "cuts?|trump(?:ed|s)|ruff(?:ed|s)",
    "off": r"(?:did\s*n[o'\u2019]?t|failed to) follow|threw off on"
    "|showed out (?:of|on|in)|(?:discarded|sloughed|sluffed) on",
    "played": "(?:has (?:just )?)?play(?:ed|s)",
    "led": "led|leads?",
    "lacks": "has (?:got )?no(?: more)?|is (?:out of|void in)",
    "only": "has only|only has",
    "has": "has(?: got)?",
}
VERB = re.compile(
    r"(?<=\s)(?:(?:just|then|later|now|still)\s+)?(?:"
    + "|".join(f"(?P<{name}>{words})".replace(" ", r"\s+") for name, words in _VERBS.items())
    + r")(?:\s*:\s*|\s+)",
    re.IGNORECASE,
)
_SUIT_LED = re.compile(
    r"(?:(?:on|a|the|suit\s+(?:on|in))\s+)*(?P<suit>\S+)(?:\s+(?:lead|trick|book))?"
    r"(?:,?\s+with\s+(?P<card>.+))?",
    re.IGNORECASE,
)


def read_sentence(
    index: int, seat: Seat, verb: re.Match[str], shape: Shape, complain: Complain
) -> list[Play | Holding] | None:
    """None if what follows the verb is not what it takes."""
    line, start, deck = verb.string, verb.end(), shape.deck
    if verb["lacks"] or verb["only"] or verb["has"]:
        kind = Held.NONE if verb["lacks"] else Held.ONLY if verb["only"] else Held.ALL
        held = read_holdings(Holding(index, seat, kind, 0, True), line, start, shape, complain)
        return list(held)
    if verb["played"] or verb["led"]:
        card = _card_or_suit(line[start:])
        if card is None:
            return None
        return [Play(index, seat, card, bool(verb["led"]))] * in_deck(card, deck, start, complain)
    said = _SUIT_LED.fullmatch(line, start)
    led = read_suit(said["suit"]) if said else None
    usual = SOME + SPADES if verb["cut"] else UNKNOWN
    card = _card_or_suit(said["card"]) if said and said["card"] else usual
    if led is None or card is None:
        return None
    if fault := _off_suit_fault(card, led, bool(verb["cut"]), deck):
        complain(start, fault)
    return [Play(index, seat, card, not_following=led)] * in_deck(card, deck, start, complain)


def _card_or_suit(text: str) -> Card | None:
    suit, card = read_suit(text), read_card(text)
    return SOME + suit if suit is not None else None if card == UNKNOWN else card


def _off_suit_fault(card: Card, led: Suit, cut: bool, deck: Deck) -> str | None:
    if cut and led is SPADES:
        return 'spades cannot be cut. Write "didn\'t follow spades".'
    if deck.suit_of[card] is led:
        return f"{face(card)} does follow {led.word}s. Check the card."
    if cut and deck.suit_of[card] is not SPADES:
        return f'{face(card)} is no trump. Write "didn\'t follow {led.word}s with {face(card)}".'
    return None


def read_holdings(
    held: Holding, line: str, start: int, shape: Shape, complain: Complain
) -> Iterator[Holding]:
    """Fill in `held` from the rest of a line. Cards and bare suits make a holding each."""
    deck = shape.deck
    if held.kind is Held.NONE:
        yield held._replace(cards=sum({deck.suits[s] for s in read_suits(line, start, complain)}))
        return
    if held.kind is Held.ONLY and fold(line[start:]) in ("none", "nothing"):
        yield held
        return
    cards, suits = read_shown(line, start, deck, complain)
    if len(cards) > shape.tricks:
        complain(start, f"that is {len(cards)} cards, and a hand has {shape.tricks}. Check them.")
    if held.kind is Held.ONLY and suits:
        allowed = mask_of(cards) | sum({deck.suits[suit] for suit in suits})
        yield held._replace(kind=Held.NONE, cards=deck.cards & ~allowed)
        held = held._replace(kind=Held.ALL)
    if cards:
        yield held._replace(cards=mask_of(cards))
    yield from (held._replace(kind=Held.ONE, cards=deck.suits[s]) for s in dict.fromkeys(suits))


def unreadable(name: str, said: str) -> str:
    """A complaint, with the nearest sentence that can be read."""
    suit = re.search(SUIT_WORD, fold(said))
    word = suit[0].removesuffix("s") if suit else "heart"
    cards = [each for each in WORD.findall(said) if (read_card(each) or SOME) < SOME]
    card = cards[0] if cards else f"a {word}"
    known = [f"{verb} {word}s" for verb in ("cut", "trumped", "didn't follow", "has no")]
    known += [f"{verb} {card}" for verb in ("played", "led", "has")]
    (close,) = get_close_matches(fold(said)[:60], known, n=1, cutoff=0)
    return f'{quote(said)} is not a fact that I can read. The nearest is "{name} {close}".'
