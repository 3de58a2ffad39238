"""Where a trick record comes from: a file, or standard input."""

import sys
import threading
from pathlib import Path

from ..core.errors import within
from ..referee.reading.lines import Lines, lines_of
from ..storage import files
from ..storage.files import label

_PATIENCE = 1.0  # seconds
_PROMPT = "Type or paste the trick record. End it with Ctrl-D, or with Ctrl-Z and Enter on Windows."


def source_name(source: str) -> str:
    return "standard input" if source == "-" else label(Path(source))


def _standard_input() -> bytes:
    """Read to the end, with a prompt if that takes a while: an IDE's console looks like a pipe."""
    prompt = threading.Timer(_PATIENCE, print, [_PROMPT], {"file": sys.stderr, "flush": True})
    prompt.start()
    try:
        return files.read_stream(sys.stdin.buffer)
    finally:
        prompt.cancel()


def read_lines(source: str) -> Lines:
    with within(source_name(source)):
        data = _standard_input() if source == "-" else files.read_bytes(Path(source))
        return lines_of(files.decode(data))
