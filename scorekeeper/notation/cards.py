"""Cards, holdings and suits as people write them."""

import re
from collections.abc import Callable, Iterator

from ..core.cards import (
    BIG_JOKER,
    LITTLE_JOKER,
    RANKS,
    SOME,
    SUIT_LETTERS,
    SUIT_NAMES,
    UNKNOWN,
    Card,
    Cards,
    Deck,
    card_spelled,
    face,
)
from ..core.words import fold, listing, nearest, quote

# Takes a column, counted from 0, and what is wrong there.
Complain = Callable[[int, str], None]

_WORD = re.compile(r"\w+\s+of\s+\w+|(?:big|little|small)[\s-]+joker|[^\s,;]+", re.IGNORECASE)
_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split()
_LONG_NAMES = {
    f"{_RANK_WORDS[card % 13]} of {SUIT_NAMES[card // 13]}s": card for card in range(52)
} | {"big joker": BIG_JOKER, "little joker": LITTLE_JOKER, "small joker": LITTLE_JOKER}
_RANK_OF = dict(zip(_RANK_WORDS, RANKS, strict=True)) | {"deuce": "2", "trey": "3"}
_DOTTED_RANK = re.compile(r"10|[^-]")


def _suit(word: str) -> int | None:
    name = fold(word).removesuffix("s") if len(word) > 2 else ""
    if name in SUIT_NAMES:
        return SUIT_NAMES.index(name)
    some = card_spelled("x" + word)
    return None if some is None else some - SOME


def read_card(word: str) -> Card | None:
    rank, of, suit_word = fold(word).partition(" of ")
    if not of:
        return _LONG_NAMES.get(fold(word.replace("-", " ")), card_spelled(word))
    suit = _suit(suit_word)
    return None if suit is None else card_spelled(_RANK_OF.get(rank, rank) + SUIT_LETTERS[suit])


def has_card(line: str) -> bool:
    return any(read_card(word) is not None for word in _WORD.findall(line))


def _not_a_card(word: str) -> str:
    upper = word.upper().replace("O", "0")
    ranks = [rank for rank in ("10", *RANKS) if rank in upper]
    suits = [suit for suit in reversed(SUIT_LETTERS) if suit in upper]
    if len(word) > 3 and None not in (card_spelled(word[:2]), card_spelled(word[2:])):
        guesses = [f"{upper[:2]} {upper[2:]}"]
    elif len(word) > 3:
        guesses = list(filter(None, [nearest(word, _LONG_NAMES, 0.45)]))
    elif "1" in upper and "10" not in upper and suits:
        guesses = [f"10{suits[0]}", f"A{suits[0]}"]
    elif ranks:
        guesses = [ranks[0] + suit for suit in suits or reversed(SUIT_LETTERS)]
    else:
        guesses = [f"x{suit} (some {SUIT_NAMES[SUIT_LETTERS.index(suit)]})" for suit in suits]
    if guesses:
        return f"{quote(word)} is not a card. Did you mean {listing(guesses, 'or')}?"
    return (
        f"{quote(word)} is not a card. Write cards like AS, 10H or xC, and ? for a forgotten one."
    )


def _in_deck(card: Card, deck: Deck, column: int, complain: Complain) -> bool:
    if not deck.could_be[card]:
        joker = card in (BIG_JOKER, LITTLE_JOKER)
        lacks = "has no jokers" if joker else f"leaves out {listing(map(face, deck.removed))}"
        complain(
            column,
            f"{face(card)} is not in this deck, which {lacks}. Check the card and the rules.",
        )
    return bool(deck.could_be[card])


def read_cards(
    line: str, start: int, stop: int, deck: Deck, complain: Complain
) -> Iterator[tuple[int, Card]]:
    """Each card in part of a line, with its column. A bad one is complained of, and unknown."""
    for word in _WORD.finditer(line, start, stop):
        card = read_card(word[0])
        if card is None:
            complain(word.start(), _not_a_card(word[0]))
        fits = card is not None and _in_deck(card, deck, word.start(), complain)
        yield word.start(), card if fits and card is not None else UNKNOWN


def _dotted(word: str) -> list[str]:
    suits = word.split(".")
    if len(suits) != 4:
        return [word]
    pairs = zip(suits, reversed(SUIT_LETTERS), strict=True)
    return [rank + letter for ranks, letter in pairs for rank in _DOTTED_RANK.findall(ranks)]


def read_holding(line: str, start: int, deck: Deck, complain: Complain) -> Cards:
    held = 0
    for word in _WORD.finditer(line, start):
        for spelling in _dotted(word[0]):
            card, column = read_card(spelling), word.start()
            if card is None and "." in spelling:
                complain(
                    column,
                    f"{quote(spelling)} needs four suits, spades first, like AKQ2.J3.T98.7654.",
                )
            elif card is None:
                complain(column, _not_a_card(spelling))
            elif card >= SOME:
                complain(
                    column, f"{quote(spelling)} cannot be shown. Name each card that was seen."
                )
            elif held >> card & 1:
                complain(column, f"{face(card)} is listed twice. Keep one.")
            elif _in_deck(card, deck, column, complain):
                held |= 1 << card
    return held


def read_suits(line: str, start: int, deck: Deck, complain: Complain) -> Cards:
    cards = 0
    for word in _WORD.finditer(line, start):
        suit = _suit(word[0])
        if suit is not None:
            cards |= deck.suits[suit]
        elif fold(word[0]) not in ("and", "or"):
            close = nearest(word[0], [name + "s" for name in SUIT_NAMES], 0)
            complain(word.start(), f"{quote(word[0])} is not a suit. Did you mean {close}?")
    return cards
