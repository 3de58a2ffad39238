"""Bids, trick counts and a paper sheet's figures, as people type them."""

import re
from collections.abc import Callable, Iterable

from ..core.errors import ScorekeeperError, within
from ..core.limits import LINE_LENGTH, POINTS
from ..core.seats import BySide, Seating, T, Who
from ..core.words import count, fold, quote, suggest, whole_number
from ..game.bids import BLIND_NIL, NIL, Bid
from ..game.model import Carried, Start
from ..rules.settings import Rules

_VALUE = re.compile(r"(?:blind|double)[\s_-]*(?:nil|\d+)(?![^\s,;])|[^\s,;]+", re.IGNORECASE)
_BLIND = re.compile(r"b(?:lind)?(\d+)")
_NILS = {"nil": NIL, "n": NIL} | dict.fromkeys(("blindnil", "bn", "doublenil", "dn"), BLIND_NIL)
# A plain bid of 0, made while nil was off, in a game where nil is now on.
PLAIN_ZERO = "zero"


def first_value(text: str) -> tuple[str, str]:
    """The first value on a line, and the rest. `blind nil` is one value."""
    value = _VALUE.search(text)
    return (value[0], text[value.end() :].strip(" \t,;")) if value else ("", "")


def _joined(word: str) -> str:
    return re.sub(r"[ _-]", "", fold(word))


def is_bid_word(word: str) -> bool:
    joined = _joined(word)
    return joined in (*_NILS, "board", "blind", "double", PLAIN_ZERO) or bool(
        _BLIND.fullmatch(joined)
    )


def read_bid(given: object, rules: Rules, tricks: int) -> Bid:
    """What a bid says. Whether the rules allow it is judged later."""
    word = _joined(given) if isinstance(given, str) else ""
    if word in _NILS:
        return _NILS[word]
    if word == PLAIN_ZERO:
        return Bid(0)
    if word == "board":
        if not rules.min_contract:
            raise ScorekeeperError("these rules have no board (min_contract). Bid a number.")
        return Bid(rules.min_contract)
    blind = _BLIND.fullmatch(word)
    number = whole_number(blind[1] if blind else given)
    if number is None:
        usual = f"Bid a number up to {tricks}" + (", or nil." if rules.allows_nil else ".")
        raise ScorekeeperError(
            f"{quote(given)} is not a bid. {suggest(word, ('nil', 'blind-nil', 'board'), usual)}"
        )
    if not 0 <= number <= tricks:
        raise ScorekeeperError(f"a bid is 0 to {tricks}, not {number}.")
    if number == 0 and (blind or rules.allows_nil):
        return BLIND_NIL if blind else NIL
    return Bid(number, blind=bool(blind))


def read_trick_count(given: object, tricks: int) -> int:
    number = whole_number(given)
    if number is None or not 0 <= number <= tricks:
        raise ScorekeeperError(f"{quote(given)} is not a number of tricks. Give 0 to {tricks}.")
    return number


def check_bidder(bid: Bid, who: Who, seating: Seating) -> None:
    if bid.nil and who.seat is None:
        partners = " and ".join(seating.members(who.side))
        raise ScorekeeperError(f"nil is one player's bid. Give the bids of {partners} separately.")
    if bid.blind and not bid.nil and who.seat is not None and seating.shape.partnerships:
        side = seating.side_names[who.side]
        raise ScorekeeperError(f"{bid} is a whole side's bid. Give it for {side}.")


def _arranged(
    given: Iterable[tuple[Who, object]], seating: Seating, read: Callable[[Who, object], T]
) -> BySide[T]:
    values = []
    for who, value in given:
        with within(seating.name(who)):
            values.append((who, read(who, value)))
    return seating.arrange(values)


def arrange_bids(
    given: Iterable[tuple[Who, object]], seating: Seating, rules: Rules
) -> BySide[Bid]:
    def read(who: Who, value: object) -> Bid:
        bid = read_bid(value, rules, seating.shape.tricks)
        check_bidder(bid, who, seating)
        return bid

    return _arranged(given, seating, read)


def arrange_tricks(given: Iterable[tuple[Who, object]], seating: Seating) -> BySide[int]:
    return _arranged(given, seating, lambda _, value: read_trick_count(value, seating.shape.tricks))


def owned_values(text: str, seating: Seating) -> list[tuple[Who, str]]:
    """Read values in seating order, one a side, or as `name=value`."""
    if len(text) > LINE_LENGTH:
        raise ScorekeeperError(f"{quote(text)} is too long. Give one value a player or side.")
    name, *rest = re.split("[=:]", text)
    if not rest:
        return in_order(_VALUE.findall(text), seating)
    owned = []
    for part in rest:
        value = _VALUE.search(part)
        if value is None or not name.strip():
            raise ScorekeeperError(f"{quote(text)} needs a name and a value each time, like Ann=3.")
        owned.append((seating.who(name.strip(" \t,;")), value[0]))
        name = part[value.end() :]
    if name.strip(" \t,;"):
        raise ScorekeeperError(f"{quote(name.strip())} has no name. Name every value, or none.")
    return owned


def in_order(values: list[T], seating: Seating) -> list[tuple[Who, T]]:
    if len(values) == len(seating.players):
        return list(zip(map(seating.player, seating.shape.seats), values, strict=True))
    if len(values) == len(seating.side_names):
        return [(Who(side, None), value) for side, value in enumerate(values)]
    by_side = (
        f", or one a side ({', '.join(seating.side_names)})" if seating.shape.partnerships else ""
    )
    raise ScorekeeperError(
        f"{count(len(values), 'value')} will not do. "
        f"Give one a player ({', '.join(seating.players)}){by_side}."
    )


def read_bids(text: str, seating: Seating, rules: Rules) -> BySide[Bid]:
    return arrange_bids(owned_values(text, seating), seating, rules)


def read_tricks(text: str, seating: Seating) -> BySide[int]:
    return arrange_tricks(owned_values(text, seating), seating)


def read_figure(key: str, given: object) -> int:
    """A score, or a count of bags or sets, from a paper sheet."""
    number, least = whole_number(given), -POINTS if key == "score" else 0
    most = POINTS if key == "score" else 1000
    if number is None or not least <= number <= most:
        raise ScorekeeperError(f"{key} cannot be {quote(given)}. Give {least} to {most}.")
    return number


def read_start(text: str, seating: Seating) -> Start:
    """Read `137/7 90/0`: each side's score, then its bags and sets if it has any."""
    owned = owned_values(text, seating)
    sides = {who.side: value.split("/") for who, value in owned}
    if not len(owned) == len(sides) == len(seating.side_names) or max(map(len, sides.values())) > 3:
        raise ScorekeeperError(
            f'give score/bags for each of {", ".join(seating.side_names)}, like "137/7 90/0".'
        )
    return Start(
        tuple(Carried(*map(read_figure, Carried._fields, sides[side])) for side in sorted(sides))
    )
