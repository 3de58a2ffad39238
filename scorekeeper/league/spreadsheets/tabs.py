"""Which of a file's tabs count, which are left out, and which hold no results."""

from dataclasses import dataclass, field
from pathlib import Path

from ...core.errors import Mistake, ScorekeeperError, within
from ...core.words import quote
from ...storage.file_kinds import file_start
from ...storage.files import label
from ..notices import Notice, Weight
from ..results import Origin, SheetOfResults
from . import CSV
from .files import Tab, read_spreadsheet
from .reader import has_headings_of_results, has_results_in_another_layout, parse_results

_OUR_REPORTS = ("kind,name,games,", "hand,dealer,side,")


@dataclass
class Tabs:
    read: dict[Origin, SheetOfResults] = field(default_factory=dict)
    unreadable: dict[Origin, list[Mistake]] = field(default_factory=dict)
    without_results: list[Origin] = field(default_factory=list)  # such as a roster
    notices: list[Notice] = field(default_factory=list)

    def add(self, origin: Origin, tab: Tab) -> None:
        try:
            with within(origin.place):
                self.read[origin] = parse_results(tab.text, origin)
        except ScorekeeperError as error:
            self.unreadable[origin] = error.mistakes

    def note(self, weight: Weight, origin: Origin, brief: str, why: str) -> None:
        self.notices.append(Notice(weight, brief, f"{origin.place} is not counted: {why}"))

    def pass_over(self, origin: Origin, tab: Tab) -> None:
        if tab.hidden or not tab.text.strip() or tab.text.startswith(_OUR_REPORTS):
            return
        if has_results_in_another_layout(tab.text):
            try:
                parse_results(tab.text, origin)
            except ScorekeeperError as refusal:
                why, *example = map(str.strip, refusal.mistakes[0].text.splitlines())
                self.note(Weight.LEFT_OUT, origin, origin.name, f"{why} {' / '.join(example)}")
            return
        self.without_results.append(origin)
        if not origin.tab:
            self.note(Weight.ASIDE, origin, "", "it has no headings of results.")


def _tabs_in(path: Path, is_named: bool) -> dict[Origin, Tab]:
    if not is_named and path.suffix.lower() in CSV:
        # A folder may hold any CSV, in any encoding. One that is not of results is no mistake.
        start = file_start(path)
        if start and not has_headings_of_results(start):
            return {Origin.of(path): Tab("", start)}
    with within(label(path)):
        tabs = read_spreadsheet(path)
    return {Origin.of(path, tab.name if len(tabs) > 1 else ""): tab for tab in tabs}


def read_tabs(path: Path, is_named: bool) -> Tabs:
    """`is_named` is false for a file that was only found in a folder."""
    tabs, found = Tabs(), _tabs_in(path, is_named)
    wanted = {origin for origin, tab in found.items() if has_headings_of_results(tab.text)}
    if is_named and not wanted:
        # The file was meant to be read, so say why its likeliest tabs cannot be.
        likely = [each for each, tab in found.items() if has_results_in_another_layout(tab.text)]
        fullest = sorted(found, key=lambda origin: -len(found[origin].text))[:1]
        for origin in likely or fullest:
            tabs.add(origin, found[origin])
        return tabs
    for origin, tab in found.items():
        if origin not in wanted:
            tabs.pass_over(origin, tab)
        elif tab.hidden:
            brief = f"the hidden tab {quote(tab.name)}"
            tabs.note(Weight.LEFT_OUT, origin, brief, "it is hidden. Unhide it to count it.")
        else:
            tabs.add(origin, tab)
    return tabs
