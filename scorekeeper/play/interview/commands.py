"""The commands that call the referee. The interview is loaded only when one is given."""

from ..grammar.declarations import Command, Intent, Phrase
from ..questions import Dialogue
from ..table import Table


def _call(table: Table, intent: Intent) -> Dialogue[None]:
    from .calls import call_referee  # the first screen should not wait for the referee

    accused = table.game.current.seating.name(intent.who) if intent.who else ""
    return call_referee(table, intent.text or accused)


REFEREE = Command(
    "Call the referee",
    _call,
    [
        Phrase("referee", "(referee|ref|check|dispute) [{text}]"),
        Phrase("renege", "(renege|reneg|reneged|renig|revoke|revoked) [{text}]"),
        Phrase("Cat reneged", "[i think] {who:player} [just] (reneged|renigged|revoked)"),
        Phrase(
            "who wins this trick",
            "who (wins|won|takes|took|gets|got) [this|that|the] [books|one|it] <text=wins>",
        ),
        Phrase(
            "are spades broken",
            "((can|could|may) {subject} lead [a] (spade|spades) [yet|now]"
            "| [are|can|could] spades (be led|broken) [yet]) <text=spades>",
        ),
        Phrase("what may I play", "what (can|may) {subject} (play|lead) <text=play>"),
    ],
    takes_questions=True,
    menu="Referee",
)
COMMANDS = (REFEREE,)
