"""What a table agreed: a named set, and its own house rules on top."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from ..core.cards import face
from ..core.errors import ScorekeeperError
from .choices import BidRule, DeckName
from .decks import PACKS
from .named import RULE_SETS
from .settings import Rules
from .values import Value, spelled


@dataclass(frozen=True)
class Agreement:
    name: str = "standard"
    house: Mapping[str, Value] = field(default_factory=dict)

    @cached_property
    def rules(self) -> Rules:
        base = RULE_SETS[self.name].rules
        house: Mapping[str, Any] = self.house
        return replace(base, **house) if house else base

    @property
    def departures(self) -> list[str]:
        """The settings in which the house rules really differ from the named set."""
        return self.rules.differences(RULE_SETS[self.name].rules)

    def amended(self, settings: Iterable[tuple[str, Value]]) -> "Agreement":
        agreement = Agreement(self.name, {**self.house, **dict(settings)})
        if conflicts := list(_conflicts(agreement.rules)):
            raise ScorekeeperError(*conflicts)
        return agreement

    def __str__(self) -> str:
        changed = ", ".join(f"{key}={spelled(self.house[key])}" for key in self.departures)
        return f"{self.name} with {changed}" if changed else self.name


def _conflicts(rules: Rules) -> Iterator[str]:
    """Combinations that no table could play."""
    if not rules.partnerships:
        for needs_partner, mend in (
            (rules.team_bids, "team_bids=false"),
            (rules.nil_exchange, "nil_exchange=0"),
            (rules.bid_rule is BidRule.SUICIDE, "bid_rule=free"),
        ):
            if needs_partner:
                key = mend.partition("=")[0]
                yield f"this {key} needs a partner, but partnerships is off. Set {mend}."
    if rules.max_contract is not None:
        for key, least in (
            ("min_contract", rules.min_contract),
            ("blind_bid_min", rules.blind_bid_min or 0),
            ("bid_rule=suicide", 4 if rules.bid_rule is BidRule.SUICIDE else 0),
        ):
            if least > rules.max_contract:
                yield (
                    f"{key} calls for a bid of {least}, but max_contract is "
                    f"{rules.max_contract}. Change one of them."
                )
    if rules.losing_score is not None and rules.losing_score >= rules.target:
        yield f"losing_score must be below the target of {rules.target}. Lower it."
    yield from _bid_rule_conflicts(rules)
    yield from _deck_conflicts(rules)


def _bid_rule_conflicts(rules: Rules) -> Iterator[str]:
    rule = f"bid_rule={rules.bid_rule}"
    if rules.bid_rule is BidRule.FREE:
        return
    if rules.team_bids:
        yield f"{rule} binds each player's own bid. Set team_bids=false."
    if rules.blind_bid_min is not None:
        yield f"{rule} leaves no room for a side's blind bid. Set blind_bid_min=false."
    if rules.bid_rule is not BidRule.MIRROR and not rules.allows_nil:
        yield f"{rule} needs nil, which is off. Set nil_points=100."
    if rules.bid_rule is not BidRule.SUICIDE and rules.min_contract:
        yield f"under {rule} a side may hold too few spades to bid board. Set min_contract=0."
    if rules.bid_rule is BidRule.MIRROR and (rules.max_contract or 13) < 13:
        yield f"under {rule} a side may hold more spades than it may bid. Set max_contract=false."


def _deck_conflicts(rules: Rules) -> Iterator[str]:
    if rules.removed_cards is None:
        return
    if rules.deck is DeckName.STANDARD:
        yield "removed_cards makes room for jokers, and this deck has none. Set deck=jokers."
    for card in set(rules.removed_cards) & set(PACKS[rules.deck].top_trumps):
        yield f"{face(card)} is a top trump of the {rules.deck} deck. Remove another card."
