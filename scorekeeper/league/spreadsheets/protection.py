"""Keeping an organiser's spreadsheets from being overwritten by a report."""

from pathlib import Path

from ...actions.outputs import never_overwrites
from ...core.errors import within
from ...storage.file_kinds import file_start, is_picture
from ...storage.files import label
from . import WORKBOOKS
from .reader import looks_like_results


def refuse_spreadsheet(path: Path) -> None:
    """Refuse to write a report to a path that holds a workbook, or results under any name."""
    start = file_start(path)
    if not start or is_picture(start):
        return
    with within(label(path)):
        if path.suffix.lower() in WORKBOOKS:
            raise never_overwrites("a workbook")
        if looks_like_results(start):
            raise never_overwrites("a results sheet")
