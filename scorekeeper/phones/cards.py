"""Cards as a page draws them: this table's deck to pick from, and the cards of a ruling."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.cards import (
    BIG_JOKER,
    CLUBS,
    CODES,
    DIAMONDS,
    HEARTS,
    LITTLE_JOKER,
    SOME,
    SPADES,
    SUIT_SIGNS,
    SUITS,
    UNKNOWN,
    Card,
    Deck,
    Suit,
    cards_in,
    face,
    printed_suit,
)
from ..play.questions import CardsWanted

_RANK_WORDS = {"A": "ace", "K": "king", "Q": "queen", "J": "jack"}
_AS_TEXT = "\N{VARIATION SELECTOR-15}"  # or a phone would draw a suit's sign as an emoji


class Face(NamedTuple):
    rank: str
    sign: str
    is_red: bool
    spoken: str


class Pickable(NamedTuple):
    face: Face
    is_picked: bool
    # Every card that is picked once this one has been tapped, so a tap sent twice does no more.
    then: str | None  # None if there is no room for another


class Picker(NamedTuple):
    places: list[tuple[str, Pickable | None]]  # whose card each is, and the card once it is picked
    suits: list[list[Pickable]]
    answer: str | None  # None until there are enough cards


def _suited(rank: str, suit: Suit, spoken: str) -> Face:
    return Face(rank, SUIT_SIGNS[suit] + _AS_TEXT, suit in (HEARTS, DIAMONDS), spoken)


def face_of(card: Card) -> Face:
    if card == UNKNOWN:
        return Face("?", "", False, "an unknown card")
    if card >= SOME:
        suit = SUITS[card - SOME]
        return _suited("", suit, f"a {suit.word}")
    if card == BIG_JOKER:
        return Face("Big", "joker", True, "big joker")
    if card == LITTLE_JOKER:
        return Face("Little", "joker", False, "little joker")
    rank, suit = face(card)[:-1], printed_suit(card)
    return _suited(rank, suit, f"{_RANK_WORDS.get(rank, rank)} of {suit.word}s")


def _highest_first(deck: Deck, suit: Suit) -> list[Card]:
    promoted = deck.top_trumps if suit is SPADES else ()
    return [*promoted, *(card for card in cards_in(deck.suits[suit]) if card not in promoted)]


def _line(cards: Sequence[Card]) -> str:
    return " ".join(CODES[card] for card in cards)


def _read(line: str, wanted: CardsWanted) -> list[Card]:
    """The cards of a line that this page wrote. Anything else in it is left out."""
    by_code = {CODES[card]: card for card in (*cards_in(wanted.deck.cards), UNKNOWN)}
    return [by_code[code] for code in line.split() if code in by_code][: wanted.most]


def picker(wanted: CardsWanted, picked_line: str) -> Picker:
    picked = _read(picked_line, wanted)

    def to_put_back(index: int) -> Pickable:
        # In a trick, the later cards go too, or each would slide to another player.
        later = [] if wanted.players else picked[index + 1 :]
        return Pickable(face_of(picked[index]), True, _line([*picked[:index], *later]))

    def in_the_deck(card: Card) -> Pickable:
        if card in picked and card != UNKNOWN:
            return to_put_back(picked.index(card))
        has_room = len(picked) < wanted.most
        return Pickable(face_of(card), False, _line([*picked, card]) if has_room else None)

    names = wanted.players or [""] * max(len(picked), 1)
    places = [(name, to_put_back(i) if i < len(picked) else None) for i, name in enumerate(names)]
    suits = [_highest_first(wanted.deck, suit) for suit in (SPADES, HEARTS, CLUBS, DIAMONDS)]
    if wanted.players:
        suits[-1].append(UNKNOWN)  # for a card of the trick that nobody remembers
    return Picker(
        places,
        [list(map(in_the_deck, suit)) for suit in suits],
        _line(picked) if len(picked) >= max(wanted.fewest, 1) else None,
    )
