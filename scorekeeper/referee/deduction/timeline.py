"""A record put in order, with its leaders and winners worked out and each gap marked."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...core.cards import Card, Cards, Suit
from ...core.shape import Seat
from .record import Gap, Holding, Record, Spades


class Played(NamedTuple):
    """A trick, or the one card of it that a sentence gives."""

    line: int
    number: int | None
    leader: Seat | None
    seats: tuple[Seat, ...]  # who played each card; empty if nobody says
    cards: tuple[Card, ...]
    led: Suit | None
    could_be: dict[Seat, Cards]  # what each player's card may have been
    winner: Seat | None = None
    best: Card | None = None  # the card that won, or is winning
    due: Sequence[Seat] = ()  # who might rightly have led; empty if anybody
    single: bool = False  # true for a sentence's one card

    def card_of(self, seat: Seat) -> Card | None:
        return self.cards[self.seats.index(seat)] if seat in self.seats else None

    @property
    def out_of_turn(self) -> bool:
        return bool(self.due) and self.leader not in self.due


Step = Played | Gap | Holding | Spades


class Assumed(Enum):
    """What the referee took for granted. The ruling says each of these to the table."""

    STARTS_AT_TRICK_ONE = auto()
    STARTS_LATER = auto()
    FIRST_LEADER = auto()
    NO_LEADER = auto()
    ORDER_IGNORED = auto()
    SAID_AFTER_THE_TRICK = auto()
    SAID_AT_THE_LEAD = auto()
    NOTHING_PLAYED_SINCE = auto()
    NOTHING_PASSED = auto()
    PASSED_AS_MANY = auto()
    ODD_BID = auto()
    UNWRITTEN_LEGAL = auto()
    NO_SPADE_ON_TRICK_ONE = auto()
    NEXT_LEADER_WON = auto()
    TRICKS_BETWEEN = auto()
    DIRECT_PROOF_ONLY = auto()


class Assumption(NamedTuple):
    kind: Assumed
    seat: Seat | None = None
    line: int | None = None


class Winner(NamedTuple):
    """What a trick's forgotten cards could be, given that the next trick's leader won it."""

    step: int
    next_step: int
    could_be: dict[Seat, Cards]


class Timeline(NamedTuple):
    record: Record
    steps: list[Step]
    assumptions: Sequence[Assumption] = ()
    winners: Sequence[Winner] = ()

    def trick(self, step: int) -> Played:
        played = self.steps[step]
        assert isinstance(played, Played)
        return played

    def played(self) -> Iterator[tuple[int, Played]]:
        return ((i, step) for i, step in enumerate(self.steps) if isinstance(step, Played))

    def on_the_table(self, step: int) -> bool:
        """Whether nothing says that another trick has been led since."""
        return not any(isinstance(later, Played | Gap) for later in self.steps[step + 1 :])

    def just_above(self, step: int) -> int | None:
        """The trick before this step, if no gap comes between."""
        moves = (i for i in reversed(range(step)) if isinstance(self.steps[i], Played | Gap))
        above = next(moves, None)
        return above if above is not None and isinstance(self.steps[above], Played) else None

    def yet_to_play(self, step: int, seat: Seat) -> int | None:
        """The step of the trick just above this one, if the player's card is missing from it."""
        above = self.just_above(step)
        if above is None or len(self.trick(above).cards) == self.record.shape.players:
            return None
        return None if seat in self.trick(above).seats else above
