"""Reading a sheet of results from top to bottom: its headings, its captions and its games."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ...core.errors import Mistake, ScorekeeperError, within
from ...core.words import count, quote, whole_number
from ..notices import Notice, Weight, first_few, line_numbers
from ..ranking import FinalScore, team_key
from ..results import Basis, Origin, Result, SheetOfResults
from . import checks, other_layouts
from .captions import Occasions, is_caption
from .cells import BLANK, VERSUS, bears_on_result, is_number, plain, says_forfeit, says_void
from .files import csv_rows, text_lines
from .headings import (
    Columns,
    Labels,
    find_columns,
    has_no_bearing,
    likeness,
    read_heading,
    standings_columns,
)
from .rows import Row

_DELIMITERS = ",;\t"
_TITLE_LINES = 100  # how far down the headings may be
_TOTAL = re.compile(r"(grand |sub-?)?totals?:?", re.IGNORECASE)
_BYE = re.compile(r"\W*bye( week)?\W*", re.IGNORECASE)
_TICKED = ("y", "yes", "x", "true", "1", "\N{CHECK MARK}")
_EMPTY_FORMULAS = {*BLANK, "0", "false", "draw", "tie"}
_SMALLEST_SCORE = 50  # smaller numbers in a column that is not read are taken for bags or nils


class _HeadingRow(NamedTuple):
    cells: list[str]
    delimiter: str
    line: int
    columns: Columns | None = None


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
            if columns := find_columns(row.cells):
                return row._replace(columns=columns)

    def nearness(row: _HeadingRow) -> tuple[bool, int, int]:
        filled = sum(map(bool, row.cells))  # a title fills one cell, or two
        return filled > 1, likeness(row.cells), min(filled, 3)

    return max(rows, key=nearness, default=_HeadingRow([], ",", 1))


def _first_rows(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    return [cells for _, cells in csv_rows(lines[:_TITLE_LINES], delimiter) if cells and any(cells)]


def looks_like_results(text: str) -> bool:
    """Whether some row heads two teams and more, even if too little is understood to read it."""
    try:
        head = _heading_row(text_lines(text))
    except ScorekeeperError:
        return True
    teams = [each for each in map(read_heading, head.cells) if each and each.noun == "team"]
    labelled = any(each.labels is not Labels.NONE for each in teams)
    return head.columns is not None or (labelled and likeness(head.cells) > 2)


def has_headings_of_results(text: str) -> bool:
    """Whether a sheet is meant to be read. One with two columns headed alike is, but cannot be."""
    try:
        return _heading_row(text_lines(text)).columns is not None
    except ScorekeeperError:
        return True


def has_results_in_another_layout(text: str) -> bool:
    """For a sheet with no headings of results: whether leaving it out may lose games."""
    lines = text_lines(text)
    head = _heading_row(lines)
    return other_layouts.may_hold_results(_first_rows(lines, head.delimiter), head.cells)


class _Reader:
    """A sheet as it is read down. Each new row of headings applies to the rows below it."""

    def __init__(self, columns: Columns, origin: Origin) -> None:
        self.origin = origin
        self.occasions = Occasions(origin.tab)
        self.blocks: list[tuple[Columns, list[Result]]] = []  # the rows under each layout
        self.standings: set[int] = set()  # the columns of any table of standings alongside
        self.lines_above: list[int] = []  # of games above the headings
        self.remarks: list[tuple[int, str]] = []
        self.unread: dict[str, bool] = defaultdict(bool)  # by column: whether it may hold results
        self._use(columns)

    def _use(self, columns: Columns) -> None:
        if not self.blocks or columns[1:] != self.columns[1:]:
            self.blocks.append((columns, []))
        self.columns: Columns = columns
        self.ours = {*columns.teams, *columns.scores, columns.winner}
        self.harmless = {i for i, heading in enumerate(columns.headings) if has_no_bearing(heading)}
        self.void_boxes = [
            i for i, heading in enumerate(columns.headings) if says_void(heading.rstrip("?"))
        ]
        self.known = self.ours | self.harmless
        self.occasions.read_headings(columns.headings)

    def _without_standings(self, cells: list[str]) -> list[str]:
        if any(cell for column, cell in enumerate(cells) if column not in self.known):
            found = standings_columns(cells)
            if self.ours.isdisjoint(found):
                self.standings.update(found)
        if not self.standings:
            return cells
        return ["" if column in self.standings else cell for column, cell in enumerate(cells)]

    def _took_caption(self, cells: list[str]) -> bool:
        filled = [cell for cell in cells if cell]
        if not 0 < len(filled) <= 2 or not all(map(is_caption, filled)):
            return False
        names_two_teams = all(any(cells[column : column + 1]) for column in self.columns.teams)
        if names_two_teams and filled[0].split()[0] == filled[-1].split()[0]:  # Table 1 v Table 2
            return False
        self.occasions.read_caption(", ".join(filled))
        return True

    def above_headings(self, line: int, cells: list[str]) -> None:
        cells = self._without_standings(cells)
        if self._took_caption(cells):
            return
        is_game = sum(whole_number(cell) is not None for cell in cells) > 1
        with suppress(ScorekeeperError):
            _, basis = Row(cells + [""] * len(self.columns.headings), self.columns).game()
            is_game = is_game or basis is not Basis.UNPLAYED
        if is_game:
            self.lines_above.append(line)

    def _took_headings(self, cells: list[str]) -> bool:
        # A team may be called Winners, so in a sheet with scores new headings must have them too.
        if likeness(cells) < 2 + len(self.columns.scores):
            return False
        new = find_columns(cells)
        if not new or (self.columns.scores and not new.scores):
            return False
        self._use(new)
        return True

    def below_headings(self, line: int, cells: list[str] | None) -> None:
        if cells is None:
            raise ScorekeeperError('a quote (") is out of place, or never closed. Take it out.')
        cells = self._without_standings(cells)
        if self._took_headings(cells) or self._took_caption(cells):
            return
        width = len(self.columns.headings)
        if len(cells) > width and cells[width]:
            raise ScorekeeperError(
                "it has more cells than there are headings. Put quotes round a cell with a comma."
            )
        cells = cells + [""] * (width - len(cells))
        self.occasions.drop_times(cells)
        ours = [cell for column, cell in enumerate(cells) if cell and column in self.ours]
        if any(map(_BYE.fullmatch, ours)):
            return
        result = None
        if not _EMPTY_FORMULAS.issuperset(map(plain, ours)) and not _is_a_total(cells, ours):
            result = self._result(line, cells)
            self.blocks[-1][1].append(result)
        if not (result and result.void):
            self._note_the_rest(line, cells, result)

    def _void_note(self, cells: list[str]) -> str:
        for column in self.void_boxes:
            if plain(cells[column]) in _TICKED:
                return self.columns.headings[column].rstrip("?")
        teams = [cells[column] for column in self.columns.teams]  # one may be called The Void
        notes = (cell for cell in filter(says_void, cells) if cell not in teams)
        return next(notes, "")

    def _game(self, cells: list[str]) -> tuple[FinalScore, Basis]:
        columns = self.columns
        try:
            return Row(cells, columns).game()
        except ScorekeeperError:
            if columns.winner is None:
                raise
            if columns.winner_is_loose and columns.scores:
                # Beside scores, a Result column may hold anything.
                unread, without = columns.winner, columns._replace(winner=None)
            elif len(columns.scores) == 1 and is_number(cells[columns.scores[0]]):
                # Beside a winner, one Score column may hold only the winner's points.
                unread, without = columns.scores[0], columns._replace(scores=[])
            else:
                raise
            final, basis = Row(cells, without).game()
            if basis is Basis.UNPLAYED:
                raise
        self._mark_unread(unread, may_hold_results=False)
        return final, basis

    def _result(self, line: int, cells: list[str]) -> Result:
        void = self._void_note(cells)
        try:
            final, basis = self._game(cells)
        except ScorekeeperError:
            if not void:
                raise
            final, basis = self._void_game(cells)
        if basis is Basis.NAMED and not any(final.scores):
            notes = (cell for column, cell in enumerate(cells) if column not in self.ours)
            basis = Basis.FORFEIT if any(map(says_forfeit, notes)) else basis
        is_own_report = self.columns.labels is Labels.REPORTER
        return Result(
            final, basis, self.origin, line, self.occasions.of(cells), is_own_report, void
        )

    def _void_game(self, cells: list[str]) -> tuple[FinalScore, Basis]:
        """As much as can be read of a void game, whose Winner or score may be the note itself."""
        if self.columns.scores:
            with suppress(ScorekeeperError):
                return Row(cells, self.columns._replace(winner=None)).game()
        return FinalScore(Row(cells, self.columns).teams(), (0, 0), None), Basis.UNPLAYED

    def _note_the_rest(self, line: int, cells: list[str], result: Result | None) -> None:
        """Keep track of what the row says outside the columns that are read."""
        for column, cell in enumerate(cells):
            if not cell or column in self.ours or plain(cell) in VERSUS:
                continue
            if column not in self.harmless:
                is_a_team = result is not None and team_key(cell) in result.team_keys
                is_a_score = abs(whole_number(cell) or 0) >= _SMALLEST_SCORE
                self._mark_unread(column, is_a_team or is_a_score)
            is_explained = result and result.basis is Basis.FORFEIT and says_forfeit(cell)
            if bears_on_result(cell) and not is_explained:
                self.remarks.append((line, cell))

    def _mark_unread(self, column: int, may_hold_results: bool) -> None:
        heading = "".join(self.columns.headings[column : column + 1])
        self.unread[quote(heading) if heading else f"column {column + 1}"] |= may_hold_results

    def notices(self) -> Iterator[Notice]:
        place, name = self.origin.place, self.origin.name
        if self.lines_above:
            yield Notice(
                Weight.LEFT_OUT,
                f"{count(len(self.lines_above), 'row')} above the headings of {name}",
                f"{place}, {line_numbers(self.lines_above)}: above the headings, so not counted. "
                "Move any game below them.",
            )
        if self.remarks:
            lines = line_numbers(f"{line} ({quote(note)})" for line, note in self.remarks)
            yield Notice(
                Weight.TO_CHECK,
                f"{count(len(self.remarks), 'note')} in {name} that may change a result",
                f"{place}, {lines}: this remark is not read. If it changes the result, name the "
                "Winner, or write Void.",
            )
        if self.unread:
            weighty = [column for column, may_hold in self.unread.items() if may_hold]
            yield Notice(
                Weight.LEFT_OUT if weighty else Weight.ASIDE,
                f"{first_few(weighty)} in {name}" if weighty else "",
                f"{place}: nothing is read from {first_few(list(self.unread))}. Give each game "
                "a row of its own, and name the Winner where the scores do not tell.",
            )


def _is_a_total(row: Sequence[str], ours: Sequence[str]) -> bool:
    """Whether a row starts with "Total", and has only figures where the teams and scores go."""
    if not _TOTAL.fullmatch(next(filter(None, row))):
        return False
    return all(is_number(cell) or _TOTAL.fullmatch(plain(cell)) for cell in ours)


def _checked(reader: _Reader, mistakes: list[Mistake]) -> SheetOfResults:
    notices, void, rows = list(reader.notices()), [], []
    for columns, block in reader.blocks:
        void += [row for row in block if row.void]
        block = [row for row in block if not row.void]
        if columns.scores:
            block, found = checks.without_formula_winners(block)
            notices += found
        block, found = checks.with_scores_in_order(block, columns)
        notices += found
        rows += block
    played = [row for row in rows if row.basis is not Basis.UNPLAYED]
    to_come = [row for row in rows if row.basis is Basis.UNPLAYED]
    results = sorted(played + void, key=lambda row: row.line)
    return SheetOfResults(results, to_come, notices, mistakes)


def parse_results(text: str, origin: Origin) -> SheetOfResults:
    """Every game in a sheet. A bad row is listed as a mistake, and the rest still count."""
    lines = text_lines(text)
    head = _heading_row(lines)
    if not head.columns:
        refusal = other_layouts.refusal(_first_rows(lines, head.delimiter), head.cells)
        raise ScorekeeperError(Mistake(f"line {head.line}", refusal))
    reader, mistakes = _Reader(head.columns, origin), []
    for line, cells in csv_rows(lines, head.delimiter):
        try:
            if line < head.line:
                reader.above_headings(line, cells or [])
            else:
                reader.below_headings(line, cells)
        except ScorekeeperError as error:
            mistakes.append(Mistake(f"line {line}", str(error)))
    return _checked(reader, mistakes)
