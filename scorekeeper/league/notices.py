"""What the standings have to say beside the table: what was left out, and what is in doubt."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ..core.words import listing

_SHOWN = 10


class Weight(Enum):
    LEFT_OUT = auto()  # it is not counted, and could change the table
    TO_CHECK = auto()  # it is counted, and may be wrong
    ASIDE = auto()  # it changes nothing


class Notice(NamedTuple):
    weight: Weight
    brief: str  # for the page, which players read; empty if they need not know
    warning: str = ""  # for the organiser: where it is, and how to mend it


def first_few(names: Sequence[str], most: int = _SHOWN) -> str:
    if len(names) <= most:
        return listing(names)
    return listing([*names[:most], f"{len(names) - most} more"])


def line_numbers(lines: Iterable[object]) -> str:
    numbers = [str(line) for line in lines]
    if len(numbers) == 1:
        return f"line {numbers[0]}"
    return f"lines {first_few(numbers)}"


def briefs(notices: Iterable[Notice], weight: Weight) -> list[str]:
    return [each.brief for each in notices if each.weight is weight and each.brief]


def warnings(notices: Sequence[Notice]) -> Iterator[str]:
    """Everything that was left out, and then the first few of each lighter kind."""
    for weight in Weight:
        texts = [each.warning for each in notices if each.weight is weight and each.warning]
        if weight is Weight.LEFT_OUT or len(texts) <= _SHOWN:
            yield from texts
        else:
            yield from texts[:_SHOWN]
            yield f"and {len(texts) - _SHOWN} more like these, to be shown once these are mended."
