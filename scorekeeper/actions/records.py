"""Keeping a dispute with its hand."""

from ..core.errors import ScorekeeperError
from ..game import changes
from ..game.model import Game
from ..notation.lines import Lines
from ..scoring.sheet import Sheet
from . import disputes
from .change import Change, Guard, Made, Stored, change_game


def attach_play(path: Stored, play: Lines, guard: Guard = None, replaces: str = "") -> Change:
    """Save a record with the hand in play, in place of any earlier one that it `replaces`."""

    def make(game: Game, sheet: Sheet) -> Made:
        deal = game.current
        if not sheet.in_play:
            raise ScorekeeperError("no hand is in play to save this with. Record its bids first.")
        disputes.rule_on_hand(play, game, deal)
        hand = disputes.keeping(deal.hand, play, replaces)
        said = f"saved a trick record with hand {deal.number}"
        return Made(changes.put_hand(game, deal.number, hand), said, deal.number)

    return change_game(path, guard, make)
