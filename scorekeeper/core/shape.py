"""The table's shape: its seats, its sides, its deck, and the tricks in a hand."""

from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from .cards import Deck
from .errors import ScorekeeperError


class Seat(IntEnum):
    NORTH = 0
    EAST = 1
    SOUTH = 2
    WEST = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def word(self) -> str:
        return self.name.title()


SEATS = tuple(Seat)
SEAT_NAMES = tuple(seat.word for seat in SEATS)
FULL_TABLE, FEWEST_PLAYERS = len(SEATS), 2
USUAL_TRICKS = 13


@dataclass(frozen=True)
class Shape:
    players: int
    partnerships: bool
    deck: Deck

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= self.players <= FULL_TABLE:
            raise ScorekeeperError(
                f"Spades takes {FEWEST_PLAYERS} to {FULL_TABLE} players, not {self.players}. "
                "Name them clockwise, with commas between."
            )
        if self.partnerships and self.players < FULL_TABLE:
            raise ScorekeeperError(
                f"{self.players} players cannot form partnerships. Set partnerships=false."
            )
        cards = self.deck.cards.bit_count()
        if self.draws and cards < self.players * self.tricks:
            raise ScorekeeperError(f"{cards} cards are too few for two to draw {self.tricks} each.")
        if not self.draws and (spare := cards % self.players):
            raise ScorekeeperError(
                f"{cards} cards do not deal out evenly to {self.players} players. "
                f"Take out {spare}{' more' if self.deck.removed else ''}, with removed_cards."
            )

    @property
    def draws(self) -> bool:
        """Two players draw their hands, and the rest of the deck is never seen."""
        return self.players == FEWEST_PLAYERS

    @cached_property
    def tricks(self) -> int:
        return USUAL_TRICKS if self.draws else self.deck.cards.bit_count() // self.players

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: self.players]

    @cached_property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        step = 2 if self.partnerships else self.players
        return tuple(self.seats[side::step] for side in range(step))

    def side_of(self, seat: Seat) -> int:
        return seat % len(self.sides)

    def partner(self, seat: Seat) -> Seat:
        return self.left_of(seat, len(self.sides))

    def opponent(self, side: int) -> int | None:
        """The other side, where there is just one."""
        return 1 - side if len(self.sides) == 2 else None

    def left_of(self, seat: Seat, places: int = 1) -> Seat:
        return SEATS[(seat + places) % self.players]

    def turn_of(self, seat: Seat, leader: Seat) -> int:
        """How many players come before this one in a trick."""
        return (seat - leader) % self.players

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        return self.seats[seat:] + self.seats[:seat]
