"""A game as a page: for the terminal, for paper, and as a card for a phone."""

from collections.abc import Iterator
from itertools import groupby

from ..core.words import count, shorten
from ..game.model import Game
from ..scoring.sheet import Sheet
from . import figures
from .chat import introduced, placed, story
from .clauses import clauses
from .marks import with_marks
from .page import (
    BLANK,
    Block,
    Bullets,
    Cell,
    Chart,
    Heading,
    Paragraph,
    SmallPrint,
    Table,
    Tone,
    quiet,
    strong,
)
from .summary import Box, Summary

_BLANK_HANDS = 15
_DEALER = 16  # characters: the title has the whole name, and a row should be one line


def _points(box: Box) -> Cell:
    return Paragraph(box.points, Tone.LOSS if box.points.startswith("-") else Tone.PLAIN)


def _wide(summary: Summary) -> Table:
    """A row a hand. Marks have a column of their own, so that the figures line up."""
    head = ["#", "Dealer"]
    rows: list[list[Cell]] = [[row.number, shorten(row.dealer, _DEALER)] for row in summary.rows]
    spans = {}
    for index, side in enumerate(summary.sheet.sides):
        boxes = [row.boxes[index] for row in summary.rows]
        marked = any(box.marks for box in boxes)
        spans[len(head)] = side.name
        head += ["Bid", "Took", "Pts", *[""] * marked, "Total", "Bags"]
        for row, box in zip(rows, boxes, strict=True):
            mark = [Paragraph(box.marks, Tone.MARK)] * marked
            row += [box.short_bid, box.took, _points(box), *mark, strong(box.total), box.bags]
    right = [column for column, name in enumerate(head) if name not in ("Dealer", "")]
    return Table(head, rows, right, spans)


def _pad(summary: Summary) -> Table:
    """A column a side, as on a score pad: the hand, and under it the total."""
    head = ["Hand", *(side.name for side in summary.sheet.sides)]
    rows: list[list[Cell]] = []
    for row in summary.rows:
        played = [f"{b.short_bid}/{b.took} {b.points}{b.marks}".strip("/ ") for b in row.boxes]
        totals: list[Cell] = [strong(f"{b.total} ({b.bags})") if b.total else "" for b in row.boxes]
        if row.number:
            rows.append([f"{row.number} {row.dealer}", *played])
        if any(totals):
            rows.append(["" if row.number else row.dealer, *totals])
    return Table(head, rows, range(1, len(head)), note="bid/took points, then total (bags)")


def _in_words(summary: Summary) -> Table:
    """A row a side, with nothing that needs a key: on a phone the key is out of sight."""
    rows: list[list[Cell]] = []
    for row in summary.rows:
        rows.append([f"Hand {row.number}, dealt by {row.dealer}" if row.number else "Carried over"])
        for side, box in zip(summary.sheet.sides, row.boxes, strict=True):
            name = with_marks(side.name, box.marks)
            rows.append([name, box.bid, box.took, _points(box), strong(box.total), box.bags])
    return Table(["", "Bid", "Took", "Points", "Total", "Bags"], rows, range(1, 6))


def _race(sheet: Sheet, least_hands: int = 1) -> Iterator[Block]:
    if len(sheet.hands) >= least_hands:
        names = (side.name for side in sheet.sides)
        yield Heading("The race, hand by hand")
        yield Chart(sheet.game.first_number, dict(zip(names, figures.race(sheet), strict=True)))


def _sections(summary: Summary) -> Iterator[Block]:
    for title, lines in summary.sections.items():
        yield from (Heading(title), Bullets(lines))


def _rules_in_force(game: Game) -> Iterator[Block]:
    said = clauses(game.agreement, len(game.players))
    house = " (house rules in bold)" if any(clause.house for clause in said) else ""
    yield Heading(f"Rules in force{house}")
    for topic, group in groupby(said, key=lambda clause: clause.topic):
        yield SmallPrint(topic, [strong(each.text) if each.house else each.text for each in group])


def score_sheet(summary: Summary) -> Iterator[Block]:
    yield from (strong(summary.title), Paragraph(summary.about), BLANK)
    if summary.rows:
        yield _wide(summary)._replace(narrow=_pad(summary))
        yield from [quiet(summary.legend), BLANK] if summary.legend else [BLANK]
    yield strong(summary.result)
    yield from (*_race(summary.sheet, least_hands=2), *_sections(summary))


def printed_sheet(summary: Summary) -> Iterator[Block]:
    """To keep, so it has the rules too."""
    yield from (strong(summary.title), quiet(summary.about), strong(summary.result))
    if summary.rows:
        yield _wide(summary)._replace(note=summary.legend, narrow=_in_words(summary))
    yield from (*_race(summary.sheet), *_sections(summary), *_rules_in_force(summary.sheet.game))


def score_card(sheet: Sheet) -> Iterator[Block]:
    game = sheet.game
    undecided = "A draw" if sheet.finished else "The score so far"
    verdict = f"{sheet.winner} won" if sheet.winner else undecided
    about = [
        game.agreement.title or "Spades",
        str(game.date or ""),
        count(len(sheet.hands), "hand"),
    ]
    yield from (strong(verdict), quiet(", ".join(filter(None, about))))
    scores: list[list[Cell]] = [
        [introduced(side), Paragraph(str(side.score), Tone.LARGE)] for side in placed(sheet)
    ]
    yield Table(["", ""], scores, right=[1])
    yield from (Bullets(list(story(sheet))), *_race(sheet))


def _form(head: list[str]) -> Table:
    rows = [[str(number), *[""] * (len(head) - 1)] for number in range(1, _BLANK_HANDS + 1)]
    return Table(head, rows, right=[0], ruled=True)


def blank_sheet(sheet: Sheet) -> Iterator[Block]:
    """The table's names and rules, and none of its hands."""
    game, columns = sheet.game, ["Bid", "Took", "Pts", "Total", "Bags"]
    head = ["#", "Dealer", *columns * len(sheet.sides)]
    spans = {2 + len(columns) * i: introduced(side) for i, side in enumerate(sheet.sides)}
    pad = _form(["#", *spans.values()])
    yield strong(f"{game.agreement.title or 'Spades'}: score sheet")
    yield from (BLANK, Paragraph(f"Date {'_' * 10}   Winner {'_' * 18}"), BLANK)
    yield from (_form(head)._replace(spans=spans, narrow=pad), *_rules_in_force(game))
