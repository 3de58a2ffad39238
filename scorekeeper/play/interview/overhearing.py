"""Lines that fit no command, but that are still worth an answer.

They are cards, facts about the play, and questions about the rules. None of them changes the
game: at most, the referee is called and asks a question.
"""

from ...notation.patterns import Matcher
from ...notation.tokens import Words
from ..dialogues.look_ups import ASK
from ..grammar.declarations import Intent
from ..table import Table
from .commands import REFEREE

_WHO_WINS = "who (wins|won|takes|took|gets|got) [this|that|the] [books|one|it] [:]"
_A_QUESTION = "what|whats|how|which|when|can|could|may|must|do|does|is|are|should|will|am"
_A_MISHAP = """
    short a card | (card|cards) (short|too) | extra card | too (many|few) cards
    | face up | exposed | out of turn | two cards | wrong books
"""


def overhear(table: Table, line: str) -> Intent | None:
    # The referee is slow to load, and most evenings never need it.
    from ...referee.reading.headings import Setup
    from .calls import is_fact, refuse_garbled_fact, setup_at, who_wins

    words = Words(line)
    matcher, setup = Matcher(words), setup_at(table) if table.has_game else Setup()
    cards = max((end for _, end in matcher.starting(_WHO_WINS, 0)), default=0)
    trick = words.typed(words.after_pauses(cards)) if cards else line
    # A question mark that stands apart is a lost card. One that closes the line only asks.
    if winner := who_wins(setup, trick.rstrip("?") if words.touches(len(words) - 1) else trick):
        return Intent(ASK, text=" ".join(winner))
    if not table.has_game:
        return None
    if is_fact(setup, line):
        return Intent(REFEREE, text=line)
    # A line that opens with a player called Will or May is not a question.
    opens_with_a_name = any(Words(line, table.game.current.seating).names(0))
    opens_a_question = len(words) > 1 and matcher.starting(_A_QUESTION, 0) and not opens_with_a_name
    if words.asks or opens_a_question:
        return Intent(ASK, "rules", text=line)
    if any(matcher.starting(_A_MISHAP, position) for position in range(len(words))):
        return Intent(REFEREE, text="else")
    refuse_garbled_fact(setup, line)
    return None
