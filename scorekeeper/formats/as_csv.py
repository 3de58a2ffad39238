"""CSV that a spreadsheet opens as figures and text, never as formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from ..core.words import printable, signed
from ..reports.marks import marks
from ..scoring.sheet import Sheet, as_first_named

_COLUMNS = "hand dealer side players bid tricks points total bags marks detail note".split()
# Some spreadsheets start a new cell at a semicolon.
_FORMULA = re.compile(r"(^|;)(?=\s*[-=+@])")


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    return _FORMULA.sub(r"\1'", printable(value))


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows([_cell(value) for value in row] for row in rows)
    return out.getvalue()


def summary_csv(sheet: Sheet) -> str:
    rows: list[Sequence[object]] = [_COLUMNS]
    for hand in as_first_named(sheet).hands:
        facts, seating = hand.deal.hand, hand.deal.seating
        for index, side in enumerate(hand.sides):
            rows.append(
                [
                    hand.number,
                    hand.dealer,
                    side.name,
                    " & ".join(seating.players[seat] for seat in seating.shape.sides[index]),
                    facts.contract_of(index),
                    facts.taken_by(index),
                    side.points,
                    side.total,
                    side.bags,
                    marks(side),
                    " | ".join(f"{item.text} ({signed(item.points)})" for item in side.items),
                    facts.note,
                ]
            )
    return csv_text(rows)
