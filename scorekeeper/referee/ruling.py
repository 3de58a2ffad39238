"""What the referee says. An infraction is data, not an error."""

from collections import Counter
from typing import NamedTuple

from ..core.shape import Seat
from .tricks import Course, Played


class Finding(NamedTuple):
    kind: str
    trick: int | None
    seat: str
    card: str | None
    text: str  # the evidence; for an open play, what would settle it
    player: str
    rule: str
    correctable: bool = False
    step: int | None = None  # of the trick, in the course
    proof_step: int | None = None  # of the later trick in which the player gave it away
    legal_cards: tuple[str, ...] = ()
    look_for: str = ""  # what in the player's hand would prove an open play illegal
    options: tuple[str, ...] = ()  # the flags that record what was seen


class Group(NamedTuple):
    """The fewest players of whom one must have broken a rule."""

    seats: tuple[Seat, ...]
    findings: tuple[Finding, ...]
    text: str


class Ruling(NamedTuple):
    """A judged record, as `scorekeeper.check` returns it."""

    course: Course
    violations: tuple[Finding, ...]
    open: tuple[Finding, ...]
    group: Group | None
    assumptions: tuple[str, ...]

    @property
    def verdict(self) -> str:
        if self.violations or self.group:
            return "illegal"
        return "undecided" if self.open else "legal"

    @property
    def rules(self) -> str:
        return self.course.record.table.agreement.name

    @property
    def tricks(self) -> list[Played]:
        return [step for step in self.course.steps if isinstance(step, Played)]

    @property
    def winners(self) -> tuple[str | None, ...]:
        return tuple(None if t.winner is None else t.winner.letter for t in self.tricks)

    @property
    def won(self) -> Counter[Seat]:
        """The tricks that each player is known to have taken."""
        return Counter(trick.winner for trick in self.tricks if trick.winner is not None)
