"""What a table agreed: a named set, and its own house rules on top."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..core.errors import ScorekeeperError
from ..core.shape import FULL_TABLE
from ..core.words import count
from .conflicts import conflicts
from .named import RULE_SETS
from .settings import Rules
from .values import Value, assignments


@dataclass(frozen=True)
class Agreement:
    name: str = "standard"
    house: Mapping[str, Value] = field(default_factory=dict)
    title: str = ""
    notes: tuple[str, ...] = ()

    @cached_property
    def rules(self) -> Rules:
        house: Mapping[str, Any] = self.house
        return replace(RULE_SETS[self.name].rules, **house)

    @property
    def departures(self) -> list[str]:
        """The settings in which the house rules really differ from the named set."""
        return self.rules.differences(RULE_SETS[self.name].rules)

    def amended(self, settings: Iterable[tuple[str, Value]]) -> "Agreement":
        house, given = dict(self.house), list(settings)
        if "deck" in dict(given):
            house.pop("top_trumps", None)  # it is shorthand for them, and the later word wins
        for key, value in given:
            house[key] = _merged(house.get(key), value)
        agreement = replace(self, house=house)
        if clashes := list(conflicts(agreement.rules)):
            raise ScorekeeperError(*clashes)
        return agreement

    def for_players(self, players: int) -> "Agreement":
        """Two or three have no partners, and need not say so."""
        if players >= FULL_TABLE or "partnerships" in self.house or not self.rules.partnerships:
            return self
        if self.name == "standard":
            return replace(self, name="solo").amended([])
        return self.amended([("partnerships", False)])

    @property
    def in_short(self) -> str:
        """The title, or the named set and how many house rules it has."""
        house = f" with {count(len(self.departures), 'house rule')}" if self.departures else ""
        return self.title or self.name + house

    def __str__(self) -> str:
        changed = [each for key in self.departures for each in assignments(key, self.house[key])]
        return f"{self.name} with {', '.join(changed)}" if changed else self.name


def _merged(old: Value, new: Value) -> Value:
    """Offences are priced one at a time."""
    if not isinstance(new, Mapping):
        return new
    priced = {**(old if isinstance(old, Mapping) else {}), **new}
    return {name: price for name, price in priced.items() if price} or None
