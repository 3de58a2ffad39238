"""Which dialogue each intent begins, and what it would do if it were run."""

from collections.abc import Callable

from ..core.errors import ScorekeeperError
from ..core.page import Paragraph
from ..core.words import capital
from ..notation.intents import Act, Intent
from . import corrections, hand, house, penalising, players, rematch
from .look_ups import look_up
from .questions import Dialogue, Purpose, choose, rehearse
from .sharing import share
from .table import SAID_BACK, GameAtTable

_Handler = Callable[[GameAtTable, Intent], Dialogue[None]]

# These ask nothing and change nothing, so they may be typed in the middle of any dialogue.
LOOK_UPS = frozenset(
    {Act.HELP, Act.SCORE, Act.ASK, Act.EXPLAIN, Act.WHY, Act.SUMMARY, Act.STANDINGS, Act.RULES}
)


def _referee(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    from .referee.calls import call_referee  # the first screen should not wait for the referee

    accused = table.game.current.seating.name(intent.who) if intent.who else ""
    return call_referee(table, intent.text or accused)


_HANDLERS: dict[Act, _Handler] = {
    **dict.fromkeys(LOOK_UPS, look_up),
    Act.FIGURES: hand.hear_figures,
    Act.AMEND: hand.amend,
    Act.BACK: hand.back,
    Act.UNDO: hand.undo,
    Act.SHARE: share,
    Act.CHANGE_RULES: house.change_rules,
    Act.END: house.end,
    Act.EDIT: corrections.edit,
    Act.SWAP: corrections.swap,
    Act.REMOVE: corrections.remove,
    Act.INSERT: corrections.insert,
    Act.MISDEAL: corrections.misdeal,
    Act.DEALER: corrections.dealer,
    Act.PENALTY: penalising.penalty,
    Act.BONUS: penalising.bonus,
    Act.REFEREE: _referee,
    Act.SUB: players.substitute,
    Act.RENAME: players.rename,
    Act.SEATS: players.seats,
    Act.NEXT: players.queue,
    Act.REMATCH: rematch.rematch,
}
# Once a game is over, these are about the next one.
_AFTER_A_GAME: dict[Act, _Handler] = {
    Act.SUB: rematch.sit_out,
    Act.SEATS: rematch.new_seats,
    Act.NEXT: rematch.arrive,
}
# These need the game's file or leave the conversation, so they are described and not rehearsed.
_UNREHEARSED = (LOOK_UPS - {Act.ASK}) | {Act.UNDO, Act.BACK, Act.CANCEL, Act.QUIT, Act.REFEREE}


def obey(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    handlers = _HANDLERS | _AFTER_A_GAME if table.sheet.finished else _HANDLERS
    return handlers[intent.act](table, intent)


def would_do(table: GameAtTable | None, intent: Intent) -> str:
    """What an intent would do, found by rehearsing it. Raises if it would be refused."""
    if table is None or intent.act in _UNREHEARSED:
        return intent.text if intent.act is Act.ASK else f"{intent.act.value}."
    messages, question = rehearse(obey(table.rehearsal(), intent))
    said = [
        block.lead + block.text
        for message in messages
        if message.purpose is not Purpose.STANDING
        for block in message.page
        if isinstance(block, Paragraph)
    ]
    if question and question.prompt != SAID_BACK:
        if not said and intent.act not in (Act.FIGURES, Act.AMEND):
            said = [f"{intent.act.value}."]
        said.append(f"Asks: {question.prompt}")
    return " ".join(said)


def which_is_meant(table: GameAtTable, options: tuple[Intent, ...]) -> Dialogue[None]:
    """Put each reading of a line to the table, and obey the one that it picks."""

    def in_words(intent: Intent) -> str:
        try:
            return would_do(table, intent)
        except ScorekeeperError as error:
            return f"{intent.act.value}, but {error}"

    readings = [capital(in_words(each)) for each in options]
    chosen = yield from choose("Which do you mean?", [*readings, "Neither"], assumed="Neither")
    if chosen == len(options):
        raise ScorekeeperError("that could mean two things, so it changes nothing.", *readings)
    yield from obey(table, options[chosen])


def who_is_us(table: GameAtTable) -> Dialogue[None]:
    table.us = yield from choose('Who is "us"?', table.game.current.seating.side_names)
