"""The loop of one game: ask, save, report, and take commands in between."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import assert_never

from ..actions.evenings import finished_tonight
from ..core.errors import ScorekeeperError
from ..core.words import fold, quote
from ..game.model import Game
from ..notation.counts import first_word, is_value
from ..reports import scoreboard
from ..reports.chat import to_paste
from ..reports.evening import tally
from ..reports.page import BLANK
from ..reports.score_sheet import score_sheet
from ..reports.summary import summarise
from . import corrections, dispute, penalties
from .asides import overhear
from .commands import WORDS, Command, Interrupted, help_page
from .hand import HandQuestions
from .rematch import ask_for_rematch
from .table import GameAtTable

_CANCELS = (Command.BACK, Command.CANCEL)
_POLITE = ("that", "it", "please", "last", "me")


class GameLoop:
    def __init__(self, table: GameAtTable, per_player: bool) -> None:
        self.table, self.prompter, self.screen = table, table.prompter, table.screen
        self.hand = HandQuestions(table, per_player)
        self.prompter.overhear = partial(overhear, table)

    def run(self) -> Game | None:
        """Until the game is over. Returns the rematch, if the table wants one."""
        step: Callable[[], None] | None = None
        while True:
            try:
                if step:
                    step()
                elif self._announce():
                    return ask_for_rematch(self.table)
                else:
                    self.hand.ask()
                step = None
            except Interrupted as interrupted:
                if interrupted.command is Command.QUIT:
                    raise
                cancels = step is not None and interrupted.command in _CANCELS
                step = self._cancel if cancels else partial(self._attempt, interrupted.command)
            except ScorekeeperError as error:
                self.prompter.slip(error)
                step = None if self._readable() else self._wait_for_mend

    def _cancel(self) -> None:
        self.screen.say("Cancelled.")

    def _attempt(self, command: Command) -> None:
        """A command typed in the middle of another ends that one."""
        try:
            self._obey(command)
        except Interrupted as interrupted:
            if interrupted.command not in (*_CANCELS, Command.QUIT):
                self.screen.say(f"Left unfinished: {command.value}.")
            raise

    def _readable(self) -> bool:
        with suppress(ScorekeeperError):
            self.table.catch_up()
            return True
        return False

    def _wait_for_mend(self) -> None:
        self.prompter.ask("Mend the file, then press Enter", str, "")

    def _announce(self) -> bool:
        """Say where the game stands, if that is news. Returns whether it is over."""
        table = self.table
        table.catch_up()
        if not table.announced:
            self.screen.show([BLANK, *scoreboard.what_next(table.sheet)])
            if table.sheet.finished:
                self.prompter.drop_rest()
                self.screen.show(to_paste(table.sheet))
                self.screen.show([BLANK, *tally(finished_tonight(table.path))])
            table.announced = True
        return table.sheet.finished

    def _alone(self, command: Command) -> None:
        """A sentence that starts like a command does nothing. A script's answers may follow."""
        word, rest = first_word(self.prompter.ahead)
        if fold(word) in _POLITE and not self.table.game.current.seating.find(word):
            self.prompter.ahead = rest
            word = first_word(rest)[0]
        answers_follow = is_value(word) and (command is Command.BACK or not self.prompter.in_person)
        if word and not (answers_follow or fold(word) in WORDS):
            line = f"{command.value} {self.prompter.rest()}"
            raise ScorekeeperError(f"{quote(line)} changes nothing. Type {command.value} alone.")

    def _obey(self, command: Command) -> None:
        table = self.table
        if command in (Command.BACK, Command.UNDO, Command.MISDEAL):
            self._alone(command)
        # `undo` and `back` act on what this table has seen, or not at all.
        if command not in (Command.BACK, Command.UNDO):
            table.catch_up()
        match command:
            case Command.BACK:
                self.hand.back()
            case Command.CANCEL:
                self.screen.say("There is nothing to cancel. back is the question before.")
            case Command.UNDO:
                self.hand.undo()
            case Command.SCORE:
                self.screen.show(scoreboard.standing(table.sheet))
            case Command.SUMMARY:
                self.screen.show(score_sheet(summarise(table.sheet)))
            case Command.EXPLAIN:
                self._explain()
            case Command.HELP | Command.QUIT:
                self.screen.show(help_page(table.game.current.seating.players[-2]))
            case Command.EDIT:
                corrections.edit(table)
            case Command.INSERT:
                corrections.insert(table)
            case Command.MISDEAL:
                corrections.misdeal(table)
            case Command.DEALER:
                corrections.dealer(table)
            case Command.SUB:
                corrections.substitute(table)
            case Command.RENAME:
                corrections.rename(table)
            case Command.SEATS:
                corrections.seats(table)
            case Command.RULES:
                corrections.rules(table)
            case Command.END:
                corrections.end(table)
            case Command.PENALTY:
                penalties.penalty(table)
            case Command.CHECK:
                dispute.check(table)
            case _:
                assert_never(command)

    def _explain(self) -> None:
        corrections.skip_word(self.table, "hand")
        sheet, given = self.table.sheet, self.prompter.rest()
        if given:
            deal = corrections.recorded_hand(self.table, corrections.hand_number(given))
            page = scoreboard.explained_hand(sheet, deal.number)
        elif sheet.hands:
            page = scoreboard.explained_hand(sheet, sheet.hands[-1].number)
        else:
            page = scoreboard.explained_game(sheet)
        self.screen.show(page)
