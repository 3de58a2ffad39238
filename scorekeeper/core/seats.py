"""Who sits where, and who plays with whom."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeVar

from .errors import NotAllowedError, UnreadableError
from .words import fold, listing, quote, suggest

Seat = int
SEAT_LETTERS = "NESW"
SEAT_NAMES = ("North", "East", "South", "West")

T = TypeVar("T")
# For each side, either one value for the side or one for each of its players.
BySide = tuple[tuple[T, ...], ...]


class Who(NamedTuple):
    """A player, or a whole side where `seat` is None."""

    side: int
    seat: Seat | None


@dataclass(frozen=True)
class Seating:
    players: tuple[str, ...]
    side_names: tuple[str, ...]
    # Names of players since replaced still stand for their seats.
    former: tuple[tuple[str, Seat], ...] = ()

    @classmethod
    def of(
        cls, players: Sequence[str], partnerships: bool, teams: Sequence[str] | None = None
    ) -> "Seating":
        if len(players) == 3 and partnerships:
            raise NotAllowedError("three players cannot form partnerships. Use the solo rules.")
        if len(players) not in (3, 4):
            raise NotAllowedError(
                f"Spades takes 4 players (or 3, solo), not {len(players)}. "
                "Name them clockwise, with commas between."
            )
        if not partnerships:
            if teams:
                raise NotAllowedError("there are no teams without partnerships. Leave them out.")
            return cls(tuple(players), tuple(players))
        if teams is not None and len(teams) != 2:
            raise NotAllowedError(f"there are 2 teams, not {len(teams)}. Name both: Us, Them.")
        return cls(tuple(players), tuple(teams or (" & ".join(players[i::2]) for i in (0, 1))))

    @property
    def partnerships(self) -> bool:
        return len(self.side_names) < len(self.players)

    @property
    def tricks(self) -> int:
        """The number of tricks in a hand."""
        return 52 // len(self.players)

    @cached_property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        step = len(self.side_names)
        return tuple(tuple(range(side, len(self.players), step)) for side in range(step))

    def side_of(self, seat: Seat) -> int:
        return seat % len(self.side_names)

    def left_of(self, seat: Seat) -> Seat:
        return (seat + 1) % len(self.players)

    def clockwise_from(self, seat: Seat) -> list[Seat]:
        return [(seat + i) % len(self.players) for i in range(len(self.players))]

    def name(self, who: Who) -> str:
        return self.side_names[who.side] if who.seat is None else self.players[who.seat]

    def player(self, seat: Seat) -> Who:
        return Who(self.side_of(seat), seat)

    @cached_property
    def seats_by_name(self) -> dict[str, Seat]:
        seats = range(len(self.players))
        return {
            **{fold(SEAT_LETTERS[seat]): seat for seat in seats},
            **{fold(SEAT_NAMES[seat]): seat for seat in seats},
            **{fold(name): seat for name, seat in self.former},
            **{fold(name): seat for seat, name in enumerate(self.players)},
        }

    def seat(self, name: str) -> Seat:
        seat = self.seats_by_name.get(fold(name))
        if seat is None:
            raise UnreadableError(f"{quote(name)} is not a player. {suggest(name, self.players)}")
        return seat

    def who(self, name: str) -> Who:
        folded = fold(name)
        sides = [fold(side) for side in self.side_names] if self.partnerships else []
        if folded in sides:
            return Who(sides.index(folded), None)
        if folded in self.seats_by_name:
            return self.player(self.seats_by_name[folded])
        known = dict.fromkeys(self.players + self.side_names)
        raise UnreadableError(f"{quote(name)} is not a player or a side. {suggest(name, known)}")

    def substituted(self, substitutes: Iterable[tuple[Seat, str]]) -> "Seating":
        players, former = list(self.players), dict(self.former)
        for seat, name in substitutes:
            former[players[seat]] = seat
            players[seat] = name
        return replace(self, players=tuple(players), former=tuple(former.items()))

    def arrange(self, values: Iterable[tuple[Who, T]]) -> BySide[T]:
        """Sort values into sides, each given once: as a whole, or player by player."""
        given: dict[Who, T] = {}
        for who, value in values:
            if who in given:
                raise UnreadableError(f"{self.name(who)} is given twice. Keep one.")
            given[who] = value
        arranged = []
        for side, seats in enumerate(self.sides):
            whole, members = Who(side, None), [Who(side, seat) for seat in seats]
            missing = [self.name(who) for who in members if who not in given]
            if whole in given and len(missing) < len(members):
                raise UnreadableError(
                    f"{self.name(whole)} is given both as a side and by player. Keep one."
                )
            if whole not in given and missing:
                raise UnreadableError(f"nothing is given for {listing(missing)}. Add it.")
            arranged.append(tuple(given[who] for who in ([whole] if whole in given else members)))
        return tuple(arranged)

    def owners(self, values: BySide[T]) -> list[tuple[Who, T]]:
        """Each value with the player or side that it belongs to, as a table would list them."""
        owned: list[tuple[Who, T]] = []
        for side, (seats, own) in enumerate(zip(self.sides, values, strict=True)):
            whose = seats if len(own) == len(seats) else (None,)
            owned += [(Who(side, seat), value) for seat, value in zip(whose, own, strict=True)]
        by_player = len(owned) == len(self.players)
        return sorted(owned, key=lambda pair: pair[0].seat or 0) if by_player else owned

    def by_seat(self, values: BySide[T] | None) -> dict[Seat, T]:
        """Only the values that were recorded for a single player."""
        owned = self.owners(values) if values else []
        return {who.seat: value for who, value in owned if who.seat is not None}

    def echo(self, values: BySide[T]) -> str:
        return ", ".join(f"{self.name(who)} {value}" for who, value in self.owners(values))
