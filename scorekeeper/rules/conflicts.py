"""Combinations of settings that cannot be played, each explained in a sentence."""

from collections.abc import Iterator
from math import ceil

from ..core.cards import SPADES, SUITS, build_deck, face
from ..core.shape import PAIR, USUAL_PLAYERS, USUAL_TRICKS
from ..core.words import count
from .choices import BidRule, BothNil
from .settings import Rules

SUICIDE_BID = 4


def conflicts(rules: Rules) -> Iterator[str]:
    """The reasons why no table could play these rules."""
    yield from _without_partners(rules)
    yield from _over_max_contract(rules)
    yield from _under_a_bid_rule(rules)
    yield from _in_the_deck(rules)
    if rules.target and rules.losing_score is not None and rules.losing_score >= rules.target:
        yield f"losing_score must be below the target of {rules.target}. Lower it."


def conflicts_at_table(rules: Rules, players: int, sides: int | None) -> Iterator[str]:
    """The reasons why this many players, in this many sides, could not play these rules."""
    if players <= USUAL_PLAYERS and not rules.cards_each:
        return
    shape = rules.shape(players, sides)
    for needs_one_partner, mend in (
        (rules.nil_exchange, "nil_exchange=0"),
        (rules.bid_rule is BidRule.SUICIDE, "bid_rule=free"),
        (rules.both_nil is not BothNil.SEPARATE, "both_nil=separate"),
    ):
        if needs_one_partner and shape.side_size > PAIR:
            key = mend.partition("=")[0]
            yield f"this {key} needs exactly one partner, and everyone has two here. Set {mend}."
    for key, least in _least_bids(rules, shape.side_size, len(shape.sides)).items():
        if least > shape.tricks:
            yield (
                f"{key} calls for a bid of {least}, but a hand has only "
                f"{count(shape.tricks, 'trick')} here. Change it."
            )


def _without_partners(rules: Rules) -> Iterator[str]:
    for needs_partner, mend in (
        (rules.team_bids, "team_bids=false"),
        (rules.nil_exchange, "nil_exchange=0"),
        (rules.bid_rule is BidRule.SUICIDE, "bid_rule=free"),
    ):
        if needs_partner and not rules.partnerships:
            key = mend.partition("=")[0]
            yield f"this {key} needs a partner, and nobody has one here. Set {mend}."


def _least_bids(rules: Rules, side_size: int, sides: int) -> dict[str, int]:
    """For each setting that sets a minimum, the bid that some side must be able to make."""
    must_bid = 1 if rules.allows_nil or rules.team_bids else side_size
    has_nil_partners = rules.allows_nil and rules.partnerships
    return {
        "min_contract": rules.min_contract,
        "nil_partner_min": (rules.nil_partner_min or 0) if has_nil_partners else 0,
        "min_bid": rules.min_bid * must_bid,
        "blind_bid_min": rules.blind_bid_min or 0,
        "bid_rule=suicide": SUICIDE_BID if rules.bid_rule is BidRule.SUICIDE else 0,
        "table_bid_min": ceil((rules.table_bid_min or 0) / sides),
    }


def _over_max_contract(rules: Rules) -> Iterator[str]:
    side_size = PAIR if rules.partnerships else 1
    for key, least in _least_bids(rules, side_size, USUAL_PLAYERS // side_size).items():
        if rules.max_contract and least > rules.max_contract:
            yield (
                f"{key} calls for a bid of {least}, but max_contract is "
                f"{rules.max_contract}. Change one of them."
            )


def _under_a_bid_rule(rules: Rules) -> Iterator[str]:
    rule, mirror = f"bid_rule={rules.bid_rule}", rules.bid_rule is BidRule.MIRROR
    if rules.bid_rule is BidRule.FREE:
        return
    if rules.team_bids:
        yield f"{rule} binds each player's own bid. Set team_bids=false."
    if rules.blind_bid_min:
        yield f"{rule} leaves no room for a side's blind bid. Set blind_bid_min=false."
    if not (mirror or rules.allows_nil):
        yield f"{rule} needs nil, which is off. Set nil_points=100."
    if rules.bid_rule.counts_spades and rules.min_contract:
        yield f"under {rule} a side may hold too few spades to bid board. Set min_contract=0."
    if mirror:
        yield from _under_mirror(rules, rule)


def _under_mirror(rules: Rules, rule: str) -> Iterator[str]:
    spades = build_deck(rules.pack.top_trumps, rules.pack.removed).suits[SPADES].bit_count()
    if rules.max_contract and rules.max_contract < USUAL_TRICKS:
        yield f"under {rule} a side may hold more spades than it may bid. Set max_contract=false."
    if rules.min_bid > (1 if rules.allows_nil else 0):
        yield f"under {rule} a player may hold too few spades for min_bid. Set min_bid=0."
    if rules.nil_partner_min:
        yield f"under {rule} a nil's partner may hold too few spades. Set nil_partner_min=false."
    if not rules.exact_table_bid:
        yield f"under {rule} nobody may change a bid to suit the total. Set exact_table_bid=true."
    if (rules.table_bid_min or 0) > spades:
        yield f"under {rule} the bids add up to {spades} at most. Lower table_bid_min."


def _in_the_deck(rules: Rules) -> Iterator[str]:
    top_trumps, removed, _ = rules.pack
    for card in removed:
        if card in top_trumps:
            yield f"{face(card)} is a top trump of this deck. Remove another card."
        elif not build_deck(top_trumps, ()).could_be[card]:
            yield f"{face(card)} is not in this deck to be removed. Remove another card."
    for suit in SUITS:
        if not build_deck(top_trumps, removed).suits[suit]:
            yield f"that leaves the deck no {suit.word}s. Keep some."
