"""Every setting, declared once: its default, its values and one line of help."""

from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from ..core.cards import Card, build_deck
from ..core.errors import Remedy, ScorekeeperError
from ..core.limits import HANDS, POINTS
from ..core.shape import Shape
from ..core.words import key_word, nearest, quote
from .choices import (
    BidRule,
    BothNil,
    BrokenBy,
    Choice,
    DeckName,
    FailedNilTricks,
    FirstBidder,
    FirstLead,
    Prize,
    SpadeLead,
)
from .decks import PACKS, THREE_HANDED
from .prices import NAMED_PRICES, SET, Price
from .values import Value, Values

PRICES = Values((1, POINTS), NAMED_PRICES, priced=True)
_FLAG = Values(flag=True)


def _setting(default: Value, values: Values, meaning: str) -> Any:
    return field(default=default, metadata={"values": values, "meaning": meaning})


def _number(default: int, low: int, high: int, meaning: str) -> Any:
    return _setting(default, Values((low, high)), meaning)


def _optional(default: int | None, low: int, high: int, meaning: str) -> Any:
    return _setting(default, Values((low, high), off=True), meaning)


def _choice(choices: type[Choice], meaning: str) -> Any:
    return _setting(next(iter(choices)), Values(words=tuple(choices)), meaning)


@dataclass(frozen=True)
class Rules:
    """The defaults are the `standard` set, and never change: stored games rest on them."""

    target: int = _number(500, 1, POINTS, "The score that ends the game.")
    must_pass_target: bool = _setting(False, _FLAG, "Exactly the target is not enough.")
    first_bidder: FirstBidder = _choice(FirstBidder, "Who opens the bidding.")
    max_contract: int | None = _optional(13, 1, 26, "The most that a side may bid in all.")
    nil_points: int | None = _optional(100, 0, POINTS, "Won or lost on a nil. Off, 0 is a bid.")
    blind_nil_points: int | None = _optional(200, 0, POINTS, "Won or lost on a blind nil.")
    nil_exchange: int = _number(0, 0, 3, "Cards that a nil bidder may swap with partner.")
    failed_nil_tricks: FailedNilTricks = _choice(
        FailedNilTricks, "What a failed nil's tricks count as."
    )
    both_nil: BothNil = _choice(BothNil, "How two partners' nils score.")
    overtrick_points: int = _number(1, -100, 100, "Points for each trick over the contract.")
    bag_limit: int | None = _optional(10, 1, 100, "How many bags bring the penalty.")
    bag_penalty: int = _number(100, 0, POINTS, "Points lost on reaching the bag limit.")
    first_lead: FirstLead = _choice(FirstLead, "Who leads trick 1.")
    spade_lead: SpadeLead = _choice(SpadeLead, "When a spade may be led.")
    spades_broken_by: BrokenBy = _choice(BrokenBy, "Which spade breaks spades.")
    first_trick_spades: bool = _setting(True, _FLAG, "Trick 1 may be trumped.")
    revoke_penalty: Price = _setting(SET, PRICES, "The usual penalty for illegal play.")

    team_bids: bool = _setting(False, _FLAG, "The table bids by side.")
    min_contract: int = _number(0, 0, 13, "The least that a side may bid: board.")
    blind_bid_min: int | None = _optional(None, 1, 13, "The least blind bid. It scores double.")
    blind_deficit: int = _number(0, 0, POINTS, "How far behind a side must be to bid blind.")
    first_hand_bids_itself: bool = _setting(False, _FLAG, "Hand 1 has no bids: 10 a trick.")
    set_points: int = _number(-10, -100, 0, "Points for each trick bid when set.")
    ten_bid_made: int | None = _optional(None, 0, POINTS, "Points for making ten or more.")
    ten_bid_set: int | None = _optional(None, -POINTS, 0, "Points when set on ten or more.")
    boston: int | Prize | None = _setting(
        None, Values((0, POINTS), tuple(Prize), off=True), "The prize for taking every trick."
    )
    set_limit: int | None = _optional(None, 1, 100, "This many sets in all lose the game.")
    sets_in_a_row: int | None = _optional(None, 1, 100, "This many sets running lose the game.")
    losing_score: int | None = _optional(None, -POINTS, POINTS, "A side this low loses.")
    hand_limit: int | None = _optional(None, 1, HANDS, "The leader after this many hands wins.")
    bid_rule: BidRule = _choice(BidRule, "What a player is bound to bid.")
    partnerships: bool = _setting(True, _FLAG, "Off, three or four play each for themselves.")
    deck: DeckName = _choice(DeckName, "The jokers and deuces that top the spades.")
    removed_cards: tuple[Card, ...] | None = _setting(
        None, Values(cards=True, off=True), "Taken out for the jokers. Off, the deck's usual two."
    )

    @property
    def allows_nil(self) -> bool:
        return self.nil_points is not None

    @property
    def allows_blind_nil(self) -> bool:
        return self.allows_nil and self.blind_nil_points is not None

    @property
    def winning_score(self) -> int:
        return self.target + self.must_pass_target

    def shape(self, players: int) -> Shape:
        if players == 3 and self.deck is not DeckName.STANDARD:
            raise ScorekeeperError(
                f"three players cannot share the {self.deck} deck evenly. Set deck=standard."
            )
        top_trumps, removed = THREE_HANDED if players == 3 else PACKS[self.deck]
        return Shape(
            players, self.partnerships, build_deck(top_trumps, self.removed_cards or removed)
        )

    def value(self, key: str) -> Value:
        value: Value = getattr(self, key)
        return value

    def differences(self, other: "Rules") -> list[str]:
        return [key for key in SETTINGS if self.value(key) != other.value(key)]


class Setting(NamedTuple):
    values: Values
    meaning: str


SETTINGS = {each.name: Setting(**each.metadata) for each in fields(Rules)}


def read_setting(name: str, given: object) -> tuple[str, Value]:
    key = key_word(name)
    if key not in SETTINGS:
        if close := nearest(key, SETTINGS):
            raise ScorekeeperError(f"{quote(name)} is not a setting. Did you mean {close}?")
        raise ScorekeeperError(f"{quote(name)} is not a setting.", remedy=Remedy.LIST_SETTINGS)
    return key, SETTINGS[key].values.read(key, given)


def read_assignment(text: str) -> tuple[str, Value]:
    """Read `target=300`."""
    name, equals, given = text.partition("=")
    if not equals:
        raise ScorekeeperError(f"{quote(text)} needs a setting and a value, like target=300.")
    return read_setting(name, given.strip())


def read_price(key: str, given: object) -> Price:
    """A kind of penalty, or a number of points."""
    price = PRICES.read(key, given)
    assert isinstance(price, Price)
    return price
