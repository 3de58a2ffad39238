"""The public functions. docs/python.md lists what is promised of their results."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path

from .game.model import Game
from .notation.rules import named_rules
from .referee.reading.headings import Setup
from .referee.reading.lines import lines_of
from .referee.stored_records import rule_on
from .referee.wording.verdict import Ruling, worded
from .rules.settings import read_setting
from .scoring.sheet import Sheet, as_first_named, score_game
from .storage.reader import load_game

__all__ = ["Game", "Ruling", "Sheet", "check", "load", "score"]


def load(path: str | PathLike[str]) -> Game:
    """Read a game file. Raises ScorekeeperError if it is missing or wrong."""
    return load_game(Path(path))


def score(game: Game) -> Sheet:
    """Score a game under its own rules."""
    return as_first_named(score_game(game))


def check(
    record: str, *, rules: str | None = None, settings: Mapping[str, object] | None = None
) -> Ruling:
    """Judge the text of a trick record, under a named rule set and settings if given.

    An infraction is a finding in the ruling. Raises ScorekeeperError for a record that cannot
    be read, or that no deal fits.
    """
    chosen = None if rules is None else named_rules(rules)
    changed = [read_setting(*pair) for pair in (settings or {}).items()]
    return worded(rule_on(lines_of(record), Setup(None, chosen, changed)))
