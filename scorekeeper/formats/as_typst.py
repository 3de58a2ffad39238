"""Any page as a PDF to print, or a PNG for a phone.

The page reaches the template as JSON, so nobody's text is ever read as Typst.
"""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Literal, NamedTuple

from ..core.errors import ScorekeeperError
from ..reports.page import Page
from .layout import laid_out

if TYPE_CHECKING:
    from typst import Compiler

_PIXELS_AN_INCH = 216  # the card is five inches wide, so 1,080 pixels


class Typeset(NamedTuple):
    data: bytes
    undrawn: list[str]  # words that no font on this computer has


def _compiler() -> "Compiler":
    try:
        import typst  # large, so it is an extra
    except ImportError:
        raise ScorekeeperError(
            "PDF and PNG need Typst, which is not installed.\n"
            'To get it, install scorekeeper with its pdf extra: pip install ".[pdf]" in its '
            "folder.\nOr write an .html file, and print that from a browser."
        ) from None
    return typst.Compiler()


def _words(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield from data.split()
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _words(part)


def _undrawn(compiler: "Compiler", words: list[str]) -> list[str]:
    """Typst draws an empty box without a word, except in an archival PDF, which it refuses."""
    try:
        given = {"words": " ".join(words)}
        compiler.compile(b"#sys.inputs.words", sys_inputs=given, pdf_standards="a-2b")
    except RuntimeError:
        if len(words) <= 1:
            return words
        half = len(words) // 2
        return _undrawn(compiler, words[:half]) + _undrawn(compiler, words[half:])
    return []


def typeset(page: Page, form: Literal["pdf", "png"]) -> Typeset:
    compiler, layout = _compiler(), laid_out(page)
    data = compiler.compile(
        Path(__file__).with_name("page.typ").read_bytes(),
        format=form,
        ppi=_PIXELS_AN_INCH,
        sys_inputs={"page": json.dumps(layout), "form": form},
    )
    assert isinstance(data, bytes)  # a card is one page, however long
    unusual = (word.strip("(),.:;") for word in _words(layout) if not word.isascii())
    return Typeset(data, _undrawn(compiler, list(dict.fromkeys(unusual))))
