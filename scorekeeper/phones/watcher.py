"""Keeping the page up to date with the game's file, and moving on to a rematch."""

from pathlib import Path
from threading import Lock
from time import monotonic, sleep

from ..actions.evenings import current_game, run_of_games
from ..reports.summary import Summary, summarise
from ..scoring.sheet import score_game
from ..storage.files import stamp
from ..storage.reader import load_game
from .live_page import LivePage, live_page

_SEARCH_PAUSE = 0.5  # seconds between searches of the folder for a rematch
_SAVE_PAUSE = 0.2  # seconds in which `play` answers the table, before a new page competes with it


class Watcher:
    """Shows the game that it is given until any game of that run changes, then the current one."""

    def __init__(self, path: Path) -> None:
        self._lock = Lock()
        self._stamp: object = None
        self._summary: Summary | None = None
        self._page = live_page(None)
        self._next_search = 0.0
        self.follow(path)

    def follow(self, path: Path) -> None:
        """Watch this game from now on. No lock is taken, so the table never waits for a phone."""
        self._first = self._path = path
        self._run_stamps = self._stamps_of_the_run()

    def latest(self) -> LivePage:
        with self._lock:
            if monotonic() >= self._next_search:
                self._next_search = monotonic() + _SEARCH_PAUSE
                self._move_to_the_current_game()
            self._read_if_changed()
            return self._page

    def _stamps_of_the_run(self) -> dict[Path, object]:
        return {path: stamp(path) for path in run_of_games(self._first)}

    def _move_to_the_current_game(self) -> None:
        stamps = self._stamps_of_the_run()
        if stamps != self._run_stamps:
            self._run_stamps = stamps
            self._path = current_game(self._first)

    def _read_if_changed(self) -> None:
        path = self._path
        now = stamp(path)
        if (path, now) == self._stamp:
            return
        self._stamp = path, now
        sleep(_SAVE_PAUSE)
        try:
            summary = summarise(score_game(load_game(path)))
            self._summary, self._page = summary, live_page(summary)
        except Exception:  # whatever the cause, the old score must not pass for the present one
            trouble = "cannot be read" if now else "is missing"
            self._page = live_page(self._summary, f"The game's file {trouble}.")
