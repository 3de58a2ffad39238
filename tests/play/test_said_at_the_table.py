"""The worked lines, typed by a person and piped by a script."""

import shlex
from dataclasses import replace
from pathlib import Path

import pytest
from scorekeeper.conversation.table import SAID_BACK

from scorekeeper import load
from scorekeeper.lines import scripts

from ..support import cases
from .sitting import GAME, sit_down

# A script is asked for the first side's tricks first, and its "oops" has always been "back".
KEPT_FOR_SCRIPTS = ("8 5", "oops 8", "rules books")


def as_a_person(talk, line, agrees):
    talk.hear(line)
    if agrees and talk.question and talk.question.prompt == SAID_BACK:
        talk.hear("y")


def as_a_script(talk, line, agrees):
    list(scripts.hear(talk, line))


def outcome(case, lines, commands, run, say):
    for path in Path().iterdir():
        path.unlink()
    if not case.get("new"):
        run(["new", "--players", "Ann,Ben,Cat,Dev", "--teams", "Us,Them", *flags(case)])
    talk = sit_down(**({} if say is as_a_person else scripts.HABITS._asdict()))
    for line in case.get("before", ()):
        say(talk, line, False)
    for line in lines:
        say(talk, line, "means" in case or "commands" in case)
    for line in case.get("after", ()):
        say(talk, line, False)
    for command in commands:
        run(command)
    if not GAME.exists():
        return None
    game = load(GAME)
    hands = (hand._replace(penalties=[each[:2] for each in hand.penalties]) for hand in game.hands)
    return replace(game, hands=tuple(hands), end=game.end and game.end.winner)


def flags(case):
    return shlex.split(case.get("flags", ""))


@pytest.mark.parametrize("say", [as_a_person, as_a_script])
@pytest.mark.parametrize("case", cases("said-at-the-table.toml"), ids=lambda case: case["line"])
def test_a_line(case, say, run):
    heard = outcome(case, [case["line"]], (), run, say)
    meant = outcome(case, case.get("means", ()), case.get("commands", ()), run, say)
    if say is as_a_script and case["line"] in KEPT_FOR_SCRIPTS:
        assert heard != meant
    elif not (case.get("may_refuse") and heard == outcome(case, (), (), run, say)):
        assert heard == meant
