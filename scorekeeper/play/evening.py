"""The loop of `play`: ask, save, report, and take commands in between."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..actions import change as changing
from ..actions import hands, house_rules
from ..actions.starting import new_game, plan_game
from ..core.errors import ScorekeeperError
from ..core.words import capital
from ..formats.terminal import Screen
from ..game.model import Game
from ..reports import phrases, scoreboard
from ..reports.page import Heading
from ..reports.rule_sheet import rule_sheet
from ..reports.score_sheet import score_sheet
from ..reports.summary import summarise
from ..storage.saving import check_place
from . import corrections, dispute
from .opening import ask_for_game
from .prompts import Command, Prompter
from .questions import Answer, Question, next_question
from .sitting import Sitting


class _Evening:
    def __init__(self, sitting: Sitting, per_player: bool) -> None:
        self.sitting, self.per_player = sitting, per_player
        self.prompter, self.screen = sitting.prompter, sitting.screen
        # Each save with the answers behind it, so that `back` can reach across one.
        self.saves: list[tuple[Game, list[Answer]]] = []

    def run(self) -> bool:
        """Until the table stops. Returns whether it wants a rematch."""
        step: Callable[[], bool | None] = self._turn
        while True:
            try:
                if step == self._turn:
                    self.sitting.catch_up()
                rematch, step = step(), self._turn
                if rematch is not None:
                    return rematch
            except Command as command:
                if command.word == "quit":
                    raise
                step = self._command(command.word, interrupted=step != self._turn)
            except ScorekeeperError as error:
                self.prompter.slip(error)
                step = self._turn if self._readable() else self._wait_for_mend

    def _readable(self) -> bool:
        with suppress(ScorekeeperError):
            self.sitting.catch_up()
            return True
        return False

    def _wait_for_mend(self) -> None:
        self.prompter.ask("Mend the file, then press Enter", str, "", line=True)

    def _turn(self) -> bool | None:
        sitting = self.sitting
        if not sitting.announced:
            self.screen.say()
            if sitting.sheet.finished:
                self.prompter.rest()
                self.screen.show(score_sheet(summarise(sitting.sheet)))
                self.screen.say()
            self.screen.show(scoreboard.what_next(sitting.sheet))
            sitting.announced = True
        if sitting.sheet.finished:
            return self.prompter.agrees("Rematch?")
        question = next_question(sitting.sheet, sitting.answers, self.per_player)
        assert isinstance(question, Question)
        answers = [*sitting.answers, self.prompter.ask(question.prompt, question.read)]
        entry = next_question(sitting.sheet, answers, self.per_player)
        if isinstance(entry, Question):
            sitting.answers = answers
            return None
        change = hands.record_hand(sitting.path, entry, sitting.same_hand())
        self.saves.append((change.after.game, answers))
        if change.before.game != sitting.game:
            self.screen.say(f"{sitting.path} was also changed from elsewhere. Both changes stand.")
        if entry.tricks:
            sitting.report(change, correction=False)
        else:
            sitting.take_up(change.after)
            if not change.after.finished:
                self.screen.show(scoreboard.bids_made(change.after))
                sitting.announced = True
        return None

    def _command(self, word: str, interrupted: bool) -> Callable[[], None]:
        sitting = self.sitting
        if word == "back" and interrupted:
            return lambda: self.screen.say("Cancelled.")
        with_sitting = {
            "edit": corrections.edit,
            "penalty": corrections.penalty,
            "misdeal": corrections.misdeal,
            "dealer": corrections.dealer,
            "sub": corrections.substitute,
            "end": corrections.end,
            "check": dispute.check,
        }
        own = {
            "back": self._back,
            "undo": self._undo,
            "score": lambda: self.screen.show(scoreboard.standing(sitting.sheet)),
            "explain": self._explain,
            "summary": lambda: self.screen.show(score_sheet(summarise(sitting.sheet))),
            "rules": self._rules,
            "help": self.prompter.show_help,
        }

        def run() -> None:
            # `undo` and `back` act on what this table has seen, or not at all.
            if word not in ("undo", "back"):
                sitting.catch_up()
            own[word]() if word in own else with_sitting[word](sitting)

        return run

    def _back(self) -> None:
        sitting = self.sitting
        if not sitting.answers:
            if not self.saves or self.saves[-1][0] != sitting.game:
                raise ScorekeeperError("there is no question to go back to. Type undo or edit.")
            change = changing.undo(sitting.path, sitting.same_game())
            self.screen.say(f"{capital(change.said)}.")
            sitting.take_up(change.after)
            sitting.answers, sitting.announced = self.saves.pop()[1], True
        sitting.answers.pop()

    def _undo(self) -> None:
        sitting = self.sitting
        if sitting.answers:
            sitting.answers = []
            self.screen.say("Undone: the answers not yet saved. Undo again to go further back.")
        else:
            sitting.report(changing.undo(sitting.path, sitting.same_game()))

    def _explain(self) -> None:
        sheet, given = self.sitting.sheet, self.prompter.rest()
        number = sheet.hands[-1].number if sheet.hands else None
        if given:
            number = corrections.read_hand_number(self.sitting, given).number
        self.screen.show(
            scoreboard.explained_game(sheet)
            if number is None
            else scoreboard.explained_hand(sheet, number)
        )

    def _rules(self) -> None:
        sitting = self.sitting
        if settings := re.sub(r"\s*=\s*", "=", self.prompter.rest()).split():
            sitting.report(house_rules.change_rules(sitting.path, None, settings))
        else:
            self.screen.show(rule_sheet(sitting.game.agreement, len(sitting.game.players)))


def _rematch_path(path: Path) -> Path:
    """friday.toml is followed by friday-2.toml, then friday-3.toml. A date's end is not a count."""
    stem = path.stem
    base, _, number = stem.rpartition("-")
    if number.isdecimal() and base and os.path.exists(path.with_stem(base)):
        stem = base
    return next(each for n in count(2) if not os.path.exists(each := path.with_stem(f"{stem}-{n}")))


def play_evening(path: Path, per_player: bool) -> None:
    screen = Screen()
    prompter = Prompter(screen)
    try:
        if not os.path.exists(path):
            check_place(path)
            new_game(path, ask_for_game(prompter))
        while True:
            sitting = Sitting(path, prompter)
            screen.show([Heading(f"{path}: {phrases.line_up(sitting.sheet)}")])
            screen.say(f"Rules: {sitting.game.agreement}. Type help at any prompt.")
            if (sitting.game.hands or sitting.game.start) and not sitting.sheet.finished:
                screen.say()
                screen.show([scoreboard.totals(sitting.sheet)])
            if not _Evening(sitting, per_player).run():
                break
            path = _rematch_path(path)
            new_game(path, plan_game(last=sitting.game))
    except Command:
        pass
    except (EOFError, KeyboardInterrupt):
        screen.say()
    if os.path.exists(path):
        screen.say(f"Saved. To come back: scorekeeper play {path}")
