"""Keeping the page up to date with the game's file, and moving on to a rematch."""

from contextlib import suppress
from pathlib import Path
from threading import Lock
from time import monotonic, sleep

from ..actions.evenings import is_over, rematches
from ..core.errors import ScorekeeperError
from ..reports.summary import Summary, summarise
from ..scoring.sheet import score_game
from ..storage.reader import load_game
from .live_page import LivePage, live_page

_SEARCH_PAUSE = 0.5  # seconds between searches of the folder for a rematch
_SAVE_PAUSE = 0.2  # seconds in which `play` answers the table, before a new page competes with it


def _stamp(path: Path) -> tuple[object, ...]:
    """A value that changes whenever the file does, found without reading it."""
    with suppress(OSError):
        status = path.stat()
        return path, status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return (path,)


class Watcher:
    def __init__(self, path: Path) -> None:
        self._lock = Lock()
        self._stamp: tuple[object, ...] = ()
        self._summary: Summary | None = None
        self._page = live_page(None)
        self._next_search = 0.0
        self.follow(path)

    def follow(self, path: Path) -> None:
        """Watch this game from now on. No lock is taken, so the table never waits for a phone."""
        self._old_games = set(filter(is_over, rematches(path)))
        self._path = path

    def latest(self) -> LivePage:
        with self._lock:
            self._read_if_changed()
            if self._summary and self._summary.sheet.finished and monotonic() >= self._next_search:
                self._next_search = monotonic() + _SEARCH_PAUSE
                if rematch := self._rematch():
                    self._path = rematch
                    self._read_if_changed()
            return self._page

    def _rematch(self) -> Path | None:
        """The evening's latest game, unless it was already over when the watching began."""
        for path in rematches(self._path):
            with suppress(ScorekeeperError):  # a file with such a name need not be a game
                if path not in self._old_games and load_game(path):
                    return path
        return None

    def _read_if_changed(self) -> None:
        path = self._path
        if (stamp := _stamp(path)) == self._stamp:
            return
        self._stamp = stamp
        sleep(_SAVE_PAUSE)
        try:
            summary = summarise(score_game(load_game(path)))
            self._summary, self._page = summary, live_page(summary)
        except Exception:  # whatever the cause, the old score must not pass for the present one
            trouble = "is missing" if stamp == (path,) else "cannot be read"
            self._page = live_page(self._summary, f"The game's file {trouble}.")
