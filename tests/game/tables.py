"""Games built from their parts, with no file or command in the way."""

from scorekeeper.core.shape import Seat
from scorekeeper.game.model import Game, Hand
from scorekeeper.notation.bids import read_bids, read_tricks
from scorekeeper.rules.agreement import Agreement
from scorekeeper.rules.settings import read_assignment

from ..support import PLAYERS


def table(settings="", players=PLAYERS, **parts):
    """Dev deals, unless told otherwise."""
    agreement = Agreement().amended(map(read_assignment, settings.split()))
    parts.setdefault("dealer", Seat(len(players) - 1))
    return Game(tuple(players), agreement=agreement.for_players(len(players)), **parts)


def hand(bids=None, tricks=None, **parts):
    game = table()
    return Hand(
        bids and read_bids(bids, game.seating, game.rules),
        tricks and read_tricks(tricks, game.seating),
        **parts,
    )


PLAYED, BID = hand("7 5", "7 6"), hand("7 5")
