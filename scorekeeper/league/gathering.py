"""Reading a season's files. A file or a row that cannot be read is named, and the rest count."""

import os
from pathlib import Path

from ..core.errors import Mistake, ScorekeeperError
from ..core.limits import MISTAKES_SHOWN
from ..core.words import count
from ..scoring.sheet import Sheet, as_first_named, score_game
from ..storage.files import label
from ..storage.reader import is_rules_file, load_game
from .notices import Notice, Weight
from .results import Origin, SheetOfResults
from .sources import Source, is_spreadsheet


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
                why = "it looks like results. Save it as .xlsx or .csv."
                warning = f"{label(path)} is not counted: {why}"
                self.notices.append(Notice(Weight.LEFT_OUT, path.name, warning))
            elif os.path.isdir(path):
                fault = "this folder cannot be opened. Check its permissions."
                raise ScorekeeperError(Mistake(label(path), fault))
            elif is_spreadsheet(path):
                self._add_spreadsheet(source)
            else:
                self._add_game(source)
        except ScorekeeperError as error:
            self._add_mistakes(Origin(path), error.mistakes)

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
        self.games[Origin.of(source.path)] = sheet

    def _add_spreadsheet(self, source: Source) -> None:
        from .spreadsheets.tabs import read_tabs  # game files alone start faster without

        tabs = read_tabs(source.path, is_named=not source.found)
        self.spreadsheets |= tabs.read
        self.without_results += tabs.without_results
        self.notices += tabs.notices
        for origin, mistakes in tabs.unreadable.items():
            self._add_mistakes(origin, mistakes)

    def add_bad_rows(self, origin: Origin, bad: list[Mistake]) -> None:
        """Report a sheet's bad rows, once it is known that the sheet is not an outdated copy."""
        shown = [Mistake(f"{origin.place}, {place}", text) for place, text in bad[:MISTAKES_SHOWN]]
        if len(bad) > len(shown):
            shown.append(
                Mistake(origin.place, f"and {count(len(bad) - len(shown), 'more bad row')}.")
            )
        self._add_mistakes(origin, shown, f"{count(len(bad), 'bad row')} in {origin.name}")
