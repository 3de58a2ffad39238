"""The rules in players' words."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.cards import face
from ..core.words import count, listing, signed
from ..rules.agreement import Agreement
from ..rules.choices import (
    BidRule,
    BothNil,
    BrokenBy,
    FailedNilTricks,
    FirstBidder,
    FirstLead,
    Prize,
    SpadeLead,
)
from ..rules.decks import PACKS
from ..rules.settings import Rules


class Clause(NamedTuple):
    topic: str
    text: str
    house: bool  # departs from the named set


# The settings that a sentence rests on, and the sentence.
_Sentences = Iterator[tuple[str, str]]

_BID_RULES = {
    BidRule.FREE: "Everyone bids once, and nobody passes.",
    BidRule.WHIZ: "Bid exactly the number of spades you hold, or nil.",
    BidRule.MIRROR: "Bid exactly the number of spades you hold.",
    BidRule.SUICIDE: "One partner bids nil, and the other 4 or more.",
}
_FAILED_NIL = {
    FailedNilTricks.BAGS: "A failed nil's tricks are bags, and never help a contract.",
    FailedNilTricks.CONTRACT: "A failed nil's tricks count toward the contract.",
    FailedNilTricks.UNSCORED_BAGS: "A failed nil's tricks are bags that earn no points.",
    FailedNilTricks.IGNORED: "A failed nil's tricks count for nothing.",
}
_BOTH_NIL = {
    BothNil.SEPARATE: "Two partners' nils are scored one by one.",
    BothNil.ALL_OR_NOTHING: "Two partners' nils score only if both are made; else 0, and no bags.",
    BothNil.JOINT: "If either of two partners' nils fails, both do, with no bags.",
}
FIRST_LEAD = {
    FirstLead.LEFT_OF_DEALER: "The player on the dealer's left leads first.",
    FirstLead.HIGHEST_BIDDER: "The highest bidder leads first; of equals, the earliest.",
    FirstLead.LOWEST_CLUB: "Whoever holds the lowest club leads it first.",
}
_BROKEN_BY = {
    BrokenBy.ANY_SPADE: "Any spade on an earlier trick breaks spades.",
    BrokenBy.NON_LEAD: "Any spade but a led one breaks spades.",
    BrokenBy.OFF_SUIT: "A spade on another suit, or led from only spades, breaks spades.",
}
FOLLOW_SUIT = "Follow suit if you can."
SPADE_LEAD = "Lead a spade only once spades are broken, or from a hand of nothing else."
FIRST_TRICK = "No spade on another suit in trick 1, unless you hold nothing else."


def bid_rule_words(rules: Rules) -> str:
    return _BID_RULES[rules.bid_rule]


def exchange_words(rules: Rules) -> str:
    if not rules.nil_exchange:
        return "No cards are swapped."
    return f"A nil bidder and partner may swap up to {count(rules.nil_exchange, 'card')}, once."


def _table(rules: Rules, players: int) -> _Sentences:
    alone = "Everyone plays for themselves."
    yield "partnerships", "Partners sit opposite each other." if rules.partnerships else alone
    top_trumps, removed = PACKS[rules.deck]
    if top_trumps:
        trumps = " ".join(map(face, top_trumps))
        yield "deck", f"The top spades are {trumps} A♠ (BJ and LJ are the jokers)."
        yield "removed_cards", f"Take out {listing(map(face, rules.removed_cards or removed))}."
    elif players == 3:
        yield "deck", "Take out 2♣, and deal 17 cards each."
    else:
        yield "deck", "52 cards, ace high, no jokers."


def _bidding(rules: Rules) -> _Sentences:
    opener = (
        "The dealer"
        if rules.first_bidder is FirstBidder.DEALER
        else "The player on the dealer's left"
    )
    yield "first_bidder", f"{opener} bids first."
    yield (
        "team_bids bid_rule",
        "Each side bids as one." if rules.team_bids else bid_rule_words(rules),
    )
    least = f"at least {rules.min_contract} (board)" if rules.min_contract else ""
    most = f"at most {rules.max_contract}" if rules.max_contract else ""
    if not rules.partnerships and rules.max_contract == 13:
        most = "at most every trick"
    span = listing(filter(None, (least, most))) or "any total"
    yield (
        "min_contract max_contract",
        f"A {'side' if rules.partnerships else 'player'} bids {span}.",
    )
    if rules.blind_bid_min:
        yield "blind_bid_min", f"A blind bid of {rules.blind_bid_min} or more counts double."
    if rules.blind_deficit and (rules.blind_bid_min or rules.allows_blind_nil):
        yield "blind_deficit", f"Bid blind only when {rules.blind_deficit} or more behind."
    if rules.first_hand_bids_itself:
        yield "first_hand_bids_itself", "The first hand bids itself: 10 a trick, no bags."


def _play(rules: Rules) -> _Sentences:
    yield "first_lead", FIRST_LEAD[rules.first_lead]
    yield "", FOLLOW_SUIT
    if rules.spade_lead is SpadeLead.ANY_TIME:
        yield "spade_lead", "Spades may be led at any time."
    else:
        yield "spade_lead", SPADE_LEAD
        yield "spades_broken_by", _BROKEN_BY[rules.spades_broken_by]
    if not rules.first_trick_spades:
        yield "first_trick_spades", FIRST_TRICK
    yield "revoke_penalty", f"For a revoke or illegal lead, {rules.revoke_penalty.words}."


def _scoring(rules: Rules) -> _Sentences:
    yield "set_points", f"Each trick bid scores 10 if made, {rules.set_points} if set."
    if rules.ten_bid_made is not None:
        yield "ten_bid_made", f"A bid of ten or more, made, scores {rules.ten_bid_made}."
    if rules.ten_bid_set is not None:
        yield "ten_bid_set", f"A bid of ten or more, set, scores {rules.ten_bid_set}."
    yield (
        "overtrick_points",
        f"Each overtrick scores {signed(rules.overtrick_points)} and is a bag.",
    )
    cost = f"Every {count(rules.bag_limit or 0, 'bag')}: {rules.bag_penalty} off."
    yield "bag_limit bag_penalty", cost if rules.bag_limit else "Bags cost nothing."
    if rules.boston is not None:
        prize = "wins the game" if rules.boston is Prize.WIN else f"scores {rules.boston}"
        yield "boston", f"Taking every trick (a Boston) {prize}."


def _nil(rules: Rules) -> _Sentences:
    if not rules.allows_nil:
        yield "nil_points", "No nil: 0 is a plain bid."
        return
    yield "nil_points", f"Nil wins or loses {rules.nil_points}."
    blind = f"Blind nil wins or loses {rules.blind_nil_points}."
    yield "blind_nil_points", blind if rules.allows_blind_nil else "No blind nil."
    yield "failed_nil_tricks", _FAILED_NIL[rules.failed_nil_tricks]
    if rules.partnerships:
        yield "both_nil", _BOTH_NIL[rules.both_nil]
        yield "nil_exchange", exchange_words(rules)


def _ending(rules: Rules) -> _Sentences:
    reach = "More than {} wins." if rules.must_pass_target else "{} or more wins."
    yield "target must_pass_target", reach.format(rules.target) + " Level at the top, play on."
    if rules.set_limit:
        yield "set_limit", f"You lose on {count(rules.set_limit, 'set')}."
    if rules.sets_in_a_row:
        yield "sets_in_a_row", f"You lose on {count(rules.sets_in_a_row, 'set')} in a row."
    if rules.losing_score is not None:
        yield "losing_score", f"You lose at {rules.losing_score} or below."
    if rules.hand_limit:
        yield "hand_limit", f"After {count(rules.hand_limit, 'hand')}, the highest score wins."


def clauses(agreement: Agreement, players: int = 4) -> list[Clause]:
    rules, departures = agreement.rules, agreement.departures
    topics = {
        "The table": _table(rules, players),
        "Bidding": _bidding(rules),
        "Play": _play(rules),
        "Scoring": _scoring(rules),
        "Nil": _nil(rules),
        "The end": _ending(rules),
    }
    said, unsaid = [], dict.fromkeys(departures)
    for topic, sentences in topics.items():
        for keys, text in sentences:
            said.append(Clause(topic, text, any(key in departures for key in keys.split())))
            for key in keys.split():
                unsaid.pop(key, None)
    # A rule that was dropped has no sentence, yet the table must see that it was.
    if unsaid:
        dropped = listing(key.replace("_", " ") for key in unsaid)
        said.append(Clause("Not in force", f"The {agreement.name} rule on {dropped}.", True))
    return said
