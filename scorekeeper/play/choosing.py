"""Picking by number, by initial or by name."""

import re
from collections.abc import Sequence

from ..core.errors import ScorekeeperError
from ..core.words import fold, listing, quote

_DONT_KNOW = re.compile(
    r"\?|i?dk|dunno|unsure|not sure|no idea|(i )?(don.?t|do not) (know|remember)"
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
