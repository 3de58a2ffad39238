"""Where a report goes: standard output, or a file that is not a game."""

import io
import os
import re
from pathlib import Path

from ..core.errors import ScorekeeperError, within
from ..core.limits import FILE_BYTES
from ..core.words import listing
from ..formats.streams import write_out
from ..formats.terminal import Screen
from ..reports.page import Page
from ..storage.files import check_writable, label, replace_file
from .options import one_of

_EXTENSIONS = {
    ".txt": "text",
    ".json": "json",
    ".md": "markdown",
    ".markdown": "markdown",
    ".csv": "csv",
    ".html": "html",
    ".htm": "html",
}
_GAME_LINE = re.compile(
    rb"""^(\xef\xbb\xbf)?[ \t]*["']?players["']?[ \t]*=""", re.MULTILINE | re.IGNORECASE
)


def choose_format(given: str | None, output: str | None, known: tuple[str, ...]) -> str:
    if output is not None:
        with within(label(Path(output))):
            _check_target(Path(output))
    if given is not None:
        return one_of("--format", _EXTENSIONS.get(f".{given}", given), known)
    chosen = "text" if output is None else _EXTENSIONS.get(Path(output).suffix.lower())
    if chosen not in known:
        endings = listing((ending for ending, name in _EXTENSIONS.items() if name in known), "or")
        raise ScorekeeperError(
            f"the name of the output does not say its format. End it in {endings}, or add --format."
        )
    return chosen


def _check_target(path: Path) -> None:
    is_game = Path(os.path.realpath(path)).suffix.lower() == ".toml"
    if os.path.isfile(path):
        with path.open("rb") as stream:
            is_game |= bool(_GAME_LINE.search(stream.read(FILE_BYTES)))
    elif os.path.exists(path):
        raise ScorekeeperError("this is not an ordinary file. Name one to write.")
    if is_game:
        raise ScorekeeperError(
            "a report never overwrites a game file, or takes its ending. Choose another name."
        )
    check_writable(path)


def deliver(report: str | Page, kind: str, output: str | None) -> None:
    """A report is finished text, or a page."""
    if not isinstance(report, str):
        page = io.StringIO()
        (Screen() if output is None else Screen(page, width=80)).show(report)
        report = page.getvalue()
    if output is None:
        write_out(report)
        return
    with within(label(Path(output))):
        # Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
        replace_file(Path(output), report.encode("utf-8-sig" if kind == "csv" else "utf-8"))
    Screen().say(f"Wrote {output}.")
