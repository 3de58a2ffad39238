"""Asking which player or side a command is about."""

from collections.abc import Sequence

from ...core.words import fold
from ...notation.replies import pick
from ..grammar.declarations import Command, Intent
from ..grammar.understanding import understand
from ..questions import Dialogue, Question, ask, numbered
from ..table import Table


def _ask_name(
    table: Table, prompt: str, names: Sequence[str], command: Command
) -> Dialogue[Intent]:
    """Ask for a name. The answer may also be the rest of the command, like `Eve for Ben`."""
    seating, context = table.game.current.seating, table.context(in_dialogue=True)

    def read(text: str) -> Intent:
        is_an_initial = len(text) == 1 and any(fold(name).startswith(fold(text)) for name in names)
        said = understand(f"{command.word} {text}", context, commanding=True)
        if said and said.who and not is_an_initial:
            return said
        return Intent(command, who=seating.who(names[pick(text, names)]))

    def echo(said: Intent) -> str:
        return seating.name(said.who) if said.who else ""

    return ask(Question(prompt, read, numbered(names), echo=echo, own_words=seating.find))


def ask_who(table: Table, prompt: str, command: Command) -> Dialogue[Intent]:
    """Ask for a player or a side."""
    seating = table.game.current.seating
    names = list(dict.fromkeys(seating.players + seating.side_names))
    return _ask_name(table, prompt, names, command)


def ask_side(table: Table, prompt: str, command: Command) -> Dialogue[Intent]:
    return _ask_name(table, prompt, table.game.current.seating.side_names, command)


def ask_player(table: Table, prompt: str, command: Command) -> Dialogue[Intent]:
    return _ask_name(table, prompt, table.game.current.seating.players, command)
