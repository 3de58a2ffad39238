"""The values that a setting may take, and how they are read and written."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ..core.cards import CODES, SOME, Card, card_spelled
from ..core.errors import ScorekeeperError
from ..core.limits import NAME_LENGTH, POINTS
from ..core.words import fold, hyphenated, listing, nearest, quote, whole_number
from .choices import Choice
from .decks import SHORT_NAMES
from .prices import PRICES, Price, offence_name, points_off

Offences = Mapping[str, Price | None]  # None takes an offence off the list
# A setting that is off is None. False would not do: it equals 0, which several settings take.
Value = bool | int | Choice | Price | tuple[Card, ...] | tuple[Choice, ...] | Offences | None

_OFF = ("false", "off", "no", "none")
_ON = ("true", "on", "yes")


def _word(given: object) -> str:
    return fold(str(given)) if isinstance(given, str | bool) else ""


def _items(given: object) -> list[str]:
    """The items of a TOML list, or of text with spaces or commas between them."""
    text = " ".join(map(str, given)) if isinstance(given, list) else _word(given)
    return re.findall(r"""[^\s,;\[\]"']+""", text)


@dataclass(frozen=True)
class Values:
    """What a setting takes: a number in a range, or one of some words. Subclasses take more."""

    numbers: tuple[int, int] | None = None
    words: tuple[Choice, ...] = ()
    off: bool = False  # whether the setting can be turned off

    @property
    def choices(self) -> tuple[str, ...]:
        """The words that the setting takes, as distinct from any numbers."""
        return (*map(str, self.words), *(["false"] if self.off else []))

    def __str__(self) -> str:
        numbers = ["{} to {}".format(*self.numbers)] if self.numbers else []
        return listing([*numbers, *self.choices], "or")

    def read(self, key: str, given: object) -> Value:
        if self.off and (_word(given) in _OFF or given == []):
            return None
        value = self._parse(given)
        if value is None:
            close = nearest(_word(given), self.choices)
            hint = f" Did you mean {close}?" if close else ""
            raise ScorekeeperError(f"{key} cannot be {quote(given)}. It takes {self}.{hint}")
        return value

    def _parse(self, given: object) -> Value:
        """The value that `given` spells, or None if it is not one of these."""
        number = 0 if _word(given) in _OFF else whole_number(given)
        if self.numbers and number is not None and self.numbers[0] <= number <= self.numbers[1]:
            return number
        return self._choice(_word(given))

    def _choice(self, word: str) -> Choice | None:
        word = str(SHORT_NAMES.get(word, hyphenated(word)))
        return next((choice for choice in self.words if str(choice) == word), None)


def number(low: int, high: int) -> Values:
    return Values((low, high))


def number_or_off(low: int, high: int) -> Values:
    return Values((low, high), off=True)


def one_of(choices: type[Choice]) -> Values:
    return Values(words=tuple(choices))


class Flag(Values):
    @property
    def choices(self) -> tuple[str, ...]:
        return ("true", "false")

    def _parse(self, given: object) -> Value:
        if _word(given) in _ON:
            return True
        return False if _word(given) in _OFF else None


class AnyOf(Values):
    def __str__(self) -> str:
        return f"any of {listing(map(str, self.words))}, or false"

    def _parse(self, given: object) -> Value:
        chosen = [self._choice(fold(item).replace("honors", "honours")) for item in _items(given)]
        if not chosen or None in chosen:
            return None
        return tuple(word for word in self.words if word in chosen)


@dataclass(frozen=True)
class CardList(Values):
    ranked: bool = False

    def __str__(self) -> str:
        example = "highest first, like BJ,LJ,2S" if self.ranked else "like 2H,2C"
        return f"cards, each once, {example}, or false"

    def _parse(self, given: object) -> Value:
        items = _items(given)
        cards = [card for card in map(card_spelled, items) if card is not None and card < SOME]
        if not cards or len(set(cards)) < len(items):
            return None  # One of the items is no card, or repeats a card.
        return tuple(cards if self.ranked else sorted(cards, reverse=True))


class Prices(Values):
    @property
    def choices(self) -> tuple[str, ...]:
        return ("set", "give-3", "lose-3", "lose-game", "warning")

    def __str__(self) -> str:
        return f"set, give-N, lose-N (N tricks), lose-game, warning, or 1 to {POINTS} points"

    def _parse(self, given: object) -> Value:
        points = whole_number(given) or 0
        if 0 < points <= POINTS:
            return points_off(points)
        return PRICES.get(hyphenated(_word(given)))


def read_price(key: str, given: object) -> Price:
    price = Prices().read(key, given)
    assert isinstance(price, Price)
    return price


def read_bonus_points(given: object) -> int:
    points = whole_number(given) or 0
    if not 0 < points <= POINTS:
        raise ScorekeeperError(
            f"a bonus is 1 to {POINTS} points, not {quote(given)}. Points off are a penalty."
        )
    return points


class PriceList(Values):
    def __str__(self) -> str:
        return "a penalty for each offence, like penalties.talk=30, or false"

    def _parse(self, given: object) -> Value:
        if not isinstance(given, dict):
            return None
        priced: dict[str, Price | None] = {}
        for written, price in given.items():
            name = str(offence_name(written))
            if not 0 < len(name) <= NAME_LENGTH or name in priced:
                raise ScorekeeperError(
                    f"{quote(written)} will not do as an offence. Name each once, in a few words."
                )
            priced[name] = None if _word(price) in _OFF else read_price(quote(name), price)
        return priced


def stored(value: Value) -> object:
    """Turn a setting's value into the plain data that TOML and JSON hold."""
    if isinstance(value, tuple):
        return [CODES[each] if isinstance(each, int) else str(each) for each in value]
    if isinstance(value, Mapping):
        return {name: stored(price) for name, price in value.items()}
    if isinstance(value, Choice):
        return str(value)
    if isinstance(value, Price):
        return value.written
    return False if value is None else value


def spelled(value: Value) -> str:
    """Spell a setting's value as it is typed after an equals sign."""
    plain = stored(value)
    return ",".join(plain) if isinstance(plain, list) else str(plain).lower()


def assignments(key: str, value: Value) -> list[str]:
    """What would be typed to give a setting this value."""
    if isinstance(value, Mapping):
        return [f"{key}.{name}={spelled(price)}" for name, price in value.items()]
    return [f"{key}={spelled(value)}"]
