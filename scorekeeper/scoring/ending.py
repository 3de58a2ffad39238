"""When a game is over, who won, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.words import count, listing
from ..game.model import Deal, Game
from ..rules.choices import AtTime, TieAtTime
from ..rules.prices import PenaltyKind
from ..rules.settings import Rules


class SideTotal(NamedTuple):
    name: str
    players: tuple[str, ...]
    score: int
    bags: int
    sets: int
    sets_running: int  # sets in a row, up to the latest hand
    lost_by: str = ""  # a fault that bars the side from winning, such as a lose-game penalty


class Outcome(NamedTuple):
    winner: int | None  # None is a draw: time was called with the leaders level
    reason: str


def leader(sides: Sequence[SideTotal], among: Sequence[int] = ()) -> int | None:
    """The side that is ahead, among all or among those given. None if the leaders are level."""
    among = among or range(len(sides))
    top = max(sides[side].score for side in among)
    leaders = [side for side in among if sides[side].score == top]
    return leaders[0] if len(leaders) == 1 else None


def fatal_fault(deal: Deal, side: int, rules: Rules) -> str:
    """What a side did in this hand that loses the game, if anything."""
    prices = (each.price for each in deal.hand.penalties if each.against.side == side)
    if any(price.kind is PenaltyKind.LOSE_GAME for price in prices):
        return f"lost by penalty in hand {deal.number}"
    taken = deal.hand.taken_by(side)
    if deal.is_first and taken is not None and taken < (rules.first_hand_min_tricks or 0):
        return f"took only {count(taken, 'trick')} in the first hand"
    return ""


def _loss(side: SideTotal, rules: Rules) -> str:
    """Why a side has lost the game, or an empty string if it has not."""
    if side.lost_by:
        return side.lost_by
    if rules.set_limit and side.sets >= rules.set_limit:
        return f"lost on {count(side.sets, 'set')}"
    if rules.sets_in_a_row and side.sets_running >= rules.sets_in_a_row:
        return f"lost on {count(side.sets_running, 'set')} in a row"
    if rules.losing_score is not None and side.score <= rules.losing_score:
        return f"fell to {side.score}, and {rules.losing_score} loses"
    return ""


def has_lost(side: SideTotal, rules: Rules) -> bool:
    return bool(_loss(side, rules))


def by_losses(sides: Sequence[SideTotal], losses: Sequence[str]) -> Outcome | None:
    """The outcome if some side has lost. `losses` has each side's reason, or an empty string.

    The highest side that has not lost wins or, if all have lost, the highest of all. While the
    leaders are level there is no outcome, and the game goes on.
    """
    ahead = leader(sides, [side for side, loss in enumerate(losses) if not loss])
    if ahead is None or not any(losses):
        return None
    pairs = zip(sides, losses, strict=True)
    return Outcome(ahead, listing(f"{side.name} {loss}" for side, loss in pairs if loss))


def outcome_after(
    number: int, sides: Sequence[SideTotal], feats: Sequence[str], rules: Rules
) -> Outcome | None:
    """The end that a scored hand brings, if any.

    `feats` has, for each side, anything that it did in the hand that wins outright.
    """
    for side, feat in enumerate(feats):
        if feat and not sides[side].lost_by:
            return Outcome(side, f"{feat} in hand {number}")
    losses = [_loss(side, rules) for side in sides]
    ahead = leader(sides)
    if any(losses) or ahead is None:
        return by_losses(sides, losses)
    if rules.winning_score and sides[ahead].score >= rules.winning_score:
        verb = "passed" if rules.must_pass_target else "reached"
        return Outcome(ahead, f"{verb} {rules.target} in hand {number}")
    if rules.hand_limit and number >= rules.hand_limit:
        return Outcome(ahead, f"ahead after {count(number, 'hand')}")
    return None


def final_outcome(
    game: Game, sides: Sequence[SideTotal], reached: Outcome | None
) -> Outcome | None:
    """The game's outcome, allowing for any end that the table called.

    `reached` is the outcome that the hands alone gave. It stands unless the table named a winner.
    """
    if game.end is None:
        return reached
    rules, reason = game.rules, game.end.reason or "ended by the table"
    if game.end.winner is not None:
        return Outcome(game.end.winner, reason)
    ahead = leader(sides, [index for index, side in enumerate(sides) if not side.lost_by])
    finishing = rules.when_time_is_called is AtTime.FINISH_HAND and game.current.in_play
    playing_on = rules.tie_at_time is TieAtTime.PLAY_ON and ahead is None
    if reached:
        return reached
    if finishing or playing_on:
        return None
    return Outcome(ahead, reason)
