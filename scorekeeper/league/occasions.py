"""When a game was played, and in which pool or knockout round, as far as its sheet says."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from ..core.words import fold
from .dates import Day

_DAYS_TO_REPORT = 4  # a form may be sent this late, which is still before next week's game


class Round(IntEnum):
    """The kinds of knockout round, in the order in which they are played."""

    UNNAMED = 0  # such as "Playoffs", which may hold every round
    EARLY = 1
    QUARTER_FINAL = 2
    SEMI_FINAL = 3
    CONSOLATION = 4
    FINAL = 5


_KNOCKOUT = r"play ?offs?|knock ?outs?|ko|bracket|elimination|post ?season"
_ROUNDS = {
    Round.EARLY: r"(round of|last) (16|32|64)|last 8|round of 8|wild ?card",
    Round.QUARTER_FINAL: r"quarter ?finals?|quarters|quarter$|qf|1 4 finals?",
    Round.SEMI_FINAL: r"semi ?finals?|semis?|sf|1 2 finals?|final four",
    Round.CONSOLATION: r"(3rd|third|5th|fifth)( 4th)? place( play ?off)?"
    r"|(bronze|consolation|plate)( medal| final)?",
    Round.FINAL: r"(grand |cup |championship )?final|championship|gold medal",
    Round.UNNAMED: rf"({_KNOCKOUT})( bracket)?|finals",
}
_BEFORE_A_ROUND = rf"(the )?(({_KNOCKOUT}) )?"
_AFTER_A_ROUND = r"( (games?|match|matches|rounds?|stage))?( ?\d\d?| [a-d])?"
_POOL = re.compile(r"(pool|group|division|div\.?) \w+|\w+ (pool|group|division)", re.IGNORECASE)
_NOT_A_POOL = {"stage", "stages", "play", "games", "results", "phase", "round", "standings"}


@lru_cache(maxsize=1024)
def knockout_round(name: str) -> Round | None:
    """The kind of round that a name stands for, if the whole name is that of a knockout round."""
    words = " ".join(re.findall(r"[^\W_]+", fold(name)))
    for kind, form in _ROUNDS.items():
        if re.fullmatch(f"{_BEFORE_A_ROUND}({form}){_AFTER_A_ROUND}", words):
            return kind
    return None


def names_a_pool(text: str) -> bool:
    """Whether some text is such as "Pool A" or "North Division"."""
    return bool(_POOL.fullmatch(text)) and not _NOT_A_POOL & set(fold(text).split())


@lru_cache(maxsize=1024)
def pool_key(name: str) -> str:
    """What "Pool A" and "a" share."""
    words = [word for word in fold(name).split() if word not in ("pool", "group", "division")]
    return " ".join(words) or fold(name)


class Occasion(NamedTuple):
    numbers: tuple[tuple[str, str], ...] = ()  # such as ("week", "2") and ("game", "1")
    played: Day | None = None
    sent: Day | None = None  # when a form was sent, which may be days after the game
    pool: str = ""
    knockout: str = ""  # the round's name, as it was written

    @property
    def says_when(self) -> bool:
        return bool(self.numbers or self.played or self.sent)

    def _shared_numbers(self, other: "Occasion") -> list[tuple[str, str]]:
        """Ours and theirs, for each kind of number that both have."""
        theirs = dict(other.numbers)
        return [(number, theirs[kind]) for kind, number in self.numbers if kind in theirs]

    def differs_from(self, other: "Occasion", days_allowed: int = 0) -> bool:
        """Whether the sheets say outright that these are two occasions."""
        if self == other:
            return False
        if any(ours != theirs for ours, theirs in self._shared_numbers(other)):
            return True
        if self.pool and other.pool and pool_key(self.pool) != pool_key(other.pool):
            return True
        if self.played and other.played:
            return self.played.days_from(other.played) > days_allowed
        return False

    def was_sent_apart_from(self, other: "Occasion") -> bool:
        """Whether only the time at which a form was sent says that these are two occasions."""
        if self._shared_numbers(other) or (self.played and other.played):
            return False
        ours, theirs = self.played or self.sent, other.played or other.sent
        return bool(ours and theirs and ours.days_from(theirs) > _DAYS_TO_REPORT)

    def can_be_compared_with(self, other: "Occasion") -> bool:
        """Whether both say when they were, and in the same terms."""
        both_dated = (self.played or self.sent) and (other.played or other.sent)
        return bool(both_dated or self._shared_numbers(other))

    def is_before(self, other: "Occasion") -> bool:
        if self.played and other.played:
            return self.played.is_before(other.played)
        ours, theirs = dict(self.numbers), dict(other.numbers)
        for kind in ("week", "round"):
            if ours.get(kind, "").isdecimal() and theirs.get(kind, "").isdecimal():
                return int(ours[kind]) < int(theirs[kind])
        return False
