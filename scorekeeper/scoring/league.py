"""A league table of named teams, from final scores."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ..core.words import fold


class FinalScore(NamedTuple):
    teams: tuple[str, str]
    scores: tuple[int, int]
    winner: int | None  # None: a draw


class Meetings(NamedTuple):
    """One team's games against another."""

    won: int = 0
    lost: int = 0
    drawn: int = 0


class Tiebreak(Enum):
    HEAD_TO_HEAD = "head-to-head"
    DIFFERENCE = "difference"
    LEVEL = "level"


class Team(NamedTuple):
    name: str
    place: int  # shared by teams that nothing parts
    won: int
    lost: int
    drawn: int
    points_for: int
    points_against: int
    against: dict[str, Meetings]  # by the opponent's name
    tiebreak: Tiebreak | None  # with the team above, where their wins are equal

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against


@lru_cache(maxsize=4096)
def team_key(name: str) -> str:
    """Spellings that differ only in case or spaces are one team."""
    return fold(name).replace(" ", "")


def _tiers(teams: Sequence[Team], merit: Callable[[Team], int]) -> list[list[Team]]:
    return [list(tier) for _, tier in groupby(sorted(teams, key=merit, reverse=True), merit)]


def _untied(teams: Sequence[Team], from_above: Tiebreak | None) -> Iterator[Team]:
    """Order teams with equal wins. Those still level start again, among themselves."""
    level = {team.name for team in teams}

    def head_to_head(team: Team) -> int:
        return sum(met.won - met.lost for name, met in team.against.items() if name in level)

    for tiebreak, merit in (
        (Tiebreak.HEAD_TO_HEAD, head_to_head),
        (Tiebreak.DIFFERENCE, lambda team: team.difference),
    ):
        if len(tiers := _tiers(teams, merit)) > 1:
            for index, tier in enumerate(tiers):
                yield from _untied(tier, tiebreak if index else from_above)
            return
    for index, team in enumerate(sorted(teams, key=lambda team: fold(team.name))):
        yield team._replace(tiebreak=Tiebreak.LEVEL if index else from_above)


class League:
    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # as first spelled
        self._for, self._against = Counter[str](), Counter[str]()
        self._met: dict[str, dict[str, Meetings]] = defaultdict(dict)

    def __contains__(self, name: str) -> bool:
        return team_key(name) in self._names

    def add(self, final: FinalScore) -> None:
        names = [self._names.setdefault(team_key(name), name) for name in final.teams]
        for us, them in ((0, 1), (1, 0)):
            name, opponent = names[us], names[them]
            self._for[name] += final.scores[us]
            self._against[name] += final.scores[them]
            won, lost, drawn = self._met[name].get(opponent, (0, 0, 0))
            self._met[name][opponent] = Meetings(
                won + (final.winner == us),
                lost + (final.winner == them),
                drawn + (final.winner is None),
            )

    def _team(self, name: str) -> Team:
        met = self._met[name]
        won, lost, drawn = map(sum, zip(*met.values(), strict=True))
        return Team(name, 0, won, lost, drawn, self._for[name], self._against[name], met, None)

    def table(self) -> list[Team]:
        """Best first: by wins, a draw counting half, then head-to-head, then difference."""
        tiers = _tiers(list(map(self._team, self._met)), lambda team: 2 * team.won + team.drawn)
        table: list[Team] = []
        for team in (team for tier in tiers for team in _untied(tier, None)):
            place = table[-1].place if team.tiebreak is Tiebreak.LEVEL else len(table) + 1
            table.append(team._replace(place=place))
        return table
