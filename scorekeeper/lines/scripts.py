"""Lines from a pipe, which must keep the meaning that they had in every release.

A script cannot see the questions. So it is never asked a new one, and its line may run on from
one question to the next. Only bare values and released commands run on. Any other line is heard
whole, as a person's is.
"""

from collections.abc import Callable, Iterator
from typing import Any

from ..conversation.questions import Expects, Message, Question
from ..conversation.table import Habits
from ..conversation.talk import Conversation, dropped
from ..core.errors import ScorekeeperError
from ..core.limits import LINE_LENGTH
from ..core.words import fold
from ..notation.hand_figures import SLOTS, leading_values, number_said, value_said
from ..notation.intents import IN_ANY_TEXT, RELEASED, Act, Intent, Stage
from ..notation.patterns import Matcher
from ..notation.tokens import Words
from ..notation.understanding import Context, understand
from ..storage.reader import is_rules_name_or_file

HABITS = Habits(counts_follow_bids=False, remembers=False, asks_retired=True)

# Commands that take nothing, so whatever follows one is for the next question.
_ALONE = "(back|undo|misdeal|score|summary|help) [that|it|please|last|me] | oops | go back | redeal"
_QUITS = ("quit", "q", "exit")
# Commands that take a hand's number, and then the answers to their own questions.
_WITH_A_HAND = "(edit|fix|correct|change|insert) [before] [hand] {number}"
# After a first answer, these words qualify it or take it back. They begin no second answer.
_QUALIFIERS = ("no", "not", "with", "without", "but", "or", "wait")

# How the first part of a line is to be heard, that part, and the rest.
_Cut = tuple[Callable[[str], list[Message]], str, str]


def hear(conversation: Conversation, line: str) -> Iterator[Message]:
    while question := conversation.question:
        if not line and question.released_default is not None:
            line = question.released_default
        take, part, line = _cut(conversation, question, line)
        messages = take(part)
        while (following := conversation.question) and following.assumed is not None:
            messages += conversation.answer(following.assumed)
        yield from messages
        if line and (not conversation.question or any(each.halts for each in messages)):
            yield dropped([line])
            return
        if not line:
            return


def _cut(conversation: Conversation, question: Question[Any], line: str) -> _Cut:
    if len(line) > LINE_LENGTH or (question.own_words and question.own_words(line)):
        return conversation.hear, line, ""
    if question.expects is Expects.TEXT:
        is_command = fold(line) in IN_ANY_TEXT & RELEASED
        return conversation.hear if is_command else conversation.answer, line, ""
    # Where a line is cut does not depend on which side is "us", so either side will do.
    context, words = conversation.context._replace(us=conversation.context.us or 0), Words(line)
    if fold(line) in RELEASED and words.at(0) != "back":
        return conversation.command, line, ""
    if question.expects is not Expects.LINE:
        if cut := _command(conversation, context, words):
            return cut
        if question.expects in (Expects.BID, Expects.COUNT):
            if spelled_out := _with_north(context, line):
                return conversation.hear, spelled_out, ""
            end = _values(question, context, line)
        else:
            end = _first_answer(question, context, words)
        if end:
            part = words.typed(0, end).rstrip(",;-/").removesuffix(" and").removesuffix(" to")
            return conversation.hear, part, words.typed(end)
    return conversation.hear, line, ""


def _command(conversation: Conversation, context: Context, words: Words) -> _Cut | None:
    """Cut a command off the line's start. A first-release command wins over a player's name."""
    matcher, first, line = Matcher(words, SLOTS), words.at(0), words.line
    if words.touches(1) and words.at(1) not in (",", ";"):  # as in rules.toml
        return None
    released = first in RELEASED
    said = understand(line, context)
    by_name = isinstance(said, Intent) and said.act is Act.FIGURES and said.hand is None
    if by_name and (first in _QUITS or not released):
        return None
    if first in _QUITS and released and not words.asks:
        return conversation.command, first, words.typed(1)
    for pattern in (_ALONE, _WITH_A_HAND):
        end = max((words.after_pauses(end) for _, end in matcher.starting(pattern, 0)), default=0)
        rest = words.typed(end)
        if end and rest and not words.asks and (pattern is _WITH_A_HAND or _runs_on(rest, context)):
            take = conversation.hear if first in ("back", "oops", "go") else conversation.command
            return take, words.typed(0, end), rest
    looks_up = isinstance(said, Intent) and said.act is Act.RULES and not said.asked
    if looks_up and is_rules_name_or_file(
        name := words.typed(1)
    ):  # a file whose name has no ending
        return conversation.command, f"rules ./{name}", ""
    return (conversation.command, line, "") if released and first != "back" else None


def _with_north(context: Context, line: str) -> str:
    """`n 3 Cat 4` with North spelled out, or "". A person is asked whether that n is nil."""
    words = Words(line, context.seating)
    if words.at(0) != "n" or not words.names(0):
        return ""
    spelled_out = f"North {words.typed(1)}"
    said = understand(spelled_out, context)
    all_named = isinstance(said, Intent) and all(figure.who for figure in said.figures)
    return spelled_out if all_named else ""


def _runs_on(text: str, context: Context) -> bool:
    """Whether the text could be a script's next answers: values, and then nothing or a command."""
    words = Words(text)
    matcher = Matcher(words, SLOTS)
    values = leading_values(matcher)
    after = values[-1][1] if values else 0
    if after == len(words) or words.at(after) in RELEASED or matcher.starting(_ALONE, after):
        return True
    said = understand(words.typed(after), context._replace(stage=Stage.HAND))
    return isinstance(said, Intent) and said.act is not Act.AMEND


def _values(question: Question[Any], context: Context, line: str) -> int:
    """How many words of the line answer a hand's question; 0 to hear the line whole."""
    words = next(Words(line, context.seating).readings())
    matcher = Matcher(words, SLOTS)
    values = leading_values(matcher)
    if not values or words.asks:
        return 0
    after = values[-1][1]
    alone = after == len(words) or words.at(after) in RELEASED
    if not (alone or matcher.starting(_ALONE, after)):
        rest, whole = understand(words.typed(after), context), understand(line, context)
        if not isinstance(rest, Intent) or rest.act is Act.AMEND:
            return 0
        more_bids = question.expects is Expects.BID and rest.act is Act.FIGURES
        if isinstance(whole, Intent) and not (more_bids and rest.figures[0].who):
            return 0
    all_counts = all(number_said(value) is not None for value, _ in values)
    if question.expects is Expects.COUNT and alone and all_counts and len(values) in question.room:
        return after
    first, end = values[0]
    with_its_partner = "nil" in value_said(first) and words.at(end - 1) == "and"
    return 0 if with_its_partner and len(values) == 2 and alone else end


def _first_answer(question: Question[Any], context: Context, words: Words) -> int:
    """How many words answer a short question, where the rest is for the next; else 0."""

    def answers(text: str) -> bool:
        try:
            question.read(text)
        except ScorekeeperError:
            return False
        return True

    end = next((at for at in range(1, len(words)) if not words.touches(at)), 0)
    if not end or words.asks or answers(words.line) or words.at(end) in _QUALIFIERS:
        return 0
    if question.expects is Expects.YES_OR_NO and not _runs_on(words.typed(end), context):
        return 0
    return end if answers(words.typed(0, end).rstrip(",;")) else 0
