"""The named decks. Each is shorthand for some top trumps, and the cards taken out to fit them."""

from typing import NamedTuple

from ..core.cards import SPELLINGS, Card
from .choices import DeckName


class Pack(NamedTuple):
    """How to make up a deck: which cards are top trumps, and which are taken out."""

    top_trumps: tuple[Card, ...]  # above the ace of spades, highest first
    removed: tuple[Card, ...]
    removed_for_three: tuple[Card, ...] = ()


def _pack(*lists: str) -> Pack:
    return Pack(*(tuple(SPELLINGS[code] for code in each.split()) for each in lists))


PACKS = {
    DeckName.STANDARD: _pack("", "", "2C"),
    DeckName.JOKERS: _pack("BJ LJ", "2H 2D"),
    DeckName.JOKER_JOKER_DEUCE: _pack("BJ LJ 2S", "2H 2D"),
    DeckName.JOKER_JOKER_DEUCE_DEUCE: _pack("BJ LJ 2D 2S", "2H 2C"),
}
# The short names that players use for the decks.
SHORT_NAMES = {"jjd": DeckName.JOKER_JOKER_DEUCE, "jjdd": DeckName.JOKER_JOKER_DEUCE_DEUCE}
