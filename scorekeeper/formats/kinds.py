"""The formats that a report comes in, and the endings that name them."""

from enum import StrEnum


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
