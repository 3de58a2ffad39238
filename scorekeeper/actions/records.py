"""Keeping a dispute with its hand, as a written record or as a case."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.words import listing
from ..game import changes
from ..game.cases import Case, State
from ..game.model import Deal, Game, Hand, Penalty
from ..referee import stored_records as disputes
from ..referee.reading.lines import Lines
from ..rules.prices import Price
from ..scoring.sheet import Sheet
from .change import Change, FileOrSheet, Proposal, change_game


def attach_play(source: FileOrSheet, play: Lines) -> Change:
    """Save a record with the hand in play."""

    def propose(game: Game, sheet: Sheet) -> Proposal:
        deal = game.current
        if not sheet.in_play:
            raise ScorekeeperError("no hand is in play to save this with. Record its bids first.")
        disputes.rule_on_hand(play, game, deal)
        hand = disputes.keeping(deal.hand, play)
        said = f"saved a trick record with hand {deal.number}"
        return Proposal(changes.put_hand(game, deal.number, hand), said, deal.number)

    return change_game(source, propose)


class Decision(NamedTuple):
    """What the table has decided about one case."""

    case: Case  # with its new state
    hand: int
    replaces: Case | None = None  # the stored case that was taken up again
    replaces_in: int = 0  # and the hand that holds it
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


def _with_decision(deal: Deal, decision: Decision) -> Hand:
    hand, case = deal.hand, decision.case
    if decision.price is not None:
        if not can_be_penalised(deal, decision.price):
            raise ScorekeeperError(f"hand {deal.number} is not bid yet. Record its bids first.")
        penalty = Penalty(deal.seating.player(case.accused), decision.price, decision.reason)
        hand = hand._replace(penalties=(*hand.penalties, penalty))
        case = case._replace(state=State.PENALISED, penalised_for=decision.reason)
    return hand._replace(cases=(*hand.cases, case))


def decide_cases(source: FileOrSheet, decisions: Sequence[Decision]) -> Change:
    """Store cases with their hands, and give all their penalties in the same step."""

    def propose(game: Game, sheet: Sheet) -> Proposal:
        deals = {deal.number: deal for deal in game.deals}
        for decision in decisions:
            if decision.replaces:
                deals[decision.replaces_in] = _without(
                    deals[decision.replaces_in], decision.replaces
                )
        for decision in decisions:
            deal = deals[decision.hand]
            deals[decision.hand] = deal._replace(hand=_with_decision(deal, decision))
        changed = game
        for number, deal in deals.items():
            if deal.hand != game.deal(number).hand:
                changed = changes.put_hand(changed, number, deal.hand)
        number = decisions[0].hand
        names = deals[number].seating.players
        accused = dict.fromkeys(names[each.case.accused] for each in decisions)
        offenders = dict.fromkeys(names[each.case.accused] for each in decisions if each.price)
        said = f"recorded the case against {listing(accused)} in hand {number}"
        if offenders:
            said = f"penalised {listing(offenders)} in hand {number}"
        return Proposal(changed, said, number)

    return change_game(source, propose)
