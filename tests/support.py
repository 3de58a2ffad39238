"""Games and hands for tests."""

import signal
import sys
import tomllib
from pathlib import Path

import tomli_w

from scorekeeper import score
from scorekeeper.notation.rules import named_rules
from scorekeeper.referee.reading.headings import Setup
from scorekeeper.referee.reading.lines import lines_of
from scorekeeper.referee.stored_records import rule_on
from scorekeeper.rules.settings import read_setting
from scorekeeper.storage.reader import parse_game

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
COMMAND = [sys.executable, "-m", "scorekeeper"]
PLAYERS = ["Ann", "Ben", "Cat", "Dev"]
SEATS = "NESW"


def hear_ctrl_c():
    """Run in a child process. Under a job in the background, it would ignore Ctrl-C otherwise."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def cases(name):
    return tomllib.loads((ROOT / "tests/cases" / name).read_text("utf-8"))["case"]


def sheet_of(*hands, rules="standard", players=PLAYERS, start=None, **house):
    """Score hands given as "bids / tricks", or as (that, (against, kind, any reason), ...)."""
    document = {"rules": rules, "players": players, "house_rules": house, "hands": []}
    if start:
        document["start"] = start
    for hand in hands:
        figures, *penalties = (hand,) if isinstance(hand, str) else hand
        given = dict(zip(("bids", "tricks"), figures.split("/"), strict=False))
        document["hands"].append({key: text for key, text in given.items() if text.strip()})
        document["hands"][-1]["penalties"] = [
            dict(zip(("against", "kind", "reason"), each, strict=False)) for each in penalties
        ]
    return score(parse_game(tomli_w.dumps(document)))


def scores(*hands, **options):
    return [side.score for side in sheet_of(*hands, **options).sides]


def judged(record, rules=None, **settings):
    """The referee's findings as data, before they are worded."""
    chosen = None if rules is None else named_rules(rules)
    setup = Setup(None, chosen, [read_setting(*each) for each in settings.items()])
    return rule_on(lines_of(record), setup)
