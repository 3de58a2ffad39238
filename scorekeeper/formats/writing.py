"""The formats that a report comes in, and writing a page in any of them.

Each format's code is imported only when it is used, so that printing a score stays quick.
"""

from enum import StrEnum
from pathlib import Path

from ..core.page import Page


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


def write_picture(page: Page, path: Path) -> list[str]:
    """Save a page as a PNG for a chat. Returns any warnings."""
    return write_report(page, path, Format.PNG)
