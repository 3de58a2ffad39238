"""Going back, taking back, and leaving."""

from collections.abc import Iterator

from ...actions.change import Change, what_undo_would_do
from ...core.errors import ScorekeeperError
from ...core.words import capital
from ...reports.effects import describe_change
from ..grammar.declarations import ALWAYS, Command, HelpGroup, Intent, Phrase
from ..grammar.pieces import Pieces
from ..lifetimes import in_words
from ..questions import Audience, Dialogue, fetch, say
from ..requests import KeepAnswers, Stop, Undo
from ..table import Table, round_of
from .confirming import new_totals

TAKEN_BACK = "Taken back: "
_CANCELS = ("cancel", "never mind", "nevermind", "nvm", "forget it")


def _last_change(table: Table) -> Dialogue[Change]:
    path, sheet = table.path, table.sheet
    return fetch(lambda: what_undo_would_do(path, sheet))


def back(table: Table, intent: Intent) -> Dialogue[None]:
    """Return to the hand's last question, even if that means undoing the last save."""
    answers, saves = table.answers, table.state.saves
    if not answers:
        if not saves or saves[-1].game != table.game:
            raise ScorekeeperError("there is no question to go back to. Type undo or edit.")
        answers = saves[-1].answers
        # Bids that threw the hand in may have left nothing in the file to undo.
        if saves[-1].was_written:
            undone = yield from _last_change(table)
            yield Undo(undone, [say(f"{capital(undone.said)}.")])
    kept = tuple(round_of(table.sheet, answers, table.habits).without_last().answers)
    yield KeepAnswers(kept)
    taken_back = in_words(answers[len(kept) :], table.game.current.seating)
    yield say(f"{TAKEN_BACK}{taken_back}.", to=Audience.OTHERS)


def undo(table: Table, intent: Intent) -> Dialogue[None]:
    if table.answers:
        unsaved = in_words(table.answers, table.game.current.seating)
        yield KeepAnswers(())
        yield say(f"Undone: {unsaved}. Undo again to go further back.")
        return
    undone = yield from _last_change(table)
    said = say(describe_change(undone, f"{capital(undone.said)}."))
    yield Undo(undone, [said, *new_totals(undone)])


def cancel(table: Table, intent: Intent) -> Dialogue[None]:
    """Inside a dialogue, `cancel` ends it without coming here."""
    yield say("Nothing to cancel. back goes back.")


def stop(table: Table, intent: Intent) -> Dialogue[None]:
    yield Stop()


def _guess_taking_back(table: Table, pieces: Pieces) -> Iterator[Intent]:
    regrets = pieces.says("undo scratch strike oops whoops back erase delete redo mistake wrong")
    if regrets and not pieces.values:
        yield Intent(BACK if table.answers else UNDO)


BACK = Command(
    "Go back to the question before",
    back,
    [Phrase("back", "[go] back")],
    ALWAYS,
    gives_answers=True,
    help_group=HelpGroup.PUT_RIGHT,
    reserved=["back"],
)
UNDO = Command(
    "Take back the last change",
    undo,
    [Phrase("undo", "undo [that|it]")],
    ALWAYS,
    guesses=_guess_taking_back,
)
CANCEL = Command(
    "Leave this question",
    cancel,
    [Phrase("cancel", "|".join(_CANCELS))],
    ALWAYS,
    reserved=_CANCELS,
)
QUIT = Command(
    "Stop. The game is saved",
    stop,
    [Phrase("quit", "[save and] (quit|exit) [now] | q | bye | goodbye | good night")],
    ALWAYS,
    on_phones=False,
    reserved=["quit", "q", "exit"],
)
COMMANDS = (BACK, UNDO, CANCEL, QUIT)
