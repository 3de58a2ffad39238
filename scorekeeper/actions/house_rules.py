"""Changing the rules of a game."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.errors import ScorekeeperError
from ..core.words import count
from ..game.model import Game
from ..rules.agreement import Agreement
from ..rules.settings import read_assignment
from ..scoring.sheet import Sheet
from .change import Change, FileOrSheet, Proposal, change_game


def change_rules(source: FileOrSheet, chosen: Agreement | None, settings: Sequence[str]) -> Change:
    """Change a game's rules. `chosen` replaces its named set, and its house rules stay on top."""

    def propose(game: Game, sheet: Sheet) -> Proposal:
        base, amendments = game.agreement, list(map(read_assignment, settings))
        if chosen:
            amendments = [*chosen.house.items(), *amendments]
            base = Agreement(
                chosen.name, base.house, chosen.title or base.title, chosen.notes or base.notes
            )
        agreement = base.amended(amendments).for_players(len(game.players), game.sides)
        teams, sides = game.teams, game.sides
        if agreement.rules.partnerships != game.rules.partnerships:
            if game.hands or game.start or game.end:
                raise ScorekeeperError(
                    "partnerships cannot change once a game has begun. Start a new one."
                )
            teams = sides = None
        changed = replace(game, agreement=agreement, teams=teams, sides=sides)
        was, now = game.seating.shape.tricks, changed.seating.shape.tricks
        if was != now and any(hand.tricks for hand in game.hands):
            raise ScorekeeperError(
                f"that makes a hand {count(now, 'trick')}, but this game has hands of {was}. "
                "Start a new one."
            )
        return Proposal(changed, f"changed the rules to {agreement.in_short}")

    return change_game(source, propose)
