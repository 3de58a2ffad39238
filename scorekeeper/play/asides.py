"""What a table says that is no answer: questions, which change nothing, and calls for a command."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from ..actions.disputes import rule_on
from ..core.errors import ScorekeeperError
from ..core.words import fold
from ..notation.cards import only_cards
from ..notation.headings import Setup
from ..notation.lines import NUMBER, looks_like_a_fact
from ..notation.sentences import VERB
from ..reports import answers, phrases
from ..scoring.sheet import Sheet
from .commands import Command, Interrupted, phrase
from .dispute import mid_hand, setup_at
from .prompts import Prompter
from .table import GameAtTable

_QUESTIONS: dict[str, Callable[[Sheet], Iterable[str]]] = {
    r"who(se|s| is)? (turn (is it )?to |the )?deal(s|t|ing|er)?( is it)?( now| next)?"
    r"|who(se|s| is)? (turn( is it)?|bids?|bidding)( is it| first| now| next)?": lambda sheet: [
        phrases.who_deals(sheet.game)
    ],
    r"who(se|s| is)? (turn to )?(lead(s|ing)?|plays?|goes|starts)( is it| first)?": lambda sheet: [
        phrases.who_leads(sheet.game)
    ],
    r"(what|how many|how much)( \w+)? (do|does) .+ (still )?need( to .+)?|needs?": phrases.needed,
    r"(how many |what are (the|our) )?(sand)?bags( .+ (have|got))?": phrases.bags,
    r"(what(s| is) the )?scores?|who(s| is) (winning|ahead)": lambda sheet: [
        f"{phrases.totals(sheet)}."
    ],
    r"(what (are|were|was) the )?bids?|what did .+ bid": phrases.bids,
}
_ACCUSED = re.compile(r"(.+?)\s+(?:just\s+)?(?:reneged|renigged|revoked)\W*", re.IGNORECASE)


def say_who_wins(prompter: Prompter, setup: Setup, text: str) -> bool:
    """Whether the line was the cards of a trick, and so has been answered."""
    if len(only_cards(text.rpartition(":")[2])) < 2 and not looks_like_a_fact(text):
        return False
    try:
        judgement = rule_on(mid_hand([text]), setup)
    except ScorekeeperError as error:
        if len(only_cards(text)) < 2:
            return False
        prompter.slip(ScorekeeperError(*(each.text for each in error.mistakes)))
        return True
    tricks = [each for each in judgement.tricks if len(each.cards) > 1]
    for trick in tricks:
        prompter.screen.say(" ".join(answers.who_wins(trick, judgement.timeline)))
    return bool(tricks)


def overhear(table: GameAtTable, text: str) -> bool:
    """Whether the line has been answered. Raises if it calls for a command."""
    prompter, seating = table.prompter, table.game.current.seating
    asked = re.sub(r"['\N{RIGHT SINGLE QUOTATION MARK}]|[\s?!.]+$", "", fold(text))
    for words, answer in _QUESTIONS.items():
        if re.fullmatch(words, asked):
            table.screen.say(" ".join(answer(table.sheet)))
            return True
    if not NUMBER.match(text) and say_who_wins(prompter, setup_at(table), text):
        return True
    called = phrase(text)
    if (accused := _ACCUSED.fullmatch(text)) and seating.find_seat(accused[1]) is not None:
        called = Command.CHECK, accused[1]
    elif VERB.search(text) and ":" not in text:
        with suppress(ScorekeeperError):
            rule_on(mid_hand([text]), setup_at(table))
            called = Command.CHECK, text
    if called:
        prompter.ahead = called[1]
        raise Interrupted(called[0])
    return False
