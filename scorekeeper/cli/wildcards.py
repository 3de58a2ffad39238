"""Expand ~, * and ? in file names on Windows, whose shells leave that to the program."""

import glob
import os
import re

from ..core.errors import ScorekeeperError
from ..core.words import quote

_SHELL_EXPANDS = os.name != "nt"


def _matches(given: str) -> list[str]:
    """The files that a pattern matches. Brackets are plain text, since a name may hold them."""
    if _SHELL_EXPANDS:
        return [given]
    name = os.path.expanduser(given) if re.match(r"~([\\/]|$)", given) else given
    found = glob.glob(name.replace("[", "[[]"), recursive=True) if set(name) & set("*?") else []
    return sorted(found) or [name]


def many_files(given: list[str] | None) -> list[str] | None:
    return given and [name for each in given for name in _matches(each)]


def one_file(given: str | None) -> str | None:
    if given is None:
        return None
    first, *others = _matches(given)
    if others:
        raise ScorekeeperError(f"{quote(given)} matches {len(others) + 1} files. Name one.")
    return first
