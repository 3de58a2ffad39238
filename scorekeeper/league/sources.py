"""Finding a season's files: those that are named, and those in the folders that are named."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..storage.file_kinds import file_start
from .spreadsheets import CSV, WORKBOOKS


class Source(NamedTuple):
    path: Path
    found: bool  # in a folder, where it may be neither a game nor results
    passed_over: bool = False  # it seems to hold results, but its ending does not say so


def _holds_results(path: Path) -> bool:
    from .spreadsheets.reader import looks_like_results  # game files alone start faster without

    return looks_like_results(file_start(path))


def _inside(folder: Path, visited: set[str]) -> Iterator[Source]:
    visited.add(os.path.realpath(folder))
    try:
        # Excel keeps a file named ~$... beside a workbook that is open.
        paths = sorted(each for each in folder.iterdir() if not each.name.startswith((".", "~$")))
    except OSError:
        yield Source(folder, True)  # reading it reports that it cannot be opened
        return
    for path in paths:
        ending = path.suffix.lower()
        if os.path.isdir(path):
            if os.path.realpath(path) not in visited:  # a link may lead back up
                yield from _inside(path, visited)
        elif ending in (".toml", *CSV, *WORKBOOKS):
            yield Source(path, True)
        elif ending == ".numbers" or _holds_results(path):
            yield Source(path, True, passed_over=True)


def find_sources(given: Iterable[Path]) -> list[Source]:
    """Each file once, however many ways it is named."""
    sources: list[Source] = []
    for path in given:
        if os.path.isdir(path):
            sources += _inside(path, set())
        else:
            sources.append(Source(path, False))
    if not sources:
        raise ScorekeeperError("that folder has no games or results. Name one that has.")
    # The later of two wins below, so a file that is named counts even if its folder passes it over.
    sources.sort(key=lambda source: not source.passed_over)
    return list({os.path.realpath(source.path): source for source in sources}.values())


def is_spreadsheet(path: Path) -> bool:
    ending = path.suffix.lower()
    if ending in (*CSV, *WORKBOOKS):
        return True
    # Tab-separated results are often saved as .txt, and a game can be too.
    return ending != ".toml" and _holds_results(path)
