"""Cards and suits as people write them."""

import re
from collections.abc import Callable, Iterator

from ...core.cards import (
    BIG_JOKER,
    CODES,
    LITTLE_JOKER,
    RANKS,
    SOME,
    SUITS,
    UNKNOWN,
    Card,
    Deck,
    Suit,
    card_spelled,
    face,
)
from ...core.words import fold, listing, nearest, quote

# Takes a column, counted from 0, and what is wrong there.
Complain = Callable[[int, str], None]

_RANK_WORDS = "two three four five six seven eight nine ten jack queen king ace".split()
_RANK_OF = dict(zip(_RANK_WORDS, RANKS, strict=True)) | {"deuce": "2", "trey": "3"}
_JOKERS = {"big": BIG_JOKER, "high": BIG_JOKER, "jb": BIG_JOKER, "jl": LITTLE_JOKER}
_JOKERS |= dict.fromkeys(("little", "small", "low"), LITTLE_JOKER)
_LONG_NAMES = [f"{rank} of {suit.word}s" for suit in SUITS for rank in _RANK_WORDS]
SUIT_WORD = rf"(?:{'|'.join(suit.word for suit in SUITS)})s?"
WORD = re.compile(
    r"(?:the\s+)?(?:\w+\s+of\s+\w+"
    r"|(?:big|high|little|small|low)[\s-]+joker"
    rf"|(?:{'|'.join(_RANK_OF)}|some|10|[2-9jqka])[\s-]+{SUIT_WORD}\b"
    r"|[^\s,;|]+)",
    re.IGNORECASE,
)


def read_suit(word: str) -> Suit | None:
    """`hearts`, `heart`, `H` or the sign."""
    some = card_spelled("x" + word)
    named = (suit for suit in SUITS if suit.word == fold(word).removesuffix("s"))
    return next(named, None if some is None else SUITS[some - SOME])


def read_card(word: str) -> Card | None:
    if (card := card_spelled(word)) is not None:
        return card
    words = fold(word.replace("-", " ")).removeprefix("the ").replace(" of ", " ").split()
    if len(words) == 1 or words[1:] == ["joker"]:
        alone = len(words) == 1 and words[0] in ("high", "low", "small")
        return None if alone else _JOKERS.get(words[0], card_spelled(" ".join(words)))
    if len(words) != 2 or (suit := read_suit(words[1])) is None:
        return None
    # "A heart" is any heart, but "A hearts" and "A of heart" are the ace.
    if words[0] == "some" or fold(word) == f"a {suit.word}":
        return SOME + suit
    return card_spelled(_RANK_OF.get(words[0], words[0]) + suit.letter)


def _guesses(word: str) -> list[str]:
    """Only what is one slip away."""
    upper, letters = word.upper().replace("1O", "10"), [suit.letter for suit in reversed(SUITS)]
    if len(word) > 3:
        glued = None not in (card_spelled(word[:2]), card_spelled(word[2:]))
        names = [*_LONG_NAMES, "big joker", "little joker"]
        if fold(word) == "joker":
            return ["big joker", "little joker"]
        return (
            [f"{upper[:2]} {upper[2:]}"] if glued else [*filter(None, [nearest(word, names, 0.8)])]
        )
    if (meant := card_spelled(upper)) is not None:
        return [CODES[meant].replace("T", "10")]
    if (suit := read_suit(upper)) is not None:
        return [f"x{suit.letter} (some {suit.word})"]
    if re.fullmatch("1[SHDC]", upper):
        return [f"10{upper[1]}", f"A{upper[1]}"]
    rank = re.fullmatch(r"(10|[2-9])\D?|([JQKA])[^AEIOUYNTM]?", upper)
    return [(rank[1] or rank[2]) + letter for letter in letters] if rank else []


def not_a_card(word: str) -> str:
    usual = "Write cards like AS, 10H or xC, and ? for a forgotten one."
    guesses = listing(_guesses(word), "or")
    return f"{quote(word)} is not a card. {f'Did you mean {guesses}?' if guesses else usual}"


def in_deck(card: Card, deck: Deck, column: int, complain: Complain) -> bool:
    if not deck.could_be[card]:
        lacks = f"leaves out {listing(map(face, deck.removed))}"
        if card not in deck.removed:
            one = deck.cards >> LITTLE_JOKER
            lacks = "has only the other joker" if one else "has no jokers"
        complain(
            column,
            f"{face(card)} is not in this deck, which {lacks}. Check the card and the rules.",
        )
    return bool(deck.could_be[card])


def read_cards(
    line: str, start: int, stop: int, deck: Deck, complain: Complain
) -> Iterator[tuple[int, Card]]:
    """Each card in part of a line, with its column. A bad one is complained of, and unknown."""
    for word in WORD.finditer(line, start, stop):
        card = read_card(word[0])
        if card is None:
            complain(word.start(), not_a_card(word[0]))
        fits = card is not None and in_deck(card, deck, word.start(), complain)
        yield word.start(), card if fits and card is not None else UNKNOWN


def only_cards(text: str) -> list[Card]:
    """The cards, if there is nothing else."""
    cards = [read_card(word) for word in WORD.findall(text)]
    return [] if None in cards else [card for card in cards if card is not None]
