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
    """Sides and seats are kept by number, so that a draft outlasts a corrected name."""

    players: tuple[str, ...] = ()  # who sat at the table, clockwise
    hand: str = ""  # identifies the hand that the answers belong to
    # Each answer is a side, a seat if it is one player's, and the bid or the count of tricks.
    answers: tuple[tuple[int, int | None, str], ...] = ()
    us: int | None = None  # the side that is called "us"


def _number_or_none(value: int | None) -> int | None:
    return None if value is None else int(value)


def load_draft(game_path: Path) -> Draft:
    with suppress(ScorekeeperError, ValueError, TypeError, OverflowError, RecursionError):
        players, hand, answers, us = json.loads(read_text(sidecar(game_path, "draft")))
        return Draft(
            tuple(map(str, players)),
            str(hand),
            tuple((int(side), _number_or_none(seat), str(said)) for side, seat, said in answers),
            _number_or_none(us),
        )
    return Draft()


def save_draft(game_path: Path, draft: Draft) -> None:
    """Write the draft, or remove the file if there is nothing in it to keep."""
    path = sidecar(game_path, "draft")
    with suppress(ScorekeeperError, OSError):
        if draft.answers or draft.us is not None:
            replace_file(path, json.dumps(draft).encode(), like=game_path)
        else:
            path.unlink(missing_ok=True)


def forget_answers(game_path: Path) -> None:
    """Drop the half-entered answers of a hand that has gone."""
    draft = load_draft(game_path)
    if draft.answers:
        save_draft(game_path, draft._replace(answers=()))
