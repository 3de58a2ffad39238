"""A hidden note beside a game, which says where its rematch is if that has a name of its own.

A rematch that is named like game-2.toml needs no note, since its name says what it follows.
"""

import os
from contextlib import suppress
from pathlib import Path

from ..core.errors import ScorekeeperError
from .files import read_text, replace_file, sidecar


def link_rematch(game_path: Path, rematch: Path) -> None:
    """Note the rematch. The game may be in a folder that cannot be written, which is no error."""
    with suppress(ScorekeeperError, OSError, ValueError):
        relative = os.path.relpath(rematch, game_path.parent)
        replace_file(sidecar(game_path, "next"), relative.encode(), like=game_path)


def linked_rematch(game_path: Path) -> Path | None:
    with suppress(ScorekeeperError):
        rematch = game_path.parent / read_text(sidecar(game_path, "next"))
        if os.path.isfile(rematch):
            return Path(os.path.normpath(rematch))
    return None
