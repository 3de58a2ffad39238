"""One game at the table: its file, what was last seen of it, and the answers not yet saved."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..actions.answers import Answer, Bidding, Counting
from ..actions.change import Change, Guard, Stored
from ..game.model import Game
from ..reports import scoreboard
from ..reports.effects import is_weighty, said_back
from ..reports.page import BLANK, Block
from ..scoring.sheet import Sheet
from .questions import Dialogue, Purpose, agree, say, show, warnings


def _position(game: Game) -> object:
    """What the answers to a hand's questions are about."""
    deal = game.current
    return deal.number, deal.hand.bids, deal.seating.players, game.agreement


@dataclass
class GameAtTable:
    path: Path
    sheet: Sheet
    per_player: bool = False
    answers: list[Answer] = field(default_factory=list)
    us: int | None = None  # the side that the keeper calls "us", once that has been asked
    ruling: list[Block] = field(default_factory=list)  # the latest in full, for `why`
    announced: bool = False  # whether the table has been told where the game now stands
    rehearsing: bool = False  # if so, changes are worked out but never saved

    @property
    def game(self) -> Game:
        return self.sheet.game

    @property
    def stored(self) -> Stored:
        """What to hand an action, so that a rehearsal touches no file."""
        return self.sheet if self.rehearsing else self.path

    @property
    def so_far(self) -> Bidding | Counting:
        if self.game.current.in_play:
            return Counting(self.sheet, self.answers, self.per_player)
        return Bidding(self.sheet, self.answers)

    def rehearsal(self) -> "GameAtTable":
        return replace(self, answers=list(self.answers), rehearsing=True)

    def same_hand(self) -> Guard:
        """Lets through another terminal's change to an earlier hand, but not to this one."""
        position = _position(self.game)
        return lambda game: _position(game) == position

    def same_game(self) -> Guard:
        seen = self.game
        return lambda game: game == seen

    def see(self, sheet: Sheet) -> Dialogue[None]:
        """Take the sheet as the game's present state."""
        if _position(sheet.game) != _position(self.game) or sheet.finished != self.sheet.finished:
            self.answers = []
        fresh = [each for each in sheet.warnings if each not in self.sheet.warnings]
        self.sheet, self.announced = sheet, False
        yield from warnings(fresh)

    def take_up(self, change: Change) -> Dialogue[None]:
        yield from self.see(change.after)
        yield from warnings(change.cautions)

    def change(self, action: Callable[[Stored], Change]) -> Dialogue[bool]:
        """Do what a command asks, after a yes if it needs one. Returns whether it was done."""
        rehearsed = action(self.sheet)
        if is_weighty(rehearsed):
            yield say(said_back(rehearsed))
            if not (yield from agree("Do that?", assumed="y")):
                yield say("Nothing changed.")
                return False
        change = action(self.stored)
        yield say(said_back(change))
        yield show([BLANK, *scoreboard.what_changed(change, True)], Purpose.STANDING)
        yield from self.take_up(change)
        return True
