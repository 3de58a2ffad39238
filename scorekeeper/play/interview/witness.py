"""The short questions of a dispute, and the facts that their answers have given so far."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ...core.cards import SUITS, Suit
from ...core.errors import ScorekeeperError
from ...core.shape import Seat
from ...core.words import fold, quote
from ...notation.hand_figures import number_said
from ...notation.replies import dont_know, pick, yes_or_no
from ...referee.deduction.findings import Proviso
from ...referee.deduction.record import Gap, Line
from ...referee.deduction.story import Statement, Story, followed
from ...referee.reading.cards import only_cards, read_suit
from ...referee.reading.headings import Setup, read_table
from ..questions import YES_OR_NO, Choice, Dialogue, Expects, Question, ask, numbered

T = TypeVar("T")

DONT_KNOW = "?"


class Witness:
    """Whoever answers for the table. Each question returns None for "don't know"."""

    def __init__(self, setup: Setup, last_scored: int | None = None) -> None:
        """Between hands, `last_scored` is the number of the hand that has just ended.

        A dispute may then be about that hand, or about the next one, if the table has begun to
        play it without typing its bids.
        """
        self.story = Story(read_table({}, setup, lambda heading, fault: None))
        self.setup, self.seating = setup, self.story.table.seating
        self.rules, self.shape = self.story.table.agreement.rules, self.seating.shape
        self.last_scored = last_scored
        self.unsure_which_hand = False
        self.asked_if_in_time = False

    def note(self, fact: Line, notation: str = "") -> None:
        """Add a fact that came after those noted so far. The story gives it its line."""
        above = self.story.statements
        statement = Statement(0, (fact,), notation).numbered(len(above))
        statement = statement._replace(
            after=frozenset() if notation else followed(statement, above)
        )
        self.story = self.story._replace(statements=[*above, statement])

    def note_gap(self) -> None:
        self.note(Gap(0), "...")

    def confirm(self, proviso: Proviso) -> None:
        self.story = self.story._replace(confirmed=self.story.confirmed | {proviso})

    def note_hand_goes_on(self) -> None:
        self.story = self.story._replace(table=self.story.table._replace(hand_over=False))
        self.last_scored = None

    def hand_is_over(self) -> Dialogue[bool | None]:
        """Whether the dispute is about a finished hand. The table is asked once at most."""
        if self.last_scored is not None:
            prompt = f"Was this in hand {self.last_scored}, which is already scored?"
            self.last_scored = None
            answer = yield from self.yes(prompt, assumed="y")
            self.unsure_which_hand = answer is None
            if not answer:
                self.note_hand_goes_on()
        return None if self.unsure_which_hand else self.story.table.hand_over

    def ask(self, question: Question[T]) -> Dialogue[T | None]:
        def read(text: str) -> T | None:
            unknown = dont_know(text) and not self.seating.find(text)
            return None if unknown else question.read(text)

        def echo(answer: Any) -> str:
            return "Don't know" if answer is None else (question.echo or str)(answer)

        def own_words(text: str) -> bool:
            initials = [fold(name)[0] for name in self.seating.players]
            is_name = bool(self.seating.find(text)) or fold(text) in initials
            return (
                is_name or dont_know(text) or bool(question.own_words and question.own_words(text))
            )

        unsure = [Choice(DONT_KNOW, "Don't know")] if question.choices else []
        wider: Question[Any] = question
        choices = [*question.choices, *unsure]
        return ask(replace(wider, read=read, echo=echo, own_words=own_words, choices=choices))

    def player(self, prompt: str) -> Dialogue[Seat | None]:
        players = self.seating.players

        def read(text: str) -> Seat:
            seat = self.seating.find_seat(text)
            by_initial = any(fold(name).startswith(fold(text)) for name in players)
            return self.shape.seats[pick(text, players)] if by_initial or seat is None else seat

        return self.ask(Question(prompt, read, numbered(players), echo=players.__getitem__))

    def suit(self, prompt: str) -> Dialogue[Suit | None]:
        names = [f"{each.word.title()}s" for each in SUITS]

        def read(text: str) -> Suit:
            suit = read_suit(text)
            return SUITS[pick(text, names)] if suit is None else suit

        choices = [Choice(name[0].lower(), name) for name in names]
        return self.ask(Question(prompt, read, choices, echo=names.__getitem__))

    def yes(self, prompt: str, assumed: str | None = None) -> Dialogue[bool | None]:
        return self.ask(replace(yes_or_no_question(prompt), assumed=assumed))

    def choice(
        self, prompt: str, labels: Sequence[str], assumed: str | None = None
    ) -> Dialogue[int | None]:
        return self.ask(replace(choice_question(prompt, labels), assumed=assumed))

    def number(self, prompt: str, most: int) -> Dialogue[int | None]:
        def read(text: str) -> int:
            number = number_said(text)
            if number is None or not 0 <= number <= most:
                raise ScorekeeperError(f"give a number up to {most}, not {quote(text)}.")
            return number

        return self.ask(Question(prompt, read))

    def cards(
        self, prompt: str, check: Callable[[str], object], default: str | None = None
    ) -> Dialogue[str | None]:
        """Ask for some cards, until they are ones that `check` does not refuse."""

        def read(text: str) -> str:
            if text:
                without_places(lambda: check(text))
            return text

        # Cards are always this question's answer, and a question mark among them is a lost card.
        def own_words(text: str) -> bool:
            return "?" in text.split() or bool(only_cards(text))

        return self.ask(Question(prompt, read, (), default, own_words=own_words))


def yes_or_no_question(prompt: str) -> Question[bool]:
    def read(text: str) -> bool:
        if (answer := yes_or_no(text)) is None:
            raise ScorekeeperError(f"answer y, n or ? (don't know), not {quote(text)}.")
        return answer

    return Question(
        prompt, read, YES_OR_NO, None, Expects.YES_OR_NO, lambda yes: "Yes" if yes else "No"
    )


def choice_question(prompt: str, labels: Sequence[str]) -> Question[int]:
    return Question(prompt, lambda t: pick(t, labels), numbered(labels), echo=labels.__getitem__)


def without_places(work: Callable[[], T]) -> T:
    """Call `work`, and strip line numbers from its errors: the table has seen no file."""
    try:
        return work()
    except ScorekeeperError as error:
        raise ScorekeeperError(*(each.text for each in error.mistakes)) from None
