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
    FIFTH = 4
    SIXTH = 5

    @property
    def letter(self) -> str:
        """How JSON names the seat: N, E, S or W, and then 5 or 6."""
        return self.name[0] if self in COMPASS else str(self + 1)

    @property
    def alias(self) -> str:
        """A short name that may be typed for the seat: N, or "seat 5", since 5 alone is a bid."""
        return self.letter if self in COMPASS else f"seat {self.letter}"

    @property
    def word(self) -> str:
        return self.name.title()

    @property
    def spellings(self) -> tuple[str, ...]:
        """All that may be typed for the seat, in lower case."""
        return (self.alias.lower(), self.word.lower()) if self in COMPASS else (self.alias,)


SEATS = tuple(Seat)
# Only these four seats can be typed as N or North. A player may be called that only in that seat.
COMPASS = SEATS[: Seat.FIFTH]
SEAT_NAMES = tuple(seat.word for seat in COMPASS)
FEWEST_PLAYERS, MOST_PLAYERS = 2, len(SEATS)
FEWEST_WITH_PARTNERS = 4
USUAL_PLAYERS = 4  # two pairs, unless the rules say otherwise
USUAL_TRICKS = 13
PAIR = 2


def sides_of_six(players: int, sides: int | None) -> int | None:
    """`sides` for six players with partners, and otherwise None: only six can pair up two ways."""
    return sides if players == MOST_PLAYERS and sides in (2, 3) else None


@dataclass(frozen=True)
class Shape:
    players: int
    side_size: int  # 1 where everyone plays for themselves
    deck: Deck
    cards_each: int | None = None  # where the table has agreed how many to deal

    def __post_init__(self) -> None:
        if not FEWEST_PLAYERS <= self.players <= MOST_PLAYERS:
            raise ScorekeeperError(
                f"Spades takes {FEWEST_PLAYERS} to {MOST_PLAYERS} players, not {self.players}. "
                "Name them clockwise, with commas between."
            )
        can_pair_up = self.players >= FEWEST_WITH_PARTNERS and self.players % self.side_size == 0
        if self.partnerships and not can_pair_up:
            raise ScorekeeperError(
                f"{self.players} players cannot form partnerships. Set partnerships=false."
            )
        cards = self.deck.cards.bit_count()
        if self.unseen < 0 or not self.tricks:
            mend = "Lower cards_each" if self.cards_each else "Take out fewer"
            raise ScorekeeperError(
                f"{cards} cards are too few for {self.players} players to have "
                f"{self.tricks or 1} each. {mend}."
            )
        # With three or four, cards left over are most likely a slip in removed_cards.
        may_leave_cards = self.draws or self.cards_each or self.players > USUAL_PLAYERS
        if self.unseen and not may_leave_cards:
            raise ScorekeeperError(
                f"{cards} cards do not deal out evenly to {self.players} players. Take out "
                f"{self.unseen}{' more' if self.deck.removed else ''}, with removed_cards."
            )

    @property
    def partnerships(self) -> bool:
        return self.side_size > 1

    @property
    def draws(self) -> bool:
        """Whether the players draw their hands, as two do, in place of being dealt them."""
        return self.players == FEWEST_PLAYERS

    @cached_property
    def tricks(self) -> int:
        usual = USUAL_TRICKS if self.draws else self.deck.cards.bit_count() // self.players
        return self.cards_each or usual

    @property
    def unseen(self) -> int:
        """How many cards of the deck are in nobody's hand."""
        return self.deck.cards.bit_count() - self.players * self.tricks

    @property
    def seats(self) -> tuple[Seat, ...]:
        return SEATS[: self.players]

    @cached_property
    def sides(self) -> tuple[tuple[Seat, ...], ...]:
        """The seats of each side. Partners are evenly spaced round the table."""
        step = self.players // self.side_size
        return tuple(self.seats[side::step] for side in range(step))

    def side_of(self, seat: Seat) -> int:
        return seat % len(self.sides)

    def partner(self, seat: Seat) -> Seat:
        """The other player of a pair. Sides of three are refused the rules that need this."""
        return self.left_of(seat, len(self.sides))

    def opponent(self, side: int) -> int | None:
        """The other side, where there is just one."""
        return 1 - side if len(self.sides) == 2 else None

    def left_of(self, seat: Seat, seats: int = 1) -> Seat:
        return SEATS[(seat + seats) % self.players]

    def turn_of(self, seat: Seat, leader: Seat) -> int:
        """How many players come before this one in a trick."""
        return (seat - leader) % self.players

    def clockwise_from(self, seat: Seat) -> tuple[Seat, ...]:
        return self.seats[seat:] + self.seats[:seat]
