"""Errors that say where the mistake is, what it is, and how to mend it."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from enum import Enum, auto
from typing import NamedTuple

from .words import capital


class Mistake(NamedTuple):
    place: str  # where in the input it is, such as "game.toml, hand 3"; it may be empty
    text: str

    def __str__(self) -> str:
        return f"{self.place}: {self.text}" if self.place else self.text

    def as_a_sentence(self) -> str:
        """With a capital, unless it starts with a file's name or a setting's, such as bag_limit."""
        if self.place or "_" in self.text.split()[0]:
            return str(self)
        return capital(self.text)


class Remedy(Enum):
    """Something that the user can do about an error. `cli` and `play` each say it their own way."""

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
        """The lines to show the user. `remedies` has the front end's wording of each remedy."""
        texts = [mistake.as_a_sentence() for mistake in self.mistakes]
        if self.remedy:
            texts.append(remedies[self.remedy])
        return [line for text in texts for line in text.split("\n")]


class SaveError(ScorekeeperError):
    """A change was valid, but could not be written to the file."""


class MovedOnError(ScorekeeperError):
    """Another terminal changed the game first, so what was typed here may no longer apply."""


@contextmanager
def within(place: str) -> Iterator[None]:
    """Say where any error from this block happened. Nested uses give "game.toml, hand 3"."""
    try:
        yield
    except ScorekeeperError as error:
        error.mistakes = [
            Mistake(", ".join(filter(None, (place, m.place))), m.text) for m in error.mistakes
        ]
        raise
