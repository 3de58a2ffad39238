"""One game at the table: its file, what was last seen of it, and the answers not yet saved."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..actions.change import Change, FileOrSheet, Guard
from ..actions.evenings import finished_tonight
from ..actions.turns import Answer, Bidding, Counting
from ..core.errors import ScorekeeperError
from ..core.page import BLANK, Block, Paragraph, Tone
from ..core.words import capital
from ..game.bids import bidding_order
from ..game.model import Game
from ..reports import scoreboard
from ..reports.effects import is_weighty, said_back
from ..scoring.sheet import Sheet, score_game
from ..storage.drafts import Draft, load_draft, save_draft
from ..storage.reader import load_game
from .questions import Dialogue, Purpose, agree, refusal, say, show, warnings

if TYPE_CHECKING:
    from ..phones.scoreboard import Scoreboard

SAID_BACK = "Is that right?"


class Habits(NamedTuple):
    """How a front end wants the questions put. The defaults suit people."""

    per_player: bool = False  # everybody is asked for their own tricks
    counts_follow_bids: bool = True  # sides that bid as one are asked for tricks in that order
    remembers: bool = True  # the last table is offered, and half-entered answers are kept
    asks_retired: bool = False  # see `Question.retired`
    clock: Callable[[], datetime.datetime] = datetime.datetime.now


def _position(game: Game) -> object:
    """What must stay the same for half-entered answers to remain good."""
    deal = game.current
    return deal.number, deal.hand.bids, deal.seating.players, str(game.agreement), game.date


@dataclass
class GameAtTable:
    path: Path
    sheet: Sheet
    habits: Habits = Habits()
    answers: list[Answer] = field(default_factory=list)
    # The game after each save, with the answers behind it, so that `back` can reach across one.
    saves: list[tuple[Game, list[Answer]]] = field(default_factory=list)
    us: int | None = None  # the side that the keeper calls "us", once that has been asked
    ruling: list[Block] = field(default_factory=list)  # the latest in full, for `why`
    disputes: list[str] = field(default_factory=list)  # records with no bid hand to be saved in
    earlier: list[Sheet] = field(default_factory=list)  # tonight's games, read as each one ends
    phones: "Scoreboard | None" = None
    announced: bool = False  # whether the table has been told where the game now stands
    unsaved: bool = False  # whether the latest attempt to save failed
    rehearsing: bool = False  # if so, changes are worked out but never saved
    _kept: Draft | None = None

    @property
    def game(self) -> Game:
        return self.sheet.game

    @property
    def stored(self) -> FileOrSheet:
        """What to hand an action, so that a rehearsal touches no file."""
        return self.sheet if self.rehearsing else self.path

    @property
    def so_far(self) -> Bidding | Counting:
        deal, rules = self.game.current, self.game.rules
        if not deal.in_play:
            return Bidding(self.sheet, self.answers)
        first_side = 0
        if rules.team_bids and deal.hand.bids and self.habits.counts_follow_bids:
            first_side = deal.shape.side_of(bidding_order(rules, deal.seating, deal.dealer)[0])
        return Counting(self.sheet, self.answers, self.habits.per_player, first_side)

    def tonight(self) -> list[Sheet]:
        """The evening's finished games, in order."""
        return finished_tonight(self.path, self.habits.clock())

    def night(self) -> list[Sheet]:
        """The evening's games, with this one even if it is not over."""
        return self.tonight() if self.sheet.finished else [*self.tonight(), self.sheet]

    def rehearsal(self) -> "GameAtTable":
        return replace(self, answers=list(self.answers), saves=list(self.saves), rehearsing=True)

    def same_hand(self) -> Guard:
        """A guard that allows another terminal's change to an earlier hand, but not to this one."""
        position = _position(self.game)
        return lambda game: _position(game) == position

    def same_game(self) -> Guard:
        seen = self.game
        return lambda game: game == seen

    def see(self, sheet: Sheet) -> Dialogue[None]:
        """Take the sheet as the game's present state."""
        if _position(sheet.game) != _position(self.game) or sheet.finished != self.sheet.finished:
            self.answers, self.disputes = [], []
        fresh = [each for each in sheet.warnings if each not in self.sheet.warnings]
        self.sheet, self.announced = sheet, False
        yield from warnings(fresh)

    def take_up(self, change: Change) -> Dialogue[None]:
        self.unsaved = False
        yield from self.see(change.after)
        yield from warnings(change.cautions)

    def catch_up(self) -> Dialogue[None]:
        """Take up any change that was made from another terminal, or in an editor."""
        game = load_game(self.path)
        if game == self.game:
            return
        moved_on = _position(game) != _position(self.game)
        if moved_on and self.answers:
            yield refusal("the hand has moved on, so those answers were not recorded.")
        yield from self.see(score_game(game))
        changed = say(f"{self.path} was changed from elsewhere.", Tone.STRONG)
        yield changed._replace(upsets=moved_on)
        yield show([scoreboard.totals(self.sheet)], Purpose.STANDING)

    def change(self, action: Callable[[FileOrSheet], Change], facts: str = "") -> Dialogue[bool]:
        """Do what a command asks, after a yes if it needs one. Returns whether it was done.

        `facts` says what it does, where comparing the game before and after would not.
        """
        rehearsed = action(self.sheet)
        proposal = said_back(rehearsed, facts) if is_weighty(rehearsed) else None
        if proposal:
            cautions = (Paragraph(capital(each), Tone.WARNING) for each in rehearsed.cautions)
            yield show([Paragraph(proposal), *cautions], Purpose.RULING)
            if not (yield from agree(SAID_BACK, assumed="y")):
                yield say("Nothing changed.")._replace(upsets=True)
                return False
        change = rehearsed if self.rehearsing else action(self.path)
        if said_back(change, facts) == proposal:
            yield from self.report(change._replace(cautions=()), "Done.")
        else:
            yield from self.report(change, said_back(change, facts))
        return True

    def report(self, change: Change, said: str) -> Dialogue[None]:
        """Say that a change is made, and take it up."""
        yield say(said)
        if change.before.hands != change.after.hands:
            yield show([BLANK, scoreboard.totals(change.after)], Purpose.STANDING)
        yield from self.take_up(change)

    def _draft(self) -> Draft:
        seating = self.game.current.seating
        answers = tuple((seating.name(who), str(said)) for who, said in self.answers)
        us = "" if self.us is None else seating.members(self.us)[0]
        return Draft(str(_position(self.game)) if answers else "", answers, us)

    def keep_draft(self) -> None:
        """Put the half-entered answers where they will outlast a closed terminal."""
        if self.habits.remembers and (draft := self._draft()) != self._kept:
            save_draft(self.path, draft)
            self._kept = draft

    def recall_draft(self) -> Dialogue[None]:
        if not self.habits.remembers:
            return
        draft, seating = load_draft(self.path), self.game.current.seating
        self._kept = draft
        self.us = who.side if (who := seating.find(draft.us)) else None
        if draft.hand != str(_position(self.game)) or self.sheet.finished:
            return
        with suppress(ScorekeeperError):
            so_far = self.so_far
            for name, said in draft.answers:
                so_far = so_far.told(seating.who(name), said)
            if so_far.whose_turn is not None:
                self.answers = list(so_far.answers)
                yield say(f"Kept from before: {', '.join(map(' '.join, draft.answers))}.")
