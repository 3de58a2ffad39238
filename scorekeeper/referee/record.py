"""A trick record: what people say happened, not yet judged."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..core.cards import Card, Cards, Deck
from ..core.seats import BySide, Seating
from ..core.shape import Seat, Shape
from ..game.bids import Bid
from ..rules.agreement import Agreement


class Trick(NamedTuple):
    line: int
    number: int | None
    leader: Seat | None
    cards: tuple[Card, ...]  # in the order played; may stop short


class Gap(NamedTuple):
    """Any number of tricks, or none, that nobody wrote down."""

    line: int


class Holding(NamedTuple):
    line: int
    seat: Seat
    kind: Literal["some", "no", "only", "side"]  # side: this player or partner has the cards
    cards: Cards


class Spades(NamedTuple):
    line: int
    broken: bool


class Pass(NamedTuple):
    line: int
    seat: Seat | None  # None: `passes: none`, for the whole table
    cards: Cards


class Table(NamedTuple):
    """What the referee knows before the first card."""

    agreement: Agreement
    seating: Seating
    dealer: Seat | None = None
    bids: BySide[Bid] | None = None
    hand_over: bool = False


Entry = Trick | Gap | Holding | Spades | Pass


class Record(NamedTuple):
    table: Table
    deck: Deck
    entries: Sequence[Entry]
    places: Sequence[str]  # for lines that came from options rather than from a file

    @property
    def shape(self) -> Shape:
        return self.table.seating.shape

    def place(self, line: int) -> str:
        return place_of(self.places, line)

    def name(self, seat: Seat) -> str:
        return self.table.seating.players[seat]


def place_of(places: Sequence[str], line: int) -> str:
    return places[line] if places else f"line {line + 1}"
