"""A ruling for the terminal: the verdict, the tricks, then the reasons."""

from collections.abc import Sequence

from ..core.cards import SPELLINGS, face
from ..core.seats import SEAT_LETTERS
from ..core.words import count, listing
from ..referee.record import Gap
from ..referee.ruling import Finding, Ruling
from ..referee.tricks import Played, best_so_far
from .screen import Cell, Screen
from .verdict import charge, headline, play_words, table_penalty

_STYLES = {"illegal": "bold red", "undecided": "bold yellow", "legal": "bold green"}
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


def _show_grid(screen: Screen, ruling: Ruling) -> None:
    course, marks = ruling.course, _marked(ruling)
    players = course.record.table.seating.players
    rows: list[list[Cell]] = [["Trick", *(f" {name}" for name in players), "Won by"]]
    used = set(">")
    for index, step in enumerate(course.steps):
        if isinstance(step, Gap) and rows[-1][0] != "...":
            rows.append(["...", *[""] * (len(players) + 1)])
        elif isinstance(step, Played):
            row: list[Cell] = [str(step.number or "?")]
            for seat in range(len(players)):
                card, mark = course.card(step, seat), marks.get((index, SEAT_LETTERS[seat]), "")
                style = "bold red" if "!" in mark else "bold" if "^" in mark else ""
                mark = "*" * (seat == step.winner) + mark
                used.update(mark)
                lead = ">" if seat == step.leader else " "
                row.append("" if card is None else (f"{lead}{face(card)}{mark}", style))
            rows.append([*row, "?" if step.winner is None else players[step.winner]])
    screen.table(rows, right=(0,))
    screen.say("  ".join(f"{mark} {text}" for mark, text in _LEGEND.items() if mark in used), "dim")


def _who_won(ruling: Ruling) -> str:
    course, last = ruling.course, ruling.tricks[-1]
    record = course.record
    if len(ruling.tricks) > 1 and ruling.won.total() == last.number:
        players = enumerate(record.table.seating.players)
        return f"Tricks won: {', '.join(f'{name} {ruling.won[seat]}' for seat, name in players)}."
    which = "the trick" if len(ruling.tricks) == 1 else "the last trick"
    if last.winner is not None:
        return f"{record.name(last.winner)} wins {which}."
    best = best_so_far(last.cards, record.deck)
    if best is None:
        return f"Who won {which} turns on the cards that are not named."
    return f"{record.name(course.plays(last)[best][0])} is winning {which} so far."


def _show_violation(screen: Screen, ruling: Ruling, finding: Finding) -> None:
    screen.say()
    screen.say(charge(ruling, finding), "bold")
    screen.say(finding.rule, lead="  Rule:  ")
    screen.say(finding.text, lead="  Proof: ")
    if finding.legal_cards:
        cards = listing((face(SPELLINGS[code]) for code in finding.legal_cards), "or")
        screen.say(f"{finding.player} could have played {cards}.", lead="  ")
    if finding.correctable:
        screen.say("It can be put right, with no penalty, until the next trick is led.", lead="  ")
    elif finding.kind == "revoke":
        screen.say("It is too late to put right.", lead="  ")


def _show_doubt(screen: Screen, ruling: Ruling, finding: Finding, options: bool) -> None:
    where = f", trick {finding.trick}" if finding.trick else ""
    screen.say(
        f"{finding.player}'s {play_words(ruling, finding)}{where}. {finding.text}", lead="- "
    )
    if options and finding.options:
        screen.say("Then add what you saw, like:", lead="  ")
        for option in finding.options:
            screen.say(option, lead="    ")


def _show_discards(screen: Screen, discards: Sequence[Finding]) -> None:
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
        screen.say(f"Look at {player}'s hand: any {suits} makes a revoke.", lead="- ")


def _show_open(screen: Screen, ruling: Ruling, options: bool) -> None:
    doubts = _doubts(ruling)
    if doubts:
        screen.heading("To settle it")
        discards = [each for each in doubts if each.kind == "revoke" and each.look_for]
        discards = discards if len(discards) > _IN_FULL else []
        for finding in doubts:
            if finding not in discards:
                _show_doubt(screen, ruling, finding, options)
        _show_discards(screen, discards)
        if discards and options:
            screen.say("Add what you see, like {} or {}".format(*discards[0].options))
    if others := len(ruling.open) - len(doubts):
        screen.say(f"Nothing is proven about {count(others, 'other play')}.", "dim")


def show_ruling(screen: Screen, ruling: Ruling, options: bool = True) -> None:
    """`options` adds the flags to type next, which are no use inside `play`."""
    screen.say(headline(ruling), _STYLES[ruling.verdict])
    if ruling.tricks:
        screen.say()
        _show_grid(screen, ruling)
        screen.say(_who_won(ruling))
    for finding in ruling.violations:
        _show_violation(screen, ruling, finding)
    if ruling.violations:
        screen.say()
        screen.say(f"This table's penalty: {table_penalty(ruling)}.")
        if ruling.group:
            screen.say(f"Besides, {ruling.group.text}", "bold")
    _show_open(screen, ruling, options)
    screen.say()
    screen.say(f"Rules: {ruling.course.record.table.agreement}.", "dim")
    for assumption in ruling.assumptions:
        screen.say(assumption, "dim")
