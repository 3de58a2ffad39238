"""Pages to fill in with a pen: a score sheet for a known table, and a tournament's score slip."""

from collections.abc import Iterator, Sequence

from ..core.page import BLANK, Block, Cell, Paragraph, Table, Tone, strong
from ..core.shape import USUAL_PLAYERS
from ..rules.agreement import Agreement
from ..rules.settings import Rules
from ..rules.wording.clauses import has_bag_penalty
from ..rules.wording.rule_sheet import rules_in_force
from ..scoring.sheet import Sheet
from .chat import introduced

_SHEET_HANDS, _SLIP_HANDS = 15, 12
_SIDES_IN_FULL = 4  # with more, there is room for only one box a side
_MOST_SET_BOXES = 6


def _lines(*labels: str) -> Paragraph:
    return Paragraph("   ".join(f"{label} {'_' * 14}" for label in labels))


def _hands(rules: Rules, names: Sequence[str], most: int) -> Table:
    def grid(head: list[str]) -> Table:
        numbers = range(1, min(rules.hand_limit or most, most) + 1)
        rows = [[str(number), *[""] * (len(head) - 1)] for number in numbers]
        return Table(head, rows, right=[0], ruled=True)

    pad, columns = grid(["#", *names]), ["Bid", "Took", "Pts", "Total"]
    if len(names) > _SIDES_IN_FULL:
        return pad
    if has_bag_penalty(rules):
        columns.append("Bags")
    spans = {2 + len(columns) * index: name for index, name in enumerate(names)}
    return grid(["#", "Dealer", *columns * len(names)])._replace(spans=spans, narrow=pad)


def _set_boxes(rules: Rules, sides: int) -> Iterator[list[Cell]]:
    """A row of boxes to tick, for each way in which sets can lose the game."""
    for label, limit in (("Sets", rules.set_limit), ("Sets in a row", rules.sets_in_a_row)):
        if limit:
            boxes = " ".join(["□"] * limit) if limit <= _MOST_SET_BOXES else ""
            yield [f"{label} (out on {limit})", *[Paragraph(boxes, Tone.LARGE)] * sides]


def blank_sheet(sheet: Sheet) -> Iterator[Block]:
    """A table's names and rules, and none of its hands."""
    game, names = sheet.game, list(map(introduced, sheet.sides))
    yield strong(f"{game.agreement.title or 'Spades'}: score sheet")
    yield from (BLANK, _lines("Date", "Winner"), BLANK, _hands(game.rules, names, _SHEET_HANDS))
    if sets := list(_set_boxes(game.rules, len(names))):
        yield from (BLANK, Table(["", *names], sets, ruled=True))
    yield from rules_in_force(game.agreement, len(game.players))


def score_slip(agreement: Agreement) -> Iterator[Block]:
    """A slip for any table that plays these rules, to be signed and handed in."""
    rules = agreement.rules
    side, sides = ("Team", 2) if rules.partnerships else ("Player", USUAL_PLAYERS)
    names = [f"{side} {number}" for number in range(1, sides + 1)]

    def to_fill(*labels: str) -> list[list[Cell]]:
        return [[label, *[""] * sides] for label in labels]

    yield strong(f"{agreement.title or 'Spades'}: score slip")
    yield from (BLANK, _lines("Round", "Table", "Date"), BLANK)
    yield Table(["", *names], to_fill("Names" if rules.partnerships else "Name"), ruled=True)
    yield from (BLANK, _hands(rules, names, _SLIP_HANDS), BLANK)
    result = [*_set_boxes(rules, sides), *to_fill("Final score", "Winner", "Signature")]
    yield Table(["", *names], result, ruled=True)
    yield from rules_in_force(agreement, None)
