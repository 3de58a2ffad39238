"""What there is to say of a game, worded once for every page that shows it."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.words import count, signed
from ..game.model import Deal, Game
from ..rules.wording.in_brief import rules_name
from ..scoring.sheet import Sheet
from . import figures, phrases
from .marks import MEANINGS, marks


class Box(NamedTuple):
    """One side's part of a row on the score sheet."""

    bid: str
    took: str
    points: str
    marks: str
    total: str
    bags: str

    @property
    def short_bid(self) -> str:
        return self.bid.replace("blind nil", "bn").replace("blind ", "b")


class Row(NamedTuple):
    number: str
    dealer: str
    boxes: list[Box]


class Summary(NamedTuple):
    sheet: Sheet
    title: str
    about: str
    result: str
    rows: list[Row]
    legend: str
    remarks: list[str]
    players: list[figures.PlayerLine]
    turning_points: list[str]
    rulings: list[str]

    @property
    def sections(self) -> dict[str, list[str]]:
        """The parts below the sheet, by title, less any that are empty."""
        sections = {
            "Notes": self.remarks,
            "Rulings": self.rulings,
            "Players": list(map(str, self.players)),
            "Turning points": self.turning_points,
        }
        return {title: lines for title, lines in sections.items() if lines}


def _bid_words(deal: Deal, side: int) -> str:
    bids = deal.hand.bids[side] if deal.hand.bids else ()
    return "+".join(map(str, bids)) or "-"


def sheet_rows(sheet: Sheet) -> Iterator[Row]:
    game = sheet.game
    if game.start:
        opening = sheet.before(game.first_number)
        yield Row("", "(start)", [Box("", "", "", "", str(s.score), str(s.bags)) for s in opening])
    for hand in sheet.hands:
        tricks, boxes = hand.deal.hand.tricks, []
        for index, side in enumerate(hand.sides):
            # Partners' own tricks matter only to a nil.
            own = tricks[index] if tricks else ()
            took = "+".join(map(str, own)) if side.result.nils else str(sum(own))
            figures = signed(side.points), marks(side), str(side.total), str(side.bags)
            boxes.append(Box(_bid_words(hand.deal, index), took if tricks else "-", *figures))
        yield Row(str(hand.number), hand.dealer, boxes)
    deal = game.current
    if deal.hand.bids and not sheet.finished:
        boxes = [
            Box(_bid_words(deal, side), "", "", "", "", "") for side in range(len(sheet.sides))
        ]
        yield Row(str(deal.number), deal.dealer_name, boxes)


def _remarks(sheet: Sheet) -> Iterator[str]:
    for deal in sheet.game.deals:
        note = [deal.hand.note] if deal.hand.note else []
        for line in (*phrases.substitutions(sheet.game, deal), *phrases.penalties(deal), *note):
            yield f"Hand {deal.number}: {line}"


def _rulings(game: Game) -> Iterator[str]:
    disputed = [deal for deal in game.deals if deal.hand.records or deal.hand.cases]
    if not disputed:
        return
    from .rulings import rulings_in  # the referee is slow to load

    for deal in disputed:
        yield from (f"Hand {deal.number}: {line}" for line in rulings_in(game, deal))


def summarise(sheet: Sheet) -> Summary:
    game, rows = sheet.game, list(sheet_rows(sheet))
    used = "".join(box.marks for row in rows for box in row.boxes)
    legend = [f"{mark} {meaning}" for mark, meaning in MEANINGS.items() if mark in used]
    if any("blind" in box.bid for row in rows for box in row.boxes):
        legend.append("b blind")
    rules = rules_name(game.agreement)
    about = [str(game.date or ""), count(len(sheet.hands), "hand"), f"rules: {rules}"]
    return Summary(
        sheet=sheet,
        title=f"Spades: {phrases.line_up(sheet)}",
        about=", ".join(filter(None, about)),
        result=phrases.result(sheet),
        rows=rows,
        legend=", ".join(legend),
        remarks=list(_remarks(sheet)),
        players=figures.player_lines(sheet),
        turning_points=list(figures.turning_points(sheet)),
        rulings=list(_rulings(game)),
    )
