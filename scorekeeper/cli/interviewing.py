"""What `check` does when it must ask: the referee's interview, with or without a game."""

from pathlib import Path

from ..actions.change import save_change
from ..core.seats import Seating
from ..core.shape import SEAT_NAMES
from ..formats.terminal import Screen
from ..plain.terminal import is_a_person, run_dialogue
from ..play.interview.calls import check_alone
from ..referee.deduction.record import Table
from ..referee.reading.headings import Setup, lent_table
from ..referee.reading.telling import read_telling
from ..referee.reading.terms import Kind, terms_of
from ..scoring.sheet import score_game
from ..storage.reader import load_game
from .record_flags import offer_penalties


def _with_seats_for(told: str, table: Table) -> Table:
    """With no game, seat whoever the words name. A case does not turn on who sits where."""
    seating = table.seating
    called = [each.called for each in read_telling(told, seating).mentions if each.called.isalpha()]
    strangers = [
        word.title() for word in called if next(terms_of(word, seating)).kind is Kind.OTHER
    ]
    names = [*dict.fromkeys(strangers)][: len(SEAT_NAMES)]
    players = (*names, *seating.players[len(names) :])
    return table._replace(seating=Seating.of(players, seating.shape))


def interview(setup: Setup, save_to: Path | None, told: str = "") -> int:
    """Hear one dispute, starting from any words that were `told`. Returns the exit status."""
    table = lent_table(setup)
    if setup.lent is None:
        table = _with_seats_for(told, table)
    sheet = score_game(load_game(save_to)) if save_to else None
    called = run_dialogue(lambda: check_alone(table, sheet, told))
    if called is None:
        # A program that left a question unanswered must not take that for a clean verdict.
        return 0 if is_a_person() else 2
    if save_to and called.review and called.decisions:
        change = called.review.change(called.decisions)
        save_change(save_to, change)
        Screen().say(f"Saved with hand {change.number}, in {save_to}.")
        offer_penalties(
            [each.judged.judgement for each in called.review.due], save_to, change.number
        )
    elif save_to:
        Screen().say("There is no case to save.")
    return int(called.found_an_offence)
