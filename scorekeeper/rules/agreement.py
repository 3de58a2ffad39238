"""What a table agreed: a named set, and its own house rules on top."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..core.errors import ScorekeeperError
from ..core.shape import USUAL_PLAYERS
from ..core.words import count
from .conflicts import conflicts, conflicts_at_table
from .named import RULE_SETS
from .settings import Rules
from .values import Value, assignments


@dataclass(frozen=True)
class Agreement:
    name: str = "standard"  # of the named set
    house: Mapping[str, Value] = field(default_factory=dict)  # the house rules, by setting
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
        """These rules with more house rules. Settings that cannot go together are refused."""
        house, given = dict(self.house), list(settings)
        if "deck" in dict(given):
            # A deck is shorthand for its top trumps, so it replaces any that were set before.
            house.pop("top_trumps", None)
        for key, value in given:
            house[key] = _merged(house.get(key), value)
        agreement = replace(self, house=house)
        if clashes := list(conflicts(agreement.rules)):
            raise ScorekeeperError(*clashes)
        return agreement

    def for_players(self, players: int, sides: int | None = None) -> "Agreement":
        """Fit these rules to a table, or refuse them if it cannot play them.

        Unless `sides` or a house rule says otherwise, four players are two pairs, and any other
        number play for themselves.
        """
        alone = sides == players if sides else players != USUAL_PLAYERS
        agreement = self
        if alone and self.rules.partnerships and "partnerships" not in self.house:
            if self.name == "standard":
                agreement = replace(self, name="solo").amended([])
            else:
                agreement = self.amended([("partnerships", False)])
        if clashes := list(conflicts_at_table(agreement.rules, players, sides)):
            raise ScorekeeperError(*clashes)
        return agreement

    def with_partners(self) -> "Agreement":
        """These rules with partners again: `solo` is `standard`, and partnerships=false goes."""
        house = {key: value for key, value in self.house.items() if key != "partnerships"}
        return replace(self, name="standard" if self.name == "solo" else self.name, house=house)

    @property
    def in_short(self) -> str:
        """The title, or else a summary such as "standard with 2 house rules"."""
        house = f" with {count(len(self.departures), 'house rule')}" if self.departures else ""
        return self.title or self.name + house

    def __str__(self) -> str:
        changed = [each for key in self.departures for each in assignments(key, self.house[key])]
        return f"{self.name} with {', '.join(changed)}" if changed else self.name


def _merged(old: Value, new: Value) -> Value:
    """A setting's new value. Prices for offences are added to those already listed."""
    if not isinstance(new, Mapping):
        return new
    priced = {**(old if isinstance(old, Mapping) else {}), **new}
    return {name: price for name, price in priced.items() if price} or None
