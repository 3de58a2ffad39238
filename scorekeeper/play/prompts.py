"""Asking, from a terminal or a pipe. Any prompt takes a command in place of its answer."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from rich.cells import cell_len

from ..core.errors import Remedy, ScorekeeperError
from ..core.limits import FILE_BYTES
from ..core.words import fold, printable
from ..formats.terminal import Screen, complain
from ..notation.bids import first_value

T = TypeVar("T")

HELP = {
    "back": "the question before",
    "undo": "take back the last change",
    "edit": "correct a hand",
    "score": "the standing",
    "explain": "the last hand's points, or: explain 3",
    "summary": "the score sheet",
    "check": "the referee",
    "penalty": "penalise a player or a side",
    "rules": "the rules, or: rules target=300",
    "misdeal": "throw the hand in and deal again",
    "dealer": "correct the dealer: dealer Cat",
    "sub": "a substitute: sub Ben=Eve",
    "end": "call time",
    "help": "this list",
    "quit": "stop for now; the game is saved",
}
_SHORT = {"q": "quit", "exit": "quit", "?": "help"}
_ROOM_TO_TYPE = 12
_REMEDIES = {
    Remedy.START_GAME: "Put it back, or type quit.",
    Remedy.REOPEN: "Type undo to play on.",
    Remedy.CHANGE_RULE: "To play on, change the rule that ended it, like: rules target=700",
    Remedy.EDIT_BIDS: "Type edit to correct it.",
    Remedy.EDIT: "Type edit instead.",
    Remedy.NAME_HAND: "Say which hand.",
    Remedy.LIST_SETTINGS: "Type rules to see them.",
}


class Command(Exception):
    def __init__(self, word: str) -> None:
        self.word = _SHORT.get(word, word)


class Prompter:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.ahead = ""  # typed on an earlier line, and not used yet
        self.in_person = sys.stdin.isatty()
        if self.in_person:
            with suppress(ImportError):
                import readline  # noqa: F401  (gives input() its arrow keys)

    def _read(self, prompt: str) -> str:
        prompt = printable(prompt)
        if cell_len(prompt) > self.screen.width - _ROOM_TO_TYPE:
            self.screen.say(prompt)
            prompt = ""
        if self.in_person:
            return input(f"{prompt}> ")
        self.screen.put(f"{prompt}> ")
        line = sys.stdin.readline(FILE_BYTES)
        if not line:
            raise EOFError
        self.screen.put(line.strip(), end="\n")
        return line.removeprefix("\ufeff")

    def rest(self) -> str:
        """What is left of the line, as a command's argument."""
        rest, self.ahead = self.ahead, ""
        return rest

    def ask(
        self,
        prompt: str,
        read: Callable[[str], T],
        default: str | None = None,
        *,
        line: bool = False,
    ) -> T:
        """One value, or with `line` all the rest. A slip gets its reason and the question again."""
        prompt += f" [{default}]" if default else ""
        while True:
            typed = self.rest() or self._read(prompt).strip()
            word, rest = first_value(typed)
            # In free text, a command must stand alone: a reason may well begin with "check".
            if fold(word) in (*HELP, *_SHORT) and not (line and rest):
                self.ahead = rest
                raise Command(fold(word))
            answer, self.ahead = (typed, "") if line else (word, rest)
            if answer or default is not None:
                try:
                    return read(answer or default or "")
                except ScorekeeperError as error:
                    self.slip(error)

    def slip(self, error: ScorekeeperError | str) -> None:
        complain(ScorekeeperError(error) if isinstance(error, str) else error, _REMEDIES)
        self.ahead = ""  # it was meant for later questions

    def agrees(self, prompt: str) -> bool:
        def read(answer: str) -> bool:
            if fold(answer) not in ("y", "yes", "n", "no"):
                raise ScorekeeperError("answer y or n.")
            return fold(answer)[0] == "y"

        return self.ask(f"{prompt} y/n", read, "n")

    def show_help(self) -> None:
        self.screen.say('Several answers may share a line: "3 nil 4 2". At any prompt:')
        for word, meaning in HELP.items():
            self.screen.say(meaning, lead=f"  {word:<9}")
