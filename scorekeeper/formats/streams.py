"""The standard streams, whose reader may have gone."""

import os
import sys
from typing import IO

from rich.console import Console


def _discard(stream: IO[str]) -> None:
    """The reader has gone. The command still finishes, so its exit status tells the truth."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class StreamConsole(Console):
    def on_broken_pipe(self) -> None:
        _discard(self.file)


def write_out(document: str) -> None:
    """JSON, CSV and the like are UTF-8, whatever the terminal is."""
    try:
        sys.stdout.buffer.write(document.encode())
        sys.stdout.flush()
    except BrokenPipeError:
        _discard(sys.stdout)
