"""Count a season: game files and sheets of results, named or found in folders."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..core.errors import Mistake, ScorekeeperError, within
from ..core.limits import MISTAKES_SHOWN
from ..core.words import count, fold, listing, quote
from ..scoring.sheet import Sheet, as_first_named, score_game
from ..storage.file_kinds import file_start, is_game_file
from ..storage.files import label
from ..storage.reader import is_rules_file, load_game
from .careers import Career, Careers, named_players
from .ranking import USUAL_RANKING, FinalScore, League, Merit, Team, final_score, partners
from .repeats import Repeats
from .spellings import near_misses
from .spreadsheets.files import WORKBOOKS, read_spreadsheet
from .spreadsheets.results import Doubt, Results, looks_like_results, parse_results

_CSV = (".csv", ".tsv")
_OUR_REPORTS = ("kind,name,games,", "hand,dealer,side,")
_ANYBODY = ("us", "them", "we", "they")
_SHOWN = 10


class Source(NamedTuple):
    path: Path
    found: bool  # in a folder, where it may be neither a game nor results
    passed_over: str = ""  # why it is not counted, although it seems to hold results


class Season(NamedTuple):
    games: int
    unfinished: int  # how many of those games
    unnamed: int  # how many are not in the teams' table, since their sides have no names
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
        ending = path.suffix.lower()
        if os.path.isdir(path):
            if os.path.realpath(path) not in visited:  # a link may lead back up
                yield from _inside(path, visited)
        elif ending in WORKBOOKS and looks_like_results(file_start(path.with_suffix(".csv"))):
            yield Source(path, True, "it is taken to be the same as the CSV of that name.")
        elif ending in (".toml", *_CSV, *WORKBOOKS):
            yield Source(path, True)
        elif ending == ".numbers" or looks_like_results(file_start(path)):
            yield Source(path, True, "it looks like results. Save it as .xlsx or .csv.")


def find_sources(given: Iterable[Path]) -> list[Source]:
    """Each file once, however many ways it is named."""
    sources = [
        source
        for path in given
        for source in (_inside(path, set()) if os.path.isdir(path) else [Source(path, False)])
    ]
    if not sources:
        raise ScorekeeperError("that folder has no games or results. Name one that has.")
    # A file that is named is counted, even if its folder would pass it over.
    sources.sort(key=lambda source: not source.passed_over)
    return list({os.path.realpath(source.path): source for source in sources}.values())


def _is_spreadsheet(path: Path) -> bool:
    """Tab-separated results are often saved as .txt, and a game can be too."""
    ending = path.suffix.lower()
    return ending in (*_CSV, *WORKBOOKS) or (
        ending != ".toml" and looks_like_results(file_start(path))
    )


def _first_few(names: Sequence[str]) -> str:
    more = [f"{len(names) - _SHOWN} more"] if len(names) > _SHOWN else []
    return listing([*names[:_SHOWN], *more])


def _lines(lines: Sequence[str]) -> str:
    return f"{'lines' if len(lines) > 1 else 'line'} {_first_few(lines)}"


def _repeat_warnings(repeats: Repeats) -> Iterator[str]:
    """One warning for all the whole copies of a file, and one for each sheet that repeats rows."""
    copies: dict[str, list[str]] = defaultdict(list)
    in_rows = []
    for (copy, original), lines in repeats.found.items():
        if lines:
            in_rows.append((f"{copy}, {_lines(lines)}", "" if copy == original else original))
        else:
            copies[original].append(copy)
    places = [*((_first_few(names), original) for original, names in copies.items()), *in_rows]
    for where, original in places[:_SHOWN]:
        also = f", here and in {original}" if original else ""
        yield f"{where}: probably counted twice{also}. If so, delete one."
    if len(places) > _SHOWN:
        yield f"and {len(places) - _SHOWN} more like these, which are shown once these are mended."


class _Count:
    def __init__(self) -> None:
        self.careers, self.league, self.repeats = Careers(), League(), Repeats()
        self.unfinished, self.unlisted, self.has_results = 0, 0, False
        self.results: list[FinalScore] = []
        self.finished: list[tuple[FinalScore, list[list[str]]]] = []  # with each side's players
        self.unnamed: list[FinalScore] = []
        self.line_ups: dict[str, set[str]] = defaultdict(set)  # of the teams called Us or Them
        self.left_out = Counter[str]()
        self.warnings: list[str] = []

    def add(self, source: Source) -> None:
        path, name = source.path, label(source.path)
        if source.passed_over:
            self.left_out["file"] += 1
            self.warnings.append(f"{name} is not counted: {source.passed_over}")
        elif os.path.isdir(path):
            raise ScorekeeperError(f"{name}: this folder cannot be opened. Check its permissions.")
        elif _is_spreadsheet(path):
            self._add_spreadsheet(source, name)
        else:
            try:
                self._add_game(as_first_named(score_game(load_game(path))), name)
            except ScorekeeperError:
                if not (source.found and is_rules_file(path)):
                    raise

    def _add_game(self, sheet: Sheet, name: str) -> None:
        self.careers.add(sheet)
        self.repeats.add_file(name)
        for side in sheet.sides:
            if sheet.game.teams and fold(side.name) in _ANYBODY:
                self.line_ups[fold(side.name)].add(" & ".join(sorted(map(str.title, side.players))))
        if not sheet.finished:
            self.unfinished += bool(sheet.hands)
            return
        final = final_score(sheet)
        players = [named_players(sheet, side.players) or [side.name] for side in sheet.sides]
        self.finished.append((final, players))
        self.repeats.add(final, name)
        if sheet.game.teams:
            self.league.add(final)
        else:
            self.unnamed.append(final)

    def _add_spreadsheet(self, source: Source, name: str) -> None:
        # A folder may hold any CSV, in any encoding. One that is not of results is no mistake.
        other = source.found and source.path.suffix.lower() in _CSV
        if other and not looks_like_results(text := file_start(source.path)):
            sheets = {"": text}
        else:
            with within(name):
                sheets = read_spreadsheet(source.path)
        wanted = [tab for tab, text in sheets.items() if looks_like_results(text)]
        mistakes: list[Mistake] = []
        for tab, text in sheets.items():
            place = f"{name}, sheet {quote(tab)}" if len(sheets) > 1 else name
            if tab in wanted or not (wanted or source.found):
                try:
                    with within(place):
                        self._add_results(parse_results(text), place)
                except ScorekeeperError as error:
                    mistakes += error.mistakes
            elif text.strip() and not text.startswith(_OUR_REPORTS):
                self.warnings.append(f"{place} is not counted: it has no headings of results.")
        if wanted:
            self.repeats.add_file(name)
        if mistakes:
            raise ScorekeeperError(*mistakes)

    def _add_results(self, results: Results, place: str) -> None:
        games, doubts, unread, mistakes = results
        self.has_results = True
        for final, line, day in games:
            self.results.append(final)
            self.league.add(final)
            self.repeats.add(final, place, line, day)
        self.warnings += (f"{place}, {_lines(at)}: {doubt.value}" for doubt, at in doubts.items())
        if unread:
            self.warnings.append(
                f"{place}: nothing is read from {_first_few(list(unread))}. Give each game "
                "a row of its own, and name the Winner where the scores do not tell."
            )
        self.left_out["unplayed game"] += len(doubts.get(Doubt.TO_COME, ()))
        self.left_out["bad row"] += len(mistakes) + len(doubts.get(Doubt.ABOVE, ()))
        if mistakes:
            hidden = len(mistakes) - MISTAKES_SHOWN
            rest = [f"and {count(hidden, 'more bad row')}."] if hidden > 0 else []
            raise ScorekeeperError(*mistakes[:MISTAKES_SHOWN], *rest)

    def teams(self, ranking: Sequence[Merit]) -> list[Team]:
        """A game between sides with no team names counts if the results list one by its players."""
        listed = [each for each in self.unnamed if any(team in self.league for team in each.teams)]
        self.unlisted = len(self.unnamed) - len(listed)
        for final in listed:
            self.league.add(final)
        return self.league.table(ranking)

    def individuals(self, teams: Sequence[Team], ranking: Sequence[Merit]) -> list[Team]:
        """A table of players, if the results name pairs and somebody has had two partners."""
        pairs = [partners(team.name) for team in teams]
        paired = [fold(player) for pair in pairs if len(pair) > 1 for player in pair]
        if not self.results or len(paired) == len(set(paired)):
            return []
        league = League()
        for final in self.results:
            league.add(final, list(map(partners, final.teams)))
        for final, players in self.finished:
            league.add(final, players)
        return league.table(ranking)

    def doubts(self, teams: Sequence[Team]) -> Iterator[str]:
        yield from _repeat_warnings(self.repeats)
        for name, line_ups in self.line_ups.items():
            if len(line_ups) > 1:
                yield (
                    f"{name.title()} counts as one team, but stands for different players: "
                    f"{'; '.join(sorted(line_ups)[:_SHOWN])}. Go by the table of players."
                )
        for rare, usual in islice(near_misses(teams), MISTAKES_SHOWN):
            both = (f"{quote(team.name)} ({count(team.played, 'game')})" for team in (rare, usual))
            yield f"{listing(both)} count as two teams. If they are one, spell them alike."


def count_season(sources: Iterable[Source], ranking: Sequence[Merit] = USUAL_RANKING) -> Season:
    """The standings. Whatever cannot be read is listed, and the rest counts."""
    tally, unreadable = _Count(), {}
    for source in sources:
        rows_left_out = tally.left_out["bad row"]
        try:
            tally.add(source)
        except ScorekeeperError as error:
            unreadable[source.path] = error
            if tally.left_out["bad row"] == rows_left_out:
                tally.left_out["file"] += 1
    teams = tally.teams(ranking)
    individuals = tally.individuals(teams, ranking)
    return Season(
        games=tally.careers.games + len(tally.results),
        unfinished=tally.unfinished,
        unnamed=tally.unlisted,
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
