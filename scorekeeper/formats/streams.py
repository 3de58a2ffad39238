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
    """If the reader has gone, the command still finishes, so its exit status tells the truth."""

    lost = False

    def write(self, data: Any) -> int:
        try:
            if not self.lost:
                return super().write(data)
        except OSError as error:
            self.lost = True  # or Python would fail once more as it exits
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
    """Pipes and files are UTF-8, unless Python was told otherwise. A terminal knows its own."""
    sys.stdin = _prepared(sys.stdin, reading=True)
    sys.stdout = _prepared(sys.stdout, reading=False)
    sys.stderr = _prepared(sys.stderr, reading=False)
    for size in ("COLUMNS", "LINES"):
        if not re.fullmatch("[1-9][0-9]{0,5}", os.environ.get(size, "")):
            os.environ.pop(size, None)  # 0 means unknown, but Rich would print nothing


class StreamConsole(Console):
    """Rich takes any pipe on Windows for an old console, and would draw it a column narrower."""

    def __init__(self, file: TextIO | None = None, **options: Any) -> None:
        on_screen = (file or sys.stdout).isatty()
        super().__init__(file=file, legacy_windows=None if on_screen else False, **options)


def write_out(document: str) -> None:
    """JSON, CSV and the like are UTF-8, whatever the terminal is."""
    sys.stdout.buffer.write(document.encode())
    sys.stdout.flush()
