"""Cards and decks.

A `Card` is a small number: 0 to 51 run from the 2 of clubs to the ace of spades, and the jokers
follow. `Cards` is a set of them, held as a bit mask, because the referee compares many such sets.
"""

from collections.abc import Iterable, Iterator
from enum import IntEnum
from functools import cache
from itertools import product
from typing import NamedTuple

Card = int
Cards = int


class Suit(IntEnum):
    CLUB = 0
    DIAMOND = 1
    HEART = 2
    SPADE = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def word(self) -> str:
        return self.name.lower()


CLUBS, DIAMONDS, HEARTS, SPADES = SUITS = tuple(Suit)
SUIT_LETTERS = "".join(suit.letter for suit in SUITS)
SUIT_SIGNS = "♣♦♥♠"
RANKS = "23456789TJQKA"

LITTLE_JOKER, BIG_JOKER = 52, 53
# Stand-ins for a card that is not remembered: SOME + CLUBS is `xC`, some club, and UNKNOWN is `?`.
SOME, UNKNOWN = 54, 58

CODES = (
    *(rank + suit for suit in SUIT_LETTERS for rank in RANKS),
    "LJ",
    "BJ",
    *("x" + suit for suit in SUIT_LETTERS),
    "?",
)


def _spellings() -> dict[str, Card]:
    spellings = {code: card for card, code in enumerate(CODES)}
    for card, code in enumerate(CODES[:UNKNOWN]):
        if card in (LITTLE_JOKER, BIG_JOKER):
            continue
        suit = SUIT_LETTERS.index(code[1])
        ranks = ("T", "10") if code[0] == "T" else (code[0],)
        signs = (code[1], SUIT_SIGNS[suit], "♧♢♡♤"[suit])
        for rank, sign in product(ranks, signs):
            spellings[rank + sign] = spellings[sign + rank] = card
    return spellings | {spelling.upper(): card for spelling, card in spellings.items()}


SPELLINGS = _spellings()


def card_spelled(word: str) -> Card | None:
    """The card that one short word such as `AS`, `h10` or `K♥` stands for."""
    # Phones put an invisible mark after a suit's sign, to say whether to draw it as an emoji.
    return SPELLINGS.get(word.upper().replace("\ufe0f", "").replace("\ufe0e", ""))


def face(card: Card) -> str:
    """A card as players read it: `10♥`."""
    code = CODES[card]
    if card in (LITTLE_JOKER, BIG_JOKER, UNKNOWN):
        return code
    return code[0].replace("T", "10") + SUIT_SIGNS[SUIT_LETTERS.index(code[1])]


def printed_suit(card: Card) -> Suit:
    """The suit printed on a card other than a joker, even if it counts as a spade."""
    return SUITS[card // len(RANKS)]


def mask_of(cards: Iterable[Card]) -> Cards:
    return sum(1 << card for card in set(cards))


def cards_in(cards: Cards) -> Iterator[Card]:
    """The cards of a set, from the highest number down."""
    while cards:
        card = cards.bit_length() - 1
        yield card
        cards ^= 1 << card


def faces(cards: Cards) -> list[str]:
    return [face(card) for card in cards_in(cards)]


class CardInEvidence(NamedTuple):
    """A card that a ruling rests on, for a front end that can draw one."""

    player: str  # empty if nobody has said whose it was
    card: Card  # may be a stand-in, such as some heart
    caption: str  # like "on a heart lead" or "played later"
    is_offence: bool = False


class Deck(NamedTuple):
    """The cards in play, with tables that the referee looks things up in."""

    top_trumps: tuple[Card, ...]  # above the ace of spades, highest first
    removed: tuple[Card, ...]
    cards: Cards
    suits: tuple[Cards, ...]  # the cards of each suit, where every top trump is a spade
    suit_of: tuple[Suit | None, ...]  # for each card or stand-in, the suit that it counts as
    could_be: tuple[Cards, ...]  # for each card or stand-in, the cards of this deck that it fits
    # For each suit led: the cards that cannot win, and then each that can, from the lowest up.
    ladders: tuple[tuple[Cards, ...], ...]

    @property
    def plain(self) -> Cards:
        """The cards that are not trumps."""
        return self.cards & ~self.suits[SPADES]

    @property
    def promoted(self) -> tuple[Card, ...]:
        """The top trumps that are not jokers, and so have a suit printed on them."""
        return tuple(card for card in self.top_trumps if card < LITTLE_JOKER)

    @property
    def lowest_club(self) -> Card:
        return min(cards_in(self.suits[CLUBS]))

    def suits_in(self, cards: Cards) -> list[Suit]:
        return [suit for suit in SUITS if cards & self.suits[suit]]


@cache
def build_deck(top_trumps: tuple[Card, ...], removed: tuple[Card, ...]) -> Deck:
    cards = (mask_of(range(LITTLE_JOKER)) | mask_of(top_trumps)) & ~mask_of(removed)
    suit_of = [
        SPADES if card in top_trumps or card >= LITTLE_JOKER else printed_suit(card)
        for card in range(SOME)
    ]
    suits = tuple(cards & mask_of(c for c in range(SOME) if suit_of[c] is s) for s in SUITS)

    def ladder(led: Suit) -> tuple[Cards, ...]:
        winners = suits[led] | suits[SPADES]
        rising = [*sorted(cards_in(winners & ~mask_of(top_trumps))), *reversed(top_trumps)]
        return (cards & ~winners, *(1 << card for card in rising))

    # After the real cards come the stand-ins: some card of each suit, and then any card at all.
    itself = [cards & (1 << card) for card in range(SOME)]
    could_be = (*itself, *suits, cards)
    ladders = tuple(map(ladder, SUITS))
    return Deck(top_trumps, removed, cards, suits, (*suit_of, *SUITS, None), could_be, ladders)
