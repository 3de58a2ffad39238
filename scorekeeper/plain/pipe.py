"""How a pipe differs from a person. It is the same conversation, with nobody there to ask.

Nothing is said back for a yes, tricks come in the sides' order, and nothing is remembered. Where a
person would be asked what a line meant, the line is refused. Bare values and one-word commands run
on from one question to the next.
"""

from collections.abc import Iterator

from ..core.limits import LINE_LENGTH
from ..notation.hand_figures import SLOTS, leading_values, number_said
from ..notation.patterns import Matcher
from ..notation.tokens import Words
from ..play.announcements import dropped
from ..play.grammar.understanding import understand
from ..play.questions import Expects, Message
from ..play.sitting import Sitting
from ..play.state import Habits
from ..play.view import KEYBOARD, Input, View

HABITS = Habits(counts_follow_bids=False, remembers=False, asks_back=False)


def hear(sitting: Sitting, line: str) -> Iterator[Message]:
    while True:
        view = sitting.view(KEYBOARD)
        first, line = _first_answer(sitting, view, line)
        messages = sitting.take(Input(KEYBOARD, first, view.number))
        yield from messages
        if not line:
            return
        if sitting.view(KEYBOARD).question is None or any(each.halts for each in messages):
            yield dropped([line])
            return


def _first_answer(sitting: Sitting, view: View, line: str) -> tuple[str, str]:
    """The part of the line that is for the present question, and the rest."""
    question = view.question
    if question is None or len(line) > LINE_LENGTH:
        return line, ""
    if question.expects in (Expects.BID, Expects.COUNT):
        parts = _bare_parts(view, line)
        counts = 0
        while counts < len(parts) and number_said(parts[counts]) is not None:
            counts += 1
        taken = counts if counts in question.counts_at_once else 1
    elif question.expects in (Expects.WORD, Expects.YES_OR_NO):
        # As in `casual 300`, a short answer may be followed by the next one.
        first, *rest = line.split(maxsplit=1) or [""]
        runs_on = rest and _bare_parts(view, rest[0]) and sitting.preview(KEYBOARD, line).refused
        parts, taken = [first, *rest] if runs_on else [], 1
    else:
        return line, ""
    if not parts:
        return line, ""
    return " ".join(parts[:taken]), " ".join(parts[taken:])


def _bare_parts(view: View, line: str) -> list[str]:
    """The line's values and one-word commands. There are none if it has anything else in it."""
    words = next(Words(line, view.context.seating).readings())
    if words.asks or not {"and", "to", "-", "/"}.isdisjoint(words.texts):
        return []
    commands = {phrase.example for each in view.context.commands for phrase in each.phrases}
    matcher, parts, position = Matcher(words, SLOTS), [], 0
    while position < len(words):
        if values := leading_values(matcher, position):
            parts += [value for value, _ in values]
            position = values[-1][1]
        elif words.at(position) in commands:
            parts.append(words.at(position))
            position = words.after_pauses(position + 1)
        else:
            return []
    # A command may take the numbers after it, as `explain 3` does.
    is_one_command = parts and parts[0] in commands and understand(line, view.context)
    return [] if is_one_command else parts
