"""A typed line as words, and the numbers and names that runs of those words stand for.

Prompts, flags, game files and records all come through here, so each knows the same spellings.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.limits import LINE_LENGTH, NAME_LENGTH
from ..core.seats import Seating, Who
from ..core.words import fold, quote

_WORD = re.compile(
    r"""
      (?<![\d/]) \d+ \s+ 1/2 (?![\d/])       # a half, which no count can be
    | (?<![\d,]) \d{1,3} (?: ,\d{3} )+ (?!\d) # 1,000
    | \d+ (?: \.\d+ )?
    | [^\W\d_]+ (?: ['\u2019] [^\W\d_]+ )*
    | \S
    """,
    re.VERBOSE,
)
# Marks that only part the words of a sentence. A pattern may pass over them.
PAUSES = frozenset(",;.!?")
_NO_APOSTROPHES = str.maketrans("", "", "'\u2019")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split()
_NUMBERS = {word: n for n, word in enumerate(_SMALL)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
_SCALES = {"hundred": 100, "thousand": 1000}
_MOST_DIGITS = 9
# Slips and local spellings that can mean one thing only. A wider guess is offered, never taken.
_SPELLINGS = {
    spelling: word
    for word, spellings in {
        "nil": "nill nilo nillo nello nelo nullo null nul niil",
        "board": "bord baord borad",
        "books": "book tricks trick boks",
        "bags": "bag sandbag sandbags overtrick overtricks",
        "points": "point pts pt",
        "and": "& +",
        "vs": "v versus against",
        "-": "\N{MINUS SIGN} \N{EN DASH} \N{EM DASH}",
    }.items()
    for spelling in spellings.split()
}
# Words that are often run together with the next one.
_JOINED = re.compile(rf"(blind|double)(nill?|nello|nullo?|{'|'.join(_SMALL)})", re.IGNORECASE)
_PRONOUNS = {"we": "us", "us": "we", "they": "them", "them": "they"}


class Word(NamedTuple):
    text: str  # in small letters, with no apostrophe, and in its usual spelling
    start: int
    end: int


def _split(line: str) -> Iterator[Word]:
    for found in _WORD.finditer(line):
        joined = _JOINED.fullmatch(line, *found.span())
        for start, end in (joined.span(1), joined.span(2)) if joined else (found.span(),):
            text = fold(line[start:end]).translate(_NO_APOSTROPHES)
            yield Word(_SPELLINGS.get(text, text), start, end)


def check_length(line: str) -> None:
    if len(line) > LINE_LENGTH:
        raise ScorekeeperError(
            f"{quote(line)} is too long: a line holds {LINE_LENGTH:,} characters at most."
        )


class Words:
    """One line. Positions count its words, and a run of them is given by its start and its end."""

    def __init__(self, line: str, seating: Seating | None = None) -> None:
        check_length(line)
        self.line, self.seating = line, seating
        self.words = list(_split(line))
        self.texts = [word.text for word in self.words]

    def __len__(self) -> int:
        return len(self.words)

    def at(self, position: int) -> str:
        return self.texts[position] if 0 <= position < len(self.texts) else ""

    def typed(self, start: int, end: int | None = None) -> str:
        """A run of words, as it was typed."""
        run = self.words[start:end]
        return self.line[run[0].start : run[-1].end] if run else ""

    def touches(self, position: int) -> bool:
        """Whether there is no space between this word and the one before it."""
        inside = 0 < position < len(self)
        return inside and self.words[position - 1].end == self.words[position].start

    def after_pauses(self, position: int) -> int:
        while self.at(position) in PAUSES:
            position += 1
        return position

    @cached_property
    def asks(self) -> bool:
        """Whether the line has a question mark, other than one in somebody's name."""
        rest = fold(self.line)
        for name in (*self.seating.players, *self.seating.side_names) if self.seating else ():
            if "?" in name:
                rest = rest.replace(fold(name), "")
        return "?" in rest

    def numbers(self, start: int) -> Iterator[tuple[int, int]]:
        """Each number that begins here, with its end: `7`, `1,000` or `three hundred fifty`."""
        digits = self.at(start).replace(",", "")
        if digits.isdecimal():
            if len(digits) <= _MOST_DIGITS:
                yield int(digits), start + 1
            return
        times = 1 if self.at(start) == "a" else _NUMBERS.get(self.at(start))
        if times and (scale := _SCALES.get(self.at(start + 1))):
            yield times * scale, start + 2
            rest = start + 3 if self.at(start + 2) == "and" else start + 2
            yield from ((times * scale + n, end) for n, end in self.numbers(rest) if n < scale)
        elif (number := _NUMBERS.get(self.at(start))) is not None:
            yield number, start + 1
            units = start + 2 if self.at(start + 1) == "-" else start + 1
            if self.at(start) in _TENS and 0 < _NUMBERS.get(self.at(units), 0) < 10:
                yield number + _NUMBERS[self.at(units)], units + 1

    def names(self, start: int, owning: bool = False) -> Iterator[tuple[Who, int]]:
        """Each player or side whose name begins here. `owning` asks for `Cat's` instead."""
        if self.seating is None:
            return
        for end in range(start + 1, len(self) + 1):
            name = self.typed(start, end)
            if len(name) > 4 * NAME_LENGTH:  # room for a side that is called by three players
                return
            if owning:
                name = re.sub(r"['\u2019]?s$", "", name) if name.endswith("s") else ""
            who = self.seating.find(name) or self.seating.find(_PRONOUNS.get(fold(name), ""))
            if who and not self._is_nil(name, who):
                yield who, end

    def _is_nil(self, name: str, who: Who) -> bool:
        """`n` is North in `N 3 E 4`, but nil in a line such as `n 3`, which has no other name."""
        if fold(name) != "n" or self.seating is None or fold(self.seating.name(who)) == "n":
            return False
        bids = {"n", "nil", "b", "bn", "dn", "blind", "double", "board", "books", "and", "-"}
        others = set(self.texts) - bids - PAUSES - set(_NUMBERS)
        return all(map(str.isdecimal, others))
