"""What last happened to a game, found by comparing it with how it stood before."""

from itertools import zip_longest
from typing import NamedTuple

from ..actions.change import Change
from ..core.words import capital
from ..game.model import Game
from ..reports import effects, phrases
from ..rules.wording.in_brief import rule_changes
from ..scoring.sheet import Sheet


class LatestChange(NamedTuple):
    said: str  # empty if the rest of the page says it, as it does of new bids
    hand: int  # whose notes and rulings are news


def _first_hand_changed(before: Game, after: Game) -> int | None:
    pairs = zip_longest(before.hands, after.hands)
    for number, (was, now) in enumerate(pairs, after.first_number):
        if was != now:
            return number
    return None


def _last_hand(sheet: Sheet) -> LatestChange:
    number = sheet.game.last_number
    if not sheet.scored(number):
        return LatestChange("", number)
    result = effects.hand_recorded(Change("", sheet, sheet), number)
    return LatestChange(f"Hand {number}. {result}", number)


def _with_old_score(said: str, before: Sheet, after: Sheet) -> str:
    if [side.score for side in before.sides] == [side.score for side in after.sides]:
        return f"{capital(said)}."
    return f"{capital(said)}. The score was {phrases.totals(before)}."


def _is_same_game(before: Game, after: Game) -> bool:
    return (before.seating.shape, before.first_number) == (after.seating.shape, after.first_number)


def latest_change(before: Sheet | None, after: Sheet) -> LatestChange:
    """With no earlier sheet, as when the page is first opened, the last hand is the news."""
    if before is None or not _is_same_game(before.game, after.game):
        return _last_hand(after)
    was, now = before.game, after.game
    if was.rules != now.rules:
        changes = " ".join(rule_changes(was.rules, now.rules, len(now.players)))
        said = _with_old_score("the rules were changed", before, after)
        return LatestChange(f"{said} {changes}", now.last_number)
    number = _first_hand_changed(was, now)
    if number is None:
        return _last_hand(after)
    if len(now.hands) < len(was.hands):
        said = _with_old_score(f"hand {number} was taken back", before, after)
        return LatestChange(said, now.last_number)
    if before.scored(number) and not after.scored(number):
        said = _with_old_score(f"hand {number} is open again", before, after)
        return LatestChange(said, number)
    if before.scored(number):
        said = _with_old_score(f"hand {number} was changed", before, after)
        return LatestChange(f"{said} {effects.hand_in_brief(now.deal(number))}", number)
    return _last_hand(after)
