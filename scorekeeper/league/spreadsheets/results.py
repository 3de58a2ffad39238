"""The games in a sheet of results, which has a row for each."""

import re
import sys
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from ...core import limits
from ...core.errors import Mistake, ScorekeeperError, within
from ...core.words import fold, listing, quote, whole_number
from ..ranking import FinalScore, team_key
from .files import csv_rows, text_lines
from .headings import Columns, Labels, find_columns, has_no_bearing, likeness, read_heading

_DELIMITERS = ",;\t"
_TITLE_LINES = 100  # how far down the headings may be
_HEADINGS_SHOWN = 12
_DASHES = str.maketrans(dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "-"))
_WON, _LOST = ("w", "win", "won"), ("l", "loss", "lost", "f", "ff", "forfeit", "forfeited")
_DRAWN = ("draw", "drawn", "tie", "tied", "d", "t")
_BLANK = ("", "-", "n/a", "tbd", "tba")
_VERSUS = ("v", "v.", "vs", "vs.", "versus", "@", "at", "-")
_TOTAL = re.compile(r"(grand |sub-?)?totals?:?")
_STAGE = re.compile(r"((semi|quarter)[- ]?)?finals?|semis|play[- ]?offs?|championship")
_BYE = re.compile(r"\W*bye( week)?\W*", re.IGNORECASE)
# A score is whole, so three digits after a mark are thousands, and zeros are decimals.
_FORMATTED = re.compile(r"([-+]?[1-9]\d{0,2}(?:[,. ']\d{3})+|[-+]?\d+)(?:[.,]00?)?")
_THOUSANDS_OR_DECIMALS = re.compile(r"[-+]?(\d{2,3},|\d+\.)000")
_BEARS_ON_RESULT = re.compile(
    r"\b(forfeit|void|cancel|disqualif|dq\b|replay|penalt|no.show|won\b|wins?\b|winner)"
    r"|([;\t]).*\2.*\2",  # a whole row in one cell, because its delimiter is not the sheet's
    re.IGNORECASE,
)
_DAY = re.compile(r"\d+[-/.]\d+([-/.]\d+)?")


class Doubt(Enum):
    """What there is to say of a row that is not a mistake."""

    TO_COME = "no result yet, so not counted."
    FORFEIT = "counted as a forfeit, since it has no scores. Check that it was one."
    ABOVE = "above the headings, so not counted. Move any game below them."
    REMARK = "this remark is not read. If it changes the result, name the Winner."


class Result(NamedTuple):
    final: FinalScore
    line: int
    day: str | None  # None unless each team reports its own games; empty if there is no date


class Results(NamedTuple):
    games: list[Result]
    doubts: dict[Doubt, list[str]]  # the lines of each, some with a few words of the row
    unread: dict[str, None]  # the columns that were not read but could matter, in order
    mistakes: list[Mistake]


class _HeadingRow(NamedTuple):
    cells: list[str]
    delimiter: str
    line: int


def _heading_row(lines: Sequence[str]) -> _HeadingRow:
    """The first row that gives a layout or, if none does, the one that comes nearest."""
    rows = [
        _HeadingRow(cells, delimiter, line)
        for delimiter in _DELIMITERS
        for line, cells in csv_rows(lines[:_TITLE_LINES], delimiter)
        if cells and any(cells)
    ]
    rows.sort(key=lambda row: (row.line, -len(row.cells)))
    for row in rows:
        with within(f"line {row.line}"):
            if find_columns(row.cells):
                return row
    return max(rows, key=lambda row: likeness(row.cells), default=_HeadingRow([], ",", 1))


def looks_like_results(text: str) -> bool:
    """Whether some row heads two teams and more, even if too little is understood to read it."""
    try:
        cells = _heading_row(text_lines(text)).cells
    except ScorekeeperError:
        return True
    teams = [each for each in map(read_heading, cells) if each and each.noun == "team"]
    labelled = any(each.labels is not Labels.NONE for each in teams)
    return find_columns(cells) is not None or (labelled and likeness(cells) > 2)


@lru_cache(maxsize=4096)
def _plain(cell: str) -> str:
    return re.sub(r"^\((.*)\)$", r"-\1", fold(cell).translate(_DASHES))  # (50) is -50


class _Row(NamedTuple):
    cells: list[str]
    columns: Columns

    def _fault(self, column: int, fault: str) -> ScorekeeperError:
        return ScorekeeperError(f"{self.columns.headings[column]} {fault}")

    def _team(self, column: int) -> str:
        name = " ".join(self.cells[column].split())
        if _plain(name) in ("", "-"):
            raise self._fault(column, "is empty. Name both teams, or write Bye.")
        if len(name) > limits.NAME_LENGTH:
            raise self._fault(column, f"is over {limits.NAME_LENGTH} characters. Shorten it.")
        return sys.intern(name)  # one copy, however many games the team has played

    def _score(self, column: int) -> int | None:
        text, given = _plain(self.cells[column]), self.cells[column]
        if text in (*_BLANK, *_WON, *_LOST, "w/o"):
            return None
        if _THOUSANDS_OR_DECIMALS.fullmatch(text):
            mend = "Write it with no point or comma."
            raise self._fault(column, f"is {quote(given)}: decimals, or thousands? {mend}")
        match = _FORMATTED.fullmatch(text)
        score = whole_number(re.sub("[,. ']", "", match[1])) if match else None
        if score is None or abs(score) > limits.POINTS:
            raise self._fault(column, f"is {quote(given)}. Write the score as a whole number.")
        return score

    def _named(self, teams: tuple[str, ...]) -> set[int | None]:
        """The side that the row names as the winner, or None for a draw. Empty if it names none."""
        if (column := self.columns.winner) is None:
            return set()
        given, labels = self.cells[column], self.columns.labels
        if team_key(given) in (keys := list(map(team_key, teams))):
            return {keys.index(team_key(given))}
        if _plain(given) in _BLANK:
            return set()
        if _plain(given) in _DRAWN:
            return {None}
        if (label := read_heading(given)) and label.labels is labels is not Labels.NONE:
            return {label.side}
        if labels is Labels.REPORTER and _plain(given) in (*_WON, *_LOST):
            return {int(_plain(given) in _LOST)}
        choices = listing([*map(quote, teams), "draw"], "or")
        raise self._fault(column, f"is {quote(given)}. Write {choices}.")

    def final(self) -> FinalScore | None:
        """The game in this row, or None if it is still to come."""
        columns = self.columns
        teams = tuple(map(self._team, columns.teams))
        if team_key(teams[0]) == team_key(teams[1]):
            raise ScorekeeperError(f"{quote(teams[0])} is on both sides. Correct one.")
        scores = tuple(each for each in map(self._score, columns.scores) if each is not None)
        marks = [_plain(self.cells[column]) for column in columns.scores]
        marked = {side for side, mark in enumerate(marks) if mark in _WON}
        marked |= {1 - side for side, mark in enumerate(marks) if mark in _LOST}
        if len(scores) == 1 and not marked:
            blank = next(column for column in columns.scores if self._score(column) is None)
            raise self._fault(blank, "has no score. Give both scores, or W and F for a forfeit.")
        winners = self._named(teams) or {*marked}
        if len(winners) > 1:
            raise ScorekeeperError("it does not give one winner. Mark one W, and the other F or L.")
        first, second = scores if len(scores) == 2 else (0, 0)
        if winners:
            return FinalScore(teams, (first, second), winners.pop())
        if "w/o" in marks:
            raise ScorekeeperError("w/o does not say who won. Write W and F, or name the Winner.")
        ahead = None if first == second else int(second > first)
        return FinalScore(teams, (first, second), ahead) if first or second else None


class _Reading:
    """A sheet as it is read down. Each new row of headings applies to the rows below it."""

    def __init__(self, columns: Columns) -> None:
        self.results = Results([], defaultdict(list), {}, [])
        self._head(columns)

    def _head(self, columns: Columns) -> None:
        self.columns = columns
        self.ours = {*columns.teams, *columns.scores, columns.winner}
        self.harmless = list(map(has_no_bearing, columns.headings))

    def above(self, line: int, cells: list[str]) -> None:
        padded = cells + [""] * len(self.columns.headings)
        is_game = sum(whole_number(cell) is not None for cell in cells) > 1
        with suppress(ScorekeeperError):
            is_game = _Row(padded, self.columns).final() is not None or is_game
        if is_game:
            self.results.doubts[Doubt.ABOVE].append(str(line))

    def below(self, line: int, cells: list[str] | None) -> None:
        if cells is None:
            raise ScorekeeperError('a quote (") is out of place, or never closed. Take it out.')
        # A team may be called Winners, so in a sheet with scores new headings must have them too.
        new = find_columns(cells) if likeness(cells) > (3 if self.columns.scores else 1) else None
        if new and (new.scores or not self.columns.scores):
            return self._head(new)
        width = len(self.columns.headings)
        if any(cells[width:]):
            raise ScorekeeperError(
                "it has more cells than there are headings. Put quotes round a cell with a comma."
            )
        cells = cells[:width] + [""] * (width - len(cells))
        ours = [cell for column, cell in enumerate(cells) if cell and column in self.ours]
        if not any(map(_BYE.fullmatch, ours)):
            self._note_the_rest(line, cells)
            if _names_a_game(ours) and not _is_a_total(cells, ours):
                self._add(line, cells)

    def _note_the_rest(self, line: int, cells: list[str]) -> None:
        for column, cell in enumerate(cells):
            if cell and column not in self.ours and _plain(cell) not in _VERSUS:
                if not self.harmless[column]:
                    self._unread(column)
                elif _BEARS_ON_RESULT.search(cell):
                    self.results.doubts[Doubt.REMARK].append(f"{line} ({quote(cell)})")

    def _unread(self, column: int) -> None:
        heading = self.columns.headings[column]
        self.results.unread[quote(heading) if heading else f"column {column + 1}"] = None

    def _add(self, line: int, cells: list[str]) -> None:
        columns = self.columns
        try:
            final = _Row(cells, columns).final()
        except ScorekeeperError:
            if columns.winner is None or not (columns.is_loose and columns.scores):
                raise
            # Beside scores, a Result column may hold anything, such as "350-200".
            final = _Row(cells, columns._replace(winner=None)).final()
            self._unread(columns.winner)
        if final is None:
            self.results.doubts[Doubt.TO_COME].append(str(line))
            return
        if columns.scores and not any(final.scores):
            first, second = final.teams[::-1] if final.winner else final.teams
            verb = "drew with" if final.winner is None else "beat"
            self.results.doubts[Doubt.FORFEIT].append(f"{line} ({first} {verb} {second})")
        day = None
        if columns.labels is Labels.REPORTER:
            others = (cell for column, cell in enumerate(cells) if column not in self.ours)
            day = next((match[0] for match in map(_DAY.match, others) if match), "")
        self.results.games.append(Result(final, line, day))


def _names_a_game(cells: Sequence[str]) -> bool:
    """Whether a row is more than a caption such as "Week 2", or an empty row's formulas."""
    if len(cells) == 1:
        caption = _plain(cells[0]).rstrip("0123456789: ")
        if has_no_bearing(caption) or _STAGE.fullmatch(caption):
            return False
    return any(_plain(cell) not in (*_BLANK, "0", "false", "draw", "tie") for cell in cells)


def _is_a_total(row: Sequence[str], ours: Sequence[str]) -> bool:
    """Whether a row starts with "Total", and has only figures where the teams and scores go."""
    words = (cell for cell in map(_plain, ours) if not _FORMATTED.fullmatch(cell))
    first = _plain(next(filter(None, row)))
    return bool(_TOTAL.fullmatch(first)) and all(map(_TOTAL.fullmatch, words))


def parse_results(text: str) -> Results:
    """Every game in a sheet. A bad row is listed as a mistake, and the rest still count."""
    lines = text_lines(text)
    head = _heading_row(lines)
    if not (columns := find_columns(head.cells)):
        found = listing([quote(cell) for cell in head.cells if cell][:_HEADINGS_SHOWN])
        fault = f"cannot tell who won from the headings {found}" if found else "it is empty"
        needed = "Results need Team A, Score A, Team B and Score B, or else Winner and Loser."
        raise ScorekeeperError(Mistake(f"line {head.line}", f"{fault}. {needed}"))
    reading = _Reading(columns)
    for line, cells in csv_rows(lines, head.delimiter):
        try:
            if line < head.line:
                reading.above(line, cells or [])
            else:
                reading.below(line, cells)
        except ScorekeeperError as error:
            reading.results.mistakes.append(Mistake(f"line {line}", str(error)))
    return reading.results
