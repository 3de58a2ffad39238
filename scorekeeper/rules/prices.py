"""What an offence costs."""

import re
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import assert_never

from ..core.words import count, hyphenated

MOST_TRICKS = 18


class Offence(StrEnum):
    """The offences that the referee can find. A table may price these and any others."""

    REVOKE = "revoke"
    SPADE_LEAD = "spade-lead"
    FIRST_TRICK_SPADE = "first-trick-spade"
    OUT_OF_TURN = "out-of-turn"
    OPENING_LEAD = "opening-lead"
    EXCHANGE = "exchange"
    BID = "bid"

    def __repr__(self) -> str:
        return repr(self.value)  # the Python API promises a string, so it prints as one


def offence_name(given: str) -> str:
    """The name under which an offence is priced: "Reneging" is "revoke"."""
    name = hyphenated(given)
    return Offence.REVOKE if re.fullmatch("(reneg|renig|revok)(e|ed|es|ing)?", name) else name


class PenaltyKind(Enum):
    SET = auto()
    GIVE = auto()  # the offenders hand tricks to the other side
    LOSE = auto()  # the offenders need more tricks than they bid, and nobody gains any
    LOSE_GAME = auto()
    POINTS = auto()
    WARNING = auto()  # recorded and shown, and costs nothing


@dataclass(frozen=True)
class Price:
    kind: PenaltyKind
    amount: int  # of tricks or points
    written: str | int  # how files and JSON spell the price, such as "give-3" or 30

    def __str__(self) -> str:
        return str(self.written)

    @property
    def outlasts_the_hand(self) -> bool:
        """Whether the penalty may come before the bids, and stands if the hand is thrown in."""
        return self.kind in (PenaltyKind.POINTS, PenaltyKind.LOSE_GAME, PenaltyKind.WARNING)

    @property
    def words(self) -> str:
        tricks = "three tricks" if self.amount == 3 else count(self.amount, "trick")
        match self.kind:
            case PenaltyKind.SET:
                return "the offenders are set"
            case PenaltyKind.GIVE:
                return f"the offenders give up {tricks}"
            case PenaltyKind.LOSE:
                return f"the offenders need {tricks.replace(' ', ' more ')} than they bid"
            case PenaltyKind.LOSE_GAME:
                return "the offenders lose the game"
            case PenaltyKind.POINTS:
                return f"the offenders lose {count(self.amount, 'point')}"
            case PenaltyKind.WARNING:
                return "the offenders are warned, at no cost"
        assert_never(self.kind)


def points_off(points: int) -> Price:
    return Price(PenaltyKind.POINTS, points, points)


SET = Price(PenaltyKind.SET, 0, "set")
_NAMED = (
    SET,
    Price(PenaltyKind.LOSE_GAME, 0, "lose-game"),
    Price(PenaltyKind.WARNING, 0, "warning"),
    Price(PenaltyKind.GIVE, 3, "three-tricks"),
    Price(PenaltyKind.LOSE, 3, "three-to-bid"),
)
_IN_TRICKS = (
    Price(kind, tricks, f"{kind.name.lower()}-{tricks}")
    for kind in (PenaltyKind.GIVE, PenaltyKind.LOSE)
    for tricks in range(1, MOST_TRICKS + 1)
)
PRICES = {str(price): price for price in (*_NAMED, *_IN_TRICKS)}
