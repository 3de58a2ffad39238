"""Short replies: yes, no, "don't know", and one of a list."""

from collections.abc import Sequence

from ..core.errors import ScorekeeperError
from ..core.words import fold, listing, quote
from .patterns import fits

_YES = "[hell|heck|oh] (y|yes|yea|yeah|ya|yep|yup|ok|okay|sure|of course) [please|thanks]"
_NO = "[hell|heck|oh] (n|no|nope|nah|no way|of course not) [please|thanks]"
_DONT_KNOW = "dk|idk|dunno|unsure|not sure|no idea|[i] (dont|do not) (know|remember)"


def yes_or_no(text: str) -> bool | None:
    """True for a yes, False for a no, and None for a line that says anything else or more."""
    if fits(_YES, text):
        return True
    return False if fits(_NO, text) else None


def dont_know(text: str) -> bool:
    return text.strip() == "?" or fits(_DONT_KNOW, text)


def nothing(text: str) -> bool:
    return fits(f"{_NO}|none|nobody|no one|-", text)


def pick(text: str, names: Sequence[str]) -> int:
    """Choose from a list by name, by number, or by first letters that fit only one name."""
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
