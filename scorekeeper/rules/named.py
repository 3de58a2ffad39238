"""The named rule sets. A released one never changes, or stored games would score differently."""

from dataclasses import replace
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.words import fold, quote, suggest
from .choices import (
    BidRule,
    BothNil,
    BrokenBy,
    DeckName,
    FailedNilTricks,
    FirstBidder,
    FirstLead,
    SpadeLead,
)
from .settings import Rules


class RuleSet(NamedTuple):
    about: str
    rules: Rules


_STANDARD = Rules()
_UNCAPPED = Rules(max_contract=None)
_POOLED = replace(_UNCAPPED, failed_nil_tricks=FailedNilTricks.CONTRACT, blind_nil_points=None)
_BOUND = Rules(blind_nil_points=None, losing_score=-200)

CORE = ("standard", "casual", "deluxe", "books", "classic")
RULE_SETS = {
    "standard": RuleSet("To 500, with nil, blind nil and bags.", _STANDARD),
    "casual": RuleSet(
        "A failed nil's tricks help partner. No blind nil.",
        replace(_POOLED, spades_broken_by=BrokenBy.NON_LEAD),
    ),
    "deluxe": RuleSet(
        "The top bidder leads, and a nil may swap cards.",
        replace(
            _UNCAPPED,
            both_nil=BothNil.ALL_OR_NOTHING,
            nil_exchange=3,
            first_bidder=FirstBidder.DEALER,
            first_lead=FirstLead.HIGHEST_BIDDER,
            must_pass_target=True,
        ),
    ),
    "books": RuleSet("No trumping the first trick.", replace(_UNCAPPED, first_trick_spades=False)),
    "classic": RuleSet(
        "As casual, but an illegal lead never breaks spades.",
        replace(_POOLED, spades_broken_by=BrokenBy.OFF_SUIT),
    ),
    "tournament": RuleSet(
        "Jokers, side bids from 4, and two sets lose.",
        Rules(
            team_bids=True,
            min_contract=4,
            nil_points=None,
            blind_nil_points=None,
            blind_bid_min=6,
            blind_deficit=100,
            overtrick_points=0,
            bag_limit=None,
            ten_bid_made=200,
            ten_bid_set=-100,
            set_limit=2,
            target=350,
            spade_lead=SpadeLead.ANY_TIME,
            deck=DeckName.JOKER_JOKER_DEUCE_DEUCE,
        ),
    ),
    "whiz": RuleSet("Bid your number of spades, or nil.", replace(_BOUND, bid_rule=BidRule.WHIZ)),
    "mirror": RuleSet("Bid your number of spades.", replace(_BOUND, bid_rule=BidRule.MIRROR)),
    "suicide": RuleSet("One partner must bid nil.", replace(_BOUND, bid_rule=BidRule.SUICIDE)),
    "solo": RuleSet("Two to six players, no partners.", Rules(partnerships=False)),
}


def rule_set_name(given: str) -> str:
    name = fold(given)
    if name not in RULE_SETS:
        raise ScorekeeperError(f"{quote(given)} is not a rule set. {suggest(given, RULE_SETS)}")
    return name
