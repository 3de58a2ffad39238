"""Create a game file, or open one under its lock to save a change or undo one."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..core.errors import Remedy, SaveError, ScorekeeperError, within
from ..game.checks import check_game
from ..game.model import Game
from .document import Document, document_of
from .editor import edited
from .files import (
    check_file,
    check_size,
    check_writable,
    decode,
    label,
    os_errors_reported,
    read_bytes,
    replace_file,
    sidecar,
)
from .history import History
from .locks import locked
from .reader import parse_game


@contextmanager
def _unsaved() -> Iterator[None]:
    """Raise any error as a SaveError: the fault is the file's, and not in what the user typed."""
    try:
        yield
    except ScorekeeperError as error:
        raise SaveError(*error.mistakes, remedy=error.remedy) from error


def _verified(text: str, game: Game) -> bytes:
    """The bytes to save, once they are known to read back as exactly this game."""
    try:
        with _unsaved():
            data = check_size(text.encode())
    except UnicodeEncodeError:
        raise SaveError("some of that text is not valid Unicode. Type it again.") from None
    try:
        same = parse_game(text) == game
    except ScorekeeperError:
        same = False
    if not same:
        raise SaveError(
            "the change would not read back as meant, so it was not saved. Make it in an editor."
        )
    return data


def check_can_save(path: Path) -> None:
    """Raise an error if no game could be saved at this path, before anybody types one in."""
    with within(label(path)), locked(path):
        pass


def create_game(path: Path, game: Game) -> None:
    with within(label(path)):
        check_game(game)
        data = _verified(edited("", Document({}, {}, []), document_of(game)), game)
        with locked(path):
            if os.path.exists(path):
                raise ScorekeeperError(
                    "it already exists, and is never overwritten. Choose another name."
                )
            with os_errors_reported("remove the hidden files of an earlier game by this name"):
                for ending in ("undo", "draft", "next"):
                    sidecar(path, ending).unlink(missing_ok=True)
            replace_file(path, data)


class OpenGame:
    """A game that was read under its lock, and may be saved or undone once."""

    def __init__(self, path: Path) -> None:
        with _unsaved():
            data = read_bytes(path, Remedy.START_GAME)
            self._text = decode(data)
            self.game = parse_game(self._text)
        self._history = History(path, data)

    def save(self, game: Game, said: str) -> None:
        old = document_of(self.game)
        if game.rules != self.game.rules:
            # A bid typed as 0 or "board" may mean something else under the new rules. Blanking
            # the old bids makes the editor see them all as changed, and write them out again.
            old = old._replace(
                hands=[hand | ({"bids": None} if "bids" in hand else {}) for hand in old.hands]
            )
        self._history.change_to(_verified(edited(self._text, old, document_of(game)), game), said)

    def undo(self) -> tuple[str, Game]:
        said, data = self._history.undo()
        return said, parse_game(decode(data))


def last_change(path: Path) -> tuple[str, Game]:
    """The last change in words, and the game as it was before it. This only reads."""
    with within(label(path)):
        said, data = History(path, read_bytes(path, Remedy.START_GAME)).last_change()
        return said, parse_game(decode(data))


@contextmanager
def open_game(path: Path) -> Iterator[OpenGame]:
    with within(label(path)):
        with _unsaved():  # a wrong name should not be reported as a failure to lock
            check_file(path, Remedy.START_GAME)
        check_writable(path)
        with locked(path):
            yield OpenGame(path)
