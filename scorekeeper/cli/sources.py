"""Where a trick record comes from: a file, or standard input."""

import sys
from pathlib import Path

from ..core.errors import within
from ..notation.lines import Lines, lines_of
from ..storage import files
from ..storage.files import label


def source_name(source: str) -> str:

    return "standard input" if source == "-" else label(Path(source))


def read_lines(source: str) -> Lines:

    with within(source_name(source)):
        data = (
            files.read_stream(sys.stdin.buffer) if source == "-" else files.read_bytes(Path(source))
        )
        return lines_of(files.decode(data))
