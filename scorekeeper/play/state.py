"""All that changes at the table, sorted by how long it lasts: an evening, a game, or a hand.

Each part is frozen. When its time is over it is replaced by a new one, so nothing is left behind.
"""

import datetime
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, Protocol

from ..actions.turns import Answer
from ..core.errors import ScorekeeperError
from ..core.page import Block
from ..game.model import Game
from ..scoring.sheet import Sheet
from ..storage.drafts import Draft


class Habits(NamedTuple):
    """How a front end wants the questions put. The defaults suit people."""

    per_player: bool = False  # everybody is asked for their own tricks
    counts_follow_bids: bool = True  # sides that bid as one are asked for tricks in that order
    remembers: bool = True  # the last table is offered, and half-entered answers are kept
    asks_back: bool = True  # somebody is there to give a yes, or to say what a line meant
    clock: Callable[[], datetime.datetime] = datetime.datetime.now


class Links(Protocol):
    """The links by which phones join. Nothing listens until the first invitation."""

    def invitation(self, to_keep_score: bool) -> list[Block]: ...

    def end_keepers_link(self) -> bool: ...

    def close(self) -> None: ...


class HandState(NamedTuple):
    """Lasts while the same cards are held and the same figures are asked for."""

    serial: int = 0  # tells this hand from the one before it, even after a misdeal
    answers: tuple[Answer, ...] = ()  # bids or counts that are not saved yet
    ruling: tuple[Block, ...] = ()  # the latest in full, for `why`


class SavedAnswers(NamedTuple):
    """A round of bids or counts that was saved, so that `back` can reach across the save."""

    game: Game  # as it was just after the save
    answers: tuple[Answer, ...]
    was_written: bool


class GameState(NamedTuple):
    """Lasts until the table moves on to another game's file."""

    path: Path
    sheet: Sheet  # the file as it was last seen
    hand: HandState = HandState()
    us: int | None = None  # the side that the keeper calls "us", once that has been asked
    saves: tuple[SavedAnswers, ...] = ()
    announced: tuple[Block, ...] = ()  # where the table was last told that the game stands
    trouble: ScorekeeperError | None = None  # why the file cannot be read just now
    # The two files as they were last seen, to tell when another terminal has changed them.
    stamp: tuple[int, ...] | None = None
    draft: Draft = Draft()


class Evening(NamedTuple):
    """Lasts as long as the sitting."""

    habits: Habits
    links: Links | None = None
    game: GameState | None = None  # None until the opening's questions are answered
    unsaved: bool = False  # whether the latest attempt to save failed
    is_over: bool = False
