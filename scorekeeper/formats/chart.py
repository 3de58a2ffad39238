"""Where a chart's lines and labels go, whatever draws them."""

from collections.abc import Iterator
from itertools import count
from math import ceil

from ..core.page import Chart
from .direction import shown

_CHART_ROWS = 7
_PLOTTED = "ox+#=@"
_WIDTH, _HEIGHT = 400, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 44, 388, 10, 148
_MOST_SCORES, _MOST_HANDS = 7, 13  # labels that fit on each axis
# Dashes tell the sides apart on a black and white printer.
_STROKES = (
    ("#14406b", ()),
    ("#a3341f", (7, 4)),
    ("#1c6b3c", (2, 3)),
    ("#5b3a8c", (9, 3, 2, 3)),
    ("#b36b00", (15, 4)),
    ("#0b8793", (8, 2, 2, 2, 2, 2)),
)


def plotted(chart: Chart, width: int) -> Iterator[str]:
    """The chart as lines of characters, with its key last."""
    race = list(chart.sides.values())
    low, high = min(0, *map(min, race)), max(1, *map(max, race))
    margin = max(len(str(low)), len(str(high)))
    room, points = width - margin - 2, len(race[0])
    step = max(min(room // points, 4), 1)
    columns = min(points, room)  # a very long game is sampled
    grid = [[" "] * (columns * step) for _ in range(_CHART_ROWS)]

    def level(score: int) -> int:
        """The row of the grid that a score is in, counted from the top."""
        return round((high - score) * (_CHART_ROWS - 1) / (high - low))

    for scores, mark in zip(race, _PLOTTED, strict=False):
        for column in range(columns):
            row = grid[level(scores[column * (points - 1) // (columns - 1)])]
            row[column * step] = mark if row[column * step] == " " else "*"
    labels = {level(0): 0, level(low): low, level(high): high}
    for index, row in enumerate(grid):
        yield f"{labels.get(index, ''):>{margin}} |{''.join(row).rstrip()}"
    key = (f"{mark} {name}" for mark, name in zip(_PLOTTED, chart.sides, strict=False))
    yield f"{', '.join(key)}, * close"


def _round_step(span: int, most: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that covers a span in at most so many steps."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if span <= step * most))


def drawing(chart: Chart) -> dict[str, object]:
    """The chart as points in a box, measured from its top left."""
    race = list(chart.sides.values())
    low, high = min(0, *map(min, race)), max(10, *map(max, race))
    played = len(race[0]) - 1

    def x(hand: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * hand / max(played, 1), 1)

    def y(score: int) -> float:
        return round(_TOP + (_BOTTOM - _TOP) * (high - score) / (high - low), 1)

    step, stride = _round_step(high - low, _MOST_SCORES), _round_step(played, _MOST_HANDS)
    lowest_label = ceil(low / step) * step
    return {
        "width": _WIDTH,
        "height": _HEIGHT,
        "left": _LEFT,
        "right": _RIGHT,
        "scores": [(score, y(score)) for score in range(lowest_label, high + 1, step)],
        "hands": [(chart.first_hand + i - 1, x(i)) for i in range(stride, played + 1, stride)],
        "lines": [
            {
                "name": shown(name),
                "colour": colour,
                "dashes": dashes,
                "points": [(x(hand), y(score)) for hand, score in enumerate(scores)],
            }
            for (name, scores), (colour, dashes) in zip(chart.sides.items(), _STROKES, strict=False)
        ],
    }
