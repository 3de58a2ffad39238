"""A record's lines, and what can be told of them before the players are known."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...core.words import fold
from ...notation.names import HEADINGS
from .cards import SUIT_WORD, WORD, read_card
from .sentences import VERB

_COMMENT = re.compile(r"(?<!\S)#.*|#(?!\S).*")
STATEMENT = re.compile(
    r"\s*(?:(?P<who>[^:]*?)\s)??(?P<verb>holds\s+no|holds\s+only|holds|passes)(?:\s*:|\s)",
    re.IGNORECASE,
)
SPADES_SAID = re.compile(
    r"\s*spades\s*(?::|\s(?:(?:are|were)\b\s?)?(?=\s*(?:not|un|brok|[a-z]+n\W?t\s)))\s*", re.I
)
MAY_PLAY = re.compile(r"\s*may\s+play\s*:", re.IGNORECASE)
NUMBER = re.compile(r"\s*(?:trick\s*(\d+)[.):]?|(\d+)[.)])", re.IGNORECASE)
_WORDS_A_CLAUSE = 9
_SHORT_HOLDING = re.compile(
    r"(?P<who>[^:]*?)(?:\s+holds)?(?:\s+(?P<before>no|only))?\s*:\s*(?:(?P<after>no|only)\b:?)?\s*",
    re.IGNORECASE,
)


class Lines(NamedTuple):
    text: Sequence[str]
    places: Sequence[str] = ()  # where each came from, unless all are from one file
    reworded: frozenset[str] = frozenset()  # places whose columns are not as they were typed

    def __str__(self) -> str:
        return "".join(f"{line.rstrip()}\n" for line in self.text)


def lines_of(text: str) -> Lines:
    return Lines(text.removeprefix("\ufeff").splitlines())


def without_comment(line: str) -> str:
    return _COMMENT.sub("", line) if "#" in line else line


def is_gap(line: str) -> bool:
    return bool(re.fullmatch(r"\.{2,}", fold(line).replace(" ", "")))


def is_trick(line: str) -> bool:
    """Whether the line is a trick, or a sentence about one card of a trick."""
    line = without_comment(line)
    heading = fold(line.partition(":")[0]) in (*HEADINGS, "")
    verb = None if ":" in line else VERB.search(line)
    held = verb and (verb["lacks"] or verb["only"] or verb["has"])
    aside = any(each.match(line) for each in (STATEMENT, SPADES_SAID, MAY_PLAY))
    return not (heading or held or aside or is_gap(line))


def first_trick(lines: Sequence[str]) -> int:
    return next((index for index, line in enumerate(lines) if is_trick(line)), len(lines))


def starts_mid_hand(lines: Sequence[str]) -> bool:
    """Whether lines typed at the table need a `...` above them, not being known as trick 1."""
    first = first_trick(lines)
    if first == len(lines):
        return any(MAY_PLAY.match(line) for line in lines)
    sentence = ":" not in lines[first] and VERB.search(lines[first])
    return not (NUMBER.match(lines[first]) or sentence)


def holds_line(short: str) -> str:
    """`Cat: 7H` and `Cat no: hearts` are short for the record's own lines."""
    match = _SHORT_HOLDING.match(short)
    if not match:
        return short if STATEMENT.match(short) or VERB.search(short) else f"holds: {short}"
    kind = match["before"] or match["after"]
    return f"{match['who']} holds{f' {kind}' if kind else ''}: {short[match.end() :]}"


def looks_like_a_fact(line: str) -> bool:
    """Whether the line seems meant for a record. It needs no players, and allows for a slip."""
    if is_gap(line) or SPADES_SAID.match(line) or STATEMENT.match(line):
        return True
    if fold(line.partition(":")[0]) in HEADINGS and ":" in line:
        return True
    words = WORD.findall(line.rpartition(":")[2])
    cards = sum(read_card(word) is not None for word in words)
    if len(words) < _WORDS_A_CLAUSE * len(VERB.findall(line)):
        return bool(cards or re.search(SUIT_WORD, fold(line)))
    return 2 * cards >= len(words) > 0


def fact_lines(lines: Sequence[str]) -> list[tuple[int, str]]:
    return [each for each in enumerate(map(without_comment, lines)) if each[1].strip()]
