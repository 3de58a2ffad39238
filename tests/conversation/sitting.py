"""A conversation held directly, with no front end, and written down as it goes."""

import datetime
from pathlib import Path

from scorekeeper.actions.starting import Plan, new_game, plan_game
from scorekeeper.conversation.opening import Opening
from scorekeeper.conversation.questions import Purpose
from scorekeeper.conversation.table import Habits
from scorekeeper.conversation.talk import Conversation
from scorekeeper.core.page import Paragraph, Table, paragraph

GAME = Path("game.toml")
US_AND_THEM = {"players": "Ann,Ben,Cat,Dev", "teams": "Us,Them"}


def evening_time():
    return datetime.datetime.combine(datetime.date.today(), datetime.time(21))


def sit_down(*lines, new=None, **habits):
    """Begin a conversation, first making a game if `new` plans one, and say some lines."""
    if new is not None:
        new_game(GAME, plan_game(Plan(**new)))
    conversation = Conversation(
        Opening(GAME, False, Plan(), Habits(**habits)._replace(clock=evening_time))
    )
    conversation.begin()
    for line in lines:
        conversation.hear(line)
    return conversation


def _lines(block):
    if isinstance(block, Paragraph):
        return [block.lead + block.text] if block.text else []
    if isinstance(block, Table):
        return [" | ".join(paragraph(cell).text for cell in row) for row in block.rows]
    return [getattr(block, "text", type(block).__name__)]


def text_of(messages):
    return " ".join(line for each in messages for block in each.page for line in _lines(block))


def written(message):
    """A message on one line. Of a long page, which has its own tests, only the start is kept."""
    lines = [line for block in message.page for line in _lines(block)]
    is_long = message.purpose in (Purpose.STANDING, Purpose.RULES, Purpose.TO_PASTE)
    shown = lines[:2] if is_long or len(lines) > 14 else lines
    label = message.purpose.name.lower() + ("!" if message.upsets else "")
    return f"  {label}: {' / '.join(shown)}".rstrip()


def asked(question):
    if question is None:
        return "? (nothing more)"
    parts = [question.prompt, f"({question.expects.name.lower()})"]
    for name in ("default", "assumed", "released_default", "retired"):
        if getattr(question, name) is not None:
            parts.append(f"{name}=[{getattr(question, name)}]")
    if question.choices:
        parts.append("{" + "; ".join(f"{key}: {label}" for key, label in question.choices) + "}")
    return "? " + " ".join(parts)
