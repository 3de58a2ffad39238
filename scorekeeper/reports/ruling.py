"""A ruling for the terminal: the verdict, the tricks, then the reasons."""

from collections.abc import Iterator, Sequence

from ..core.cards import SPELLINGS, face
from ..core.words import count, listing
from ..referee.record import Gap
from ..referee.ruling import Finding, Ruling
from ..referee.tricks import Played, best_so_far
from .page import BLANK, Block, Cell, Heading, Paragraph, Table, Tone
from .verdict import charge, headline, play_words, table_penalty

_STYLES = {"illegal": Tone.ILLEGAL, "undecided": Tone.IN_DOUBT, "legal": Tone.LEGAL}
_LEGEND = {">": "led", "*": "won", "!": "illegal", "^": "proof", "~": "in doubt"}
_IN_FULL = 3


def _doubts(ruling: Ruling) -> Sequence[Finding]:
    """The open plays worth showing: once something is proven, the rest would only bury it."""
    if ruling.group:
        return ruling.group.findings
    return () if ruling.violations else ruling.open


def _marked(ruling: Ruling) -> dict[tuple[int | None, str], str]:
    marks = {(each.step, each.seat): "~" for each in _doubts(ruling)}
    marks |= {(each.proof_step, each.seat): "^" for each in ruling.violations}
    for each in ruling.violations:
        proves = "^" in marks.get((each.step, each.seat), "")
        marks[each.step, each.seat] = "!^" if proves else "!"
    return marks


def _show_grid(ruling: Ruling) -> Iterator[Block]:
    course, marks = ruling.course, _marked(ruling)
    players = course.record.table.seating.players
    rows: list[list[Cell]] = [["Trick", *(f" {name}" for name in players), "Won by"]]
    used = set(">")
    for index, step in enumerate(course.steps):
        if isinstance(step, Gap) and rows[-1][0] != "...":
            rows.append(["...", *[""] * (len(players) + 1)])
        elif isinstance(step, Played):
            row: list[Cell] = [str(step.number or "?")]
            for seat in course.record.shape.seats:
                card, mark = course.card(step, seat), marks.get((index, seat.letter), "")
                style = Tone.ILLEGAL if "!" in mark else Tone.STRONG if "^" in mark else Tone.PLAIN
                mark = "*" * (seat == step.winner) + mark
                used.update(mark)
                lead = ">" if seat == step.leader else " "
                row.append("" if card is None else Paragraph(f"{lead}{face(card)}{mark}", style))
            rows.append([*row, "?" if step.winner is None else players[step.winner]])
    yield Table(rows[0], rows[1:], right=(0,))
    yield Paragraph(
        "  ".join(f"{mark} {text}" for mark, text in _LEGEND.items() if mark in used), Tone.QUIET
    )


def _who_won(ruling: Ruling) -> str:
    course, last = ruling.course, ruling.tricks[-1]
    record = course.record
    if len(ruling.tricks) > 1 and ruling.won.total() == last.number:
        players = zip(record.shape.seats, record.table.seating.players, strict=True)
        return f"Tricks won: {', '.join(f'{name} {ruling.won[seat]}' for seat, name in players)}."
    which = "the trick" if len(ruling.tricks) == 1 else "the last trick"
    if last.winner is not None:
        return f"{record.name(last.winner)} wins {which}."
    best = best_so_far(last.cards, record.deck)
    if best is None:
        return f"Who won {which} turns on the cards that are not named."
    return f"{record.name(course.plays(last)[best][0])} is winning {which} so far."


def _show_violation(ruling: Ruling, finding: Finding) -> Iterator[Block]:
    yield BLANK
    yield Paragraph(charge(ruling, finding), Tone.STRONG)
    yield Paragraph(finding.rule, lead="  Rule:  ")
    yield Paragraph(finding.text, lead="  Proof: ")
    if finding.legal_cards:
        cards = listing((face(SPELLINGS[code]) for code in finding.legal_cards), "or")
        yield Paragraph(f"{finding.player} could have played {cards}.", lead="  ")
    if finding.correctable:
        yield Paragraph(
            "It can be put right, with no penalty, until the next trick is led.", lead="  "
        )
    elif finding.kind == "revoke":
        yield Paragraph("It is too late to put right.", lead="  ")


def _show_doubt(ruling: Ruling, finding: Finding, options: bool) -> Iterator[Block]:
    where = f", trick {finding.trick}" if finding.trick else ""
    yield Paragraph(
        f"{finding.player}'s {play_words(ruling, finding)}{where}. {finding.text}", lead="- "
    )
    if options and finding.options:
        yield Paragraph("Then add what you saw, like:", lead="  ")
        for option in finding.options:
            yield Paragraph(option, lead="    ")


def _show_discards(discards: Sequence[Finding]) -> Iterator[Block]:
    """A line a player, so that honest discards do not bury what matters."""
    for player in dict.fromkeys(finding.player for finding in discards):
        first: dict[str, Finding] = {}
        for finding in discards:
            if finding.player == player:
                first.setdefault(finding.look_for, finding)
        suits = listing(
            (
                f"{suit} (trick {each.trick})" if each.trick else suit
                for suit, each in first.items()
            ),
            "or",
        )
        yield Paragraph(f"Look at {player}'s hand: any {suits} makes a revoke.", lead="- ")


def _show_open(ruling: Ruling, options: bool) -> Iterator[Block]:
    doubts = _doubts(ruling)
    if doubts:
        yield Heading("To settle it")
        discards = [each for each in doubts if each.kind == "revoke" and each.look_for]
        discards = discards if len(discards) > _IN_FULL else []
        for finding in doubts:
            if finding not in discards:
                yield from _show_doubt(ruling, finding, options)
        yield from _show_discards(discards)
        if discards and options:
            yield Paragraph("Add what you see, like {} or {}".format(*discards[0].options))
    if others := len(ruling.open) - len(doubts):
        yield Paragraph(f"Nothing is proven about {count(others, 'other play')}.", Tone.QUIET)


def ruling_page(ruling: Ruling, options: bool = True) -> Iterator[Block]:
    """`options` adds the flags to type next, which are no use inside `play`."""
    yield Paragraph(headline(ruling), _STYLES[ruling.verdict])
    if ruling.tricks:
        yield BLANK
        yield from _show_grid(ruling)
        yield Paragraph(_who_won(ruling))
    for finding in ruling.violations:
        yield from _show_violation(ruling, finding)
    if ruling.violations:
        yield BLANK
        yield Paragraph(f"This table's penalty: {table_penalty(ruling)}.")
        if ruling.group:
            yield Paragraph(f"Besides, {ruling.group.text}", Tone.STRONG)
    yield from _show_open(ruling, options)
    yield BLANK
    yield Paragraph(f"Rules: {ruling.course.record.table.agreement}.", Tone.QUIET)
    for assumption in ruling.assumptions:
        yield Paragraph(assumption, Tone.QUIET)
