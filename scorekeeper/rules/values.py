"""The values that a setting may take, and how they are read and written."""

from typing import NamedTuple

from ..core.cards import CODES, SOME, Card, card_spelled
from ..core.errors import ScorekeeperError
from ..core.words import fold, listing, nearest, quote, whole_number
from .choices import Choice
from .prices import Price, points_off

# None is "off". Python's False equals 0, and 0 is a real value of several settings.
Value = bool | int | Choice | Price | tuple[Card, ...] | None

_OFF = ("false", "off", "no", "none")
_ON = ("true", "on", "yes")


class Values(NamedTuple):
    numbers: tuple[int, int] | None = None
    words: tuple[Choice | Price, ...] = ()
    off: bool = False
    flag: bool = False
    cards: bool = False
    priced: bool = False  # a number is that many points off

    @property
    def choices(self) -> tuple[str, ...]:
        """The values that are words."""
        if self.flag:
            return ("true", "false")
        return (*map(str, self.words), *["false"] * self.off)

    def __str__(self) -> str:
        numbers = ["{} to {}".format(*self.numbers)] if self.numbers else []
        return listing([*(["two cards"] if self.cards else numbers), *self.choices], "or")

    def read(self, key: str, given: object) -> Value:
        word = fold(str(given)) if isinstance(given, str | bool) else ""
        if self.flag and word in _ON + _OFF:
            return word in _ON
        if self.off and (word in _OFF or (self.cards and given == [])):
            return None
        number = 0 if word in _OFF else whole_number(given)
        if self.numbers and number is not None and self.numbers[0] <= number <= self.numbers[1]:
            return points_off(number) if self.priced else number
        for choice in self.words:
            if str(choice) == word.replace("_", "-").replace(" ", "-"):
                return choice
        if self.cards and (cards := _cards(given)):
            return cards
        close = nearest(word, self.choices) if word not in _ON else None
        hint = f" Did you mean {close}?" if close else ""
        raise ScorekeeperError(f"{key} cannot be {quote(given)}. It takes {self}.{hint}")


def _cards(given: object) -> tuple[Card, ...]:
    words = given.replace(",", " ").split() if isinstance(given, str) else given
    if not isinstance(words, list):
        return ()
    cards = [card_spelled(word.strip("[]\"'")) for word in words if isinstance(word, str)]
    named = {card for card in cards if card is not None and card < SOME}
    return tuple(sorted(named, reverse=True)) if len(named) == len(words) == 2 else ()


def stored(value: Value) -> bool | int | str | list[str]:
    """A value as TOML and JSON hold it."""
    if isinstance(value, tuple):
        return [CODES[card] for card in value]
    if isinstance(value, Choice):
        return str(value)
    if isinstance(value, Price):
        return value.written
    return False if value is None else value


def spelled(value: Value) -> str:
    """A value as `--set` takes it."""
    plain = stored(value)
    return ",".join(plain) if isinstance(plain, list) else str(plain).lower()
