"""What a line that was not understood might have meant, from the pieces that it holds."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ..core.errors import ScorekeeperError
from ..core.words import quote
from ..notation.replies import yes_or_no
from ..notation.tokens import Words
from .grammar.declarations import Intent, Stage
from .grammar.pieces import Pieces
from .grammar.understanding import intents_of, respellings
from .interpreting import Meaning, answer_to
from .questions import Expects, Question
from .table import Table


def guesses(pieces: Pieces, question: Question[Any], table: Table) -> Iterator[Meaning]:
    """The likeliest come first. Many may be illegal, or the same as one another."""
    context = pieces.context
    for line in _possible_answers(pieces, question):
        with suppress(ScorekeeperError):
            yield answer_to(question, line)
    # Inside a dialogue, the line was most likely meant for its question.
    if context.stage in (Stage.HAND, Stage.OVER):
        commands = sorted(context.available, key=lambda command: command.gives_answers)
        for command in commands:
            if command.guesses:
                yield from map(_offered, command.guesses(table, pieces))
    for line in respellings(pieces.line, context):
        yield from map(_offered, intents_of(line, context))


def _offered(intent: Intent) -> Intent:
    return intent._replace(offered=True, asked=False)


def _possible_answers(pieces: Pieces, question: Question[Any]) -> Iterator[str]:
    """The parts of the line that might each answer the question alone."""
    if question.guesses:
        yield from question.guesses(pieces.line)
    if question.expects in (Expects.NAMES, Expects.TEXT):
        return
    said = {word.removesuffix("s") for word in pieces.words.texts}
    for key, label in question.choices:
        name = label if key.isdecimal() else key
        words = {word.removesuffix("s") for word in Words(name).texts if len(word) > 2}
        if words and words <= said:
            yield key
    if question.expects is Expects.YES_OR_NO:
        replies = (word for word in pieces.words.texts if len(word) > 1)
        yield from (word for word in replies if yes_or_no(word) is not None)
    elif not any(choice.key.isdecimal() for choice in question.choices):
        values = [each.text for each in pieces.values]
        yield from reversed(values) if pieces.has_second_thoughts else values
        if question.default and pieces.says("usual default normal regular standard same fine"):
            yield question.default


def trouble_with(pieces: Pieces) -> str:
    """Name the word that stopped the line from being understood, if one did."""
    if not pieces.unknown or len(pieces.words) == 1:
        return ""
    position = pieces.unknown[0]
    return f"The trouble is the word {quote(pieces.words.typed(position, position + 1))}."
