"""What stood out in a side's hand: as letters where room is short, and in words."""

from ..scoring.contracts import ItemKind
from ..scoring.sheet import SideScore

MEANINGS = {
    "S": "set",
    "N": "nil made",
    "X": "nil failed",
    "B": "bag penalty",
    "P": "penalty",
    "*": "Boston",
}


def marks(side: SideScore) -> str:
    kinds, result = [item.kind for item in side.items], side.result
    return (
        "S" * (result.made is False)
        + "".join("N" if nil.made else "X" for nil in result.nils)
        + "B" * (ItemKind.BAG_PENALTY in kinds)
        + "P" * (ItemKind.PENALTY in kinds)
        + "*" * result.boston
    )


def with_marks(text: str, letters: str) -> str:
    """`Us (set, nil failed)`, which needs no key."""
    return f"{text} ({', '.join(MEANINGS[each] for each in letters)})" if letters else text
