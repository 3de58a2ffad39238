"""Numbers drawn in blocks, as large as the room allows. Each row of text is two dots high."""

from functools import cache

# Each figure is three cells wide and five high. A curved corner is a cell that is rounded off.
_FIGURES = "0123456789-"
_DRAWN = """
╭█╮ ██. ██╮ ██╮ █.█ ███ ╭██ ███ ╭█╮ ╭█╮ ...
█.█ .█. ..█ ..█ █.█ █.. █.. ..█ █.█ █.█ ...
█.█ .█. ╭█╯ .██ ███ ██╮ ██╮ ..█ ███ ╰██ ██.
█.█ .█. █.. ..█ ..█ ..█ █.█ ..█ █.█ ..█ ...
╰█╯ ███ ███ ██╯ ..█ ██╯ ╰█╯ ..█ ╰█╯ ██╯ ...
"""
_CELLS = dict(
    zip(_FIGURES, zip(*map(str.split, _DRAWN.strip().splitlines()), strict=True), strict=True)
)
LEAST_ROWS = 3


def _measures(rows: int) -> tuple[int, int, int]:
    """In dots: the thickness of a stroke, the hollow between two, and the gap after a figure."""
    stroke = (rows + 2) // 4
    return stroke, (2 * rows - 1 - 3 * stroke) // 2, (stroke + 2) // 2


def _inked(cell: str, x: int, y: int, stroke: int) -> bool:
    if cell not in "╭╮╰╯":
        return cell == "█"
    from_side = x if cell in "╭╰" else stroke - 1 - x
    from_end = y if cell in "╭╮" else stroke - 1 - y
    return from_side + from_end >= (stroke + 1) // 2 or stroke == 1


@cache
def _figure(figure: str, rows: int) -> list[str]:
    stroke, hollow, _ = _measures(rows)
    heights, widths = (stroke, hollow, stroke, hollow, stroke), (stroke, hollow, stroke)
    if figure == "1":  # its stem is the middle cell, which is otherwise the hollow
        widths = ((stroke + hollow) // 2, stroke, (stroke + hollow + 1) // 2)
    dots = [
        [
            _inked(cell, x, y, stroke)
            for cell, width in zip(cells, widths, strict=True)
            for x in range(width)
        ]
        for cells, height in zip(_CELLS[figure], heights, strict=True)
        for y in range(height)
    ]
    dots = [[False] * sum(widths), *dots, [False] * sum(widths)]
    drawn = [
        "".join(" ▀▄█"[top + 2 * bottom] for top, bottom in zip(*dots[y : y + 2], strict=True))
        for y in range(0, 2 * rows, 2)
    ]
    return [row[:-stroke] for row in drawn] if figure == "-" else drawn


def large(number: int, rows: int) -> list[str]:
    figures = (_figure(figure, rows) for figure in str(number))
    return [(" " * _measures(rows)[2]).join(row) for row in zip(*figures, strict=True)]


def width_of(number: int, rows: int) -> int:
    stroke, hollow, gap = _measures(rows)
    return len(str(number)) * (2 * stroke + hollow + gap) - gap - (stroke if number < 0 else 0)
