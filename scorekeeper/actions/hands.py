"""Recording, correcting and throwing in hands."""

from pathlib import Path

from ..core.errors import Remedy, ScorekeeperError
from ..game import changes
from ..game.model import Game, Hand
from ..rules.prices import PenaltyKind
from ..scoring.sheet import Sheet
from .change import Change, Guard, Made, change_game, refuse_if_over
from .entries import HandEntry, filled


def record_hand(path: Path, entry: HandEntry, guard: Guard = None) -> Change:
    """Add to the hand that is being played now."""

    def make(game: Game, sheet: Sheet) -> Made:
        refuse_if_over(sheet)
        number, already = game.current.number, game.current.hand.bids
        changed = filled(game, sheet, number, entry)
        rebid = entry.bids and not (entry.tricks or entry.play)
        if already and (rebid or changed.deal(number).hand.bids != already):
            raise ScorekeeperError(
                f"hand {number} is already bid ({game.current.seating.echo(already)}).",
                remedy=Remedy.EDIT_BIDS,
            )
        return Made(changed, f"recorded the {entry.parts} of hand {number}", number)

    return change_game(path, guard, make)


def edit_hand(path: Path, number: int | None, entry: HandEntry, guard: Guard = None) -> Change:
    def make(game: Game, sheet: Sheet) -> Made:
        chosen = game.last_number if number is None else number
        needs_a_hand = entry.bids or entry.tricks or entry.clear_penalties
        if needs_a_hand and game.deal(chosen).hand == Hand():
            raise game.no_such_hand(chosen)
        said = f"changed the {entry.parts} of hand {chosen}"
        return Made(filled(game, sheet, chosen, entry), said, chosen)

    return change_game(path, guard, make)


def insert_hand(path: Path, number: int, entry: HandEntry, guard: Guard = None) -> Change:
    """Put a forgotten hand in, before the one that now has this number."""

    def make(game: Game, sheet: Sheet) -> Made:
        game.deal(number)
        changed = filled(changes.insert_hand(game, number, Hand()), sheet, number, entry)
        if not changed.deal(number).hand.complete:
            raise ScorekeeperError("an inserted hand needs its bids and its tricks.")
        return Made(changed, f"inserted hand {number}", number)

    return change_game(path, guard, make)


def remove_hand(path: Path, number: int, guard: Guard = None) -> Change:
    def make(game: Game, sheet: Sheet) -> Made:
        return Made(changes.remove_hand(game, number), f"removed hand {number}")

    return change_game(path, guard, make)


def thrown_in(game: Game) -> Game:
    """The same player deals again, and a points penalty stands."""
    number, hand = game.current.number, game.current.hand
    points = tuple(each for each in hand.penalties if each.price.kind is PenaltyKind.POINTS)
    return changes.put_hand(game, number, hand._replace(bids=None, play="", penalties=points))


def misdeal(path: Path, sheet: Sheet, guard: Guard = None) -> Change:
    """Throw in the hand in play, of the game that stands as `sheet`."""
    refuse_if_over(sheet)
    said = f"threw in hand {sheet.game.current.number}"
    if thrown_in(sheet.game) == sheet.game:
        return Change(said, sheet, sheet)  # nothing to save, and so nothing to undo
    return change_game(path, guard, lambda game, _: Made(thrown_in(game), said))
