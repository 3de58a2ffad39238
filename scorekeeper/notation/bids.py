"""Bids, trick counts and a paper sheet's figures, as people type them."""

import re
from collections.abc import Callable, Iterable

from ..core.errors import ScorekeeperError, within
from ..core.limits import HANDS, POINTS
from ..core.seats import BySide, Seating, T, Who
from ..core.words import fold, quote, suggest, whole_number
from ..game.bids import BLIND_NIL, NIL, Bid
from ..game.model import Carried, Start
from ..rules.settings import Rules
from .counts import NIL_WORDS, number_said, owned_values

_BLIND = re.compile(r"b(?:lind)?(\d+)|blind(\w+)")
_NILS = dict.fromkeys([*NIL_WORDS, "n"], NIL) | dict.fromkeys(
    ["bn", "dn", *(how + nil for how in ("blind", "double") for nil in NIL_WORDS)], BLIND_NIL
)
# In a file, a plain bid of 0, made while nil was off, in a game where nil is now on.
PLAIN_ZERO = "zero"
_FIGURES = re.compile(r"(?<![^\s,;=:])[-+\N{MINUS SIGN}]?\d[\d/]*(?![^\s,;])")


def read_bid(given: object, rules: Rules, tricks: int) -> Bid:
    """What a bid says. Whether the rules allow it is judged later."""
    word = re.sub(r"[ _-]", "", fold(given)) if isinstance(given, str) else ""
    if word in _NILS:
        return _NILS[word]
    if word == "board":
        if not rules.min_contract:
            raise ScorekeeperError("these rules have no board. Bid a number.")
        return Bid(rules.min_contract)
    blind = _BLIND.fullmatch(word)
    number = number_said(blind[1] or blind[2] if blind else given)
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
    number = number_said(given)
    if number is None or not 0 <= number <= tricks:
        raise ScorekeeperError(f"{quote(given)} is not a number of tricks. Give 0 to {tricks}.")
    return number


def _check_bidder(bid: Bid, who: Who, seating: Seating) -> None:
    if bid.nil and who.seat is None:
        partners = " and ".join(seating.members(who.side))
        raise ScorekeeperError(f"nil is one player's bid. Give the bids of {partners} separately.")
    if bid.blind and not bid.nil and who.seat is not None and seating.shape.partnerships:
        side = seating.side_names[who.side]
        raise ScorekeeperError(f"{bid} is a whole side's bid. Give it for {side}.")


def _arranged(
    given: Iterable[tuple[Who, object]],
    seating: Seating,
    read: Callable[[Who, object], T],
    earlier: BySide[T] | None,
) -> BySide[T]:
    values = []
    for who, value in given:
        with within(seating.name(who)):
            values.append((who, read(who, value)))
    kept = [
        (who, value)
        for who, value in (seating.owners(earlier) if earlier else ())
        if not any(who.overlaps(named) for named, _ in values)
    ]
    return seating.arrange([*kept, *values])


def arrange_bids(
    given: Iterable[tuple[Who, object]],
    seating: Seating,
    rules: Rules,
    earlier: BySide[Bid] | None = None,
    stored: bool = False,
) -> BySide[Bid]:
    """Whoever is not given keeps their `earlier` bid."""

    def read(who: Who, value: object) -> Bid:
        plain_zero = stored and isinstance(value, str) and fold(value) == PLAIN_ZERO
        bid = Bid(0) if plain_zero else read_bid(value, rules, seating.shape.tricks)
        _check_bidder(bid, who, seating)
        return bid

    return _arranged(given, seating, read, earlier)


def arrange_tricks(
    given: Iterable[tuple[Who, object]], seating: Seating, earlier: BySide[int] | None = None
) -> BySide[int]:
    tricks = seating.shape.tricks
    return _arranged(given, seating, lambda _, value: read_trick_count(value, tricks), earlier)


def _given(text: str, seating: Seating, earlier: BySide[T] | None) -> list[tuple[Who, str]]:
    return owned_values(text, seating, shown=[who for who, _ in seating.owners(earlier or ())])


def read_bids(
    text: str, seating: Seating, rules: Rules, earlier: BySide[Bid] | None = None
) -> BySide[Bid]:
    return arrange_bids(_given(text, seating, earlier), seating, rules, earlier)


def read_tricks(text: str, seating: Seating, earlier: BySide[int] | None = None) -> BySide[int]:
    """One side's count, by name, leaves the other side the rest."""
    given = _given(text, seating, earlier)
    (who, value), *others = given
    opponent, whole = seating.shape.opponent(who.side), who == seating.side(who.side)
    if not others and whole and opponent is not None:
        left = seating.shape.tricks - read_trick_count(value, seating.shape.tricks)
        given.append((seating.side(opponent), str(left)))
    return arrange_tricks(given, seating, earlier)


def read_figure(key: str, given: object) -> int:
    """A score, or a count of bags or sets, from a paper sheet."""
    number, least = whole_number(given), -POINTS if key == "score" else 0
    most = POINTS if key == "score" else HANDS
    if number is None or not least <= number <= most:
        raise ScorekeeperError(f"{key} cannot be {quote(given)}. Give {least} to {most}.")
    return number


def read_start(text: str, seating: Seating) -> Start:
    """Read `137/7 90/0`: each side's score, then its bags and sets if it has any."""
    owned = owned_values(text, seating, _FIGURES)
    sides = {who.side: value.split("/") for who, value in owned}
    if not len(owned) == len(sides) == len(seating.side_names) or max(map(len, sides.values())) > 3:
        raise ScorekeeperError(
            f'give score/bags for each of {", ".join(seating.side_names)}, like "137/7 90/0".'
        )
    return Start(
        tuple(Carried(*map(read_figure, Carried._fields, sides[side])) for side in sorted(sides))
    )
