"""Errors that say where, what, and how to mend it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from .words import capital


class Mistake(NamedTuple):
    place: str
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text


class Remedy(Enum):
    """A way out that each front end words with its own flags or commands."""

    START_GAME = auto()
    REOPEN = auto()
    CHANGE_RULE = auto()
    EDIT_BIDS = auto()
    EDIT = auto()
    NAME_HAND = auto()
    LIST_SETTINGS = auto()


class ScorekeeperError(Exception):
    """Bad input, or something that could not be done. The message is fit to show a player."""

    def __init__(self, *mistakes: str | Mistake, remedy: Remedy | None = None) -> None:
        super().__init__(*mistakes)
        self.mistakes = [m if isinstance(m, Mistake) else Mistake("", m) for m in mistakes]
        self.remedy = remedy

    def __str__(self) -> str:
        return "\n".join(map(str, self.mistakes))

    def lines(self, remedies: Mapping[Remedy, str]) -> list[str]:
        """The error as it is shown, with its way out in the words that `remedies` has for it."""
        texts = [
            # A setting's name, such as bag_limit, keeps its small letter.
            str(each) if each.place or "_" in each.text.split()[0] else capital(each.text)
            for each in self.mistakes
        ]
        if self.remedy:
            texts.append(remedies[self.remedy])
        return [line for text in texts for line in text.split("\n")]


class SaveError(ScorekeeperError):
    """A change that was in order, but could not be written."""


class MovedOnError(ScorekeeperError):
    """Another terminal changed what an answer was about."""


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
