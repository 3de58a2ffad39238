"""Count a season: game files and sheets of results, named or found in folders."""

import os
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..core.errors import Mistake, ScorekeeperError, within
from ..core.limits import MISTAKES_SHOWN
from ..core.words import count, fold, listing, quote
from ..scoring.league import (
    USUAL_RANKING,
    FinalScore,
    League,
    Merit,
    Team,
    final_score,
    partners,
    team_key,
)
from ..scoring.repeats import Repeats
from ..scoring.sheet import Sheet, as_first_named, score_game
from ..scoring.spellings import near_misses
from ..scoring.standings import Career, Careers, named_players
from ..storage.files import label
from ..storage.kinds import glance, is_game_file
from ..storage.reader import is_rules_file, load_game
from ..storage.results import Doubt, Results, looks_like_results, parse_results
from ..storage.spreadsheets import WORKBOOKS, read_spreadsheet

_CSV = (".csv", ".tsv")
_OUR_REPORTS = ("kind,name,games,", "hand,dealer,side,")
_COPY = re.compile(r"^copy of |( ?\(\d+\)|[ _-]+copy( \d+)?)+$", re.IGNORECASE)
_ANYBODY = ("us", "them", "we", "they")
_SHOWN = 10


class Source(NamedTuple):
    path: Path
    found: bool  # in a folder, where it may be neither a game nor results


class Season(NamedTuple):
    games: int
    unfinished: int  # how many of those games
    ranking: Sequence[Merit]
    teams: list[Team]
    individuals: list[Team]  # the players in pairs' results; empty unless partners change
    players: list[Career]
    partnerships: list[Career]
    has_results: bool  # whether any sheet of results was read
    left_out: Counter[str]  # how many of each kind of thing, such as "bad row"
    unreadable: dict[Path, ScorekeeperError]  # in whole or in part
    warnings: list[str]


def _inside(folder: Path, visited: set[str]) -> Iterator[Source]:
    visited.add(os.path.realpath(folder))
    try:
        # Excel keeps a file named ~$... beside a workbook that is open.
        paths = sorted(each for each in folder.iterdir() if not each.name.startswith((".", "~$")))
    except OSError:
        yield Source(folder, True)  # counting it reports that it cannot be opened
        return
    for path in paths:
        if not os.path.isdir(path):
            yield Source(path, True)
        elif os.path.realpath(path) not in visited:  # a link may lead back up
            yield from _inside(path, visited)


def find_sources(given: Iterable[Path]) -> list[Source]:
    """Each file once, however many ways it is named."""
    sources: dict[str, Source] = {}
    for path in given:
        for source in _inside(path, set()) if os.path.isdir(path) else [Source(path, False)]:
            if not source.found or os.path.realpath(source.path) not in sources:
                sources[os.path.realpath(source.path)] = source
    if not any(_is_counted(source) or _holds_results(source.path) for source in sources.values()):
        raise ScorekeeperError(
            "there are no .toml, .csv or .xlsx files in that folder. "
            "Name one with games or results in it."
        )
    return list(sources.values())


def _is_counted(source: Source) -> bool:
    known = source.path.suffix.lower() in (".toml", *_CSV, *WORKBOOKS)
    return known or not source.found or os.path.isdir(source.path)


def _holds_results(path: Path) -> bool:
    ending = path.suffix.lower()
    if ending in (".numbers", *_CSV, *WORKBOOKS):
        return True
    return ending != ".toml" and looks_like_results(glance(path))


def _lines(lines: Sequence[str]) -> str:
    more = [f"{len(lines) - _SHOWN} more"] if len(lines) > _SHOWN else []
    return f"{'lines' if len(lines) > 1 else 'line'} {listing([*lines[:_SHOWN], *more])}"


class _Count:
    def __init__(self) -> None:
        self.careers, self.league, self.repeats = Careers(), League(), Repeats()
        self.unfinished = 0
        self.has_results = False
        self.results: list[FinalScore] = []
        self.finished: list[tuple[FinalScore, list[Sequence[str]]]] = []  # with each side's players
        self.unnamed: list[FinalScore] = []
        self.line_ups: dict[str, set[str]] = defaultdict(set)  # of the teams called Us or Them
        self.originals: dict[Path, str] = {}
        self.twice: dict[tuple[str, str], list[str]] = defaultdict(list)  # by copy and original
        self.left_out = Counter[str]()
        self.warnings: list[str] = []

    def add(self, source: Source) -> None:
        path = source.path
        if reason := _reason_to_pass_over(source):
            self._pass_over(label(path), reason)
        elif not _is_counted(source):
            return
        elif os.path.isdir(path):
            raise ScorekeeperError(Mistake(label(path), "this folder cannot be opened."))
        elif _holds_results(path):
            self._add_spreadsheet(source)
        else:
            try:
                self._add_game(as_first_named(score_game(load_game(path))), path)
            except ScorekeeperError:
                if not (source.found and is_rules_file(path)):
                    self.left_out["file"] += 1
                    raise

    def _pass_over(self, name: str, reason: str) -> None:
        self.left_out["file"] += 1
        self.warnings.append(f"{name} is not counted: {reason}")

    def _note_other(self, place: str, text: str) -> None:
        if text.strip() and not text.startswith(_OUR_REPORTS):
            self.warnings.append(f"{place} is not counted: it has no headings of results.")

    def _note_copy(self, path: Path) -> None:
        """A second download of week.csv is saved as "week (1).csv"."""
        original = self.originals.setdefault(
            path.with_stem(_COPY.sub("", path.stem) or "_"), label(path)
        )
        if original != label(path):
            self.twice.setdefault((label(path), original), [])

    def _add_game(self, sheet: Sheet, path: Path) -> None:
        self.careers.add(sheet)
        self._note_copy(path)
        for side in sheet.sides:
            if sheet.game.teams and fold(side.name) in _ANYBODY:
                self.line_ups[fold(side.name)].add(" & ".join(sorted(side.players)).title())
        if not sheet.finished:
            self.unfinished += bool(sheet.hands)
            return
        final = final_score(sheet)
        players = [named_players(sheet, side.players) or [side.name] for side in sheet.sides]
        self.finished.append((final, list(players)))
        if any(final.scores) and (earlier := self.repeats.earlier(final, label(path))):
            self.twice.setdefault((label(path), earlier[0]), [])
        if sheet.game.teams:
            self.league.add(final)
        elif len(final.teams) == 2 or all(len(side) > 1 for side in players):
            self.unnamed.append(final)

    def _add_spreadsheet(self, source: Source) -> None:
        name = label(source.path)
        found_csv = source.found and source.path.suffix.lower() in _CSV
        if found_csv and not looks_like_results(text := glance(source.path)):
            return self._note_other(name, text)
        try:
            with within(name):
                sheets = read_spreadsheet(source.path)
                wanted = {tab: text for tab, text in sheets.items() if looks_like_results(text)}
        except ScorekeeperError:
            self.left_out["file"] += 1
            raise
        mistakes: list[Mistake] = []
        for tab, text in sheets.items():
            place = f"{name}, sheet {quote(tab)}" if len(sheets) > 1 else name
            if tab in wanted or not (wanted or source.found):
                try:
                    with within(place):
                        self._add_results(parse_results(text), place)
                except ScorekeeperError as error:
                    mistakes += error.mistakes
            else:
                self._note_other(place, text)
        if wanted:
            self._note_copy(source.path)
        if mistakes:
            raise ScorekeeperError(*mistakes)

    def _add_results(self, results: Results, place: str) -> None:
        games, doubts, unread, mistakes = results
        self.has_results = True
        for final, line, day in games:
            self.results.append(final)
            self.league.add(final)
            if earlier := self.repeats.earlier(final, place, line, day):
                like = f" (like line {earlier[1]})" if earlier[1] else ""
                self.twice[place, earlier[0]].append(f"{line}{like}")
        self.warnings += (f"{place}, {_lines(at)}: {doubt.value}" for doubt, at in doubts.items())
        if unread:
            self.warnings.append(
                f"{place}: nothing is read from {listing(islice(unread, _SHOWN))}. Give each game "
                "a row of its own, and name the Winner where the scores do not tell."
            )
        self.left_out["unplayed game"] += len(doubts.get(Doubt.TO_COME, ()))
        self.left_out["row"] += len(mistakes) + len(doubts.get(Doubt.ABOVE, ()))
        if mistakes:
            hidden = len(mistakes) - MISTAKES_SHOWN
            rest = [f"and {count(hidden, 'more bad row')}."] if hidden > 0 else []
            raise ScorekeeperError(*mistakes[:MISTAKES_SHOWN], *rest)

    def teams(self, ranking: Sequence[Merit]) -> list[Team]:
        """A game between sides with no team names counts if the results list one by its players."""
        listed = [each for each in self.unnamed if any(team in self.league for team in each.teams)]
        for final in listed:
            self.league.add(final)
        return self.league.table(ranking)

    def individuals(self, ranking: Sequence[Merit]) -> list[Team]:
        """A table of players, if the results name pairs and somebody has had two partners."""
        pairs = {team_key(team) for final in self.results for team in final.teams}
        appearances = Counter(player for pair in pairs if "&" in pair for player in pair.split("&"))
        if max(appearances.values(), default=0) < 2:
            return []
        league = League()
        for final in self.results:
            league.add(final, list(map(partners, final.teams)))
        for final, players in self.finished:
            league.add(final, players)
        return league.table(ranking)

    def doubts(self, teams: Sequence[Team]) -> Iterator[str]:
        for (copy, original), lines in islice(self.twice.items(), MISTAKES_SHOWN):
            where = f"{copy}, {_lines(lines)}" if lines else copy
            also = "" if copy == original else f", here and in {original}"
            yield f"{where}: probably counted twice{also}. If so, delete one."
        for name, line_ups in self.line_ups.items():
            if len(line_ups) > 1:
                yield (
                    f"{name.title()} counts as one team, but stands for different players: "
                    f"{'; '.join(sorted(line_ups)[:_SHOWN])}. Go by the table of players."
                )
        for rare, usual in islice(near_misses(teams), MISTAKES_SHOWN):
            both = (f"{quote(team.name)} ({count(team.played, 'game')})" for team in (rare, usual))
            yield f"{listing(both)} count as two teams. If they are one, spell them alike."


def _reason_to_pass_over(source: Source) -> str:
    """Why a file that seems to hold results is not counted, if it is not."""
    path, ending = source.path, source.path.suffix.lower()
    if not source.found:
        return ""
    if ending == ".numbers":
        return "export it to Excel or CSV."
    if not _is_counted(source) and _holds_results(path):
        return "it looks like results. To count it, name it, or end its name in .csv."
    exports = [path.with_suffix(each) for each in _CSV] if ending in WORKBOOKS else []
    for export in exports:
        if looks_like_results(glance(export)):
            return f"{export.name} seems to be saved from it. To count the workbook, delete that."
    return ""


def count_season(sources: Iterable[Source], ranking: Sequence[Merit] = USUAL_RANKING) -> Season:
    """The standings. Whatever cannot be read is listed, and the rest counts."""
    tally, unreadable = _Count(), {}
    for source in sources:
        try:
            tally.add(source)
        except ScorekeeperError as error:
            unreadable[source.path] = error
    teams, individuals = tally.teams(ranking), tally.individuals(ranking)
    return Season(
        games=tally.careers.games + len(tally.results),
        unfinished=tally.unfinished,
        ranking=ranking,
        teams=teams,
        individuals=individuals,
        players=tally.careers.players,
        partnerships=tally.careers.partnerships,
        has_results=tally.has_results,
        left_out=+tally.left_out,
        unreadable=unreadable,
        warnings=[*tally.warnings, *tally.doubts(individuals or teams)],
    )


def season_beside(game: Path) -> Season:
    """The games in the same folder as this one. Other files, and folders within, are left alone."""
    paths = {game, *game.parent.glob("*.toml")}
    return count_season(Source(path, False) for path in sorted(paths) if is_game_file(path))
