"""Which card takes a trick, and what a known winner says of its forgotten cards."""

from collections.abc import Sequence

from ...core.cards import CLUBS, Cards, Deck


def if_won_by(turn: int, options: Sequence[Cards], deck: Deck, clubs_first: bool) -> list[Cards]:
    """What each card could still be if the player at this turn took the trick.

    `options` has the possible cards for each turn. If that player cannot have won, all come back
    empty. With `clubs_first`, any club on the trick makes it a club trick, whatever was led.
    """
    narrowed, clubs = [0] * len(options), deck.suits[CLUBS]
    may_be_clubs = clubs_first and any(cards & clubs for cards in options)
    is_clubs = clubs_first and any(not cards & ~clubs for cards in options)
    for led in deck.suits_in(options[0]):
        fitting = [options[0] & deck.suits[led], *options[1:]]
        suits_that_count = [led]
        if is_clubs:
            suits_that_count = [CLUBS]
        elif may_be_clubs:
            suits_that_count = [CLUBS, led]
        for suit in suits_that_count:
            won = _if_highest(turn, fitting, deck.ladders[suit])
            narrowed = [old | new for old, new in zip(narrowed, won, strict=True)]
    return narrowed


def _if_highest(turn: int, options: Sequence[Cards], ladder: Sequence[Cards]) -> list[Cards]:
    """Narrow the options so that this turn is highest. `ladder` ranks cards from the weakest."""
    best = max((rung for rung, cards in enumerate(ladder) if options[turn] & cards), default=0)
    beaten = sum(ladder[:best])
    others = [cards & beaten for other, cards in enumerate(options) if other != turn]
    if not (best and all(others)):
        return [0] * len(options)
    lowest = (next(rung for rung, cards in enumerate(ladder) if each & cards) for each in others)
    winning = options[turn] & sum(ladder[max(lowest, default=0) + 1 :])
    return [*others[:turn], winning, *others[turn:]]


def could_win(options: Sequence[Cards], deck: Deck, clubs_first: bool) -> list[int]:
    """The turns that could take a trick, given what each of its cards could be."""
    turns = range(len(options))
    return [turn for turn in turns if all(if_won_by(turn, options, deck, clubs_first))]
