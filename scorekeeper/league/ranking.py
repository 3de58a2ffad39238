"""A league table, of teams or of players, from final scores."""

import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Sequence
from enum import Enum
from functools import lru_cache
from itertools import permutations
from operator import itemgetter
from typing import NamedTuple

from ..core.words import fold
from ..scoring.sheet import Sheet

_BETWEEN_PARTNERS = re.compile(r"[&+/,]|\band\b", re.IGNORECASE)
_FULL_STOP = re.compile(r"(?<=[^\W\d])\.")  # after a letter, so that 2.0 is not 20
_APOSTROPHES = str.maketrans("\u2018\u2019\u02bc`\u00b4", "'" * 5)


class FinalScore(NamedTuple):
    teams: tuple[str, ...]
    scores: tuple[int, ...]
    winner: int | None  # None for a draw

    @property
    def outcomes(self) -> list[str]:
        """Whether each side won, lost or drew. Among three sides or more, only the leaders draw."""
        if self.winner is not None:
            return ["won" if side == self.winner else "lost" for side in range(len(self.teams))]
        if len(self.teams) == 2:
            return ["drawn", "drawn"]
        return ["drawn" if score == max(self.scores) else "lost" for score in self.scores]


class Meetings(NamedTuple):
    """One team's games against another."""

    won: int = 0
    lost: int = 0
    drawn: int = 0


class Merit(Enum):
    """Something by which one team can rank above another."""

    WINS = "wins"
    HEAD_TO_HEAD = "head-to-head"
    DIFFERENCE = "difference"
    POINTS = "points"


USUAL_RANKING = (Merit.WINS, Merit.HEAD_TO_HEAD, Merit.DIFFERENCE)


class Team(NamedTuple):
    name: str
    place: int  # teams that nothing parts share a place
    won: int
    lost: int
    drawn: int
    points_for: int
    points_against: int
    against: dict[str, Meetings]  # by the opponent's name
    parted_by: Merit | None  # why it is below the team above; None if it is top, or level with it

    @property
    def played(self) -> int:
        return self.won + self.lost + self.drawn

    @property
    def difference(self) -> int:
        return self.points_for - self.points_against


def final_score(sheet: Sheet) -> FinalScore:
    """The result of a game, which must be finished."""
    assert sheet.outcome
    names, scores = zip(*((side.name, side.score) for side in sheet.sides), strict=True)
    return FinalScore(names, scores, sheet.outcome.winner)


@lru_cache(maxsize=4096)
def partners(team: str) -> tuple[str, ...]:
    """The players in a name such as "Ann & Cat". Any other name comes back whole."""
    names = tuple(name.strip() for name in _BETWEEN_PARTNERS.split(team))
    return names if all(names) else (team,)


@lru_cache(maxsize=4096)
def team_key(name: str) -> str:
    """What all spellings of one team share: not case, spaces, full stops or partners' order."""
    plain = fold(name.translate(_APOSTROPHES))
    plain = _FULL_STOP.sub("", plain)
    return "&".join(sorted(each.replace(" ", "") for each in partners(plain)))


def _merits(teams: Sequence[Team], merit: Merit) -> list[int]:
    """Each team's figure, where a higher one is better."""
    match merit:
        case Merit.WINS:
            return [2 * team.won + team.drawn for team in teams]
        case Merit.DIFFERENCE:
            return [team.difference for team in teams]
        case Merit.POINTS:
            return [team.points_for for team in teams]
        case Merit.HEAD_TO_HEAD:
            # Unless all have met, this would punish a team for the games that it was given.
            if not all(other.name in team.against for team, other in permutations(teams, 2)):
                return [0] * len(teams)
            met = ([team.against[o.name] for o in teams if o is not team] for team in teams)
            return [sum(games.won - games.lost for games in each) for each in met]


def _ranked(teams: Sequence[Team], ranking: Sequence[Merit], above: Merit | None) -> Iterator[Team]:
    """Teams in order. When a merit parts some, those still level start again among themselves.

    `above` is the merit that parted the first of these teams from the team above it.
    """
    for merit in ranking:
        tiers: dict[int, list[Team]] = defaultdict(list)
        for team, figure in zip(teams, _merits(teams, merit), strict=True):
            tiers[figure].append(team)
        if len(tiers) > 1:
            for index, figure in enumerate(sorted(tiers, reverse=True)):
                yield from _ranked(tiers[figure], ranking, merit if index else above)
            return
    for index, team in enumerate(sorted(teams, key=lambda team: fold(team.name))):
        yield team._replace(parted_by=None if index else above)


class League:
    """Adds final scores up, one at a time, and ranks the teams."""

    def __init__(self) -> None:
        self._names: dict[str, str] = {}  # as first spelled
        self._tallies: dict[str, Counter[str]] = defaultdict(Counter)
        self._met: dict[str, dict[str, Meetings]] = defaultdict(dict)

    def add(self, final: FinalScore, players: Sequence[Sequence[str]] = ()) -> None:
        """Count a game for its teams or, if each side's `players` are given, for each of them."""
        sides = [
            [self._names.setdefault(team_key(name), name) for name in side]
            for side in players or [[team] for team in final.teams]
        ]
        scores, outcomes = final.scores, final.outcomes
        for us, (names, outcome) in enumerate(zip(sides, outcomes, strict=True)):
            for name in names:
                tally = self._tallies[name]
                tally[outcome] += 1
                tally["for"] += scores[us]
                tally["against"] += max(scores[:us] + scores[us + 1 :])
                for them, opponents in enumerate(sides):
                    # Of two sides that lost to a third, neither has beaten the other.
                    if them != us and not outcome == outcomes[them] == "lost":
                        self._meet(name, opponents, outcome)

    def _meet(self, name: str, opponents: Sequence[str], outcome: str) -> None:
        for opponent in opponents:
            won, lost, drawn = self._met[name].get(opponent, (0, 0, 0))
            self._met[name][opponent] = Meetings(
                won + (outcome == "won"), lost + (outcome == "lost"), drawn + (outcome == "drawn")
            )

    def _team(self, name: str) -> Team:
        figures = itemgetter("won", "lost", "drawn", "for", "against")
        won, lost, drawn, scored, conceded = figures(self._tallies[name])
        return Team(name, 0, won, lost, drawn, scored, conceded, self._met[name], None)

    def table(
        self, ranking: Sequence[Merit] = USUAL_RANKING, only: Container[str] | None = None
    ) -> list[Team]:
        """Every team, or `only` those with these keys, best first."""
        teams = [
            self._team(name) for key, name in self._names.items() if only is None or key in only
        ]
        table: list[Team] = []
        for team in _ranked(teams, ranking, None):
            is_level = bool(table) and team.parted_by is None
            place = table[-1].place if is_level else len(table) + 1
            table.append(team._replace(place=place))
        return table
