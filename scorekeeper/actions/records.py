"""Keeping a dispute with its hand."""

from ..core.errors import ScorekeeperError
from ..game import changes
from ..game.model import Game
from ..referee import stored_records as disputes
from ..referee.reading.lines import Lines
from ..scoring.sheet import Sheet
from .change import Change, FileOrSheet, Guard, Proposal, change_game


def attach_play(
    source: FileOrSheet, play: Lines, guard: Guard = None, replaces: str = ""
) -> Change:
    """Save a record with the hand in play, in place of any earlier one that it `replaces`."""

    def propose(game: Game, sheet: Sheet) -> Proposal:
        deal = game.current
        if not sheet.in_play:
            raise ScorekeeperError("no hand is in play to save this with. Record its bids first.")
        disputes.rule_on_hand(play, game, deal)
        hand = disputes.keeping(deal.hand, play, replaces)
        said = f"saved a trick record with hand {deal.number}"
        return Proposal(changes.put_hand(game, deal.number, hand), said, deal.number)

    return change_game(source, guard, propose)
