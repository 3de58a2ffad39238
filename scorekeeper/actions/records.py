"""Keeping a dispute with its hand, as a written record or as a case."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.words import listing
from ..game import changes
from ..game.cases import Case, State
from ..game.model import Deal, Game, Penalty
from ..referee import stored_records as disputes
from ..referee.reading.lines import Lines
from ..rules.prices import Price
from ..scoring.sheet import Sheet
from .change import Change, FileOrSheet, Proposal, change_game


def attach_play(source: FileOrSheet, play: Lines, replaces: str = "") -> Change:
    """Save a record with the hand in play, in place of any earlier one that it `replaces`."""

    def propose(game: Game, sheet: Sheet) -> Proposal:
        deal = game.current
        if not sheet.in_play:
            raise ScorekeeperError("no hand is in play to save this with. Record its bids first.")
        disputes.rule_on_hand(play, game, deal)
        hand = disputes.keeping(deal.hand, play, replaces)
        said = f"saved a trick record with hand {deal.number}"
        return Proposal(changes.put_hand(game, deal.number, hand), said, deal.number)

    return change_game(source, propose)


class Decision(NamedTuple):
    """What the table has decided about one case."""

    case: Case  # with its new state
    replaces: Case | None = None  # the stored case that was taken up again
    price: Price | None = None  # of its penalty, if it is penalised
    reason: str = ""


def _without(deal: Deal, case: Case) -> Deal:
    """The hand without one of its cases, or the penalty that the case led to."""
    cases, penalties = list(deal.hand.cases), list(deal.hand.penalties)
    if case not in cases:
        raise ScorekeeperError(f"that case is no longer in hand {deal.number}. Ask again.")
    cases.remove(case)
    if penalty := deal.penalty_for(case):
        penalties.remove(penalty)
    return deal._replace(hand=deal.hand._replace(cases=tuple(cases), penalties=tuple(penalties)))


def can_be_penalised(deal: Deal, price: Price) -> bool:
    """Whether a hand can take a penalty yet. Most prices mean nothing until it is bid."""
    return deal.in_play or deal.hand.complete or price.outlasts_the_hand


def decide_cases(
    source: FileOrSheet,
    number: int,
    decisions: Sequence[Decision],
    moved_from: int | None = None,
) -> Change:
    """Store cases with a hand, and give all their penalties in the same step.

    `moved_from` is the hand that holds the cases that are replaced, if that is another one.
    """

    def propose(game: Game, sheet: Sheet) -> Proposal:
        former = game.deal(moved_from or number)
        for decision in decisions:
            if decision.replaces:
                former = _without(former, decision.replaces)
        deal = former if former.number == number else game.deal(number)
        hand, offenders = deal.hand, []
        for case, _, price, reason in decisions:
            if price is not None:
                if not can_be_penalised(deal, price):
                    raise ScorekeeperError(f"hand {number} is not bid yet. Record its bids first.")
                penalty = Penalty(deal.seating.player(case.accused), price, reason)
                hand = hand._replace(penalties=(*hand.penalties, penalty))
                case = case._replace(state=State.PENALISED, penalised_for=reason)
                offenders.append(deal.seating.players[case.accused])
            hand = hand._replace(cases=(*hand.cases, case))
        hands = {former.number: former.hand, number: hand}
        for each in sorted(hands):
            game = changes.put_hand(game, each, hands[each])
        said = f"kept a case with hand {number}"
        if offenders:
            said = f"penalised {listing(dict.fromkeys(offenders))} in hand {number}"
        return Proposal(game, said, number)

    return change_game(source, propose)
