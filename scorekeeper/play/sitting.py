"""One game at the table: its file, what was last seen of it, and the answers not yet saved."""

from pathlib import Path

from ..actions.change import Change, Guard
from ..formats.terminal import warn
from ..game.model import Game
from ..reports import scoreboard
from ..reports.page import Tone
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import load_game
from .prompts import Prompter
from .questions import Answer


def _position(game: Game) -> object:
    """What the answers to a hand's questions are about."""
    deal = game.current
    return deal.number, deal.hand.bids, deal.seating.players, game.agreement


class Sitting:
    def __init__(self, path: Path, prompter: Prompter) -> None:
        self.path, self.prompter, self.screen = path, prompter, prompter.screen
        self.sheet: Sheet = score_game(load_game(path))
        self.answers: list[Answer] = []
        self.announced = False
        warn(self.sheet.warnings)

    @property
    def game(self) -> Game:
        return self.sheet.game

    def same_hand(self) -> Guard:
        """Lets through another terminal's change to an earlier hand, but not to this one."""
        position = _position(self.game)
        return lambda game: _position(game) == position

    def same_game(self) -> Guard:
        seen = self.game
        return lambda game: game == seen

    def take_up(self, sheet: Sheet) -> None:
        if _position(sheet.game) != _position(self.game) or sheet.finished != self.sheet.finished:
            self.answers = []
        warn(warning for warning in sheet.warnings if warning not in self.sheet.warnings)
        self.sheet, self.announced = sheet, False

    def catch_up(self) -> None:
        game = load_game(self.path)
        if game != self.game:
            moved_on = _position(game) != _position(self.game)
            self.screen.say()
            if moved_on and (self.answers or self.prompter.ahead):
                self.prompter.slip("the hand has moved on, so those answers were not recorded.")
            self.take_up(score_game(game))
            self.screen.say(f"{self.path} was changed from elsewhere. It now stands:", Tone.STRONG)
            self.screen.show([scoreboard.totals(self.sheet)])

    def report(self, change: Change, correction: bool = True) -> None:
        self.screen.say()
        self.screen.show(scoreboard.what_changed(change, correction))
        self.take_up(change.after)
