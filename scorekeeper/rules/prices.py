"""What an offence costs."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import assert_never

from ..core.words import count


class PenaltyKind(Enum):
    SET = auto()
    GIVE = auto()  # tricks, to the other side
    LOSE = auto()  # tricks, to nobody
    POINTS = auto()


@dataclass(frozen=True)
class Price:
    kind: PenaltyKind
    amount: int
    written: str | int  # as files and JSON hold it

    def __str__(self) -> str:
        return str(self.written)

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
            case PenaltyKind.POINTS:
                return f"the offenders lose {self.amount} points"
        assert_never(self.kind)


def points_off(points: int) -> Price:
    return Price(PenaltyKind.POINTS, points, points)


SET = Price(PenaltyKind.SET, 0, "set")
NAMED_PRICES = (
    SET,
    Price(PenaltyKind.GIVE, 3, "three-tricks"),
    Price(PenaltyKind.LOSE, 3, "three-to-bid"),
)
