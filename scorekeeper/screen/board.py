"""The game's part of the window: the headline, the totals, the running sheet and the race."""

from collections.abc import Mapping

from rich.text import Text

from ..core.seats import Who
from ..game.bids import Bid
from ..reports import glance
from ..scoring.sheet import Sheet
from .ink import ACCENT, FAINT, Rows, beside, fitted, flowed, padded, text
from .race import race
from .running_sheet import running_sheet
from .totals import totals

_FIGURES = 0.35  # of the window's height
_LEAST_SHEET, _LEAST_RACE = 2, 5
_SIDE = 36  # columns that a side would like on the sheet before the race is put beside it
_SPADE = "▄█▄ ▄█████▄ ▄█████████▄ █████████████ ▀████▀█▀████▀ ▄███▄".split()


def welcome(width: int, height: int) -> Rows:
    rows = [*(text(row, ACCENT) for row in _SPADE), Text(), text("Spades", "bold")]
    rows = [fitted(row, width, "center") for row in rows] if len(rows) <= height else []
    return padded([], (height - len(rows)) // 2) + rows


def _heading(sheet: Sheet, width: int) -> Rows:
    goal = "" if sheet.finished else glance.goal(sheet)
    rows = flowed((text(each, "bold") for each in glance.headline(sheet)), width, gap=1)
    if rows[-1].cell_len + len(goal) < width:
        rows[-1] = fitted(rows[-1], width - len(goal)) + text(goal, FAINT)
    return rows + flowed(map(text, glance.notices(sheet)), width)


def _history(sheet: Sheet, width: int, height: int, picked: int | None) -> Rows:
    if height < _LEAST_SHEET or not sheet.game.hands:
        return []
    if sheet.hands and height >= _LEAST_RACE:
        across = max(width // 2, _SIDE * len(sheet.sides) * 3 // 4)
        if width - across >= 3 * _SIDE // 2:
            hands = running_sheet(sheet, across, height, picked)
            rest = width - across - 3
            return beside([hands, [], race(sheet, rest, height)], [across, 3, rest])
        if sheet.finished and picked is None:
            return race(sheet, width, height)
    hands = running_sheet(sheet, width, height, picked)
    spare = height - len(hands)
    return hands + race(sheet, width, spare) if sheet.hands and spare > 2 * _LEAST_RACE else hands


def board(
    sheet: Sheet, bids: Mapping[Who, Bid], picked: int | None, width: int, room: int, window: int
) -> Rows:
    """Draw the game in `room` rows, in a window that has `window` rows in all.

    The sheet gives way first, so that the totals keep their size and place as long as they can.
    """
    corners, heading = list(glance.corners(sheet, bids)), _heading(sheet, width)
    if len(heading) + len(corners) > room:
        heading = []
    kept = _LEAST_RACE if sheet.finished and room >= 2 * _LEAST_RACE else 0
    rows = heading + totals(corners, width, int(window * _FIGURES), room - len(heading) - kept)
    return rows + _history(sheet, width, room - len(rows), picked)
