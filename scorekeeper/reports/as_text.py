"""The summary for a terminal."""

from collections.abc import Iterator

from .screen import Cell, Screen
from .summary import Summary

_CHART_ROWS = 7
_PLOTTED = "ox+#"


def _marked(points: str, marks: str, width: int) -> Cell:
    """Padded, so that figures line up whatever their marks."""
    return f"{points} {marks:<{width}}" if width else points, "red" * points.startswith("-")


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
                (box.total, "bold"),
                box.bags,
            ]
    return rows


def _narrow(summary: Summary) -> list[list[Cell]]:
    """A column a side, as on a score pad: the hand, and under it the total."""
    rows: list[list[Cell]] = [["Hand", *(side.name for side in summary.sheet.sides)]]
    for row in summary.rows:
        played = [f"{b.bid}/{b.took} {b.points}{b.marks}".strip("/ ") for b in row.boxes]
        totals: list[Cell] = [
            (f"{b.total} ({b.bags})", "bold") if b.total else "" for b in row.boxes
        ]
        if row.number:
            rows.append([f"{row.number} {row.dealer}", *played])
        if any(totals):
            rows.append(["" if row.number else row.dealer, *totals])
    return rows


def _show_sheet(screen: Screen, summary: Summary) -> None:
    wide, legend = _wide(summary), summary.legend
    if screen.fits(wide):
        spans = {2 + 5 * i: side.name for i, side in enumerate(summary.sheet.sides)}
        screen.table(wide, right={0, *range(2, len(wide[0]))}, spans=spans)
    else:
        narrow = _narrow(summary)
        screen.table(narrow, right=range(1, len(narrow[0])))
        screen.say("bid/took points, then total (bags)", "dim")
    if legend:
        screen.say(legend, "dim")


def _chart(summary: Summary, width: int) -> Iterator[str]:
    race, sheet = summary.race, summary.sheet
    low, high = min(0, *map(min, race)), max(1, *map(max, race))
    margin = max(len(str(low)), len(str(high)))
    room, points = width - margin - 2, len(race[0])
    step = max(min(room // points, 4), 1)
    shown = min(points, room)  # a very long game is sampled
    grid = [[" "] * (shown * step) for _ in range(_CHART_ROWS)]

    def level(score: int) -> int:
        return round((high - score) * (_CHART_ROWS - 1) / (high - low))

    for scores, mark in zip(race, _PLOTTED, strict=False):
        for column in range(shown):
            row = grid[level(scores[column * (points - 1) // (shown - 1)])]
            row[column * step] = mark if row[column * step] == " " else "*"
    labels = {level(0): 0, level(low): low, level(high): high}
    for index, row in enumerate(grid):
        yield f"{labels.get(index, ''):>{margin}} |{''.join(row).rstrip()}"
    key = (f"{mark} {side.name}" for mark, side in zip(_PLOTTED, sheet.sides, strict=False))
    yield f"{', '.join(key)}, * close"


def show_summary(screen: Screen, summary: Summary) -> None:
    screen.say(summary.title, "bold")
    screen.say(summary.about)
    screen.say()
    if summary.rows:
        _show_sheet(screen, summary)
        screen.say()
    screen.say(summary.result, "bold")
    if len(summary.sheet.hands) > 1:
        screen.heading("The race, hand by hand")
        for line in _chart(summary, screen.width):
            screen.say(line)
    for title, lines in summary.sections.items():
        screen.heading(title)
        for line in lines:
            screen.say(line, lead="- ")
