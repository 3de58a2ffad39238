"""Errors that say where, what, and how to mend it."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple


class Mistake(NamedTuple):
    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


class ScorekeeperError(Exception):
    """Bad input, or something that could not be done. The message is fit to show a player."""

    def __init__(self, *mistakes: str | Mistake) -> None:
        super().__init__(*mistakes)
        self.mistakes = [m if isinstance(m, Mistake) else Mistake("", m) for m in mistakes]

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))


class UnreadableError(ScorekeeperError):
    """Text that says nothing we know."""


class NotAllowedError(ScorekeeperError):
    """Understood, but against the rules or the state of the game."""


class ImpossibleError(ScorekeeperError):
    """A trick record that no deal fits."""


class FileError(ScorekeeperError):
    """A file that could not be read or saved."""


@contextmanager
def within(place: str) -> Iterator[None]:
    """Put `place` in front of the place of any mistake raised inside."""
    try:
        yield
    except ScorekeeperError as error:
        error.mistakes = [
            Mistake(", ".join(filter(None, (place, m.place))), m.text) for m in error.mistakes
        ]
        raise
