"""Where a report goes, and in what format."""

import webbrowser
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

from ..actions.outputs import check_output, save_report
from ..core.errors import ScorekeeperError
from ..core.words import fold, listing, quote
from ..formats import as_html, as_markdown, as_text, as_typst
from ..formats.kinds import ENDINGS, Format
from ..formats.streams import write_out
from ..formats.terminal import Screen, warn
from ..reports.page import Page
from .options import flag, one_of, option

_NAMES = tuple(kind.value for kind in Format)
_UNDRAWN_SHOWN = 5

FormatName = Annotated[
    str | None, option("--format", "FORMAT", f"{listing(_NAMES, 'or')}.", _NAMES)
]
Open = Annotated[bool, flag("--open", "Open the file that --output wrote.")]


class Destination(NamedTuple):
    format: Format
    path: Path | None  # None: standard output
    opens: bool


def destination(
    given: str | None,
    output: str | None,
    opens: bool,
    known: Sequence[Format] = tuple(Format),
    sources: Sequence[Path] = (),
) -> Destination:
    """Checked before any work is done."""
    path = None if output is None else Path(output)
    if path:
        check_output(path, sources)
    kind = _format(given, path, known)
    if not path and kind in (Format.PDF, Format.PNG):
        raise ScorekeeperError(f"a {kind.name} needs a file. Add --output spades.{kind}.")
    if not path and opens:
        raise ScorekeeperError("--open needs a file to open. Add --output spades.html.")
    return Destination(kind, path, opens)


def _format(given: str | None, path: Path | None, known: Sequence[Format]) -> Format:
    if given is not None:
        return Format(one_of("--format", ENDINGS.get(f".{fold(given)}", given), tuple(known)))
    kind = ENDINGS.get(path.suffix.lower()) if path else Format.TEXT
    if kind is None or kind not in known:
        endings = listing((ending for ending, each in ENDINGS.items() if each in known), "or")
        raise ScorekeeperError(f"the name of the output must say its format. End it in {endings}.")
    return kind


def _drawn(page: Page, kind: Format) -> str | bytes:
    match kind:
        case Format.PDF | Format.PNG:
            data, undrawn = as_typst.typeset(page, "pdf" if kind is Format.PDF else "png")
            if undrawn:
                more = ["more"] * (len(undrawn) > _UNDRAWN_SHOWN)
                words = listing([*map(quote, undrawn[:_UNDRAWN_SHOWN]), *more])
                mend = "Install a font that can, or write an .html file."
                warn([f"no font here can draw {words}, so boxes are shown instead. {mend}"])
            return data
        case Format.HTML:
            return as_html.html(page)
        case Format.MARKDOWN:
            return as_markdown.markdown(page)
        case Format.CHAT:
            return as_text.chat_text(page)
        case _:
            return as_text.text(page)


def deliver(report: str | Page, to: Destination) -> None:
    """A report is finished text, or a page to draw."""
    if not isinstance(report, str) and to.path is None and to.format is Format.TEXT:
        Screen().show(report)
        return
    written = report if isinstance(report, str) else _drawn(report, to.format)
    if to.path is None:
        assert isinstance(written, str)  # `destination` gives a picture a file
        write_out(written)
        return
    # Excel reads a CSV as UTF-8 only if it starts with a byte-order mark.
    encoding = "utf-8-sig" if to.format is Format.CSV else "utf-8"
    save_report(to.path, written.encode(encoding) if isinstance(written, str) else written)
    Screen().say(f"Wrote {to.path}.")
    if to.opens and not webbrowser.open(to.path.resolve().as_uri()):
        warn([f"found no program to open {to.path} with. Open it yourself."])
