"""Which of the files that we read a file is, whatever its name, and even if it has mistakes."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from ..core.limits import FILE_BYTES
from ..notation.record import looks_like_record
from .results import looks_like_results

_GAME = re.compile(r"""^[ \t]*["']?players["']?[ \t]*=""", re.MULTILINE | re.IGNORECASE)
_RULES = re.compile(
    r"""^[ \t]*(["']?rules["']?[ \t]*=|\[?[ \t]*["']?house[-_ ]rules["']?[ \t]*[\].=])""",
    re.MULTILINE | re.IGNORECASE,
)
_HISTORY = re.compile(r'\s*\[\s*\[\s*".*",\s*"[0-9a-f]{64}"')
_PICTURES = ("%PDF", "PNG\r\n")


def glance(path: Path) -> str:
    """Enough of a file to tell its kind by its ASCII words. Never a source of data."""
    if os.path.isfile(path):  # a pipe can be read only once
        with suppress(OSError), path.open("rb") as stream:
            return stream.read(FILE_BYTES).decode("utf-8-sig", "ignore").replace("\0", "")
    return ""


def input_kind(path: Path) -> str | None:
    text = glance(path)
    if text.startswith(_PICTURES):
        return None
    kinds: dict[str, Callable[[str], object]] = {
        "a game file": _GAME.search,
        "a rules file": _RULES.search,
        "an undo history": _HISTORY.match,
        "a results sheet": looks_like_results,
        "a trick record": looks_like_record,
    }
    return next((kind for kind, fits in kinds.items() if fits(text)), None)
