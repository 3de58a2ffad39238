"""A record's lines, and the ones that options add to it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..core.words import fold
from ..referee.record import place_of
from .names import HEADINGS

_COMMENT = re.compile(r"(?<!\S)#.*|#(?!\S).*")
_STATEMENT = re.compile(
    r"\s*(?:(?P<who>[^:]*?)\s)??(?P<verb>holds\s+no|holds\s+only|holds|passes)(?:\s*:|\s)",
    re.IGNORECASE,
)
_HOLDS_OPTION = re.compile(
    r"(?P<who>[^:]*?)(?:\s+holds)?(?:\s+(?P<before>no|only))?\s*:\s*(?:(?P<after>no|only)\b:?)?\s*",
    re.IGNORECASE,
)
NUMBER = re.compile(r"\s*(?:trick\s*(\d+)[.):]?|(\d+)[.)])", re.IGNORECASE)


class Lines(NamedTuple):
    text: Sequence[str]
    places: Sequence[str] = ()  # where each came from, unless all are from one file

    def __str__(self) -> str:
        return "".join(f"{line.rstrip()}\n" for line in self.text)


def lines_of(text: str) -> Lines:
    return Lines(text.removeprefix("\ufeff").splitlines())


def without_comment(line: str) -> str:
    return _COMMENT.sub("", line) if "#" in line else line


def statement(line: str) -> re.Match[str] | None:
    """Match the start of a line that says what somebody holds or passes."""
    return _STATEMENT.match(line)


def is_gap(line: str) -> bool:
    return bool(re.fullmatch(r"\.{2,}", fold(line).replace(" ", "")))


def is_trick(line: str) -> bool:
    line = without_comment(line)
    heading = fold(line.partition(":")[0]) in (*HEADINGS, "spades", "")
    return not (heading or is_gap(line) or statement(line))


def holds_line(option: str) -> str:
    """`Cat: 7H` and `Cat no: hearts` are short for the record's own lines."""
    match = _HOLDS_OPTION.match(option)
    if not match:
        return option if statement(option) else f"holds: {option}"
    kind = match["before"] or match["after"]
    return f"{match['who']} holds{f' {kind}' if kind else ''}: {option[match.end() :]}"


def compose(
    lines: Lines, *, mid_hand: bool = False, spades: str | None = None, holds: Sequence[str] = ()
) -> Lines:
    """Add the lines that options stand for. `mid_hand` is for a trick on the table now."""
    if not (mid_hand or spades or holds):
        return lines
    places = [place_of(lines.places, index) for index in range(len(lines.text))]
    placed = list(zip(lines.text, places, strict=True))
    first = next((i for i, line in enumerate(lines.text) if is_trick(line)), len(placed))
    if spades:
        placed.insert(first, (f"spades: {spades}", "--spades"))
    if mid_hand and first < len(lines.text) and not NUMBER.match(lines.text[first]):
        placed.insert(0, ("...", places[first]))
    placed += [
        (holds_line(option), _option_place("--holds", i, holds)) for i, option in enumerate(holds)
    ]
    return Lines([line for line, _ in placed], [place for _, place in placed])


def _option_place(flag: str, index: int, given: Sequence[str]) -> str:
    return f"{flag} {index + 1}" if len(given) > 1 else flag


def option_lines(flag: str, given: Sequence[str]) -> Lines:
    placed = [
        (line, _option_place(flag, i, given))
        for i, each in enumerate(given)
        for line in each.splitlines()
    ]
    return Lines([line for line, _ in placed], [place for _, place in placed])


def says_something(lines: Sequence[str]) -> bool:
    """Whether there is yet a trick or a holding to judge."""
    return any(is_trick(line) or statement(without_comment(line)) for line in lines)
