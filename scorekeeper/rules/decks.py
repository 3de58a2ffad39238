"""The named decks."""

from typing import NamedTuple

from ..core.cards import SPELLINGS, Card
from .choices import DeckName


class Pack(NamedTuple):
    """How a deck departs from the standard one."""

    top_trumps: tuple[Card, ...]  # above the ace of spades, highest first
    removed: tuple[Card, ...]


def _pack(top_trumps: str, removed: str) -> Pack:
    return Pack(
        *(tuple(SPELLINGS[code] for code in each.split()) for each in (top_trumps, removed))
    )


PACKS = {
    DeckName.STANDARD: _pack("", ""),
    DeckName.JOKERS: _pack("BJ LJ", "2H 2D"),
    DeckName.JOKER_JOKER_DEUCE: _pack("BJ LJ 2S", "2H 2D"),
    DeckName.JOKER_JOKER_DEUCE_DEUCE: _pack("BJ LJ 2D 2S", "2H 2C"),
}
THREE_HANDED = _pack("", "2C")
