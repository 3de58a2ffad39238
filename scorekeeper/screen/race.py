"""Each side's running score as a line. Braille characters give it two by four dots to a cell."""

from itertools import pairwise

from rich.text import Text

from ..reports import figures
from ..scoring.sheet import Sheet
from .ink import COLOURS, FAINT, MARKS, Rows, rule, text

_BRAILLE = 0x2800
_DOTS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))
_MOST_MARKS = 15


def race(sheet: Sheet, width: int, height: int) -> Rows:
    lines, target = figures.race(sheet), sheet.game.rules.target
    low, high = min(0, *map(min, lines)), max(10, *map(max, lines))
    if target and target <= 2 * high:
        high = max(high, target)
    margin = max(len(str(low)), len(str(high))) + 1
    across, down, hands = width - margin - 2, height - 1, len(sheet.hands)

    def level(score: int) -> int:
        return round((high - score) * (4 * down - 1) / (high - low))

    labels = {level(score) // 4: score for score in (low, high, 0, target or 0) if score <= high}
    cells = [
        [("┈" if labels.get(y) in (0, target or 0) else " ", FAINT)] * across for y in range(down)
    ]
    marked: dict[tuple[int, int], int] = {}
    for side, scores in enumerate(lines):
        points = [(n * (2 * across - 1) // hands, level(score)) for n, score in enumerate(scores)]
        for (x1, y1), (x2, y2) in pairwise(points):
            steps = max(x2 - x1, abs(y2 - y1), 1)
            for step in range(steps + 1):
                x, y = x1 + round((x2 - x1) * step / steps), y1 + round((y2 - y1) * step / steps)
                drawn, colour = cells[y // 4][x // 2]
                dots = ord(drawn) if colour == COLOURS[side] else _BRAILLE
                cells[y // 4][x // 2] = chr(dots | _DOTS[y % 4][x % 2]), COLOURS[side]
        marked |= dict.fromkeys(points[: 0 : -(hands // _MOST_MARKS + 1)], side)
    for (x, y), side in marked.items():
        cells[y // 4][x // 2] = MARKS[side], COLOURS[side]
    return [
        rule(width, text("The race", "bold")),
        *(
            Text.assemble((f"{labels.get(y, ''):>{margin}} ", FAINT), *row)
            for y, row in enumerate(cells)
        ),
    ]
