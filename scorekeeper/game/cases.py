"""A dispute as data: who is accused of what, what the table has seen, and what came of it.

A case is about one card, which is called the doubted card. It is either a card that did not follow
suit, or a spade that was led. A case holds no verdict: the referee works that out from its facts.
"""

from enum import Enum
from typing import NamedTuple

from ..core.cards import UNKNOWN, Card, Suit
from ..core.seats import Seating
from ..core.shape import Seat
from ..rules.prices import Offence


class State(Enum):
    OPEN = "open"
    TAKEN_BACK = "taken-back"
    PENALISED = "penalised"
    DECLINED = "declined"  # the offence was proven, and the table gave no penalty
    CLEARED = "cleared"
    WITHDRAWN = "withdrawn"


class Evidence(Enum):
    """What is known of the cards that the accused should have played instead."""

    NOTHING_YET = "nothing-yet"
    PLAYED_LATER = "played-later"
    PLAYED_SOMETIME = "played-sometime"  # nobody can say whether before or after the doubted card
    IN_HAND = "in-hand"
    NONE_SINCE = "none-since"  # none is in the hand, and none was played after the doubted card


# The referee says "renege" and "book". A table that has used one of these is answered with it.
OTHER_WORDS = ("revoke", "trick")


class Case(NamedTuple):
    """None stands for something that nobody has said."""

    accused: Seat
    led: Suit | None  # the suit that was not followed; None if the doubted card is a spade lead
    card: Card = UNKNOWN  # the doubted card
    book: int | None = None
    after_first_book: bool = False  # said of a card whose book has no known number
    spades_broken: bool | None = None  # before a spade lead
    evidence: Evidence = Evidence.NOTHING_YET
    shown: Card = UNKNOWN  # the card that was played or held, if the evidence has one
    too_late: bool | None = None  # whether another book has been led since the doubted card
    state: State = State.OPEN
    penalised_for: str = ""  # the reason on its penalty, by which that can be found again
    words: tuple[str, ...] = ()  # those of OTHER_WORDS that the table used

    @property
    def offence(self) -> Offence:
        return Offence.SPADE_LEAD if self.led is None else Offence.REVOKE

    def in_brief(self, seating: Seating) -> str:
        """The doubted play, like `Cat did not follow hearts`."""
        name = seating.players[self.accused]
        if self.led is None:
            return f"{name} led a spade"
        return f"{name} did not follow {self.led.word}s"
