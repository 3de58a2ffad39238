"""The games of an evening: friday.toml, then friday-2.toml, then friday-3.toml."""

import datetime
import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..core.errors import ScorekeeperError
from ..scoring.sheet import Sheet, score_game
from ..storage.file_kinds import is_game_file
from ..storage.reader import load_game
from ..storage.rematch_links import linked_rematch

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


def _named_after(first: Path) -> list[Path]:
    """The first file if it exists, and those that are numbered after it, in order."""
    numbered = []
    for path in _files_beside(first):
        base, _, number = path.stem.rpartition("-")
        if base == first.stem and number.isdecimal() and is_game_file(path):
            numbered.append((int(number), path))
    later = [path for _, path in sorted(numbered)]
    return [first, *later] if os.path.exists(first) else later


def run_of_games(path: Path) -> list[Path]:
    """The files of a game and all its rematches, from first to last."""
    run = _named_after(_first_file(path))
    # The list grows as it is walked, so that a rematch's own rematches are found too.
    for each in run:
        rematch = linked_rematch(each)
        if rematch and rematch not in run:
            run.extend(found for found in _named_after(rematch) if found not in run)
    return run


def _games(paths: Iterable[Path]) -> Iterator[tuple[Path, Sheet]]:
    """Each file that is a readable game, with its sheet. Rules files and bad files are skipped."""
    for path in paths:
        with suppress(ScorekeeperError):
            yield path, score_game(load_game(path))


def _changed_at(path: Path) -> int:
    with suppress(OSError):
        return path.stat().st_mtime_ns
    return 0


def _day_of(sheet: Sheet) -> datetime.date:
    return sheet.game.date or datetime.date.min


def is_over(path: Path) -> bool:
    return any(sheet.finished for _, sheet in _games([path]))


def current_game(path: Path) -> Path:
    """The game of this one's run that the table means when it names none.

    That is the game that was changed last, if it is unfinished. Otherwise it is the latest of the
    run, leaving out any that were begun on an earlier day. A game that cannot be read is never
    passed over, or a command would quietly go to another one.
    """
    run = run_of_games(path)
    if not run:
        return path
    changed_last = max(reversed(run), key=_changed_at)
    later = run[run.index(changed_last) + 1 :]
    if not later:
        return changed_last
    candidate = changed_last
    with suppress(ScorekeeperError):
        sheet = score_game(load_game(changed_last))
        if sheet.finished:
            for candidate in reversed(later):
                if _day_of(score_game(load_game(candidate))) >= _day_of(sheet):
                    return candidate
            return changed_last
    return candidate


def usual_run(default: Path) -> Path:
    """A file of the run that is meant when no game is named.

    It is the default's run. If there is none, and all the folder's games are one run under another
    name, it is that one.
    """
    if run_of_games(default):
        return default
    firsts = {_first_file(path) for path in _files_beside(default) if is_game_file(path)}
    rematches = {linked_rematch(path) for path in _files_beside(default)}
    only = firsts - rematches
    return only.pop() if len(only) == 1 else default


def last_played(beside: Path) -> tuple[Path, Sheet] | None:
    """The game in this folder that changed last."""
    files = filter(os.path.isfile, _files_beside(beside))
    return next(_games(sorted(files, key=_changed_at, reverse=True)), None)


def finished_tonight(path: Path, now: datetime.datetime) -> list[Sheet]:
    """The evening's finished games, in order: this one, and any others dated tonight."""
    tonight = (now - _DAY_ENDS).date()
    return [
        sheet
        for each, sheet in _games(run_of_games(path))
        if sheet.finished and (each == path or _day_of(sheet) >= tonight)
    ]
