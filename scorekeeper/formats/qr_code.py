"""A QR code as text, two squares to a character, that scans on any terminal's background."""

from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from ..core.page import QrCode

_INKED = {(False, False): " ", (True, False): "▀", (False, True): "▄", (True, True): "█"}


def _inked(code: QrCode, shade: int) -> list[str]:
    """The code's rows with the squares of one shade in the text's colour."""
    return [
        "".join(
            _INKED[upper == shade, lower == shade]
            for upper, lower in zip_longest(top, bottom, fillvalue=0)
        )
        for top, bottom in zip_longest(code.dark[::2], code.dark[1::2], fillvalue=())
    ]


def qr_lines(code: QrCode, console: Console) -> list[Text]:
    """The link comes last and is not wrapped, so that it can be copied whole."""
    for_dark, for_light, size = _inked(code, 0), _inked(code, 1), len(code.dark)
    if console.options.ascii_only or console.width < size:
        return [Text(code.link)]
    if console.color_system:
        return [*(Text.assemble((row, "#ffffff on #000000")) for row in for_dark), Text(code.link)]
    # Without colours the background is unknown, and some cameras cannot read a negative.
    if console.width >= 2 * size:
        rows = [left + right for left, right in zip(for_dark, for_light, strict=True)]
    else:
        rows = for_light + for_dark
    return [Text(line) for line in (*rows, "Scan whichever code works.", code.link)]
