"""The games of an evening: friday.toml, then friday-2.toml, then friday-3.toml."""

import datetime
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path

from ..core.errors import ScorekeeperError
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import load_game

_DAY_ENDS = datetime.timedelta(hours=6)  # a game after midnight is still Friday's


def _first_file(path: Path) -> Path:
    """The evening's first file: game.toml for game-3.toml.

    In 2026-12-25.toml, 25 is not a game's number. So a number counts only if the first file exists.
    """
    base, _, number = path.stem.rpartition("-")
    counted = number.isdecimal() and base and os.path.exists(path.with_stem(base))
    return path.with_stem(base) if counted else path


def next_path(path: Path) -> Path:
    """The first numbered file of this evening that does not exist yet."""
    first = _first_file(path)
    later = (first.with_stem(f"{first.stem}-{number}") for number in count(2))
    return next(each for each in later if not os.path.exists(each))


def _files_beside(path: Path) -> list[Path]:
    with suppress(OSError):
        return [each for each in path.parent.iterdir() if each.suffix == path.suffix]
    return []


def _numbered_files(first: Path) -> list[Path]:
    """The files that are named after the evening's first, from the highest number down."""
    numbered = {each.stem.removeprefix(f"{first.stem}-"): each for each in _files_beside(first)}
    found = [(int(n), each) for n, each in numbered.items() if n.isdecimal() and n != each.stem]
    return [each for _, each in sorted(found, reverse=True)]


def _games(paths: Iterable[Path]) -> Iterator[tuple[Path, Sheet]]:
    """Each file that is a readable game, with its sheet. Rules files and bad files are skipped."""
    for path in paths:
        with suppress(ScorekeeperError):
            yield path, score_game(load_game(path))


def latest_rematch(path: Path) -> Path | None:
    """The last of the games that were started after this one, finished or not."""
    return next((each for each, _ in _games(rematches(path))), None)


def is_over(path: Path) -> bool:
    return any(sheet.finished for _, sheet in _games([path]))


def to_resume(path: Path) -> Path:
    """The game to go on with: this one or, if it is over or missing, its latest open rematch."""
    if os.path.exists(path) and not is_over(path):
        return path
    return next((each for each, sheet in _games(_numbered_files(path)) if not sheet.finished), path)


def last_played(beside: Path) -> tuple[Path, Sheet] | None:
    """The game in this folder that changed last."""
    files = filter(os.path.isfile, _files_beside(beside))
    return next(_games(sorted(files, key=os.path.getmtime, reverse=True)), None)


def finished_tonight(path: Path, now: datetime.datetime) -> list[Sheet]:
    """The evening's finished games, in order: this one, and any others dated tonight."""
    first, tonight = _first_file(path), (now - _DAY_ENDS).date()
    return [
        sheet
        for each, sheet in _games([first, *reversed(_numbered_files(first))])
        if sheet.finished and (each == path or (sheet.game.date or datetime.date.min) >= tonight)
    ]


def rematches(path: Path) -> list[Path]:
    """The files of the games that come after this one in its evening, the latest first."""
    return list(takewhile(lambda each: each != path, _numbered_files(_first_file(path))))
