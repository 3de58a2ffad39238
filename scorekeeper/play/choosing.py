"""Picking by number, by initial or by name, and yes or no."""

import re
from collections.abc import Sequence

from ..core.errors import ScorekeeperError
from ..core.words import fold, listing, quote

_DONT_KNOW = re.compile(
    r"\?|i?dk|dunno|unsure|not sure|no idea|(i )?(don.?t|do not) (know|remember)"
)
_YES_OR_NO = re.compile(
    r"(?:(?:hell|heck|oh)\s+)?"
    r"(?:(?P<yes>y|yes|yeah?|ya|y[eu]p|ok(?:ay)?|sure|of course(?! not))|no way|n|no|nope|nah)"
    r"(?:,?\s+(?:please|thanks))?[.!]*(?:[\s,;]+|$)",
    re.IGNORECASE,
)


def dont_know(text: str) -> bool:
    return bool(_DONT_KNOW.fullmatch(fold(text)))


def pick(text: str, names: Sequence[str]) -> int:
    """The one that has this name, or this number, or alone starts so."""
    word, folded = fold(text), list(map(fold, names))
    if word in folded:
        return folded.index(word)
    numbers = [str(number) for number in range(1, len(names) + 1)]
    starting = [index for index, name in enumerate(folded) if name.startswith(word)]
    if word in numbers:
        return numbers.index(word)
    if len(starting) == 1:
        return starting[0]
    if starting:
        raise ScorekeeperError(
            f"{quote(text)} could be {listing((names[i] for i in starting), 'or')}."
        )
    raise ScorekeeperError(f"{quote(text)} is none of {listing(names, 'or')}.")


def yes_or_no(text: str) -> tuple[bool | None, str]:
    """What the line opens with, if either, and the rest of it."""
    said = _YES_OR_NO.match(text)
    return (said["yes"] is not None, text[said.end() :]) if said else (None, text)


def only_yes_or_no(text: str) -> bool | None:
    answer, rest = yes_or_no(text)
    return None if rest else answer


def nothing(text: str) -> bool:
    return only_yes_or_no(text) is False or fold(text) in ("none", "nobody", "no one", "-")
