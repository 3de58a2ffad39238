"""Games for the actions to work on, and a way to read a refusal."""

import datetime
from dataclasses import replace
from pathlib import Path

import pytest

from scorekeeper.actions.starting import new_game
from scorekeeper.core.errors import ScorekeeperError
from scorekeeper.game.model import Carried, Start
from scorekeeper.scoring.sheet import score_game

from ..support import sheet_of

BID = "3 3 4 2"
PLAYED = f"{BID} / 4 3 4 2"  # 71 to 50
FRIDAY = datetime.date(2026, 12, 25)


def but(sheet, **changes):
    return score_game(replace(sheet.game, **changes))


def us_and_them(*hands, **options):
    return but(sheet_of(*hands, **options), teams=("Us", "Them"))


def won():
    return sheet_of(PLAYED, target=60)


def saved(sheet, name="game.toml"):
    new_game(Path(name), sheet.game)
    return Path(name)


def totals(change):
    return [side.score for side in change.after.sides]


def error_of(action, *arguments, **keywords):
    with pytest.raises(ScorekeeperError) as caught:
        action(*arguments, **keywords)
    return caught.value


def refusal(action, *arguments, **keywords):
    return str(error_of(action, *arguments, **keywords))


FROM_PAPER = but(sheet_of(), start=Start((Carried(100), Carried(50))))
