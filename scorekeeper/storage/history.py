"""The undo history: a note for each change, kept in a hidden file beside the game.

The history and the game are two files, so a crash can come between their writes. A note is written
before its change is saved, and removed after its change is undone. A crash can therefore leave one
note too many, but never one too few. That stale note is recognised because the game still matches
its `before` digest. Only the last note can be recognised in this way, so it is removed from the
history file before the game changes again.
"""

import hashlib
import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core.errors import Remedy, SaveError, ScorekeeperError
from .files import replace_file, retrying, sidecar

_CHANGES_KEPT = 2_000
_LOST = "the record of changes is damaged, so nothing was undone."


class _Note(NamedTuple):
    said: str  # the change in words
    before: str  # a digest of the game's text before the change
    after: str  # a digest of the text after it
    head: int  # how many characters the change left alone at the start
    tail: int  # how many it left alone at the end
    replaced: str  # the old text between those two


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _shared_start(old: str, new: str) -> int:
    length = min(len(old), len(new))
    return next((i for i in range(length) if old[i] != new[i]), length)


class History:
    """One game's undo history. Change it only while holding the game's lock."""

    def __init__(self, game_path: Path, data: bytes) -> None:
        self.game_path, self.path = game_path, sidecar(game_path, "undo")
        self.text = data.decode()
        try:
            self.notes = [_Note(*note) for note in json.loads(retrying(self.path.read_bytes))]
        except (OSError, ValueError, TypeError, RecursionError):
            self.notes = []  # losing undo must not stop the game
        now = _digest(self.text)
        self._stale = False
        while self.notes and self.notes[-1].before == now != self.notes[-1].after:
            self.notes.pop()
            self._stale = True

    def _save(self) -> None:
        data = json.dumps(self.notes[-_CHANGES_KEPT:]).encode()
        replace_file(self.path, data, like=self.game_path)

    def change_to(self, data: bytes, said: str) -> None:
        """Note a change, and then write `data` as the game's file."""
        old, new = self.text, data.decode()
        head = _shared_start(old, new)
        tail = _shared_start(old[head:][::-1], new[head:][::-1])
        self.notes.append(
            _Note(said, _digest(old), _digest(new), head, tail, old[head : len(old) - tail])
        )
        self._save()
        replace_file(self.game_path, data)

    def last_change(self) -> tuple[str, bytes]:
        """The last change in words, and the file as it was before it."""
        if not self.notes:
            raise ScorekeeperError("there is nothing to undo.")
        note, text = self.notes[-1], self.text
        if note.after != _digest(text):
            raise ScorekeeperError(
                "it was edited by hand since the last change, and undo would lose that edit.",
                remedy=Remedy.EDIT,
            )
        try:
            old = text[: note.head] + note.replaced + text[len(text) - note.tail :]
        except TypeError:
            raise ScorekeeperError(_LOST, remedy=Remedy.EDIT) from None
        if _digest(old) != note.before:
            raise ScorekeeperError(_LOST, remedy=Remedy.EDIT)
        return str(note.said), old.encode()

    def undo(self) -> tuple[str, bytes]:
        """Take back the last change. Returns what it was, and the file as it now stands."""
        said, old = self.last_change()
        if self._stale:
            self._save()
        replace_file(self.game_path, old)
        self.notes.pop()
        with suppress(SaveError):  # it is undone, and a note left behind is dropped next time
            self._save()
        return said, old
