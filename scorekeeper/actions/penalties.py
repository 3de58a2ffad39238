"""Penalising a player or a side."""

from typing import NamedTuple

from ..core.errors import Remedy, ScorekeeperError
from ..core.words import quote, suggest
from ..game import changes
from ..game.model import Deal, Game, Penalty
from ..rules.prices import Offence, Price, offence_name
from ..rules.settings import Rules
from ..scoring.sheet import Sheet
from .change import Change, Guard, Made, Stored, change_game


class Charge(NamedTuple):
    against: str
    price: Price | None = None  # else the table's price for the offence
    offence: str = ""  # else a revoke
    reason: str = ""  # else the offence


def is_priced(offence: str, rules: Rules) -> bool:
    return bool(rules.listed_price(offence)) or offence_name(offence) in set(Offence)


def _price(charge: Charge, rules: Rules) -> Price:
    if not charge.price and charge.offence and not is_priced(charge.offence, rules):
        known = dict.fromkeys([*(rules.penalties or ()), Offence.REVOKE.value])
        raise ScorekeeperError(
            f"this table has no price for {quote(charge.offence)}. {suggest(charge.offence, known)}"
        )
    return charge.price or rules.price_of(charge.offence or Offence.REVOKE)


def _penalised_hand(sheet: Sheet, number: int | None, price: Price) -> Deal:
    game = sheet.game
    if number is None and not (sheet.in_play or (price.outlasts_the_hand and not sheet.finished)):
        raise ScorekeeperError(
            "no hand is bid and waiting for its tricks.", remedy=Remedy.NAME_HAND
        )
    deal = game.current if number is None else game.deal(number)
    if not (deal.in_play or deal.hand.complete or price.outlasts_the_hand):
        raise ScorekeeperError(
            f"hand {deal.number} is not bid yet. Record its bids first, or take points off."
        )
    return deal


def already_charged(deal: Deal, against: str, reason: str) -> bool:
    who = deal.seating.find(against)
    return any((each.against, each.reason) == (who, reason) for each in deal.hand.penalties)


def add_penalty(path: Stored, charge: Charge, number: int | None, guard: Guard = None) -> Change:
    """With no number it goes to the hand in play, or if it needs no bids, to the one to come."""

    def make(game: Game, sheet: Sheet) -> Made:
        price = _price(charge, game.rules)
        deal = _penalised_hand(sheet, number, price)
        reason = (charge.reason or charge.offence).replace("\r\n", "\n")
        penalty = Penalty(deal.seating.who(charge.against), price, reason)
        hand = deal.hand._replace(penalties=(*deal.hand.penalties, penalty))
        name = deal.seating.name(penalty.against)
        twice = (
            f"{name} already had this penalty in hand {deal.number}. Both count: undo drops one."
        )
        same_offence = bool(reason) and already_charged(deal, charge.against, reason)
        return Made(
            changes.put_hand(game, deal.number, hand),
            f"penalised {name} in hand {deal.number}",
            deal.number,
            (twice,) * (same_offence or penalty in deal.hand.penalties),
        )

    return change_game(path, guard, make)
