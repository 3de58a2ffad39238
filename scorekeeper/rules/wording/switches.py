"""The settings as a form's switches, in players' words. A new setting appears by itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...core.cards import face
from ...core.words import fold
from ..choices import Choice, Ground
from ..prices import Offence, Price
from ..search import find_settings
from ..settings import COMMON, SETTINGS, Rules, read_setting
from ..values import AnyOf, CardList, Flag, PriceList, Prices, Value, spelled
from .clauses import GROUNDS
from .in_brief import price_words

# How the form shows a choice whose own name would not be clear.
_WORDS = {
    "standard": "none",
    "jokers": "big and little",
    "joker-joker-deuce": "with 2♠",
    "joker-joker-deuce-deuce": "with 2♦ and 2♠",
    "non-lead": "a spade not led",
    "off-suit": "a cut or forced lead",
    "contract": "help partner",
    "trick-bid": "each trick bid",
    "trick-short": "each trick short",
}
_ROUND = (*range(11), 15, 20, 25, 30, 40, *range(50, 501, 50), 750, 1000)
_FEW = 26  # a range no wider than this is stepped through one by one
_OFF = "false"


def _is_off_at_zero(key: str) -> bool:
    """Whether this is a number such as board, which is 0 at a table that does not play it."""
    return Rules().value(key) == 0 and bool(SETTINGS[key].usual)


def value_words(key: str, value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Price):
        return price_words(value)
    if isinstance(value, tuple):
        return " ".join(face(card) for card in value if isinstance(card, int))
    if isinstance(value, Choice):
        return _WORDS.get(str(value), str(value).replace("-", " "))
    return "off" if value is None or (value == 0 and _is_off_at_zero(key)) else str(value)


def without_names(message: str) -> str:
    """A message about settings, with each one called by its label."""

    def label(match: re.Match[str]) -> str:
        key, given = match[1], match[2]
        if key not in SETTINGS or not (given or "_" in key):
            return match[0]
        value = f": {value_words(*read_setting(key, given))}" if given else ""
        return f'"{SETTINGS[key].label}{value}"'

    return re.sub(r"([a-z_]+)(?:=([\w-]+))?", label, message)


class Switch(NamedTuple):
    key: str
    label: str
    part: Ground | str | None = None  # of a setting that holds several grounds or offences

    @property
    def takes_cards(self) -> bool:
        return isinstance(SETTINGS[self.key].values, CardList)

    def value(self, rules: Rules) -> Value:
        if isinstance(self.part, Ground):
            return self.part in (rules.misdeal or ())
        return rules.listed_price(self.part) if self.part else rules.value(self.key)

    def words(self, rules: Rules) -> str:
        unpriced = isinstance(self.part, str) and self.value(rules) is None
        return "as a renege" if unpriced else value_words(self.key, self.value(rules))

    def assignment(self, rules: Rules, given: str) -> tuple[str, str]:
        """The name and the value that would be typed to move this switch."""
        if isinstance(self.part, Ground):
            others = [each for each in rules.misdeal or () if each is not self.part]
            grounds = [*others, self.part] if Flag().read(self.label, given) else others
            return self.key, ",".join(map(str, grounds)) or _OFF
        return f"{self.key}.{self.part}" if self.part else self.key, given

    def steps(self, rules: Rules, direction: int) -> list[str]:
        """The other values, nearest first. With no direction, a number goes on or off."""
        values, now = SETTINGS[self.key].values, self.value(rules)
        ring = list((Flag() if isinstance(now, bool) else values).choices)
        if isinstance(self.part, str):
            ring = [_OFF, *Prices().choices]
        if values.numbers:
            low, high = values.numbers
            usual = SETTINGS[self.key].usual
            if not now and usual and direction >= 0:
                return [spelled(usual)]
            if now and not direction and (values.off or _is_off_at_zero(self.key)):
                return [_OFF]
            numbers = {*range(high + 1)} if high <= _FEW else {*_ROUND, *(-n for n in _ROUND)}
            numbers |= {now} if isinstance(now, int) else set()
            ring += (str(number) for number in sorted(numbers) if low <= number <= high)
        if direction < 0:
            ring.reverse()
        at = ring.index(spelled(now)) if spelled(now) in ring else -1
        return ring[at + 1 :] + ring[: max(at, 0)]


def _switches_of(key: str, rules: Rules) -> Iterator[Switch]:
    label, values = SETTINGS[key].label, SETTINGS[key].values
    if isinstance(values, AnyOf):
        yield from (Switch(key, f"{label}: {GROUNDS[ground]}", ground) for ground in Ground)
    elif isinstance(values, PriceList):
        for name in dict.fromkeys([*map(str, Offence), "talk", *(rules.penalties or {})]):
            if name != Offence.REVOKE or rules.listed_price(name):
                yield Switch(key, f"{label}: {name.replace('-', ' ')}", name)
    else:
        yield Switch(key, label)


def switches(rules: Rules, search: str = "") -> list[Switch]:
    """The form's switches, common ones first. A search puts matches in a label before others."""
    keys = dict.fromkeys([*COMMON, *SETTINGS])
    every = [each for key in keys for each in _switches_of(key, rules)]
    labelled = [each for each in every if fold(search) in fold(each.label)]
    about = find_settings(search) if search else []
    return labelled + [each for each in every if each.key in about and each not in labelled]
