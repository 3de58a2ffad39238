"""The question that the game itself is asking, which anybody at the table may answer."""

from typing import Any, NoReturn

from ..core.errors import ScorekeeperError
from .dialogues.hand_questions import hand_question
from .dialogues.rematch import rematch_question
from .questions import Question
from .table import Table


def game_question(table: Table) -> Question[Any]:
    """It belongs to no dialogue. Its answer is an intent, which begins one for its speaker."""
    if table.state.trouble:
        return _mend_the_file(table.state.trouble)
    if table.sheet.finished:
        return rematch_question(table)
    return hand_question(table)


def _mend_the_file(trouble: ScorekeeperError) -> Question[NoReturn]:
    """The file is read again before each line is heard, so this question goes by itself."""

    def refuse(text: str) -> NoReturn:
        raise ScorekeeperError(*trouble.mistakes, remedy=trouble.remedy)

    return Question("Mend the file, then press Enter", refuse, default="")
