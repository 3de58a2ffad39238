"""One game at the table: its file, what was last seen of it, and the answers not yet saved."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from rich.cells import cell_len

from ..actions.answers import Answer, Bidding
from ..actions.change import Change, Guard
from ..core.words import printable
from ..formats.terminal import warn
from ..game.model import Game
from ..reports import scoreboard
from ..reports.evening import status_lines
from ..reports.page import BLANK, strong
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import load_game
from .prompts import Prompter

T = TypeVar("T")


def _position(game: Game) -> object:
    """What the answers to a hand's questions are about."""
    deal = game.current
    return deal.number, deal.hand.bids, deal.seating.players, game.agreement


class GameAtTable:
    def __init__(self, path: Path, prompter: Prompter) -> None:
        self.path, self.prompter, self.screen = path, prompter, prompter.screen
        self.sheet: Sheet = score_game(load_game(path))
        self.answers: list[Answer] = []
        self.announced = False
        prompter.names, prompter.status = self._names, self._status
        warn(self.sheet.warnings)

    @property
    def game(self) -> Game:
        return self.sheet.game

    def _names(self) -> list[str]:
        seating = self.game.current.seating
        return list(dict.fromkeys(seating.players + seating.side_names))

    def _status(self) -> str:
        deal = self.game.current
        so_far = list(Bidding(self.sheet, self.answers).given.items())
        bids = deal.seating.owners(deal.hand.bids) if deal.hand.bids else so_far
        lines = list(map(printable, status_lines(self.sheet, bids)))
        return next((line for line in lines if cell_len(line) <= self.screen.width), lines[-1])

    def ask_name(self, prompt: str, read: Callable[[str], T], default: str | None = None) -> T:
        """Where a name is asked for, a player's name wins over a command."""
        return self.prompter.ask(prompt, read, default, is_answer=self.game.current.seating.find)

    def same_hand(self) -> Guard:
        """Lets through another terminal's change to an earlier hand, but not to this one."""
        position = _position(self.game)
        return lambda game: _position(game) == position

    def same_game(self) -> Guard:
        seen = self.game
        return lambda game: game == seen

    def _see(self, sheet: Sheet) -> None:
        if _position(sheet.game) != _position(self.game) or sheet.finished != self.sheet.finished:
            self.answers = []
        warn(warning for warning in sheet.warnings if warning not in self.sheet.warnings)
        self.sheet, self.announced = sheet, False

    def take_up(self, change: Change) -> None:
        self.prompter.unsaved = False
        warn(change.cautions)
        self._see(change.after)

    def catch_up(self) -> None:
        game = load_game(self.path)
        if game != self.game:
            moved_on = _position(game) != _position(self.game)
            self.screen.say()
            if moved_on and (self.answers or self.prompter.ahead):
                self.prompter.slip("the hand has moved on, so those answers were not recorded.")
            self._see(score_game(game))
            changed = strong(f"{self.path} was changed from elsewhere. It now stands:")
            self.screen.show([changed, scoreboard.totals(self.sheet)])

    def report(self, change: Change, correction: bool = True) -> None:
        self.screen.show([BLANK, *scoreboard.what_changed(change, correction)])
        self.take_up(change)
