"""Bids and counts, and whose they are. Prompts, flags, files and records share these words."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from ..core.errors import ScorekeeperError
from ..core.limits import LINE_LENGTH
from ..core.seats import Seating, T, Who
from ..core.words import count, fold, quote, whole_number
from .patterns import Matcher, Slot
from .tokens import Words

_COUNT = "{number} [books] | {number:none}"
_VALUE = f"""
      [blind <blind> [-|_]] ({_COUNT}) | {{number:short_blind}} <blind>
    | [(blind|double) <blind> [-|_]] nil <nil> | n <nil> | (bn|dn) <nil> <blind>
    | board <board> | ((10|ten) for (200|two hundred|2|two) | wheels) <for_200>
"""
BIDDING = "(bid|bids|bidding|go|goes|going|went|says|said|call|calls)"
TAKING = "(took|take|takes|got|made|won|had|has|have)"
_NAME_FIRST = f"{{who}} [[is] ({BIDDING}|{TAKING})] [=|:] {{value}}"
_VALUE_FIRST = "{value} [for|to] {who}"
_NAMED = f"{_NAME_FIRST} ([and|to] {_NAME_FIRST})* | {_VALUE_FIRST} ({_VALUE_FIRST})*"


def _number(matcher: Matcher, start: int) -> Iterator[tuple[int, int]]:
    return matcher.words.numbers(start)


def _none(matcher: Matcher, start: int) -> Iterator[tuple[int, int]]:
    return ((0, end) for _, end in matcher.starting("(none|nothing) [books] | no books", start))


def _short_blind(matcher: Matcher, start: int) -> Iterator[tuple[int, int]]:
    """The number in `b6`. With a space, the b might be somebody's initial."""
    if matcher.words.at(start) == "b" and matcher.words.touches(start + 1):
        yield from matcher.words.numbers(start + 1)


def _value(matcher: Matcher, start: int) -> Iterator[tuple[str, int]]:
    """A bid or a count, as it was typed. What it is worth depends on which it is, and the rules."""
    words = matcher.words
    for _, end in matcher.starting(_VALUE, start):
        apart = not (words.runs_on(start) or words.runs_on(end))
        if apart and start == words.after_pauses(start):
            yield words.typed(start, end), end


def _joiner(matcher: Matcher, start: int) -> Iterator[tuple[None, int]]:
    """What may stand between two values: `8-5` and `8 - 5` are two, but `8 -5` has a minus."""
    words = matcher.words
    mark = words.at(start) in ("-", "/") and words.touches(start) == words.touches(start + 1)
    if mark or words.at(start) in ("and", "to"):
        yield None, start + 1


def _player(matcher: Matcher, start: int) -> Iterator[tuple[Who, int]]:
    return ((who, end) for who, end in matcher.words.names(start) if who.seat is not None)


def _players(matcher: Matcher, start: int) -> Iterator[tuple[tuple[Who, ...], int]]:
    for found, end in matcher.starting("{player} ([and|&|+|/] {player})*", start):
        players = tuple(who for _, who in found)
        if len(set(players)) == len(players):
            yield players, end


def _who(matcher: Matcher, start: int) -> Iterator[tuple[Who, int]]:
    """A player or a side. A side may be called by all of its players, as in `Ann and Cat`."""
    yield from matcher.words.names(start)
    seating = matcher.words.seating
    for players, end in matcher.slot("players", start):
        side = players[0].side
        whole = seating and {who.seat for who in players} == set(seating.shape.sides[side])
        if whole and len(players) > 1:
            yield Who(side, None), end


SLOTS: dict[str, Slot] = {
    "number": _number,
    "none": _none,
    "short_blind": _short_blind,
    "value": _value,
    "joiner": _joiner,
    "player": _player,
    "players": _players,
    "who": _who,
}


@lru_cache  # a game file says "nil" many times
def _value_said(text: str) -> dict[str, Any]:
    ways = Matcher(Words(text), SLOTS).whole(_VALUE) if len(text) <= LINE_LENGTH else []
    return dict(ways[0]) if ways else {}


def value_said(given: object) -> dict[str, Any]:
    """What one bid or count says: its `number`, or `nil`, `board` or `for_200`, and any `blind`."""
    if (number := whole_number(given)) is not None:
        return {"number": number}
    if not isinstance(given, str):
        return {}
    # A file may spell a bid with gaps, as in "b 6".
    return _value_said(given) or _value_said(re.sub(r"(?<=[^\W\d])[ _-]+", "", given))


def number_said(given: object) -> int | None:
    """The number in `7`, `seven`, `7 books` or `1,000`."""
    said = value_said(given)
    return None if "blind" in said else said.get("number")


def leading_values(matcher: Matcher, start: int = 0) -> list[tuple[str, int]]:
    """The values that follow one another from `start`, each with the position of the next word."""
    values: list[tuple[str, int]] = []
    words = matcher.words
    while found := matcher.starting("{value}", start):
        ((_, value),), start = max(found, key=lambda way: way[1])
        for _, end in matcher.starting("{joiner}", start):
            start = end if matcher.starting("{value}", end) else start
        values.append((value, words.after_pauses(start)))
    return values


def _unnamed(matcher: Matcher) -> list[str]:
    """Each value on a line. Whatever is no value is kept too, so that it can be refused."""
    words, position, found = matcher.words, 0, []
    while (position := words.after_pauses(position)) < len(words):
        if values := leading_values(matcher, position):
            found += [value for value, _ in values]
            position = values[-1][1]
            continue
        end = position + 1
        while words.touches(end) and words.at(end) not in ",;":
            end += 1
        found.append(words.typed(position, end))
        position = end
    return found


def owned_values(
    text: str, seating: Seating, value: Slot = _value, shown: Sequence[Who] = ()
) -> list[tuple[Who, str]]:
    """Pair each value with its owner.

    Values with no names are for the owners in `shown`, if there are as many. Otherwise they go to
    the players or the sides, in seating order.
    """
    line, slots = Words(text, seating), SLOTS | {"value": value}
    for words in line.readings():
        for found in Matcher(words, slots).whole(_NAMED):
            owners = [meaning for name, meaning in found if name == "who"]
            return list(zip(owners, [v for name, v in found if name == "value"], strict=True))
    if "=" in text or ":" in text:
        return _assigned(text, seating)
    values = _unnamed(Matcher(line, slots))
    if any(seating.find(each) and not value_said(each) for each in map(fold, values)):
        raise ScorekeeperError(f"{quote(text)} is unclear. Name every value, like Ann 3, or none.")
    if shown and len(values) == len(shown):
        return list(zip(shown, values, strict=True))
    return in_order(values, seating)


def _assigned(text: str, seating: Seating) -> list[tuple[Who, str]]:
    """Read `name=value`, whatever the value is, so that the fault in it can be named."""
    name, *rest = re.split("[=:]", text)
    owned = []
    for part in rest:
        values = _unnamed(Matcher(Words(part), SLOTS))
        if not values or not name.strip():
            raise ScorekeeperError(f"{quote(text)} needs a name and a value each time, like Ann=3.")
        owned.append((seating.who(name.strip(" \t,;")), values[0]))
        name = part.partition(values[0])[2]
    if name.strip(" \t,;"):
        raise ScorekeeperError(f"{quote(name.strip())} has no name. Name every value, or none.")
    return owned


def in_order(values: Sequence[T], seating: Seating) -> list[tuple[Who, T]]:
    if len(values) == len(seating.players):
        return list(zip(map(seating.player, seating.shape.seats), values, strict=True))
    if len(values) == len(seating.side_names):
        return [(Who(side, None), value) for side, value in enumerate(values)]
    ways = f"one a player ({', '.join(seating.players)})"
    if seating.shape.partnerships:
        ways += f", or one a side ({', '.join(seating.side_names)})"
    raise ScorekeeperError(f"{count(len(values), 'value')} will not do. Give {ways}.")
