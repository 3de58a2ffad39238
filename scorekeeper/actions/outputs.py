"""Saving a report. It may overwrite an earlier report, but never a game or any other input."""

import os
from collections.abc import Iterable
from pathlib import Path

from ..core.errors import ScorekeeperError, within
from ..storage.file_kinds import input_kind
from ..storage.files import check_writable, label, replace_file

_ENDINGS = {".toml": "a game or rules file", ".undo": "an undo history"}


def check_output(path: Path, sources: Iterable[Path] = ()) -> None:
    """Refuse a path that a report may not be written to. `sources` are the files it reads."""
    real = Path(os.path.realpath(path))
    with within(label(path)):
        if kind := _ENDINGS.get(real.suffix.lower()):
            raise ScorekeeperError(
                f"a report never overwrites {kind}, or takes its ending. Choose another name."
            )
        if not os.path.exists(path):
            return
        if not os.path.isfile(path):
            raise ScorekeeperError("this is not an ordinary file. Name one to write.")
        if not os.access(path, os.R_OK):
            raise ScorekeeperError("it cannot be read, so it may be a game. Choose another name.")
        is_source = any(os.path.exists(each) and path.samefile(each) for each in sources)
        if kind := input_kind(path) or ("a file that it reads" if is_source else None):
            raise never_overwrites(kind)
        check_writable(path)


def never_overwrites(kind: str) -> ScorekeeperError:
    return ScorekeeperError(f"a report never overwrites {kind}. Choose another name.")


def save_report(path: Path, data: bytes) -> None:
    with within(label(path)):
        replace_file(path, data)
