"""A result: one row's or one game file's account of a game. A game may have several."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from pathlib import Path
from typing import NamedTuple

from ..core.errors import Mistake
from ..core.words import quote
from ..scoring.sheet import Sheet
from ..storage.files import label
from .notices import Notice, first_few
from .occasions import Occasion
from .ranking import FinalScore, team_key

_MOST_GAMES_IN_A_MATCH = 3  # a score up to this, as in 2-1, counts games and not points


@dataclass(frozen=True, eq=False)
class Origin:
    """A game file, a CSV file, or one tab of a workbook."""

    path: Path
    tab: str = ""  # empty unless the workbook has several
    saved: float = 0  # when the file was last changed

    @classmethod
    def of(cls, path: Path, tab: str = "") -> "Origin":
        return cls(path, tab, path.stat().st_mtime)

    def _with_tab(self, file: str) -> str:
        return f"{file}, sheet {quote(self.tab)}" if self.tab else file

    @property
    def place(self) -> str:
        """For the organiser, who has to find it."""
        return self._with_tab(label(self.path))

    @property
    def name(self) -> str:
        """For a page that is sent round, which should not show the organiser's folders."""
        return f"{self.path.name} ({self.tab})" if self.tab else self.path.name


def names_by_file(origins: Iterable[Origin]) -> list[str]:
    """Names for a page, with each workbook named once: "league.xlsx (Week 1 and Week 2)"."""
    tabs: dict[Path, list[str]] = defaultdict(list)
    for origin in origins:
        tabs[origin.path].append(origin.tab)
    return [Origin(path, first_few(names)).name for path, names in tabs.items()]


class Basis(Enum):
    """What says who won."""

    SCORES = auto()
    NAMED = auto()  # the Winner column, or a game file
    FORFEIT = auto()
    UNPLAYED = auto()  # nothing does yet


def _are_telling(scores: Iterable[int]) -> bool:
    """Whether another game is unlikely to have these scores, as it might have 2-1 or 500-0."""
    sizes = sorted(map(abs, scores))
    is_nominal = sizes[0] == 0 and sizes[-1] % 50 == 0
    return sizes[-1] > _MOST_GAMES_IN_A_MATCH and not is_nominal


@dataclass(slots=True, eq=False)
class Result:
    final: FinalScore
    basis: Basis
    origin: Origin
    line: int = 0
    occasion: Occasion = Occasion()
    is_own_report: bool = False  # the first team sent it, as under Your team and Opposing team
    void: str = ""  # the note that says that the game does not count
    sheet: Sheet | None = None  # the whole game, if this is from a game file
    # The rest are worked out once, since a result is compared with many others.
    team_keys: tuple[str, ...] = field(init=False)
    winner_key: str | None = field(init=False)
    # Each team's key and score, in an order that does not depend on who wrote them.
    scores_by_team: tuple[tuple[str, int], ...] = field(init=False)
    has_telling_scores: bool = field(init=False)

    def __post_init__(self) -> None:
        teams, scores, winner = self.final
        self.team_keys = tuple(map(team_key, teams))
        self.winner_key = None if winner is None else self.team_keys[winner]
        self.scores_by_team = tuple(sorted(zip(self.team_keys, scores, strict=True)))
        self.has_telling_scores = _are_telling(scores)

    @property
    def place(self) -> str:
        return f"{self.origin.place}, line {self.line}" if self.line else self.origin.place

    @property
    def fixture(self) -> str:
        """Such as "Aces v Kings"."""
        return " v ".join(self.final.teams)

    @property
    def in_words(self) -> str:
        """Such as "Aces 512, Kings 340", with the winner if the scores do not show it."""
        teams, scores, winner = self.final
        verdict = "a draw" if winner is None else f"won by {teams[winner]}"
        if not any(scores):
            return f"{self.fixture}, {verdict}"
        figures = ", ".join(f"{team} {score}" for team, score in zip(teams, scores, strict=True))
        if winner is None or scores[winner] > min(scores):
            return figures
        return f"{figures}, {verdict}"

    def with_scores(self, *scores: int) -> "Result":
        return replace(self, final=self.final._replace(scores=scores))


class SheetOfResults(NamedTuple):
    results: list[Result]  # void games are among them, since they cancel any other report
    to_come: list[Result]
    notices: list[Notice]
    mistakes: list[Mistake]
