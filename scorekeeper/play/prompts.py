"""Asking, from a terminal or a pipe. Any prompt takes a command in place of its answer."""

import os
import sys
from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import TypeVar

from rich.cells import cell_len

from ..core.errors import SaveError, ScorekeeperError
from ..core.limits import FILE_BYTES
from ..core.words import fold, printable, quote
from ..formats.terminal import Screen, complain
from ..notation.counts import first_word
from .choosing import yes_or_no
from .commands import CANCEL, COMPLETIONS, REMEDIES, WORDS, Command, Interrupted

T = TypeVar("T")

_ROOM_TO_TYPE = 12
_END_OF_INPUT = "\x04"  # Windows hands Ctrl-D over as text
_IN_ANY_TEXT = (Command.BACK, Command.QUIT, Command.HELP)


class Takes(Enum):
    WORD = auto()  # and the rest of the line is for the next question
    LINE = auto()  # a command must stand alone
    TEXT = auto()  # in the table's own words, of which hardly any is a command
    ANSWERS = auto()  # as much of the line as the reader wants; it puts the rest back


class Prompter:
    def __init__(self, screen: Screen) -> None:
        self.screen = screen
        self.ahead = ""  # typed on an earlier line, and not used yet
        self.in_person = sys.stdin.isatty()
        self.unsaved = False  # whether the latest attempt to save failed
        # Offered a line that is no answer. Returns whether it dealt with it.
        self.overhear: Callable[[str], bool] = lambda text: False
        self.names: Callable[[], Iterable[str]] = tuple
        self.status: Callable[[], str] = str
        self._read_line = self._from_pipe
        if self.in_person:
            self._read_line = input
        if (
            self.in_person
            and sys.stdout.isatty()
            and os.environ.get("TERM") not in ("dumb", "unknown")
        ):
            from .keyboard import Keyboard  # prompt_toolkit is slow to load

            keyboard = Keyboard(lambda: [*self.names(), *COMPLETIONS], lambda: self.status())
            self._read_line = keyboard.read

    def _from_pipe(self, prompt: str, /) -> str:
        self.screen.put(prompt)
        line = sys.stdin.readline(FILE_BYTES)
        if not line:
            raise EOFError
        self.screen.put(line.strip(), end="\n")
        return line.removeprefix("\ufeff")

    def _read(self, prompt: str) -> str:
        prompt = printable(prompt)
        if cell_len(prompt) > self.screen.width - _ROOM_TO_TYPE:
            self.screen.say(prompt)
            prompt = ""
        line = self._read_line(f"{prompt}> ").strip()
        if line.startswith(_END_OF_INPUT):
            raise EOFError
        return line

    def rest(self) -> str:
        """What is left of the line, as a command's argument."""
        rest, self.ahead = self.ahead, ""
        return rest

    def drop_rest(self) -> None:
        if rest := self.rest():
            self.screen.say(f"Not used: {quote(rest)}.")

    def ask(
        self,
        prompt: str,
        read: Callable[[str], T],
        default: str | None = None,
        takes: Takes = Takes.LINE,
        is_answer: Callable[[str], object] = lambda text: False,
    ) -> T:
        """A slip gets its reason, and the question again. `is_answer` wins over any command."""
        prompt += f" [{default}]" if default else ""
        while True:
            carried = self.rest()
            typed = carried or self._read(prompt)
            if not (is_answer(typed) or (carried and takes is Takes.TEXT)):
                self._interrupt_for_command(typed, takes)
            answer, self.ahead = first_word(typed) if takes is Takes.WORD else (typed, "")
            if not answer and default is None:
                continue
            try:
                return read(answer or default or "")
            except ScorekeeperError as error:
                rest = self.rest()
                if not self.overhear(typed):
                    self.ahead = rest
                    self.slip(error)

    def _interrupt_for_command(self, typed: str, takes: Takes) -> None:
        if self.in_person and CANCEL.fullmatch(typed):
            raise Interrupted(Command.CANCEL)
        word, rest = first_word(typed)
        command = WORDS.get(fold(word))
        if command is None or (rest and takes in (Takes.LINE, Takes.TEXT)):
            return
        if takes is not Takes.TEXT or command in _IN_ANY_TEXT:
            self.ahead = rest
            raise Interrupted(command)

    def slip(self, error: ScorekeeperError | str) -> None:
        self.unsaved |= isinstance(error, SaveError)
        complain(ScorekeeperError(error) if isinstance(error, str) else error, REMEDIES)
        self.drop_rest()  # it was meant for later questions

    def agrees(self, prompt: str, default: str = "n") -> bool:
        def read(answer: str) -> bool:
            agreed, rest = yes_or_no(answer)
            if agreed is None:
                raise ScorekeeperError(f"answer y or n, not {quote(answer)}.")
            self.ahead = rest
            return agreed

        return self.ask(f"{prompt} y/n", read, default, Takes.ANSWERS)
