"""What stood out in a side's hand: as letters where room is short, and in words."""

from collections import Counter

from ..scoring.contracts import ItemKind
from ..scoring.hand import AWARDED
from ..scoring.sheet import SideScore

MEANINGS = {
    "S": "set",
    "N": "nil made",
    "X": "nil failed",
    "B": "bag penalty",
    "P": "penalty",
    "A": "bonus awarded",
    "*": "Boston",
}


def marks(side: SideScore) -> str:
    kinds, result = [item.kind for item in side.items], side.result
    letters = ["S"] if result.made is False else []
    letters += ["N" if nil.made else "X" for nil in result.nils]
    if ItemKind.BAG_PENALTY in kinds:
        letters.append("B")
    if ItemKind.PENALTY in kinds:
        letters.append("P")
    if any(item.rule == AWARDED for item in side.items):
        letters.append("A")
    if result.boston:
        letters.append("*")
    return "".join(letters)


def with_marks(text: str, letters: str) -> str:
    """Text with its marks spelled out, like `Us (set, nil failed)`."""
    counted = Counter(MEANINGS[each] for each in letters).items()
    words = [meaning if times == 1 else f"{meaning} x{times}" for meaning, times in counted]
    return f"{text} ({', '.join(words)})" if words else text
