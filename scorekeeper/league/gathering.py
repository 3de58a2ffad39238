"""Reading a season's files. A file or a row that cannot be read is named, and the rest count."""

import os
from pathlib import Path

from ..core.errors import Mistake, ScorekeeperError, within
from ..core.limits import MISTAKES_SHOWN
from ..core.words import count, quote
from ..scoring.sheet import Sheet, as_first_named, score_game
from ..storage.file_kinds import file_start
from ..storage.files import label
from ..storage.reader import is_rules_file, load_game
from .notices import Notice, Weight
from .results import Origin
from .sources import CSV, Source, is_spreadsheet
from .spreadsheets.files import Tab, read_spreadsheet
from .spreadsheets.reader import (
    SheetOfResults,
    has_headings_of_results,
    has_results_in_another_layout,
    parse_results,
)

_OUR_REPORTS = ("kind,name,games,", "hand,dealer,side,")


def _tabs(source: Source) -> list[Tab]:
    if source.found and source.path.suffix.lower() in CSV:
        # A folder may hold any CSV, in any encoding. One that is not of results is no mistake.
        start = file_start(source.path)
        if start and not has_headings_of_results(start):
            return [Tab("", start)]
    with within(label(source.path)):
        return read_spreadsheet(source.path)


def _origin(path: Path, tab: str = "") -> Origin:
    return Origin(path, tab, os.path.getmtime(path))


class Gathering:
    def __init__(self) -> None:
        self.games: dict[Origin, Sheet] = {}
        self.spreadsheets: dict[Origin, SheetOfResults] = {}
        self.without_results: list[Origin] = []  # such as a roster
        self.unreadable: dict[Path, ScorekeeperError] = {}  # in whole or in part
        self.notices: list[Notice] = []

    def add(self, source: Source) -> None:
        path = source.path
        try:
            if source.passed_over:
                self._leave_out(Origin(path), "it looks like results. Save it as .xlsx or .csv.")
            elif os.path.isdir(path):
                fault = "this folder cannot be opened. Check its permissions."
                raise ScorekeeperError(Mistake(label(path), fault))
            elif is_spreadsheet(path):
                self._add_spreadsheet(source)
            else:
                self._add_game(source)
        except ScorekeeperError as error:
            self._add_mistakes(Origin(path), error.mistakes)

    def _leave_out(self, origin: Origin, why: str) -> None:
        warning = f"{origin.place} is not counted: {why}"
        self.notices.append(Notice(Weight.LEFT_OUT, origin.name, warning))

    def _add_mistakes(self, origin: Origin, mistakes: list[Mistake], brief: str = "") -> None:
        error = self.unreadable.setdefault(origin.path, ScorekeeperError())
        error.mistakes += mistakes
        self.notices.append(Notice(Weight.LEFT_OUT, brief or f"{origin.name}, which is unreadable"))

    def _add_game(self, source: Source) -> None:
        try:
            sheet = as_first_named(score_game(load_game(source.path)))
        except ScorekeeperError:
            if source.found and is_rules_file(source.path):
                return
            raise
        self.games[_origin(source.path)] = sheet

    def _add_spreadsheet(self, source: Source) -> None:
        tabs = _tabs(source)
        wanted = [tab for tab in tabs if has_headings_of_results(tab.text)]
        others: list[tuple[Origin, Tab]] = []
        for tab in tabs:
            origin = _origin(source.path, tab.name if len(tabs) > 1 else "")
            if tab not in wanted:
                others.append((origin, tab))
            elif tab.hidden:
                warning = f"{origin.place} is not counted: it is hidden. Unhide it to count it."
                brief = f"the hidden tab {quote(tab.name)}"
                self.notices.append(Notice(Weight.LEFT_OUT, brief, warning))
            else:
                self._add_results(origin, tab.text)
        if wanted or source.found:
            for origin, tab in others:
                self._pass_over(origin, tab)
            return
        # This file was named, so it was meant to be read. Say why its likeliest tabs cannot be.
        likely = [each for each in others if has_results_in_another_layout(each[1].text)]
        filled = [each for each in others if each[1].text.strip()]
        for origin, tab in likely or filled[:1] or others[:1]:
            self._add_results(origin, tab.text)

    def _pass_over(self, origin: Origin, tab: Tab) -> None:
        if tab.hidden or not tab.text.strip() or tab.text.startswith(_OUR_REPORTS):
            return
        if has_results_in_another_layout(tab.text):
            try:
                parse_results(tab.text, origin)
            except ScorekeeperError as error:
                why, *example = error.mistakes[0].text.splitlines()
                self._leave_out(origin, " ".join([why, " / ".join(map(str.strip, example))]))
            return
        self.without_results.append(origin)
        if not origin.tab:
            warning = f"{origin.place} is not counted: it has no headings of results."
            self.notices.append(Notice(Weight.ASIDE, "", warning))

    def _add_results(self, origin: Origin, text: str) -> None:
        try:
            with within(origin.place):
                self.spreadsheets[origin] = parse_results(text, origin)
        except ScorekeeperError as error:
            self._add_mistakes(origin, error.mistakes)

    def add_bad_rows(self, origin: Origin, bad: list[Mistake]) -> None:
        """Report a sheet's bad rows, once it is known that the sheet is not an outdated copy."""
        shown = [Mistake(f"{origin.place}, {place}", text) for place, text in bad[:MISTAKES_SHOWN]]
        if len(bad) > len(shown):
            shown.append(
                Mistake(origin.place, f"and {count(len(bad) - len(shown), 'more bad row')}.")
            )
        self._add_mistakes(origin, shown, f"{count(len(bad), 'bad row')} in {origin.name}")
