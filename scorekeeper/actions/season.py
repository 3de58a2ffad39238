"""Count a season: game files and results sheets, named or found in folders."""

import os
from collections.abc import Iterable, Iterator
from itertools import islice, permutations
from pathlib import Path
from typing import NamedTuple

from ..core.errors import ScorekeeperError, within
from ..core.limits import MISTAKES_SHOWN
from ..core.words import count, listing, quote
from ..scoring.league import FinalScore, League, Team
from ..scoring.sheet import Sheet, score_game
from ..scoring.spellings import near_misses
from ..scoring.standings import Career, Careers
from ..storage.files import label
from ..storage.kinds import glance
from ..storage.reader import is_rules_file, load_game
from ..storage.results import looks_like_results, parse_results, read_sheet

_SHEETS = (".csv", ".tsv")
_WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_OUR_REPORTS = ("kind,name,games,", "hand,dealer,side,")
_LINES_SHOWN = 10


class Source(NamedTuple):
    path: Path
    found: bool  # in a folder, where it may be neither a game nor results


class Season(NamedTuple):
    games: int
    unfinished: int  # games between named teams that are not in their table yet
    teams: list[Team]
    players: list[Career]
    partnerships: list[Career]
    has_results: bool  # a results sheet was read
    unreadable: dict[Path, ScorekeeperError]  # in whole or in part
    warnings: list[str]


def _inside(folder: Path, visited: set[str]) -> Iterator[Source]:
    visited.add(os.path.realpath(folder))
    try:
        paths = sorted(each for each in folder.iterdir() if not each.name.startswith("."))
    except OSError:
        yield Source(folder, True)  # to be named as unreadable
        return
    for path in paths:
        if not os.path.isdir(path):
            yield from [Source(path, True)] * (path.suffix.lower() in (".toml", *_SHEETS))
        elif os.path.realpath(path) not in visited:  # a link may lead back up
            yield from _inside(path, visited)


def find_sources(given: Iterable[Path]) -> list[Source]:
    """Each file once, however many ways it is named."""
    sources = {
        os.path.realpath(source.path): source
        for path in given
        for source in (_inside(path, set()) if os.path.isdir(path) else [Source(path, False)])
    }
    if not sources:
        raise ScorekeeperError(
            "there are no .toml or .csv files in that folder. Name one with games or results in it."
        )
    return list(sources.values())


def _is_sheet(path: Path) -> bool:
    """Tab-separated results are often saved as .txt, and so is a game."""
    ending = path.suffix.lower()
    return ending in _SHEETS or (ending != ".toml" and looks_like_results(glance(path)))


def _final_score(sheet: Sheet) -> FinalScore | None:
    if not sheet.outcome or len(sheet.sides) != 2:
        return None
    first, second = sheet.sides
    return FinalScore((first.name, second.name), (first.score, second.score), sheet.outcome.winner)


class _Count:
    def __init__(self) -> None:
        self.careers, self.league = Careers(), League()
        self.results = self.unfinished = 0
        self.has_results = False
        self.unnamed: list[FinalScore] = []
        self.warnings: list[str] = []

    def add(self, source: Source) -> None:
        path = source.path
        with within(label(path)):
            if path.suffix.lower() in _WORKBOOKS:
                raise ScorekeeperError('this is a workbook. Save its sheet as "CSV UTF-8".')
            if os.path.isdir(path):
                raise ScorekeeperError("this folder cannot be opened. Check its permissions.")
            if _is_sheet(path):
                self._add_sheet(source)
                return
        try:
            self._add_game(score_game(load_game(path)))
        except ScorekeeperError:
            if not (source.found and is_rules_file(path)):
                raise

    def _add_game(self, sheet: Sheet) -> None:
        self.careers.add(sheet)
        final = _final_score(sheet)
        if not sheet.game.teams:
            self.unnamed += [final] if final else []
        elif final:
            self.league.add(final)
        else:
            self.unfinished += bool(sheet.hands)

    def _add_sheet(self, source: Source) -> None:
        name = label(source.path)
        if source.found and not looks_like_results(text := glance(source.path)):
            if not text.startswith(_OUR_REPORTS):
                self.warnings.append(f"{name} is not counted: it has no Team A and Team B.")
            return
        finals, unplayed, mistakes = parse_results(read_sheet(source.path))
        self.has_results = True
        self.results += len(finals)
        for final in finals:
            self.league.add(final)
        if unplayed:
            more = [f"{len(unplayed) - _LINES_SHOWN} more"] * (len(unplayed) > _LINES_SHOWN)
            lines = listing([*map(str, unplayed[:_LINES_SHOWN]), *more])
            where = f"line{'s' * (len(unplayed) > 1)} {lines}"
            self.warnings.append(f"{name}, {where}: no result yet, so not counted.")
        if mistakes:
            hidden = len(mistakes) - MISTAKES_SHOWN
            rest = [f"and {count(hidden, 'more bad row')}."] * (hidden > 0)
            raise ScorekeeperError(*mistakes[:MISTAKES_SHOWN], *rest)

    def _as_entered(self, side: str) -> str | None:
        """A side without a team name is its players, whom a results sheet may list either way."""
        spellings = map(" & ".join, permutations(side.split(" & ", 1)))
        return next((name for name in spellings if name in self.league), None)

    def teams(self) -> list[Team]:
        entered = [list(map(self._as_entered, final.teams)) for final in self.unnamed]
        for final, (first, second) in zip(self.unnamed, entered, strict=True):
            if first or second:
                teams = first or final.teams[0], second or final.teams[1]
                self.league.add(final._replace(teams=teams))
        return self.league.table()


def _misspelled(teams: list[Team]) -> Iterator[str]:
    for rare, usual in islice(near_misses(teams), MISTAKES_SHOWN):
        both = (f"{quote(team.name)} ({count(team.played, 'game')})" for team in (rare, usual))
        yield f"{listing(both)} count as two teams. If they are one, spell them alike."


def count_season(sources: Iterable[Source]) -> Season:
    """What cannot be read is named, and the rest counts."""
    tally, unreadable = _Count(), {}
    for source in sources:
        try:
            tally.add(source)
        except ScorekeeperError as error:
            unreadable[source.path] = error
    teams = tally.teams()
    return Season(
        games=tally.careers.games + tally.results,
        unfinished=tally.unfinished,
        teams=teams,
        players=tally.careers.players,
        partnerships=tally.careers.partnerships,
        has_results=tally.has_results,
        unreadable=unreadable,
        warnings=[*tally.warnings, *_misspelled(teams)],
    )
