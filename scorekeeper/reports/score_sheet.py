"""The summary as a page."""

from collections.abc import Iterator

from . import figures
from .page import BLANK, Block, Bullets, Cell, Chart, Heading, Paragraph, Table, Tone, quiet, strong
from .summary import Summary


def _marked(points: str, marks: str, width: int) -> Cell:
    """Padded, so that figures line up whatever their marks."""
    tone = Tone.LOSS if points.startswith("-") else Tone.PLAIN
    return Paragraph(f"{points} {marks:<{width}}" if width else points, tone)


def _wide(summary: Summary) -> list[list[Cell]]:
    """A row a hand, with five columns a side."""
    sides = range(len(summary.sheet.sides))
    marks = [max(len(row.boxes[side].marks) for row in summary.rows) for side in sides]
    rows: list[list[Cell]] = [["#", "Dealer"]]
    for width in marks:
        rows[0] += ["Bid", "Took", _marked("Pts", "", width), "Total", "Bags"]
    for row in summary.rows:
        rows.append([row.number, row.dealer])
        for box, width in zip(row.boxes, marks, strict=True):
            rows[-1] += [
                box.bid,
                box.took,
                _marked(box.points, box.marks, width),
                strong(box.total),
                box.bags,
            ]
    return rows


def _narrow(summary: Summary) -> list[list[Cell]]:
    """A column a side, as on a score pad: the hand, and under it the total."""
    rows: list[list[Cell]] = [["Hand", *(side.name for side in summary.sheet.sides)]]
    for row in summary.rows:
        played = [f"{b.bid}/{b.took} {b.points}{b.marks}".strip("/ ") for b in row.boxes]
        totals: list[Cell] = [strong(f"{b.total} ({b.bags})") if b.total else "" for b in row.boxes]
        if row.number:
            rows.append([f"{row.number} {row.dealer}", *played])
        if any(totals):
            rows.append(["" if row.number else row.dealer, *totals])
    return rows


def _sheet(summary: Summary) -> Table:
    head, *rows = _narrow(summary)
    narrow = Table(head, rows, range(1, len(head)), note="bid/took points, then total (bags)")
    head, *rows = _wide(summary)
    spans = {2 + 5 * i: side.name for i, side in enumerate(summary.sheet.sides)}
    return Table(head, rows, {0, *range(2, len(head))}, spans, narrow=narrow)


def score_sheet(summary: Summary) -> Iterator[Block]:
    sheet = summary.sheet
    yield from (strong(summary.title), Paragraph(summary.about), BLANK)
    if summary.rows:
        yield _sheet(summary)
        yield from [quiet(summary.legend), BLANK] if summary.legend else [BLANK]
    yield strong(summary.result)
    if len(sheet.hands) > 1:
        yield Heading("The race, hand by hand")
        names = (side.name for side in sheet.sides)
        yield Chart(
            sheet.game.first_number, dict(zip(names, figures.race(summary.sheet), strict=True))
        )
    for title, lines in summary.sections.items():
        yield from (Heading(title), Bullets(lines))
