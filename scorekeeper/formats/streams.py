"""The standard streams: UTF-8 on every system, with a reader that may have gone."""

import errno
import io
import os
import re
import sys
from typing import Any, TextIO

from rich.console import Console

_READER_GONE = (errno.EPIPE, errno.EINVAL)  # the second is how Windows says it


class OutputError(OSError):
    """What was printed could not be written, as on a full disk."""


class _Outlet(io.FileIO):
    """An output that drops what it is given once its reader has gone, as after `| head`.

    The command then still finishes, so its exit status tells the truth.
    """

    lost = False

    def write(self, data: Any) -> int:
        try:
            if not self.lost:
                return super().write(data)
        except OSError as error:
            self.lost = True  # Otherwise Python's last flush would fail too.
            if error.errno not in _READER_GONE:
                raise OutputError(error.errno, error.strerror) from None
        return len(data)


def _prepared(stream: TextIO | None, reading: bool) -> TextIO:
    if not isinstance(stream, io.TextIOWrapper):  # None when a shell has closed it
        return stream or io.TextIOWrapper(io.BytesIO(), "utf-8", "replace")
    if stream.isatty():
        stream.reconfigure(errors="replace")
        return stream
    asked = stream.encoding if os.environ.get("PYTHONIOENCODING") else None
    if reading:
        stream.reconfigure(encoding=asked or "utf-8-sig", errors="strict")
        return stream
    outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, asked or "utf-8", "replace", line_buffering=True)


def prepare_streams() -> None:
    """Make pipes and files UTF-8, unless Python was told otherwise. A terminal keeps its own."""
    sys.stdin = _prepared(sys.stdin, reading=True)
    sys.stdout = _prepared(sys.stdout, reading=False)
    sys.stderr = _prepared(sys.stderr, reading=False)
    for size in ("COLUMNS", "LINES"):
        if not re.fullmatch("[1-9][0-9]{0,5}", os.environ.get(size, "")):
            os.environ.pop(size, None)  # 0 means unknown, but Rich would print nothing


class StreamConsole(Console):
    """A console that draws a pipe on Windows at full width. Rich would drop its last column."""

    def __init__(self, file: TextIO | None = None, **options: Any) -> None:
        on_screen = (file or sys.stdout).isatty()
        super().__init__(file=file, legacy_windows=None if on_screen else False, **options)


def write_out(document: str) -> None:
    """Print JSON, CSV or the like as UTF-8, whatever the terminal's encoding."""
    sys.stdout.buffer.write(document.encode())
    sys.stdout.flush()
