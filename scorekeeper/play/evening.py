"""An evening of `play`: which game to open, one game after another, and signing off."""

import os
from pathlib import Path

from ..actions import evenings
from ..actions.starting import Plan, new_game, paper_habit, plan_game
from ..core.errors import ScorekeeperError
from ..core.shape import FULL_TABLE
from ..formats.terminal import Screen, warn
from ..game.model import Game
from ..reports import phrases, scoreboard
from ..reports.evening import tally
from ..reports.page import BLANK, Heading
from ..reports.rule_sheet import rules_on
from ..storage.saving import check_place
from .commands import Command, Interrupted
from .game import GameLoop
from .opening import ask_for_game
from .prompts import Prompter
from .table import GameAtTable


class _Evening:
    def __init__(self, path: Path, per_player: bool) -> None:
        self.path, self.per_player = path, per_player
        self.screen = Screen()
        self.prompter = Prompter(self.screen)

    def open(self, plan: Plan, named: bool) -> None:
        """Leave `path` at a game to play. `named`: it was asked for, and is no default."""
        default = self.path
        self.path = default if named else evenings.to_resume(default)
        over = evenings.is_over(self.path)
        if not named and over and (plan != Plan() or self.prompter.in_person):
            self.path = evenings.next_path(default)
        if os.path.exists(self.path):
            if plan != Plan():
                raise ScorekeeperError(
                    f"{self.path} has begun, and those options are for a new game. "
                    "Leave them out to go on with it, or name a new file."
                )
            return
        check_place(self.path)
        if plan == Plan() and self.prompter.in_person:
            plan = self._last_table(named)
        if not os.path.exists(self.path):
            self._start(plan)

    def _last_table(self, named: bool) -> Plan:
        if not (last := evenings.last_played(self.path)):
            return Plan()
        path, sheet = last
        self.screen.say(f"{path}: {phrases.line_up(sheet)}. {phrases.result(sheet)}")
        if not (named or sheet.finished) and self._agrees("Go on with it?"):
            self.path = path
            return Plan()
        self.screen.say(f"Rules: {sheet.game.agreement.in_short}.")
        return Plan(last=sheet.game) if self._agrees("A new game, with the same table?") else Plan()

    def _agrees(self, question: str) -> bool:
        while True:
            try:
                return self.prompter.agrees(question, "y")
            except Interrupted as interrupted:
                if interrupted.command is Command.QUIT:
                    raise
                self.prompter.slip("answer y or n first.")

    def _start(self, plan: Plan) -> None:
        seated = plan.players is not None or plan.last is not None
        game = plan_game(plan) if seated else ask_for_game(self.prompter, plan)
        new_game(self.path, game)
        if with_bags := paper_habit(game, plan.start or ""):
            warn([phrases.no_bags(with_bags, str(self.path))])

    def play(self) -> None:
        while True:
            table = GameAtTable(self.path, self.prompter)
            self.screen.show([Heading(f"{self.path}: {phrases.line_up(table.sheet)}")])
            self.screen.say(f"Rules: {table.game.agreement.in_short}. Type help at any prompt.")
            self._say_how_to_deal(table.game)
            if (table.game.hands or table.game.start) and not table.sheet.finished:
                self.screen.show([BLANK, scoreboard.totals(table.sheet)])
            if (rematch := GameLoop(table, self.per_player).run()) is None:
                return
            path = evenings.next_path(self.path)
            new_game(path, rematch)
            self.path = path

    def _say_how_to_deal(self, game: Game) -> None:
        shape = game.current.shape
        if not game.hands and (shape.deck.removed or shape.players < FULL_TABLE):
            said = rules_on(game.agreement, shape.players, "removed_cards", "dealing")
            self.screen.say(" ".join(said))

    def sign_off(self) -> int:
        self.prompter.drop_rest()
        if not os.path.exists(self.path):
            return 0
        self.screen.show(tally(evenings.finished_tonight(self.path)))
        if self.prompter.unsaved:
            self.prompter.slip(
                f"the last change was not saved. {self.path} is as it was before it."
            )
            return 2
        self.screen.say(f"Saved. To come back: scorekeeper play {self.path}")
        return 0


def play_evening(path: Path, named: bool, plan: Plan, per_player: bool) -> int:
    """Returns the exit status."""
    evening = _Evening(path, per_player)
    try:
        evening.open(plan, named)
        evening.play()
    except Interrupted:
        pass
    except (EOFError, KeyboardInterrupt):
        evening.screen.say()
    return evening.sign_off()
