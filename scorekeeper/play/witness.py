"""The short questions of a dispute. Each takes "don't know", which is None."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from ..actions.disputes import rule_on
from ..core.cards import SUITS, Suit
from ..core.errors import ScorekeeperError
from ..core.words import fold, quote
from ..notation.cards import read_suit
from ..notation.counts import number_said
from ..notation.headings import Setup, read_table
from ..notation.lines import Lines
from ..reports.page import Paragraph, Tone
from .choosing import dont_know, only_yes_or_no, pick
from .prompts import Prompter

T = TypeVar("T")


def numbered(options: Sequence[str]) -> list[Paragraph]:
    return [Paragraph(option, lead=f"{number} ") for number, option in enumerate(options, 1)]


class Witness:
    def __init__(self, prompter: Prompter, setup: Setup) -> None:
        self.prompter, self.screen, self.setup = prompter, prompter.screen, setup
        self.table = read_table({}, setup, lambda heading, fault: None)
        self.rules, self.shape = self.table.agreement.rules, self.table.seating.shape

    def ask(self, prompt: str, read: Callable[[str], T], default: str | None = None) -> T | None:
        def unless_unknown(text: str) -> T | None:
            known = self.table.seating.find(text) or not dont_know(text)
            return read(text) if known else None

        def is_answer(text: str) -> bool:
            initials = [fold(name)[0] for name in self.table.seating.players]
            return bool(dont_know(text) or self.table.seating.find(text) or fold(text) in initials)

        return self.prompter.ask(prompt, unless_unknown, default, is_answer=is_answer)

    def player(self, prompt: str) -> str | None:
        players = self.table.seating.players

        def read(text: str) -> str:
            seat = self.table.seating.find_seat(text)
            by_initial = any(fold(name).startswith(fold(text)) for name in players)
            return players[pick(text, players) if by_initial or seat is None else seat]

        if not self.prompter.ahead:
            listed = "  ".join(f"{number} {name}" for number, name in enumerate(players, 1))
            self.screen.say(listed, Tone.QUIET)
        return self.ask(prompt, read)

    def suit(self, prompt: str) -> Suit | None:
        def read(text: str) -> Suit:
            suit = read_suit(text)
            return SUITS[pick(text, [f"{each.word}s" for each in SUITS])] if suit is None else suit

        return self.ask(f"{prompt} c/d/h/s", read)

    def yes(self, prompt: str) -> bool | None:
        def read(text: str) -> bool:
            if (answer := only_yes_or_no(text)) is None:
                raise ScorekeeperError(f"answer y, n or ? (don't know), not {quote(text)}.")
            return answer

        return self.ask(f"{prompt} y/n/?", read)

    def choice(self, prompt: str, options: Sequence[str], default: str | None = None) -> int | None:
        self.screen.show(numbered(options))
        return self.ask(prompt, lambda text: pick(text, options), default)

    def number(self, prompt: str, most: int) -> int | None:
        def read(text: str) -> int:
            number = number_said(text)
            if number is None or not 0 <= number <= most:
                raise ScorekeeperError(f"give a number up to {most}, not {quote(text)}.")
            return number

        return self.ask(prompt, read)

    def line(
        self, prompt: str, lines: Callable[[str], list[str]], default: str | None = None
    ) -> str | None:
        """Some cards, once the record that they would make can be read."""

        def read(text: str) -> str:
            try:
                text and rule_on(Lines(lines(text)), self.setup)
            except ScorekeeperError as error:
                raise ScorekeeperError(*(each.text for each in error.mistakes)) from None
            return text

        return self.ask(prompt, read, default)
