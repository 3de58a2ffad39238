"""The terminal. All text passes through here, so none is ever taken for markup or escapes."""

import os
import sys
from collections.abc import Collection, Iterable, Mapping, Sequence
from io import StringIO
from itertools import pairwise
from typing import IO, Literal, TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from ..core.errors import ScorekeeperError
from ..core.words import capital, printable

Cell = str | tuple[str, str]  # text, or text and style

_ASCII = str.maketrans("♣♦♥♠●○─", "CDHS#.-")


def _discard(stream: IO[str]) -> None:
    """The reader has gone. The command still finishes, so its exit status tells the truth."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


class _Console(Console):
    def on_broken_pipe(self) -> None:
        _discard(self.file)


def write_out(document: str) -> None:
    """JSON, CSV and the like are UTF-8, whatever the terminal is."""
    try:
        sys.stdout.buffer.write(document.encode())
        sys.stdout.flush()
    except BrokenPipeError:
        _discard(sys.stdout)


class Screen:
    def __init__(self, stream: TextIO | None = None, width: int | None = None) -> None:
        plain = os.environ.get("NO_COLOR") or isinstance(stream, StringIO)  # bound for a file
        colours: Literal["auto"] | None = None if plain else "auto"
        self.console = _Console(file=stream, width=width, highlight=False, color_system=colours)

    @property
    def width(self) -> int:
        return max(self.console.width, 20)

    def _text(self, cell: Cell) -> Text:
        text, style = (cell, "") if isinstance(cell, str) else cell
        text = printable(text)
        if not text.isascii() and self.console.options.ascii_only:
            text = text.translate(_ASCII)
        return Text.assemble((text, style))

    def _print(self, lines: Iterable[Text]) -> None:
        trimmed = list(lines)
        for line in trimmed:
            line.rstrip()
        self.console.print(Text("\n").join(trimmed), soft_wrap=True)

    def _wrapped(self, text: Text, width: int) -> list[Text]:
        if text.cell_len <= width:
            return [text]
        lines = list(text.wrap(self.console, width, overflow="fold"))
        for line in lines:
            line.rstrip()
        return lines

    def say(self, text: str = "", style: str = "", lead: str = "") -> None:
        """A paragraph. Lines after the first hang under the end of `lead`."""
        hang = cell_len(lead)
        lines = self._wrapped(self._text((text, style)), self.width - hang)
        self._print(self._text(" " * hang if i else lead) + line for i, line in enumerate(lines))

    def put(self, text: str, end: str = "") -> None:
        self.console.print(self._text(text), end=end, soft_wrap=True)

    def heading(self, text: str) -> None:
        self.say()
        self.say(text, "bold")

    def _widths(self, rows: Sequence[Sequence[Cell]]) -> list[int]:
        plain = ([printable(c if isinstance(c, str) else c[0]) for c in row] for row in rows)
        return [max(map(cell_len, column)) for column in zip(*plain, strict=True)]

    def fits(self, rows: Sequence[Sequence[Cell]], gap: int = 1) -> bool:
        return sum(width + gap for width in self._widths(rows)) - gap <= self.width

    def _spanning(self, spans: Mapping[int, str], widths: Sequence[int], gap: int) -> list[Text]:
        edges = [sum(widths[:column]) + gap * column for column in (*spans, len(widths))]
        line = Text(" " * edges[0])
        for title, (start, stop) in zip(spans.values(), pairwise(edges), strict=True):
            text = self._text((f" {title} ", "bold"))
            text.truncate(stop - start - gap, overflow="crop")
            rule = stop - start - gap - text.cell_len
            line += self._text(("─" * (rule // 2), "dim")) + text
            line += self._text(("─" * (rule - rule // 2) + " " * gap, "dim"))
        return [line]

    def table(
        self,
        rows: Sequence[Sequence[Cell]],
        right: Collection[int] = (),
        spans: Mapping[int, str] | None = None,
    ) -> None:
        """Columns under a row of headings. When room is short, the widest ones wrap.

        `spans` are titles over groups of columns, by the first column of each.
        """
        gap = 2 if self.fits(rows, 2) else 1
        widths = self._widths(rows)
        while sum(widths) + gap * (len(widths) - 1) > self.width and max(widths) > 2:
            widths[widths.index(max(widths))] -= 1
        lines = self._spanning(spans, widths, gap) if spans else []
        for index, row in enumerate(rows):
            cells = [self._wrapped(self._text(c), w) for c, w in zip(row, widths, strict=True)]
            for depth in range(max(map(len, cells))):
                line = Text(style="" if index else "bold")
                for column, (cell, width) in enumerate(zip(cells, widths, strict=True)):
                    part = cell[depth] if depth < len(cell) else Text()
                    room = width - part.cell_len
                    line.append(" " * (room if column in right else 0)).append_text(part)
                    line.append(" " * (gap if column in right else gap + room))
                lines.append(line)
            if not index:
                lines.append(self._text(("─" * (sum(widths) + gap * (len(widths) - 1)), "dim")))
        self._print(lines)


def complain(problem: ScorekeeperError | str, style: str = "red") -> None:
    """To standard error, and wrapped only for a terminal, so that a log keeps a message a line."""
    screen = Screen(sys.stderr, None if sys.stderr.isatty() else 100_000)
    mistakes = (
        problem.mistakes
        if isinstance(problem, ScorekeeperError)
        else ScorekeeperError(problem).mistakes
    )
    for mistake in mistakes:
        text = (
            str(mistake)
            if mistake.place or "_" in mistake.text.split()[0]
            else capital(mistake.text)
        )
        for line in text.split("\n"):
            screen.say(line, style)


def warn(warnings: Iterable[str]) -> None:
    for warning in warnings:
        complain(f"Warning: {warning}", "yellow")
