"""The conversation that a front end holds: lines go in, and messages and a question come out.

A line is first given a meaning, which changes nothing. That meaning is then either described, to
show what the line would do, or acted on.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from ..core.errors import SaveError, ScorekeeperError
from ..core.page import Paragraph
from ..core.words import count, fold, quote
from ..notation.intents import IN_ANY_TEXT, RESERVED, ROWS, Act, Intent, Stage
from ..notation.tokens import Words
from ..notation.understanding import Ambiguous, Context, Unknown, nearest, understand
from ..rules.agreement import Agreement
from ..rules.wording.rule_sheet import rule_sets
from .commands import LOOK_UPS, obey, which_is_meant, who_is_us, would_do
from .evening import carry_on, goodbye
from .new_game import RULES_PROMPT
from .opening import Opening
from .overhearing import overhear
from .questions import (
    Dialogue,
    Expects,
    Message,
    Purpose,
    Question,
    WentBack,
    refusal,
    rehearse,
    say,
    show,
)
from .rematch import Finished
from .table import GameAtTable, Habits

_HELP_WITH_NO_GAME = (
    "Answer the question, or press Enter for the answer in [brackets]. "
    "Name players as they sit, or like: Ann and Cat vs Ben and Dev. "
    "back is the question before, rules lists the rules, and quit stops."
)


class Reading(NamedTuple):
    text: str
    refused: bool = False


class Parting(NamedTuple):
    messages: list[Message]
    status: int


class _Answer(NamedTuple):
    """A line that answers the question in hand."""

    line: str
    value: object


class _OnlyAsked(NamedTuple):
    """A line that would have changed something, but for its question mark."""

    meaning: "_Meaning"


class _NeedsUs(NamedTuple):
    """A line whose meaning depends on which side is "us"."""

    line: str


_Meaning = _Answer | _OnlyAsked | _NeedsUs | Intent | Ambiguous


def dropped(lines: Sequence[str]) -> Message:
    """Says that lines typed ahead were not used."""
    what = quote(lines[0]) if len(lines) == 1 else f"the next {count(len(lines), 'line')}"
    return say(f"Not used: {what}, meant for later questions.")


class Conversation:
    """One sitting. `first` is an evening's opening, or a single dialogue that needs no game."""

    def __init__(self, first: Opening | Dialogue[Any], habits: Habits | None = None) -> None:
        self._opening = first if isinstance(first, Opening) else None
        self._dialogue = first.run() if isinstance(first, Opening) else first
        self._habits = first.habits if isinstance(first, Opening) else habits or Habits()
        self._doing: Act | None = None  # the command whose dialogue is running
        self._failed = False
        self.question: Question[Any] | None = None
        self.table: GameAtTable | None = None
        self.result: Any = None  # what a dialogue with no game returned

    @property
    def in_dialogue(self) -> bool:
        return self._doing is not None

    @property
    def rules_so_far(self) -> tuple[Agreement, int | None]:
        """The rules that a form should start from, and the number of players if it is known."""
        if self.table:
            return self.table.game.agreement, len(self.table.game.players)
        if self._opening and (players := self._opening.new_game.line_up.players):
            return self._opening.new_game.usual_agreement(), len(players)
        return Agreement(), None

    def completions(self) -> list[str]:
        seating, choices = self.context.seating, self.question.choices if self.question else ()
        names = [*seating.players, *seating.side_names] if seating else []
        rows = (row for row in ROWS if self.context.stage in row.stages)
        words = [row.example.split()[0] for row in rows if row.act is not Act.FIGURES]
        keys = [choice.key for choice in choices if len(choice.key) > 1]
        return list(dict.fromkeys([*keys, *names, *filter(str.islower, words), "renege"]))

    @property
    def context(self) -> Context:
        if not (table := self.table):
            return Context(Stage.NO_GAME)
        at_a_hand = self.question and self.question.expects in (Expects.BID, Expects.COUNT)
        stage = Stage.OVER if table.sheet.finished else Stage.HAND if at_a_hand else Stage.ASIDE
        game = table.game
        return Context(stage, game.current.seating, game.rules, table.us, game.waiting)

    def begin(self) -> list[Message]:
        """Run up to the first question. Raises if no game can be opened or made."""
        return self._run(lambda: next(self._dialogue), first=True)

    def hear(self, line: str) -> list[Message]:
        return self._take(line, self._meaning)

    def answer(self, line: str) -> list[Message]:
        """Take the line as the answer to the question, whatever else it could mean."""
        return self._take(line, self._as_answer)

    def command(self, line: str) -> list[Message]:
        """Take the line as a command, leaving any dialogue that is under way."""
        if self.table is None:
            return self.hear(line)
        return self._take(line, lambda line: self._as_command(line, True), leaves=True)

    def cancel(self) -> list[Message]:
        return self._act(Intent(Act.CANCEL)) if self.in_dialogue else []

    def refresh(self) -> list[Message]:
        """Pick up a change from another terminal. In a dialogue, that waits until it is over."""
        if self.table is None or self.question is None or self.in_dialogue:
            return []
        mending = self.question.expects is Expects.LINE
        try:
            news, _ = rehearse(self.table.catch_up())
        except ScorekeeperError:
            return [] if mending else self._start(carry_on(self.table), None)
        return [*news, *self._start(carry_on(self.table), None)] if news or mending else []

    def leave(self, with_score: bool = True) -> Parting:
        self.question, table = None, self.table
        if table is None:
            return Parting([], 2 if self._failed else 0)
        if table.phones:
            table.phones.close()
        return Parting(goodbye(table, with_score), 2 if table.unsaved else 0)

    def reading(self, line: str) -> Reading:
        """What the line would do, or why it cannot. No file is touched."""
        if self.question is None or not (line.strip() or self.question.default is not None):
            return Reading("")
        try:
            return Reading(self._described(self._meaning(line.strip())))
        except ScorekeeperError as error:
            page = refusal(error).page
            return Reading(
                " ".join(each.text for each in page if isinstance(each, Paragraph)), True
            )

    def _as_answer(self, line: str) -> _Answer:
        assert self.question
        line = line or self.question.default or ""
        return _Answer(line, self.question.read(line))

    def _meaning(self, line: str) -> _Meaning:
        question = self.question
        assert question
        asks = Words(line, self.context.seating).asks
        if not line or (question.own_words and question.own_words(line)):
            return self._as_answer(line)
        reserved = IN_ANY_TEXT if question.expects is Expects.TEXT else RESERVED
        fault = None
        if fold(line) not in reserved:
            try:
                answer = self._as_answer(line.replace("?", "").strip() if asks else line)
                return _OnlyAsked(answer) if asks else answer
            except ScorekeeperError as error:
                fault = error
        return self._as_command(line, False, fault)

    def _as_command(
        self, line: str, commanding: bool, fault: ScorekeeperError | None = None
    ) -> _Meaning:
        context = self.context
        if _depends_on_us(line, context):
            asks = Words(line, context.seating).asks
            return _OnlyAsked(_NeedsUs(line)) if asks else _NeedsUs(line)
        meaning = understand(line, context, commanding)
        if isinstance(meaning, Unknown):
            if overheard := overhear(self.table, line):
                return overheard
            raise self._not_understood(line, fault)
        intents = meaning.options if isinstance(meaning, Ambiguous) else [meaning]
        if any(each.asked and each.act not in {*LOOK_UPS, Act.REFEREE} for each in intents):
            return _OnlyAsked(meaning)
        return meaning

    def _not_understood(self, line: str, fault: ScorekeeperError | None) -> ScorekeeperError:
        mistakes = fault.mistakes if fault else [f"{quote(line)} changes nothing."]
        if self.table is None and not fault:
            return ScorekeeperError(f"{quote(line)} needs a game. Answer these questions first.")
        if self.table and not self.in_dialogue:
            offer = nearest(line, self.context)
            mend = f"Nearest: {offer}" if offer else "For what can be said, type help."
            return ScorekeeperError(*mistakes, mend)
        return ScorekeeperError(*mistakes)

    def _described(self, meaning: _Meaning) -> str:
        assert self.question
        match meaning:
            case _Answer(line, value):
                if self.question.echo:
                    return self.question.echo(value)
                labels = {choice.key: choice.label for choice in self.question.choices}
                return labels.get(fold(line), line)
            case _OnlyAsked(meant):
                said = "A question changes nothing."
                with suppress(ScorekeeperError):
                    said += f" Without the question mark: {self._described(meant)}"
                return said
            case _NeedsUs():
                return 'Asks which side is "us".'
            case Ambiguous():
                return "That could mean two things. Asks which."
        return would_do(self.table, meaning)

    def _take(
        self, line: str, meaning_of: Callable[[str], _Meaning], leaves: bool = False
    ) -> list[Message]:
        if self.question is None or not (line.strip() or self.question.default is not None):
            return []
        try:
            meaning = meaning_of(line.strip())
        except ScorekeeperError as error:
            return [refusal(error)]
        return self._act(meaning, leaves)

    def _act(self, meaning: _Meaning, leaves: bool = False) -> list[Message]:
        table = self.table
        if isinstance(meaning, _Answer):
            return self._run(lambda: self._dialogue.send(meaning.value))
        if isinstance(meaning, _OnlyAsked):
            return [say(self._described(meaning))._replace(upsets=True)]
        act = meaning.act if isinstance(meaning, Intent) else Act.FIGURES
        if act is Act.QUIT:
            self.question = None
            return []
        if table is None:
            return self._without_a_game(meaning, act)
        if act is Act.BACK and self.in_dialogue:
            return self._run(lambda: self._dialogue.throw(WentBack()))
        if act is Act.CANCEL:
            said = "Cancelled." if self.in_dialogue else "Nothing to cancel. back goes back."
            return [say(said), *self._start(carry_on(table), None)]
        if isinstance(meaning, Intent) and act in LOOK_UPS and self.in_dialogue and not leaves:
            try:
                return rehearse(obey(table, meaning))[0]
            except ScorekeeperError as error:
                return [refusal(error)]
        left = [say(f"Left unfinished: {self._doing.value.lower()}.")] if self._doing else []
        return [*left, *self._start(self._obey(table, meaning), act)]

    def _without_a_game(self, meaning: _Meaning, act: Act) -> list[Message]:
        assert self.question and isinstance(meaning, Intent)
        if act in (Act.BACK, Act.UNDO, Act.CANCEL):
            return self._run(lambda: self._dialogue.throw(WentBack()))
        if act is Act.RULES:
            purpose = Purpose.RULES if self.question.prompt == RULES_PROMPT else Purpose.PAGE
            return [show([rule_sets(), Paragraph("Or jokers, a rules file, or ours.")], purpose)]
        return [say(meaning.text if act is Act.ASK else _HELP_WITH_NO_GAME)]

    def _obey(self, table: GameAtTable, meaning: Intent | Ambiguous | _NeedsUs) -> Dialogue[None]:
        if isinstance(meaning, _NeedsUs):
            context = self.context
            yield from who_is_us(table)
            settled = understand(meaning.line, context._replace(us=table.us))
            if isinstance(settled, Unknown):
                raise self._not_understood(meaning.line, None)
            meaning = settled
        if isinstance(meaning, Ambiguous):
            yield from which_is_meant(table, meaning.options)
            return
        # Answers, `undo` and `back` act on what this table has seen, or not at all.
        if meaning.act not in (Act.FIGURES, Act.AMEND, Act.BACK, Act.UNDO):
            yield from table.catch_up()
        yield from obey(table, meaning)

    def _start(self, dialogue: Dialogue[Any], doing: Act | None) -> list[Message]:
        self._dialogue, self._doing = dialogue, doing
        return self._run(lambda: next(dialogue))

    def _run(
        self, step: Callable[[], Question[Any] | Message], first: bool = False
    ) -> list[Message]:
        """Run the dialogue up to its next question. When it ends, the game's own carries on."""
        messages: list[Message] = []
        try:
            item = step()
            while isinstance(item, Message) or (item.retired and not self._habits.asks_retired):
                if isinstance(item, Message):
                    messages.append(item)
                    item = next(self._dialogue)
                else:
                    item = self._dialogue.send(item.read(item.retired or ""))
        except StopIteration as stop:
            if isinstance(stop.value, GameAtTable):
                self.table = stop.value
            self.result = stop.value
        except Finished:
            self.question = None
            return messages
        except WentBack:
            messages.append(say("Cancelled."))
        except ScorekeeperError as error:
            if first:
                raise
            messages.append(refusal(error))
            self._failed = True
            if self.table and isinstance(error, SaveError):
                self.table.unsaved = True
        else:
            self.question = item
            if self.table:
                self.table.keep_draft()
            return messages
        self.question = None
        return [*messages, *self._start(carry_on(self.table), None)] if self.table else messages


def _depends_on_us(line: str, context: Context) -> bool:
    """Whether the line says "us" or "them" of a side, where nobody has said which that is."""
    if context.us is not None or context.seating is None or len(context.seating.side_names) != 2:
        return False
    if {"us", "we", "them", "they"}.isdisjoint(Words(line).texts):
        return False
    return understand(line, context._replace(us=0)) != understand(line, context._replace(us=1))
