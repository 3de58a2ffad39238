"""A QR code as text, two squares to a character, that scans on any terminal's background."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from ..core.page import QrCode

_LIGHT, _DARK = 0, 1
_COLOURS = {_LIGHT: "#ffffff", _DARK: "#000000"}
_GUTTER = "  "
_INKED = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def _pairs(code: QrCode) -> Iterator[list[tuple[int, int]]]:
    """Each row of characters, as the shades of their upper and lower squares."""
    for top, bottom in zip_longest(code.dark[::2], code.dark[1::2], fillvalue=()):
        yield list(zip_longest(top, bottom, fillvalue=_LIGHT))


def _coloured(code: QrCode) -> Iterator[Text]:
    """Draw every upper square as background, and every lower one as a half block.

    Some terminals leave a gap above each row, which they fill with the background. Drawn in this
    way, the gap is part of the upper square, and not a stripe across the code.
    """
    for row in _pairs(code):
        line = Text()
        for upper, lower in row:
            line.append("▄", f"{_COLOURS[lower]} on {_COLOURS[upper]}")
        yield line


def _inked(code: QrCode, shade: int) -> list[str]:
    """The code's rows with the squares of one shade in the text's colour."""
    return [
        "".join(_INKED[upper == shade, lower == shade] for upper, lower in row)
        for row in _pairs(code)
    ]


def _code_alone(code: QrCode, console: Console) -> list[Text]:
    size = len(code.dark)
    if console.options.ascii_only or console.width < size:
        return []
    if console.color_system:
        return list(_coloured(code))
    # Without colours the background is unknown, and some cameras cannot read a negative.
    for_dark, for_light = _inked(code, _LIGHT), _inked(code, _DARK)
    if console.width >= 2 * size:
        rows = [left + right for left, right in zip(for_dark, for_light, strict=True)]
    else:
        rows = for_light + for_dark
    return [Text(line) for line in rows]


def qr_lines(code: QrCode, console: Console) -> list[Text]:
    """The words go beside the code if they fit, since it takes most of a window's rows.

    No line is wrapped, so that a link can be copied whole.
    """
    rows = _code_alone(code, console)
    heading = [Text.assemble((line, "bold")) for line in (code.caption, code.link)]
    notes = list(map(Text, code.notes))
    if rows and not console.color_system:
        return [*rows, *heading, Text("Scan whichever code works."), *notes]
    words = [*heading, *notes]
    room = console.width - len(code.dark) - len(_GUTTER)
    if any(line.cell_len > room for line in words):
        return [*rows, *words]
    for row, line in zip(rows, words, strict=False):
        row.append(_GUTTER).append_text(line)
    return [*rows, *words[len(rows) :]]
