"""The queue of who has next, and the line-ups that bring its players in.

Each line-up is a new game that is not saved yet. A newcomer takes the seat of whoever leaves, and
whoever leaves goes to the back of the queue.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile

from ..core.errors import ScorekeeperError
from ..core.shape import FEWEST_PLAYERS, Seat, Shape
from ..core.words import fold, listing
from ..game.model import Game
from ..scoring.sheet import Sheet
from .change import Change, Guard, Made, Stored, change_game
from .starting import checked_queue, reseated


def set_waiting(path: Stored, names: Sequence[str], guard: Guard = None) -> Change:
    """Replace the queue with these names, first in line first. No names empties it."""

    def make(game: Game, sheet: Sheet) -> Made:
        queue = checked_queue(names)
        said = f"put {listing(queue)} in the queue" if queue else "emptied the queue"
        return Made(replace(game, waiting=queue), said)

    return change_game(path, guard, make)


def winners_stay(night: Sequence[Sheet]) -> Game:
    """The next game, in which the queue replaces the losers of the night's last, lowest first.

    Where only some of a side can be replaced, or sides are level, whoever has played longest goes.
    """
    last = night[-1]
    winner, seating = last.outcome.winner if last.outcome else None, last.game.current.seating
    if winner is None:
        raise ScorekeeperError("nobody has won this game. Say who sits out.")

    def standing(seat: Seat) -> tuple[bool, int]:
        side = last.sides[seating.shape.side_of(seat)]
        return not side.lost_by, side.score

    losers = [seat for seat in _longest_seated(night) if seating.shape.side_of(seat) != winner]
    if seating.shape.partnerships:  # level pairs leave one pair at a time
        losers.sort(key=seating.shape.side_of)
    return _leaving(last.game, sorted(losers, key=standing)[: len(last.game.waiting)])


def one_rotates_in(night: Sequence[Sheet]) -> Game:
    """The next game, in which the first in line replaces whoever has played longest."""
    game = night[-1].game
    return _leaving(game, _longest_seated(night)[:1] if game.waiting else [])


def sitting_out(game: Game, names: Sequence[str]) -> Game:
    """The next game, without these players or sides. If too few are waiting, the table shrinks."""
    seating, seats = game.current.seating, list[Seat]()
    for who in map(seating.who, names):
        seats += seating.shape.sides[who.side] if who.seat is None else [who.seat]
    return _leaving(game, list(dict.fromkeys(seats)))


def _longest_seated(night: Sequence[Sheet]) -> list[Seat]:
    """The last game's seats, starting with the player who has gone longest without a rest."""
    latest_first = [sheet.game.current.seating for sheet in reversed(night)]
    now = latest_first[0]

    def games_running(seat: Seat) -> int:
        return len(list(takewhile(lambda each: each.is_seated(now.players[seat]), latest_first)))

    return sorted(now.shape.seats, key=games_running, reverse=True)


def _leaving(game: Game, seats: Sequence[Seat]) -> Game:
    """The next game, with these seats given to the queue in this order, or else taken away."""
    now = game.current
    seated = dict(zip(now.shape.seats, now.seating.players, strict=True))
    gone = {seat: seated.pop(seat) for seat in seats}
    # North or W only names a seat, and could not stand for somebody in another one.
    named = [name for seat, name in gone.items() if fold(name) not in seat.spellings]
    queue = [*game.waiting[len(seats) :], *named]
    seated.update(zip(seats, game.waiting, strict=False))
    if len(seated) < FEWEST_PLAYERS:
        raise ScorekeeperError("that leaves too few to play. Name the players instead.")
    changed = reseated(game, _closed_up(seated, now.shape), queue)
    # The deal goes on round the table, whoever now has the dealer's seat.
    return replace(changed, dealer=now.dealer) if len(seated) == now.shape.players else changed


def _closed_up(seated: dict[Seat, str], shape: Shape) -> list[str]:
    """The players clockwise, with no empty seats. Partners stay partners if the sides are even."""
    left = ([seated[seat] for seat in seats if seat in seated] for seats in shape.sides)
    sides = [side for side in left if side]
    if len({len(side) for side in sides}) > 1:
        return [seated[seat] for seat in sorted(seated)]
    return [name for one_of_each in zip(*sides, strict=True) for name in one_of_each]
