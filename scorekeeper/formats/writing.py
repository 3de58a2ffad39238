"""The formats that a report comes in, and writing a page in any of them.

Each format's code is imported only when it is used, so that printing a score stays quick.
"""

import os
from enum import StrEnum
from pathlib import Path

from ..core.errors import ScorekeeperError
from ..core.page import Page
from .png_signature import is_signed


class Format(StrEnum):
    TEXT = "text"
    CHAT = "chat"
    PNG = "png"
    PDF = "pdf"
    HTML = "html"
    MARKDOWN = "markdown"
    CSV = "csv"
    JSON = "json"


# These can show any page. The others say only what a game or a league came to.
PAGE_FORMATS = (Format.TEXT, Format.PNG, Format.PDF, Format.HTML, Format.MARKDOWN)
ENDINGS = {
    ".txt": Format.TEXT,
    ".png": Format.PNG,
    ".pdf": Format.PDF,
    ".html": Format.HTML,
    ".htm": Format.HTML,
    ".md": Format.MARKDOWN,
    ".markdown": Format.MARKDOWN,
    ".csv": Format.CSV,
    ".json": Format.JSON,
}


def page_text(page: Page, kind: Format) -> str:
    from . import as_html, as_markdown, as_text

    drawers = {
        Format.HTML: as_html.html,
        Format.MARKDOWN: as_markdown.markdown,
        Format.CHAT: as_text.chat_text,
    }
    return drawers.get(kind, as_text.text)(page)


def write_report(report: str | Page, path: Path, kind: Format) -> list[str]:
    """Save a page, or finished text, unless that would overwrite a game. Returns any warnings."""
    from ..actions.outputs import check_output, save_report
    from .as_typst import typeset

    check_output(path)
    if kind in (Format.PDF, Format.PNG) and not isinstance(report, str):
        data, warnings = typeset(report, "pdf" if kind is Format.PDF else "png")
    else:
        text = report if isinstance(report, str) else page_text(report, kind)
        # Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
        data, warnings = text.encode("utf-8-sig" if kind is Format.CSV else "utf-8"), []
    save_report(path, data)
    return warnings


def _may_hold_a_picture(path: Path) -> bool:
    return not os.path.lexists(path) or is_signed(path)


def picture_path(wanted: Path) -> Path:
    """Where a picture can go without replacing a file that scorekeeper did not draw.

    That is `wanted` if possible, or else the first of "game (2).png", "game (3).png" and so on.
    The brackets keep it apart from game-2.png, which is the picture of the rematch.
    """
    path, number = wanted, 1
    while not _may_hold_a_picture(path):
        number += 1
        path = wanted.with_stem(f"{wanted.stem} ({number})")
    return path


def write_picture(page: Page, path: Path) -> list[str]:
    """Save a page as a PNG for a chat, at a path from `picture_path`. Returns any warnings."""
    if not _may_hold_a_picture(path):
        raise ScorekeeperError(
            f"{path} is not a picture that scorekeeper drew, so it is left as it is."
        )
    return write_report(page, path, Format.PNG)
