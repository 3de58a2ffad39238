"""Lines that fit no command, but that are still worth an answer.

They are cards, stories about the play, and questions about the rules. None of them changes the
game: at most, the referee is called and asks a question.
"""

from ...core.limits import LINE_LENGTH
from ...game.cases import State
from ...notation.patterns import Matcher
from ...notation.tokens import Words
from ..dialogues.look_ups import ASK
from ..grammar.declarations import Intent
from ..grammar.pieces import Pieces
from ..table import Table
from .commands import REFEREE

_WHO_WINS = "who (wins|won|takes|took|gets|got) [this|that|the] [books|one|it] [:]"
_A_QUESTION = "what|whats|how|which|when|can|could|may|must|do|does|is|are|should|will|am"
_WORDS_IN_A_STORY = 6
_A_MISHAP = """
    short a card | (card|cards) (short|too) | extra card | too (many|few) cards
    | face up | exposed | out of turn | two cards | wrong books
"""


def overhear(table: Table, line: str) -> Intent | None:
    # The referee is slow to load, and most evenings never need it.
    from .enquiries import who_wins_in_words

    words = Words(line)
    matcher = Matcher(words)
    cards = max((end for _, end in matcher.starting(_WHO_WINS, 0)), default=0)
    trick = words.typed(words.after_pauses(cards)) if cards else line
    # A question mark that stands apart is a lost card. One that closes the line only asks.
    if words.touches(len(words) - 1):
        trick = trick.rstrip("?")
    if winner := who_wins_in_words(trick, table.game if table.has_game else None):
        return Intent(ASK, text=winner)
    if not table.has_game:
        return None
    # A line that opens with a player called Will or May is not a question.
    opens_with_a_name = any(Words(line, table.game.current.seating).names(0))
    opens_a_question = len(words) > 1 and matcher.starting(_A_QUESTION, 0) and not opens_with_a_name
    if any(matcher.starting(_A_MISHAP, position) for position in range(len(words))):
        is_asked = words.asks or opens_a_question
        return Intent(ASK, "rules", text=line) if is_asked else Intent(REFEREE, text="else")
    if not opens_a_question and _tells_of_a_dispute(table, line, words.asks):
        return Intent(REFEREE, text=line)
    # A question about one hand's score is not about the rules. It gets offers instead.
    is_about_a_hand = Pieces(line, table.context()).hand is not None
    if (words.asks or opens_a_question) and not is_about_a_hand:
        return Intent(ASK, "rules", text=line)
    return None


def _tells_of_a_dispute(table: Table, line: str, asks: bool) -> bool:
    from ...referee.reading.telling import read_telling

    game = table.game
    telling = read_telling(line, game.current.seating)
    if len(line) > LINE_LENGTH:
        return False
    if not telling.says_something:
        # A long line about a player and a suit is a dispute, though it is not known of what kind.
        is_a_story = telling.names_player_and_suit and len(line.split()) >= _WORDS_IN_A_STORY
        return is_a_story and not asks and table.habits.asks_back
    if telling.mentions:
        # With nobody in it, a line like "penalty for a renege?" asks about the rules.
        return not asks or any(each.who or each.called for each in telling.mentions)
    cases = [case for deal in game.deals[-2:] for case in deal.hand.cases]
    can_be_corrected = any(case.state is not State.WITHDRAWN for case in cases)
    return can_be_corrected and (telling.corrects or telling.withdraws)
