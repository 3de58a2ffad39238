"""Penalising a player or a side."""

from pathlib import Path

from ..core.errors import Remedy, ScorekeeperError
from ..game import changes
from ..game.model import Deal, Game, Penalty
from ..rules.prices import Price
from ..scoring.sheet import Sheet
from .change import Change, Guard, Made, change_game


def add_penalty(
    path: Path,
    against: str,
    price: Price | None,
    reason: str,
    number: int | None,
    guard: Guard = None,
) -> Change:
    """With no price it is the table's usual one, and with no number the hand in play."""

    def make(game: Game, sheet: Sheet) -> Made:
        deal = _penalised_hand(sheet, number)
        why = reason.replace("\r\n", "\n")
        penalty = Penalty(deal.seating.who(against), price or game.rules.revoke_penalty, why)
        hand = deal.hand._replace(penalties=(*deal.hand.penalties, penalty))
        said = f"penalised {deal.seating.name(penalty.against)} in hand {deal.number}"
        return Made(changes.put_hand(game, deal.number, hand), said, deal.number)

    return change_game(path, guard, make)


def _penalised_hand(sheet: Sheet, number: int | None) -> Deal:
    game = sheet.game
    if number is None and not sheet.in_play:
        raise ScorekeeperError(
            "no hand is bid and waiting for its tricks.", remedy=Remedy.NAME_HAND
        )
    deal = game.current if number is None else game.deal(number)
    if not (deal.in_play or deal.hand.complete):
        raise ScorekeeperError(f"hand {deal.number} is not bid yet. Record its bids first.")
    return deal
