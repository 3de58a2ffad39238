"""A penalty as a table says it: `3 books`, `30 points`, `set`, or the name of an offence."""

import re
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.words import fold, quote
from ..rules.prices import Offence, PenaltyKind, Price, offence_name
from ..rules.settings import Rules
from ..rules.values import read_price
from .counts import number_said

_IN_TRICKS = re.compile(
    r"(?:(?P<how>give|lose)s?\s+(?:up\s+)?)?(?P<number>\d+|[a-z]+)\s*"
    r"(?(how)(?:(?:book|trick)s?)?|(?:book|trick)s?)(?![^\s,;])(?!\s+p(?:oin)?ts?\b)",
    re.IGNORECASE,
)
_IN_POINTS = re.compile(r"(?:loses?\s+)?(\d+|[a-z]+\s)\s*p(?:oin)?ts?(?:\s+off)?\b", re.IGNORECASE)
_THE_GAME = re.compile(r"(?:loses?\s+)?(?:the\s+)?game\b", re.IGNORECASE)
_OTHER_UNIT = re.compile(r"(?:sand)?bags?\b|(?:hands|sets)\b", re.IGNORECASE)


class Said(NamedTuple):
    price: Price | None
    offence: str
    rest: str
    bare: bool  # one word, which says nothing of why


def read_penalty(text: str, rules: Rules) -> Said:
    """From the start of a line. What follows is the reason."""
    words = text.replace(",", " ").split()
    for length in range(len(words), 0, -1):
        offence = " ".join(words[:length])
        known = rules.listed_price(offence) or offence_name(offence) in set(Offence)
        if known and fold(offence) != "set":
            rest = " ".join(words[length:])
            if rest[:1].isdecimal():
                return read_penalty(rest, rules)._replace(offence=offence, bare=False)
            return Said(None, offence, f"{offence} {rest}" * bool(rest), False)
    price, end = _in_words(text, rules)
    if price:
        return Said(price, "", text[end:].strip(" \t,;"), False)
    first, rest = re.split(r"[\s,;]+|$", text, maxsplit=1)
    number = number_said(first)
    if number and _OTHER_UNIT.match(rest):
        raise ScorekeeperError(f"a penalty is in points or in books, not {quote(rest.split()[0])}.")
    return Said(read_price("a penalty", number or first), "", rest, True)


def _in_words(text: str, rules: Rules) -> tuple[Price | None, int]:
    if (said := _IN_TRICKS.match(text)) and (tricks := number_said(said["number"])) is not None:
        # Books go the way that this table's books usually do.
        usual = "lose" if rules.price_of(Offence.REVOKE).kind is PenaltyKind.LOSE else "give"
        return read_price("a penalty", f"{said['how'] or usual}-{tricks}"), said.end()
    if (said := _IN_POINTS.match(text)) and (points := number_said(said[1])) is not None:
        return read_price("a penalty", points), said.end()
    if said := _THE_GAME.match(text):
        return read_price("a penalty", "lose-game"), said.end()
    return None, 0


def read_only_price(text: str, rules: Rules) -> Price:
    said = read_penalty(text.strip(), rules)
    if said.price is None or said.rest:
        return read_price("a penalty", text)
    return said.price
