"""The vocabulary of bids and counts, which prompts, flags, files and records share."""

import re
from collections.abc import Sequence

from ..core.errors import ScorekeeperError
from ..core.limits import LINE_LENGTH
from ..core.seats import Seating, T, Who
from ..core.words import count, fold, quote, whole_number

_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen"
).split()
_NUMBERS = {word: n for n, word in enumerate(_NUMBER_WORDS)} | {"none": 0, "nothing": 0}
NIL_WORDS = "nil nill nello nullo null".split()
_NUMBER = "|".join([r"\d+", *_NUMBER_WORDS, "none", "nothing", r"no(?=\s+(?:book|trick))"])
_NIL = "|".join(NIL_WORDS)
UNIT = r"\s*(?:books?|tricks?)"
_EDGE = r"(?=[\s,;]|[.!]*$|(?<=\d)[-/]\d)"
_VALUE = (
    rf"(?:(?:blind|double)[\s_-]*)?(?:{_NIL}|(?:{_NUMBER})(?:{UNIT})?){_EDGE}"
    rf"|(?:b\d+|bn|dn|n|board){_EDGE}"
)
VALUE = re.compile(rf"(?:(?<![^\s,;=:])|(?<=\d[-/]))(?:{_VALUE})", re.IGNORECASE)
_WORD = re.compile(rf"{_VALUE}|[^\s,;]+", re.IGNORECASE)
_BETWEEN = re.compile(r"(?:[\s,;]+(?:and|to)(?=\s)|[\s,;]|^[-/](?=\d)|[.!]+$)*", re.IGNORECASE)
_BIDDING = "bid bids bidding go goes going went says said call calls".split()
_TAKING = "took take takes got made won had has have".split()
_VERB = re.compile(rf"(?:\s+(?:is\s+)?(?:{'|'.join(_BIDDING + _TAKING)}))?[\s=:]*$", re.IGNORECASE)
_SPEAKER = r"(?P<one>i(?:['\N{RIGHT SINGLE QUOTATION MARK}]?(?:m|ll|ve))?\s+)?"
# Only `play` hears these, so they are not compiled as every command starts.
_OWN_BID = (
    rf"{_SPEAKER}(?:{'|'.join(_BIDDING)}|got|have|take)\s+"
    r"|(?P<me>gimme|give me|put me down for)\s+"
)
_OWN_COUNT = rf"{_SPEAKER}(?:{'|'.join(_TAKING)})\s+"
_PRONOUNS = {"we": "us", "us": "we", "they": "them", "them": "they"}


def number_said(given: object) -> int | None:
    """`7`, `seven` or `7 books`."""
    if not isinstance(given, str):
        return whole_number(given)
    word = re.sub(f"{UNIT}$", "", re.sub(f"^no(?={UNIT}$)", "0", fold(given)))
    return _NUMBERS.get(word, whole_number(word))


def first_word(text: str) -> tuple[str, str]:
    """The first word on a line, and the rest. A value such as `blind nil` is one word."""
    word = _WORD.search(text)
    if word is None:
        return "", ""
    rest = text[word.end() :]
    between = _BETWEEN.match(rest) if is_value(word[0]) else None
    return word[0], rest[between.end() if between else 0 :].strip(" \t,;")


def words_of(text: str) -> list[str]:
    words = []
    while (found := first_word(text))[0]:
        words.append(found[0])
        text = found[1]
    return words


def is_value(word: str) -> bool:
    return bool(VALUE.fullmatch(word))


def own_value(text: str, who: Who, bidding: bool) -> str | None:
    """`I got three`, from whoever is asked. What one player says is not the side's answer."""
    lead = re.match(_OWN_BID if bidding else _OWN_COUNT, text, re.IGNORECASE)
    if lead is None or (who.seat is None and any(lead.groups())):
        return None
    value, rest = first_word(text[lead.end() :])
    return value if is_value(value) and not rest else None


def verbs_in(text: str, seating: Seating) -> tuple[bool, bool]:
    """Whether a line says that its values were bid, and whether that they were taken."""
    names = fold(" ".join(seating.players + seating.side_names)).split()
    words = set(re.findall(r"\w+", fold(text))).difference(names)
    return not words.isdisjoint(_BIDDING), not words.isdisjoint(_TAKING)


def find_named(name: str, seating: Seating) -> Who | None:
    """A player or a side, by name, by pronoun if that is its name, or as both its players."""
    if who := seating.find(name) or seating.find(_PRONOUNS.get(fold(name), "")):
        return who
    seats = {seating.find_seat(part) for part in re.split(r"\s+and\s+|[&+/]", fold(name))}
    sides = [i for i, own in enumerate(seating.shape.sides) if seats == set(own)]
    return Who(sides[0], None) if sides and seating.shape.partnerships else None


def named_values(
    text: str, seating: Seating, value: re.Pattern[str] = VALUE
) -> list[tuple[Who, str]] | None:
    """`Ben 4, Dev=3` or `4 for Ben`; None unless every word is a name or its value."""
    if len(text) > LINE_LENGTH:
        raise ScorekeeperError(f"{quote(text)} is too long. Give one value a player or side.")
    names = set(map(fold, seating.players + seating.side_names))
    if all(is_value(word) and fold(word) not in names for word in words_of(text)):
        return None  # n is nil, as well as North
    return _names_first(text.strip(" \t,;"), seating, value) or _values_first(text, seating)


def _names_first(
    text: str, seating: Seating, value: re.Pattern[str]
) -> list[tuple[Who, str]] | None:
    if not text:
        return []
    # A name may itself look like a value, so each place to part them is tried.
    for found in value.finditer(text):
        head = text[: found.start()].rstrip(" \t=:")
        who = find_named(head, seating) or find_named(_VERB.sub("", head), seating)
        rest = text[found.end() :]
        after = _BETWEEN.match(rest)
        for tail in dict.fromkeys([rest.lstrip(" \t,;"), rest[after.end() if after else 0 :]]):
            if who and (others := _names_first(tail, seating, value)) is not None:
                return [(who, found[0]), *others]
    return None


def _values_first(text: str, seating: Seating) -> list[tuple[Who, str]] | None:
    owned = []
    for part in re.split(r"[,;]|\s(?=\d)", text):
        value, name = first_word(part)
        who = find_named(re.sub(r"^(for|to)\s", "", name, flags=re.IGNORECASE), seating)
        if part.strip() and not (who and is_value(value)):
            return None
        owned += [(who, value)] if who else []
    return owned


def owned_values(
    text: str, seating: Seating, value: re.Pattern[str] = VALUE, shown: Sequence[Who] = ()
) -> list[tuple[Who, str]]:
    """Values by name, or else in seating order, one a side, or as those they replace are shown."""
    if named := named_values(text, seating, value):
        return named
    if re.search("[=:]", text):
        return _assigned(text, seating)
    words = words_of(text) if value is VALUE else re.findall(r"[^\s,;]+", text)
    if any(seating.find(word) and not value.fullmatch(word) for word in words):
        raise ScorekeeperError(f"{quote(text)} is unclear. Name every value, like Ann 3, or none.")
    if shown and len(words) == len(shown):
        return list(zip(shown, words, strict=True))
    return in_order(words, seating)


def _assigned(text: str, seating: Seating) -> list[tuple[Who, str]]:
    """`name=value`, whatever the value, so that the fault in it can be named."""
    name, *rest = re.split("[=:]", text)
    owned = []
    for part in rest:
        value = _WORD.search(part)
        if value is None or not name.strip():
            raise ScorekeeperError(f"{quote(text)} needs a name and a value each time, like Ann=3.")
        owned.append((seating.who(name.strip(" \t,;")), value[0]))
        name = part[value.end() :]
    if name.strip(" \t,;"):
        raise ScorekeeperError(f"{quote(name.strip())} has no name. Name every value, or none.")
    return owned


def in_order(values: Sequence[T], seating: Seating) -> list[tuple[Who, T]]:
    if len(values) == len(seating.players):
        return list(zip(map(seating.player, seating.shape.seats), values, strict=True))
    if len(values) == len(seating.side_names):
        return [(Who(side, None), value) for side, value in enumerate(values)]
    sides = f", or one a side ({', '.join(seating.side_names)})" * seating.shape.partnerships
    raise ScorekeeperError(
        f"{count(len(values), 'value')} will not do. "
        f"Give one a player ({', '.join(seating.players)}){sides}."
    )
