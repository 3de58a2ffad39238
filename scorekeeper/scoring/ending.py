"""When a game is over, who won, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.words import count, listing
from ..game.model import End
from ..rules.choices import Prize
from ..rules.settings import Rules


class SideTotal(NamedTuple):
    name: str
    players: tuple[str, ...]
    score: int
    bags: int
    sets: int
    sets_running: int


class Outcome(NamedTuple):
    winner: int | None  # None: called off with the leaders level
    reason: str


def leader(sides: Sequence[SideTotal], among: Sequence[int] = ()) -> int | None:
    """The one side that is ahead, of all or of some."""
    among = among or range(len(sides))
    top = max(sides[side].score for side in among)
    leaders = [side for side in among if sides[side].score == top]
    return leaders[0] if len(leaders) == 1 else None


def _loss(side: SideTotal, rules: Rules) -> str | None:
    if rules.set_limit and side.sets >= rules.set_limit:
        return f"{side.name} lost on {count(side.sets, 'set')}"
    if rules.sets_in_a_row and side.sets_running >= rules.sets_in_a_row:
        return f"{side.name} lost on {count(side.sets_running, 'set')} in a row"
    if rules.losing_score is not None and side.score <= rules.losing_score:
        return f"{side.name} fell to {side.score}, and {rules.losing_score} loses"
    return None


def outcome_after(
    number: int, sides: Sequence[SideTotal], boston: int | None, rules: Rules
) -> Outcome | None:
    if boston is not None and rules.boston is Prize.WIN:
        return Outcome(boston, f"a Boston in hand {number}")
    losses = [_loss(side, rules) for side in sides]
    ahead = leader(sides, [side for side, loss in enumerate(losses) if not loss])
    if ahead is None:
        return None
    if any(losses):
        return Outcome(ahead, listing(filter(None, losses)))
    if sides[ahead].score >= rules.winning_score:
        verb = "passed" if rules.must_pass_target else "reached"
        return Outcome(ahead, f"{verb} {rules.target} in hand {number}")
    if rules.hand_limit and number >= rules.hand_limit:
        return Outcome(ahead, f"ahead after {count(number, 'hand')}")
    return None


def called(end: End, sides: Sequence[SideTotal]) -> Outcome:
    winner = leader(sides) if end.winner is None else end.winner
    return Outcome(winner, end.reason or "ended by the table")
