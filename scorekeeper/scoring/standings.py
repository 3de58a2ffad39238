"""Standings over many games, by player and by partnership."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..core.words import fold
from .sheet import Sheet


class Career(NamedTuple):
    """Points, contracts and bags are the side's, in the hands for which one was seated."""

    name: str
    games: int = 0
    wins: int = 0
    hands: int = 0
    points: int = 0
    contracts: int = 0
    contracts_made: int = 0
    nils: int = 0
    nils_made: int = 0
    bags: int = 0

    @property
    def points_per_hand(self) -> float:
        return round(self.points / self.hands, 1) if self.hands else 0.0

    @property
    def figures(self) -> dict[str, object]:
        return self._asdict() | {"points_per_hand": self.points_per_hand}


class Standings:
    def __init__(self) -> None:
        self.games = 0
        self._names: dict[str, str] = {}
        self._tallies: dict[tuple[str, ...], Counter[str]] = {}

    def _entrants(self, players: Sequence[str]) -> list[tuple[str, ...]]:
        """Each player, and the pair. A name is the same player in any case and any seat."""
        for name in players:
            self._names.setdefault(fold(name), name)
        keys = sorted(map(fold, players))
        return [(key,) for key in keys] + ([tuple(keys)] if len(keys) > 1 else [])

    def add(self, sheet: Sheet) -> None:
        if not (sheet.hands or sheet.finished):
            return
        self.games += 1
        winner = sheet.outcome.winner if sheet.outcome else None
        played_on = (
            {key: i for i, side in enumerate(sheet.sides) for key in self._entrants(side.players)}
            if not sheet.hands
            else {}
        )
        for hand in sheet.hands:
            seating = hand.deal.seating
            for index, side in enumerate(hand.sides):
                result = side.result
                for key in self._entrants(seating.members(index)):
                    played_on[key] = index
                    nils = [nil.made for nil in result.nils if fold(nil.player) in key]
                    self._tallies.setdefault(key, Counter()).update(
                        hands=1,
                        points=side.points,
                        contracts=int(result.made is not None),
                        contracts_made=int(result.made is True),
                        nils=len(nils),
                        nils_made=sum(nils),
                        bags=result.new_bags,
                    )
        for key, index in played_on.items():
            self._tallies.setdefault(key, Counter()).update(games=1, wins=int(index == winner))

    def _ranked(self, size: int) -> list[Career]:
        careers = [
            Career(" & ".join(self._names[name] for name in key), **tally)
            for key, tally in self._tallies.items()
            if len(key) == size
        ]
        return sorted(
            careers, key=lambda each: (-each.wins, -each.points_per_hand, fold(each.name))
        )

    @property
    def players(self) -> list[Career]:
        return self._ranked(1)

    @property
    def partnerships(self) -> list[Career]:
        return self._ranked(2)
