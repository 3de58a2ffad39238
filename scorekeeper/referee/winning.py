"""Which card takes a trick, and what a known winner says of its forgotten cards."""

from collections.abc import Sequence

from ..core.cards import SUITS, Cards, Deck, Suit


def if_won_by(turn: int, options: Sequence[Cards], deck: Deck, suit: Suit | None) -> list[Cards]:
    """What each card could still be if this turn took the trick: nothing, if it cannot have.

    `suit` is one that the rules make the trick's, whatever was led.
    """
    narrowed = [0] * len(options)
    for led in SUITS:
        fitting = [options[0] & deck.suits[led], *options[1:]]
        ladder = deck.ladders[led if suit is None else suit]
        best = max((rung for rung, cards in enumerate(ladder) if fitting[turn] & cards), default=0)
        beaten = sum(ladder[:best])
        others = [cards & beaten for other, cards in enumerate(fitting) if other != turn]
        if best and all(others):
            floor = max(
                next(r for r, cards in enumerate(ladder) if each & cards) for each in others
            )
            others.insert(turn, fitting[turn] & sum(ladder[floor + 1 :]))
            narrowed = [old | new for old, new in zip(narrowed, others, strict=True)]
    return narrowed


def could_win(options: Sequence[Cards], deck: Deck, suit: Suit | None) -> list[int]:
    """The turns that could take a trick, given what each of its cards could be."""
    turns = range(len(options))
    return [turn for turn in turns if all(if_won_by(turn, options, deck, suit))] or list(turns)
