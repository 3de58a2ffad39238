"""The cards in a hand: one by one, by suits, dotted, or just by suit."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...core.cards import SOME, SUITS, UNKNOWN, Card, Deck, Suit, face
from ...core.words import fold, nearest, quote
from .cards import SUIT_WORD, WORD, Complain, in_deck, not_a_card, read_card, read_suit

_SIGN = "[♠♥♦♣♤♡♢♧][\ufe0e\ufe0f]?"
_RANK = "(?:10|[AKQJT2-9])"
_END = r"(?![^\s,;|])"
_BY_SUIT = re.compile(
    rf"(?P<suit>{_SIGN})(?P<ranks>{_RANK}++(?:\s+{_RANK}++{_END})*|-)"
    rf"|(?P<suit2>{_SIGN}\s|{SUIT_WORD}[\s:]|[SHDC]:)[\s:]*"
    rf"(?P<ranks2>{_RANK}++{_END}(?:\s+{_RANK}++{_END})*(?!\s+(?:of|{SUIT_WORD})\b)|-)"
    rf"|(?!10{_SIGN})(?P<ranks3>{_RANK}{{2,}}+)(?P<suit3>{_SIGN})"
    rf"|{WORD.pattern}",
    re.IGNORECASE,
)
_JOINERS = ("and", "or", "&", "left")


class Shown(NamedTuple):
    cards: list[Card]
    suits: list[Suit]  # in which some card was seen, but not named


def _spellings(match: re.Match[str]) -> Iterator[str]:
    suit = match["suit"] or match["suit2"] or match["suit3"]
    ranks = match["ranks"] or match["ranks2"] or match["ranks3"]
    dotted = match[0].split(".")
    if suit and (named := read_suit(suit.strip(" \t:"))) is not None:
        runs = [(ranks, named)]
    elif len(dotted) == len(SUITS):
        runs = list(zip(dotted, reversed(SUITS), strict=True))
    else:
        yield from [] if fold(match[0]) in _JOINERS else [match[0]]
        return
    for run, each in runs:
        yield from (rank + each.letter for rank in re.findall(r"10|[^-\s]", run))


def read_shown(line: str, start: int, deck: Deck, complain: Complain) -> Shown:
    shown = Shown([], [])
    for match in _BY_SUIT.finditer(line, start):
        for spelling in _spellings(match):
            card, suit, column = read_card(spelling), read_suit(spelling), match.start()
            if suit is not None or (card is not None and SOME <= card < UNKNOWN):
                shown.suits.append(SUITS[(card or 0) - SOME] if suit is None else suit)
            elif card is None and "." in spelling:
                example = "like AKQ2.J3.T98.7654"
                complain(column, f"{quote(spelling)} needs four suits, spades first, {example}.")
            elif card is None:
                complain(column, not_a_card(spelling))
            elif card == UNKNOWN:
                complain(column, '"?" cannot be shown. Name each card or suit that was seen.')
            elif card in shown.cards:
                complain(column, f"{face(card)} is listed twice. Keep one.")
            elif in_deck(card, deck, column, complain):
                shown.cards.append(card)
    return shown


def read_suits(line: str, start: int, complain: Complain) -> list[Suit]:
    suits = []
    for word in re.compile(r"[^\s,;]+").finditer(line, start):
        if (suit := read_suit(word[0])) is not None:
            suits.append(suit)
        elif fold(word[0]) not in _JOINERS:
            close = nearest(word[0], [f"{each.word}s" for each in SUITS])
            hint = f"Did you mean {close}?" if close else "Name one, like hearts."
            complain(word.start(), f"{quote(word[0])} is not a suit. {hint}")
    return suits
