from typing import TYPE_CHECKING, Annotated

from ..actions import hands
from ..actions.change import Change
from ..actions.entries import HandEntry
from ..core.errors import ScorekeeperError
from ..formats.terminal import Screen
from .games import chosen_game, report
from .options import Bids, Dealer, GameFile, Note, Substitutes, Tricks, option

if TYPE_CHECKING:
    from ..referee.reading.lines import Lines


def _read_play(record: str) -> "Lines":
    from .sources import read_lines  # Most hands have no record, and start faster without it.

    return read_lines(record)


def _report_stored_play(change: Change, play: "Lines") -> None:
    from ..referee.deduction.findings import Verdict
    from ..referee.stored_records import rule_on_stored
    from ..referee.wording.verdict import headline

    game, screen = change.after.game, Screen()
    checked = rule_on_stored(str(play), game, game.deal(game.last_number))
    if checked.judgement:
        screen.say(f"The play of hand {checked.hand}. {headline(checked.judgement)}")
        if checked.judgement.verdict is Verdict.ILLEGAL:
            screen.say("No penalty is given until you add one with: scorekeeper penalty")


def hand(
    game: GameFile = None,
    bids: Bids = None,
    tricks: Tricks = None,
    dealer: Dealer = None,
    note: Note = None,
    substitutes: Substitutes = None,
    record: Annotated[
        str | None,
        option("--play", "RECORD", "A trick record to store. A whole one gives the tricks."),
    ] = None,
) -> None:
    """Record bids, tricks, or both.

    \b
    Example:
      scorekeeper hand --bids "3 nil 4 2"
      scorekeeper hand --tricks "4 0 5 4"
    """

    play = None if record is None else _read_play(record)
    entry = HandEntry(bids, tricks, dealer, note, substitutes or (), play)
    if not entry.parts:
        raise ScorekeeperError(
            'there is nothing to record. Add --bids "3 nil 4 2", or --tricks "4 0 5 4".'
        )
    change = hands.record_hand(chosen_game(game), entry)
    report(change, correction=False)
    if play and change.number:
        _report_stored_play(change, play)
