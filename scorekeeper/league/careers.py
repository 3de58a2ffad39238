"""Careers over many games, by player and by partnership."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..core.shape import SEAT_NAMES
from ..core.words import fold
from ..scoring.sheet import Sheet
from .ranking import final_score, team_key


class Career(NamedTuple):
    """A player's or a partnership's record.

    Points, contracts and bags are the whole side's, over the hands that they sat in on.
    """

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
    losses: int = 0

    @property
    def points_per_hand(self) -> float:
        return round(self.points / self.hands, 1) if self.hands else 0.0


def named_players(sheet: Sheet, seated: Sequence[str]) -> list[str]:
    """Those who have names of their own. "North" is somebody else in each named team."""
    nameless = SEAT_NAMES if sheet.game.teams and sheet.game.players == SEAT_NAMES else ()
    return [name for name in seated if name not in nameless]


class _Entrant(NamedTuple):
    """One player, a partnership, or a team whose players have no names."""

    players: tuple[str, ...]
    team: str = ""


class Careers:
    """Adds games up, one at a time. Each name is shown as it was first spelt."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}
        self._teams: dict[str, str] = {}
        self._tallies: dict[_Entrant, Counter[str]] = {}
        self._sat_with: dict[str, set[str]] = defaultdict(set)

    def have_met(self, player: str, other: str) -> bool:
        """Whether two names were ever in one game, and so are surely two people."""
        return fold(other) in self._sat_with[fold(player)]

    def _entrants(self, sheet: Sheet, side: int, seated: Sequence[str]) -> list[_Entrant]:
        """Whose careers a side adds to: each of its players', and their partnership's."""
        players = named_players(sheet, seated)
        for name in players:
            self._names.setdefault(fold(name), name)
        keys = tuple(sorted(map(fold, players)))
        alone = [_Entrant((key,)) for key in keys]
        if len(players) < len(seated):
            team = sheet.sides[side].name
            return [*alone, _Entrant((), self._teams.setdefault(team_key(team), team))]
        return [*alone, _Entrant(keys)] if len(keys) > 1 else alone

    def add(self, sheet: Sheet) -> None:
        if not (sheet.hands or sheet.finished):
            return
        played_on: dict[_Entrant, int] = {}  # the side that each was last on
        if not sheet.hands:  # a forfeit
            for index, total in enumerate(sheet.sides):
                played_on |= dict.fromkeys(self._entrants(sheet, index, total.players), index)
        for hand in sheet.hands:
            seating = hand.deal.seating
            for index, side in enumerate(hand.sides):
                result = side.result
                for key in self._entrants(sheet, index, seating.members(index)):
                    played_on[key] = index
                    nils = [
                        n.made for n in result.nils if key.team or fold(n.player) in key.players
                    ]
                    self._tallies.setdefault(key, Counter()).update(
                        hands=1,
                        points=side.points,
                        contracts=int(result.made is not None),
                        contracts_made=int(result.made is True),
                        nils=len(nils),
                        nils_made=sum(nils),
                        bags=result.new_bags,
                    )
        everybody = {player for entrant in played_on for player in entrant.players}
        for player in everybody:
            self._sat_with[player] |= everybody
        outcomes = final_score(sheet).outcomes if sheet.finished else []
        for key, index in played_on.items():
            outcome = outcomes[index] if outcomes else None
            self._tallies.setdefault(key, Counter()).update(
                games=1, wins=int(outcome == "won"), losses=int(outcome == "lost")
            )

    def _ranked(self, alone: bool) -> list[Career]:
        careers = [
            Career(key.team or " & ".join(self._names[name] for name in key.players), **tally)
            for key, tally in self._tallies.items()
            if (len(key.players) == 1) == alone
        ]
        return sorted(
            careers, key=lambda each: (-each.wins, -each.points_per_hand, fold(each.name))
        )

    @property
    def players(self) -> list[Career]:
        return self._ranked(alone=True)

    @property
    def partnerships(self) -> list[Career]:
        return self._ranked(alone=False)
