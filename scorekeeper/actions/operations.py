"""One function a change: lock, load, change, save. No lock is held across a prompt."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import NotAllowedError, ScorekeeperError
from ..game import changes
from ..game.checks import check_game
from ..game.model import End, Game, Hand, Penalty
from ..rules.agreement import Agreement
from ..rules.settings import read_assignment
from ..scoring.sheet import Sheet, score_game
from ..storage.saving import open_game
from .entries import Entry, filled

if TYPE_CHECKING:
    from ..notation.lines import Lines


class Change(NamedTuple):
    said: str
    before: Sheet
    after: Sheet
    number: int | None = None  # of the hand that it touched


class MovedOnError(ScorekeeperError):
    """Another terminal changed what an answer was about."""


# Given the game as it is under the lock, says whether a change still makes sense.
Guard = Callable[[Game], bool] | None
_Made = tuple[Game, str, int | None]


def _change(path: Path, guard: Guard, make: Callable[[Game, Sheet], _Made]) -> Change:
    with open_game(path) as stored:
        if guard and not guard(stored.game):
            raise MovedOnError("it was changed from elsewhere first, so that was not recorded.")
        before = score_game(stored.game)
        game, said, number = make(stored.game, before)
        check_game(game)
        after = score_game(game)
        stored.save(game, said)
    return Change(said, before, after, number)


def _refuse_if_over(sheet: Sheet) -> None:
    if not sheet.outcome:
        return
    if sheet.game.end:
        way = "take back the end with: scorekeeper end --reopen"
    else:
        way = "change the rule that ended it, like: scorekeeper rules --game GAME --set target=700"
    raise NotAllowedError(
        f"the game is over ({sheet.outcome.reason}). To play on, {way}\n"
        "For a rematch: scorekeeper new NEW.toml --from GAME"
    )


def record_hand(path: Path, entry: Entry, guard: Guard = None) -> Change:
    """Add to the hand that is being played now."""

    def make(game: Game, sheet: Sheet) -> _Made:
        _refuse_if_over(sheet)
        number, already = game.current.number, game.current.hand.bids
        changed = filled(game, sheet, number, entry)
        rebid = entry.bids and not (entry.tricks or entry.play)
        if already and (rebid or changed.deal(number).hand.bids != already):
            raise NotAllowedError(
                f"hand {number} is already bid ({game.current.seating.echo(already)}). "
                f"Give its tricks, or correct it with: scorekeeper edit --hand {number} --bids ..."
            )
        return changed, f"recorded the {entry.parts} of hand {number}", number

    return _change(path, guard, make)


def attach_play(path: Path, play: "Lines", guard: Guard = None) -> Change:
    """Keep a dispute with the hand in play, which stays open for its penalty and its tricks."""
    from . import disputes

    def make(game: Game, sheet: Sheet) -> _Made:
        deal = game.current
        if not sheet.in_play:
            raise NotAllowedError("no hand is in play to save this with. Record its bids first.")
        disputes.rule_on_hand(play, game, deal)
        hand = deal.hand._replace(play=disputes.replacing(deal.hand.play, play))
        said = f"saved a trick record with hand {deal.number}"
        return changes.put_hand(game, deal.number, hand), said, deal.number

    return _change(path, guard, make)


def edit_hand(path: Path, number: int | None, entry: Entry, guard: Guard = None) -> Change:
    def make(game: Game, sheet: Sheet) -> _Made:
        chosen = game.last_number if number is None else number
        if game.deal(chosen).hand == Hand() and (
            entry.bids or entry.tricks or entry.clear_penalties
        ):
            raise game.no_such_hand(chosen)
        return (
            filled(game, sheet, chosen, entry),
            f"changed the {entry.parts} of hand {chosen}",
            chosen,
        )

    return _change(path, guard, make)


def insert_hand(path: Path, number: int, entry: Entry) -> Change:
    """Put a forgotten hand in, before the one that now has this number."""

    def make(game: Game, sheet: Sheet) -> _Made:
        game.deal(number)
        changed = filled(changes.insert_hand(game, number, Hand()), sheet, number, entry)
        if not changed.deal(number).hand.complete:
            raise NotAllowedError("an inserted hand needs its --bids and --tricks.")
        return changed, f"inserted hand {number}", number

    return _change(path, None, make)


def remove_hand(path: Path, number: int, guard: Guard = None) -> Change:
    return _change(
        path,
        guard,
        lambda game, _: (changes.remove_hand(game, number), f"removed hand {number}", None),
    )


def misdeal(path: Path, guard: Guard = None) -> Change:
    """Throw in the hand in play. The same player deals again, and a points penalty stands."""

    def make(game: Game, sheet: Sheet) -> _Made:
        number, hand = game.current.number, game.current.hand
        points = tuple(each for each in hand.penalties if isinstance(each.kind, int))
        thrown_in = hand._replace(bids=None, play="", penalties=points)
        return changes.put_hand(game, number, thrown_in), f"threw in hand {number}", None

    return _change(path, guard, make)


def add_penalty(
    path: Path,
    against: str,
    kind: str | int | None,
    reason: str,
    number: int | None,
    guard: Guard = None,
) -> Change:
    def make(game: Game, sheet: Sheet) -> _Made:
        if number is None and not sheet.in_play:
            raise NotAllowedError(
                f"no hand is bid and waiting for its tricks. "
                f"Say which, like --hand {game.last_number}."
            )
        deal = game.current if number is None else game.deal(number)
        if not (deal.in_play or deal.hand.complete):
            raise NotAllowedError(f"hand {deal.number} is not bid yet. Record its bids first.")
        penalty = Penalty(
            deal.seating.who(against),
            kind or game.rules.revoke_penalty,
            reason.replace("\r\n", "\n"),
        )
        hand = deal.hand._replace(penalties=(*deal.hand.penalties, penalty))
        said = f"penalised {deal.seating.name(penalty.against)} in hand {deal.number}"
        return changes.put_hand(game, deal.number, hand), said, deal.number

    return _change(path, guard, make)


def change_rules(path: Path, chosen: Agreement | None, settings: Sequence[str]) -> Change:
    """`chosen` replaces the named set. The table's house rules stay on top of it."""

    def make(game: Game, sheet: Sheet) -> _Made:
        base = game.agreement
        if chosen:
            base = Agreement(chosen.name, {**base.house, **chosen.house})
        agreement = base.amended(map(read_assignment, settings))
        teams = game.teams
        if agreement.rules.partnerships != game.rules.partnerships:
            if game.hands or game.start or game.end:
                raise NotAllowedError(
                    "partnerships cannot change once a game has begun. Start a new one."
                )
            teams = None
        return (
            replace(game, agreement=agreement, teams=teams),
            f"changed the rules to {agreement}",
            None,
        )

    return _change(path, None, make)


def end_game(path: Path, winner: str | None, reason: str | None) -> Change:
    def make(game: Game, sheet: Sheet) -> _Made:
        _refuse_if_over(sheet)
        side = None if winner is None else game.current.seating.who(winner).side
        why = reason or ("time called" if side is None else "awarded by the table")
        return replace(game, end=End(side, why.replace("\r\n", "\n"))), "ended the game", None

    return _change(path, None, make)


def reopen_game(path: Path) -> Change:
    def make(game: Game, sheet: Sheet) -> _Made:
        if not game.end:
            raise NotAllowedError("nobody called this game off, so there is no end to take back.")
        return replace(game, end=None), "took back the end of the game", None

    return _change(path, None, make)


def undo(path: Path, guard: Guard = None) -> Change:
    with open_game(path) as stored:
        if guard and not guard(stored.game):
            raise MovedOnError("it was changed from elsewhere first, so nothing was undone.")
        said, game = stored.undo()
        return Change(f"undone: {said}", score_game(stored.game), score_game(game))
