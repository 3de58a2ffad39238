"""A page as plain text, for a file or a chat."""

from io import StringIO

from ..core.page import Page
from .terminal import Screen

_FILE_WIDTH, _UNWRAPPED = 80, 100_000


def text(page: Page, width: int = _FILE_WIDTH) -> str:
    written = StringIO()
    Screen(written, width).show(page)
    return written.getvalue()


def chat_text(page: Page) -> str:
    """The page with no line wrapped, because a chat wraps them to each reader's phone."""
    return text(page, _UNWRAPPED)
