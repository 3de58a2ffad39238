"""The latest hands, a row each, with a column for each side."""

from collections import defaultdict

from rich.text import Text

from ..core.words import signed
from ..game.model import Deal
from ..reports.marks import MEANINGS, marks
from ..scoring.sheet import Sheet
from .ink import ALARM, FAINT, Rows, clickable, fitted, rule, text
from .totals import side_name

_NUMBER = 4
_WIDTHS = {"bid": 6, "took": 5, "points": 7, "total": 6}
# The columns that a side keeps as its room runs out.
_CHOICES = (tuple(_WIDTHS), ("bid", "points", "total"), ("points", "total"), ("points",))
_REMARK, _ROOMY = 10, 7


def _cells(sheet: Sheet, deal: Deal, index: int) -> dict[str, Text]:
    bids = "+".join(map(str, deal.hand.bids[index])) if deal.hand.bids else "-"
    cells = defaultdict(Text, bid=text(bids.replace("blind ", "b")))
    if hand := sheet.scored(deal.number):
        side = hand.sides[index]
        cells["took"] = text(str(deal.hand.taken_by(index)) if deal.hand.tricks else "-")
        cells["points"] = text(signed(side.points), ALARM if side.points < 0 else "")
        cells["total"] = text(str(side.total), "bold")
        cells[""] = text(" " + ", ".join(MEANINGS[mark] for mark in marks(side)), FAINT)
    return cells


def running_sheet(sheet: Sheet, width: int, height: int, picked: int | None = None) -> Rows:
    """Draw the latest hands that fit, or earlier ones if the picked hand is among those."""
    room = (width - _NUMBER) // len(sheet.sides)
    kept = next((c for c in _CHOICES if sum(map(_WIDTHS.__getitem__, c)) <= room), _CHOICES[-1])
    widths = {column: min(_WIDTHS[column], room) for column in kept}
    if "bid" in kept:
        widths["bid"] += min(room - sum(widths.values()), 2)
    spare = room - sum(widths.values())
    remark = min(spare, 2 * _REMARK) if spare >= _REMARK else 0

    def row(number: str, sides: list[dict[str, Text]]) -> Text:
        drawn = text(number.rjust(_NUMBER), FAINT)
        for cells in sides:
            box = Text().join(fitted(cells[column], widths[column], "right") for column in kept)
            drawn += fitted(box + fitted(cells[""], remark) if remark else box, room, "center")
        return drawn

    names = (rule(room, side_name(side.name, index)) for index, side in enumerate(sheet.sides))
    heads = {column: text(column, FAINT) for column in (*kept, "")}
    rows = [Text.assemble(rule(_NUMBER), *names, rule((width - _NUMBER) % len(sheet.sides)))]
    if height >= min(len(sheet.game.hands) + 2, _ROOMY) and len(kept) > 1:
        rows.append(row("hand", [heads] * len(sheet.sides)))
    # The hand in play has only its bids to show.
    deals = sheet.game.deals[: len(sheet.game.hands if "bid" in kept else sheet.hands)]
    shown = height - len(rows)
    stop = None if picked is None else picked - sheet.game.first_number + shown
    for deal in deals[:stop][-shown:]:
        cells = [_cells(sheet, deal, index) for index in range(len(sheet.sides))]
        drawn = row(str(deal.number), cells)
        if deal.number == picked:
            drawn = text(drawn.plain, "reverse")
        rows.append(clickable(drawn, hand=deal.number))
    return rows
