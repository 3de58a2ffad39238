"""Every setting, declared once: its topic, its default, its values and one line of help."""

from dataclasses import dataclass, field, fields
from enum import Enum
from typing import Any, NamedTuple

from ..core.cards import Card, build_deck
from ..core.errors import Remedy, ScorekeeperError
from ..core.limits import HANDS, POINTS
from ..core.shape import FEWEST_WITH_PARTNERS, PAIR, USUAL_PLAYERS, USUAL_TRICKS, Shape
from ..core.words import key_word, nearest, quote
from .choices import (
    AfterMisdeal,
    AtTime,
    BagsAfterPenalty,
    BidRule,
    BothNil,
    BrokenBy,
    Choice,
    DeckName,
    ExchangeAfter,
    FailedNilTricks,
    FirstBidder,
    FirstLead,
    FirstTrick,
    Ground,
    Prize,
    SetPointsPer,
    SpadeLead,
    TieAtTime,
)
from .decks import PACKS, Pack
from .prices import MOST_TRICKS, SET, Price, offence_name
from .values import AnyOf, CardList, Flag, Offences, PriceList, Prices, Value, Values


class Topic(Enum):
    """A part of the rule sheet. Its methods declare the settings that belong there."""

    TABLE = "The table"
    BIDDING = "Bidding"
    PLAY = "Play"
    SCORING = "Scoring"
    NIL = "Nil"
    END = "The end"
    PENALTIES = "Penalties"

    def setting(self, default: Value, values: Values, meaning: str) -> Any:
        return field(default=default, metadata={"setting": Setting(self, values, meaning)})

    def flag(self, default: bool, meaning: str) -> Any:
        return self.setting(default, Flag(), meaning)

    def number(self, default: int, low: int, high: int, meaning: str) -> Any:
        return self.setting(default, Values((low, high)), meaning)

    def optional(self, default: int | None, low: int, high: int, meaning: str) -> Any:
        return self.setting(default, Values((low, high), off=True), meaning)

    def choice(self, choices: type[Choice], meaning: str) -> Any:
        return self.setting(next(iter(choices)), Values(words=tuple(choices)), meaning)

    def prize(self, meaning: str) -> Any:
        """Declare a setting that is off, a number of points, or `win`."""
        return self.setting(None, Values((0, POINTS), tuple(Prize), off=True), meaning)


class Setting(NamedTuple):
    topic: Topic
    values: Values
    meaning: str


TABLE, BIDDING, PLAY, SCORING, NIL, END, PENALTIES = Topic
_ALL = USUAL_TRICKS


@dataclass(frozen=True)
class Rules:
    """A value for every setting. The defaults are the `standard` set, and never change."""

    partnerships: bool = TABLE.flag(True, "Off, two to six play each for themselves.")
    deck: DeckName = TABLE.choice(DeckName, "The jokers and deuces that top the spades.")
    top_trumps: tuple[Card, ...] | None = TABLE.setting(
        None, CardList(off=True, ranked=True), "Any jokers and cards above A♠, in place of a deck."
    )
    removed_cards: tuple[Card, ...] | None = TABLE.setting(
        None, CardList(off=True), "The cards taken out. Off, the deck's usual ones."
    )
    cards_each: int | None = TABLE.optional(
        None, 1, MOST_TRICKS, "Deal only this many. The rest, such as a kitty, are unseen."
    )
    misdeal: tuple[Ground, ...] | None = TABLE.setting(
        None, AnyOf(words=tuple(Ground), off=True), "The hands that a player may throw in."
    )
    after_misdeal: AfterMisdeal = TABLE.choice(AfterMisdeal, "Who deals after a hand is thrown in.")

    first_bidder: FirstBidder = BIDDING.choice(FirstBidder, "Who opens the bidding.")
    team_bids: bool = BIDDING.flag(False, "The table bids by side.")
    bid_rule: BidRule = BIDDING.choice(BidRule, "What a player is bound to bid.")
    min_bid: int = BIDDING.number(0, 0, _ALL, "The least that one player may bid, nil aside.")
    min_contract: int = BIDDING.number(0, 0, _ALL, "The least that a side may bid: board.")
    max_contract: int | None = BIDDING.optional(_ALL, 1, 26, "The most that a side may bid in all.")
    table_bid_min: int | None = BIDDING.optional(
        None, 1, 26, "If the bids add up to less, the hand is thrown in."
    )
    exact_table_bid: bool = BIDDING.flag(True, "The bids may add up to the number of tricks.")
    blind_bid_min: int | None = BIDDING.optional(
        None, 1, _ALL, "The least blind bid. It scores double."
    )
    blind_deficit: int = BIDDING.number(0, 0, POINTS, "How far behind a side must be to bid blind.")
    first_hand_bids_itself: bool = BIDDING.flag(False, "Hand 1 has no bids: 10 a trick.")

    first_lead: FirstLead = PLAY.choice(FirstLead, "Who leads trick 1.")
    first_trick: FirstTrick = PLAY.choice(FirstTrick, "What everyone must put on trick 1.")
    first_trick_spades: bool = PLAY.flag(True, "Trick 1 may be trumped.")
    spade_lead: SpadeLead = PLAY.choice(SpadeLead, "When a spade may be led.")
    spades_broken_by: BrokenBy = PLAY.choice(BrokenBy, "Which spade breaks spades.")

    set_points: int = SCORING.number(-10, -100, 0, "Points for each trick when set.")
    set_points_per: SetPointsPer = SCORING.choice(
        SetPointsPer, "Whether a set costs for each trick bid, or each trick short."
    )
    blind_set_doubled: bool = SCORING.flag(True, "A failed blind bid loses double.")
    ten_bid_made: int | None = SCORING.optional(None, 0, POINTS, "Points for making ten or more.")
    ten_bid_set: int | None = SCORING.optional(None, -POINTS, 0, "Points when set on ten or more.")
    ten_bid_bonus: int = SCORING.number(0, 0, POINTS, "Added to a made bid of ten or more.")
    blind_doubles_ten_bid: bool = SCORING.flag(False, "A blind bid doubles the points for ten.")
    thirteen_bid_made: int | Prize | None = SCORING.prize("The prize for bidding and making all.")
    thirteen_bid_set: int | None = SCORING.optional(
        None, -POINTS, 0, "Points when set on a bid of every trick."
    )
    boston: int | Prize | None = SCORING.prize("The prize for taking every trick.")
    overtrick_points: int = SCORING.number(
        1, -100, 100, "Points for each bag: a trick over the bid."
    )
    bag_limit: int | None = SCORING.optional(10, 1, 100, "How many bags bring the penalty.")
    bag_penalty: int = SCORING.number(100, 0, POINTS, "Points lost on reaching the bag limit.")
    bags_after_penalty: BagsAfterPenalty = SCORING.choice(
        BagsAfterPenalty, "What becomes of the bags over the limit."
    )

    nil_points: int | None = NIL.optional(100, 0, POINTS, "Won or lost on a nil. Off, 0 is a bid.")
    blind_nil_points: int | None = NIL.optional(200, 0, POINTS, "Won or lost on a blind nil.")
    blind_nil_deficit: int | None = NIL.optional(
        None, 0, POINTS, "How far behind for a blind nil. Off, as for any blind bid."
    )
    failed_nil_tricks: FailedNilTricks = NIL.choice(
        FailedNilTricks, "What a failed nil's tricks count as."
    )
    failed_nil_sets_side: bool = NIL.flag(False, "A failed nil sets partner's contract too.")
    both_nil: BothNil = NIL.choice(BothNil, "How two partners' nils score.")
    nil_exchange: int = NIL.number(0, 0, 4, "Cards that a nil bidder may swap with partner.")
    exchange_after: ExchangeAfter = NIL.choice(ExchangeAfter, "Which nils may swap cards.")

    target: int | None = END.optional(500, 1, POINTS, "The score that ends the game.")
    must_pass_target: bool = END.flag(False, "Exactly the target is not enough.")
    set_limit: int | None = END.optional(None, 1, 100, "This many sets in all lose the game.")
    sets_in_a_row: int | None = END.optional(None, 1, 100, "This many sets running lose the game.")
    losing_score: int | None = END.optional(None, -POINTS, POINTS, "A side this low loses.")
    first_hand_min_tricks: int | None = END.optional(
        None, 1, _ALL, "A side that takes fewer tricks in hand 1 loses."
    )
    hand_limit: int | None = END.optional(None, 1, HANDS, "The leader after this many hands wins.")
    when_time_is_called: AtTime = END.choice(AtTime, "Whether a bid hand is played out at time.")
    tie_at_time: TieAtTime = END.choice(TieAtTime, "What happens if the sides are level at time.")

    revoke_penalty: Price = PENALTIES.setting(SET, Prices(), "The usual penalty for illegal play.")
    penalties: Offences | None = PENALTIES.setting(
        None, PriceList(off=True), "The table's price for a revoke, talk or any other offence."
    )

    @property
    def allows_nil(self) -> bool:
        return self.nil_points is not None

    @property
    def allows_blind_nil(self) -> bool:
        return self.allows_nil and self.blind_nil_points is not None

    @property
    def winning_score(self) -> int | None:
        return self.target and self.target + self.must_pass_target

    @property
    def pack(self) -> Pack:
        pack = Pack(self.top_trumps, ()) if self.top_trumps else PACKS[self.deck]
        removed = self.removed_cards
        return Pack(pack.top_trumps, removed, removed) if removed else pack

    def shape(self, players: int, sides: int | None = None) -> Shape:
        """The table for this many players. Partners are in pairs, unless `sides` is given."""
        pack = self.pack
        removed = pack.removed_for_three if players == 3 else pack.removed
        if players > USUAL_PLAYERS:
            # Five or six may leave cards undealt, so none is taken out to make room for jokers.
            removed = self.removed_cards or ()
        if self.partnerships and sides == players >= FEWEST_WITH_PARTNERS:
            raise ScorekeeperError("these sides have one player each. Set partnerships=false.")
        side_size = max(players // sides, PAIR) if sides else PAIR
        deck = build_deck(pack.top_trumps, removed)
        return Shape(players, side_size if self.partnerships else 1, deck, self.cards_each)

    def listed_price(self, offence: str) -> Price | None:
        return (self.penalties or {}).get(offence_name(offence))

    def price_of(self, offence: str) -> Price:
        return self.listed_price(offence) or self.revoke_penalty

    def value(self, key: str) -> Value:
        value: Value = getattr(self, key)
        return value

    def differences(self, other: "Rules") -> list[str]:
        return [key for key in SETTINGS if self.value(key) != other.value(key)]


SETTINGS: dict[str, Setting] = {each.name: each.metadata["setting"] for each in fields(Rules)}


def read_setting(name: str, given: object) -> tuple[str, Value]:
    head, dot, offence = name.partition(".")
    key = key_word(head)
    if key not in SETTINGS:
        if close := nearest(key, SETTINGS):
            raise ScorekeeperError(f"{quote(name)} is not a setting. Did you mean {close}?")
        raise ScorekeeperError(f"{quote(name)} is not a setting.", remedy=Remedy.LIST_SETTINGS)
    return key, SETTINGS[key].values.read(key, {offence: given} if dot else given)


def read_assignment(text: str) -> tuple[str, Value]:
    """Read a setting and its value from text such as `target=300`."""
    name, equals, given = text.partition("=")
    if not equals:
        raise ScorekeeperError(f"{quote(text)} needs a setting and a value, like target=300.")
    return read_setting(name, given.strip())
