"""What a table has said that is not part of the game yet, kept in a hidden file beside it.

Losing a draft costs a few keys, so a draft that cannot be written or read never stops the game.
"""

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from .files import read_text, replace_file, sidecar


class Draft(NamedTuple):
    hand: str = ""  # identifies the hand that the answers belong to
    answers: tuple[tuple[str, str], ...] = ()  # each is a name, and its bid or count of tricks
    us: str = ""  # a player of the side that is called "us"


def load_draft(game_path: Path) -> Draft:
    with suppress(ScorekeeperError, ValueError, TypeError, RecursionError):
        hand, answers, us = json.loads(read_text(sidecar(game_path, "draft")))
        return Draft(str(hand), tuple((str(name), str(said)) for name, said in answers), str(us))
    return Draft()


def save_draft(game_path: Path, draft: Draft) -> None:
    path = sidecar(game_path, "draft")
    with suppress(ScorekeeperError, OSError):
        if draft == Draft():
            path.unlink(missing_ok=True)
        else:
            replace_file(path, json.dumps(draft).encode(), like=game_path)
