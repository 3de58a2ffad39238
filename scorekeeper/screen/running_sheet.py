"""The latest hands, with a column for each side. A note such as "bag penalty" is never cut."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from rich.text import Text

from ..core.words import signed
from ..game.model import Deal
from ..reports.marks import MEANINGS, marks
from ..scoring.sheet import Sheet
from .ink import ALARM, FAINT, Rows, beside, clickable, fitted, flowed, rule, text
from .totals import side_name

_HAND_NUMBER = 4  # characters wide
_WIDTHS = {"bid": 6, "took": 5, "points": 7, "total": 6}
# The columns that a side keeps as its room runs out.
_COLUMNS = (tuple(_WIDTHS), ("bid", "points", "total"), ("points", "total"), ("points",))
_LEAST_NOTE = len(" bag penalty,")
_MOST_MEASURED = 40  # Only hands this near are measured, since the sheet is drawn after every key.
_ROWS_FOR_HEADINGS = 5  # In fewer rows than this, a hand is not given up for the headings.


class _Layout(NamedTuple):
    """How one side's room is shared out, from left to right."""

    margin: int
    columns: dict[str, int]
    note: int  # 0 where there is no room beside the figures, and notes go beneath them
    room: int

    @property
    def figures(self) -> int:
        return sum(self.columns.values())


def _layout(sheet: Sheet, width: int, picked: int | None) -> _Layout:
    room = (width - _HAND_NUMBER) // len(sheet.sides)
    fitting = (kept for kept in _COLUMNS if sum(_WIDTHS[column] for column in kept) <= room)
    columns = {column: min(_WIDTHS[column], room) for column in next(fitting, _COLUMNS[-1])}
    spare = room - sum(columns.values())
    near = picked or sheet.game.current.number
    nearby = [deal for deal in sheet.game.deals if abs(deal.number - near) <= _MOST_MEASURED]
    if "bid" in columns:
        longest = max(len(_bids(deal, side)) for deal in nearby for side in _sides(sheet))
        widening = min(max(longest + 1 - columns["bid"], 0), spare)
        columns["bid"] += widening
        spare -= widening
    # The figures stand in the middle, unless that would leave the notes too little room.
    note = 0
    if spare >= _LEAST_NOTE:
        notes = (_notes(sheet, deal, side) for deal in nearby for side in _sides(sheet))
        longest = max(len(", ".join(each)) for each in notes)
        note = max(spare - spare // 2, min(spare, longest + 1))
    margin = spare - note if note else spare // 2
    return _Layout(margin, columns, note, room)


def _sides(sheet: Sheet) -> range:
    return range(len(sheet.sides))


def _bids(deal: Deal, side: int) -> str:
    if not deal.hand.bids:
        return "-"
    return "+".join(map(str, deal.hand.bids[side])).replace("blind ", "b")


def _cells(sheet: Sheet, deal: Deal, side: int) -> dict[str, Text]:
    cells = defaultdict(Text, bid=text(_bids(deal, side)))
    if hand := sheet.scored(deal.number):
        scored = hand.sides[side]
        cells["took"] = text(str(deal.hand.taken_by(side)) if deal.hand.tricks else "-")
        cells["points"] = text(signed(scored.points), ALARM if scored.points < 0 else "")
        cells["total"] = text(str(scored.total), "bold")
    return cells


def _notes(sheet: Sheet, deal: Deal, side: int) -> list[str]:
    hand = sheet.scored(deal.number)
    return [MEANINGS[mark] for mark in marks(hand.sides[side])] if hand else []


def _with_commas(notes: list[str]) -> Rows:
    return [text(each, FAINT) for each in [*(f"{note}," for note in notes[:-1]), *notes[-1:]]]


def _figures(cells: dict[str, Text], layout: _Layout) -> Text:
    columns = (fitted(cells[name], width, "right") for name, width in layout.columns.items())
    return Text(" " * layout.margin) + Text().join(columns)


def _hand(sheet: Sheet, deal: Deal, layout: _Layout, width: int) -> Rows:
    """One hand's row, and any more rows that its notes need."""
    columns = [[text(str(deal.number).rjust(_HAND_NUMBER), FAINT)]]
    notes_beneath: Rows = []
    for side in _sides(sheet):
        figures = [_figures(_cells(sheet, deal, side), layout)]
        notes = _notes(sheet, deal, side)
        if layout.note:
            note_rows = flowed(_with_commas(notes), layout.note - 1, between=" ")
            widths = [layout.margin + layout.figures, 1, layout.note - 1]
            figures = beside([figures, [], note_rows], widths)
        elif notes:
            name = deal.seating.side_names[side]
            notes_beneath.append(text(f"{name}: {', '.join(notes)}.", FAINT))
        columns.append(figures)
    rows = beside(columns, [_HAND_NUMBER, *[layout.room] * len(sheet.sides)])
    indent = Text(" " * (_HAND_NUMBER + 1))
    return rows + [indent + row for row in flowed(notes_beneath, width - len(indent), between=" ")]


def _from_paper(sheet: Sheet, layout: _Layout) -> Text:
    """The totals that the first hand was added to."""
    row = Text(" " * _HAND_NUMBER)
    for side in sheet.before(sheet.game.first_number):
        cells = defaultdict(Text, points=text("paper", FAINT), total=text(str(side.score), FAINT))
        row += fitted(_figures(cells, layout), layout.room)
    return row


def _names(sheet: Sheet, layout: _Layout, width: int) -> Text:
    """A line across the top, with each side's name over its own figures."""
    over_figures = layout.figures + 2 * layout.margin
    line = rule(_HAND_NUMBER)
    for index, side in enumerate(sheet.sides):
        name = side_name(side.name, index)
        across = min(max(over_figures, name.cell_len + 2), layout.room)
        line += rule(across, name) + rule(layout.room - across)
    return line + rule(width - line.cell_len)


def _headings(sheet: Sheet, layout: _Layout) -> Text:
    headings = _figures({name: text(name, FAINT) for name in layout.columns}, layout)
    return Text.assemble(text("hand", FAINT), *[fitted(headings, layout.room)] * len(sheet.sides))


def running_sheet(sheet: Sheet, width: int, height: int, picked: int | None = None) -> Rows:
    """Draw the latest hands that fit, or earlier ones if the picked hand is among those."""
    layout = _layout(sheet, width, picked)
    rows = [_names(sheet, layout, width)]
    if height >= min(len(sheet.game.hands) + 2, _ROWS_FOR_HEADINGS) and len(layout.columns) > 1:
        rows.append(_headings(sheet, layout))
    # The hand in play has only its bids to show.
    deals = sheet.game.deals[: len(sheet.game.hands if "bid" in layout.columns else sheet.hands)]
    room = height - len(rows)

    def drawn(deal: Deal) -> Rows:
        hand = _hand(sheet, deal, layout, width)
        if deal.number == picked:
            hand = [text(row.plain, "reverse") for row in hand]
        return [clickable(row, hand=deal.number) for row in hand]

    def as_many_as_fit(deals: Iterable[Deal]) -> dict[int, Rows]:
        """The first of these hands is always shown, and each later one only if it fits whole."""
        shown: dict[int, Rows] = {}
        for deal in deals:
            hand = drawn(deal)
            if shown and sum(map(len, shown.values())) + len(hand) > room:
                break
            shown[deal.number] = hand
        return shown

    shown = as_many_as_fit(reversed(deals))
    if sheet.hands and sheet.hands[-1].number not in shown and picked is None:
        # The latest score matters more than the bids in play, which are under the totals too.
        shown = as_many_as_fit(hand.deal for hand in reversed(sheet.hands))
    if picked is not None and picked < min(shown, default=0):
        shown = as_many_as_fit(deal for deal in deals if deal.number >= picked)
    hands = [row for number in sorted(shown) for row in shown[number]]
    if sheet.game.start and len(hands) < room and "total" in layout.columns:
        hands.insert(0, _from_paper(sheet, layout))
    return rows + hands[:room]
