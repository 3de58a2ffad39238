"""The loop of `play`: ask, save, report, and take commands in between."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path

from ..actions import operations
from ..actions.starting import new_game, plan_game
from ..core.errors import NotAllowedError, ScorekeeperError
from ..core.words import capital
from ..game.model import Game
from ..reports import phrases, standing
from ..reports.as_text import show_summary
from ..reports.rule_sheet import show_rules
from ..reports.screen import Screen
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
                show_summary(self.screen, summarise(sitting.sheet))
                self.screen.say()
            standing.show_next(self.screen, sitting.sheet)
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
        change = operations.record_hand(sitting.path, entry, sitting.same_hand())
        self.saves.append((change.after.game, answers))
        if change.before.game != sitting.game:
            self.screen.say(f"{sitting.path} was also changed from elsewhere. Both changes stand.")
        if entry.tricks:
            sitting.report(change, correction=False)
        else:
            sitting.take_up(change.after)
            if not change.after.finished:
                standing.show_bids(self.screen, change.after)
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
            "score": lambda: standing.show_standing(self.screen, sitting.sheet),
            "explain": self._explain,
            "summary": lambda: show_summary(self.screen, summarise(sitting.sheet)),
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
                raise NotAllowedError("there is no question to go back to. Type undo or edit.")
            change = operations.undo(sitting.path, sitting.same_game())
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
            sitting.report(operations.undo(sitting.path, sitting.same_game()))

    def _explain(self) -> None:
        sheet, given = self.sitting.sheet, self.prompter.rest()
        number = sheet.hands[-1].number if sheet.hands else None
        if given:
            number = corrections.read_hand_number(self.sitting, given).number
        standing.show_explanation(self.screen, sheet, number)

    def _rules(self) -> None:
        sitting = self.sitting
        if settings := re.sub(r"\s*=\s*", "=", self.prompter.rest()).split():
            sitting.report(operations.change_rules(sitting.path, None, settings))
        else:
            show_rules(self.screen, sitting.game.agreement, len(sitting.game.players))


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
            screen.heading(f"{path}: {phrases.line_up(sitting.sheet)}")
            screen.say(f"Rules: {sitting.game.agreement}. Type help at any prompt.")
            if (sitting.game.hands or sitting.game.start) and not sitting.sheet.finished:
                screen.say()
                standing.show_totals(screen, sitting.sheet)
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
