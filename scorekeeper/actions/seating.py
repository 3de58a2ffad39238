"""Who is at the table: a new name, or new seats."""

import re
from dataclasses import replace

from ..core.errors import ScorekeeperError
from ..core.words import fold
from ..game.model import Deal, Game, Hand
from ..notation.lines import lines_of
from ..notation.names import check_new_name
from ..scoring.sheet import Sheet
from .change import Change, Guard, Made, Stored, change_game
from .disputes import rule_on_hand
from .starting import reseated


def rename(path: Stored, old: str, new: str, guard: Guard = None) -> Change:
    """A player or a side, in every hand and record."""

    def make(game: Game, sheet: Sheet) -> Made:
        seating = game.current.seating
        who, name = seating.who(old), " ".join(new.split())
        everyone = [each for deal in game.deals for each in deal.seating.players]
        was = next((each for each in everyone if fold(each) == fold(old)), seating.name(who))
        check_new_name(name, who.seat)
        if fold(name) in set(map(fold, everyone)) - {fold(was)}:
            raise ScorekeeperError(f"{name} has played in this game already. Add an initial.")
        changed = _with_name(game, was, name)
        if who.seat is None:
            teams = [name if side == was else side for side in seating.side_names]
            changed = replace(game, teams=tuple(teams))
        pairs = zip(game.deals, changed.deals[: len(game.hands)], strict=False)
        hands = tuple(_records_renamed(game, changed, *pair, was, name) for pair in pairs)
        return Made(replace(changed, hands=hands), f"renamed {was} to {name}")

    return change_game(path, guard, make)


def _with_name(game: Game, old: str, new: str) -> Game:
    def renamed(name: str) -> str:
        return new if name == old else name

    hands = (
        hand._replace(substitutes=tuple((seat, renamed(name)) for seat, name in hand.substitutes))
        for hand in game.hands
    )
    return replace(game, players=tuple(map(renamed, game.players)), hands=tuple(hands))


def _records_renamed(before: Game, after: Game, was: Deal, deal: Deal, old: str, new: str) -> Hand:
    def facts(text: str, game: Game, of: Deal) -> object:
        try:
            return rule_on_hand(lines_of(text), game, of).timeline.steps
        except ScorekeeperError:
            return None

    def renamed(text: str) -> str:
        """A name may also be a card or a verb, so the record must come out the same."""
        name = r"\s+".join(map(re.escape, old.split()))
        meant = facts(text, before, was)
        for where in (rf"(?<!\w){name}(?!\w)", rf"^{name}(?!\w)|(?<!\w){name}(?=\s*:)"):
            tried = re.sub(where, lambda _: new, text, flags=re.IGNORECASE | re.MULTILINE)
            if meant is None or facts(tried, after, deal) == meant:
                return tried
        raise ScorekeeperError(f"that name would change the record of hand {deal.number}.")

    return deal.hand.with_records([renamed(text) for text in deal.hand.records])


def change_seats(path: Stored, players: str, guard: Guard = None) -> Change:
    def make(game: Game, sheet: Sheet) -> Made:
        begun = any(hand._replace(dealer=None, substitutes=()) != Hand() for hand in game.hands)
        if begun or game.start or game.end:
            raise ScorekeeperError(
                "seats and partners change only before the first hand. Start a new game."
            )
        changed = replace(reseated(game, players), date=game.date)
        return Made(changed, f"seated {', '.join(changed.players)}, clockwise")

    return change_game(path, guard, make)
