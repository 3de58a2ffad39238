"""What a table says that is no answer: questions, which change nothing, and calls for a command."""

import re
from collections.abc import Callable, Iterable
from contextlib import suppress

from ..actions.disputes import rule_on
from ..core.errors import ScorekeeperError
from ..core.limits import LINE_LENGTH
from ..core.words import fold
from ..notation.cards import only_cards
from ..notation.headings import Setup
from ..notation.lines import NUMBER, looks_like_a_fact
from ..notation.sentences import VERB
from ..reports import answers, phrases
from ..reports.chat import to_paste
from ..reports.rule_sheet import rules_on
from ..scoring.sheet import Sheet
from .commands import DEALS, LEAVES, Command, Interrupted, phrase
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
_ASKS = re.compile(r"(whats?|how|which|can|may|do|does|is|are)\b")
# A word in a question, and the settings whose sentences answer it.
_RULES_ASKED = {
    r"(play|playing|going|game) (up )?to|target": ("target", "hand_limit"),
    r"many cards|take out": ("removed_cards", "dealing"),
    "blind": ("blind",),
    "nil|nello": ("nil_points",),
    "(sand)?bags?": ("bag_", "overtrick"),
    "board|least bid|minimum": ("min_contract", "min_bid"),
    "jokers?|deuces?|trumps": ("top_trumps",),
    "(renege|revoke) costs?|penalty": ("penalties", "revoke_penalty"),
}
_WHO_WINS = r"who (?:wins|won|takes|took|gets|got)(?: th(?:is|at|e))?(?: trick| book| one| it)?"
# A whole line, the command that it calls for, and what the command is told. A name must be seated.
_CALLS = [
    (re.compile(rf"(?:{words})\W*", re.IGNORECASE), command, told)
    for words, command, told in (
        (_WHO_WINS, Command.CHECK, "wins"),
        (r"(?:can|could|may) .+ lead (?:a )?spades?(?: yet| now)?", Command.CHECK, "spades"),
        (r"(?:are )?spades (?:be led|broken)(?: yet)?", Command.CHECK, "spades"),
        (r"what (?:can|may) .+ (?:play|lead)", Command.CHECK, "play"),
        (r"(?P<name>.+?) (?:just )?(?:reneged|renigged|revoked)", Command.CHECK, r"\g<name>"),
        (r"(?P<name>.+?) (?:cut|trumped) .+ (?:and|but|then) .+", Command.CHECK, r"\g<name>"),
        (
            r".*\b(?:short a card|cards? short|extra card|cards? too|too \w+ cards)\b.*",
            Command.CHECK,
            "else",
        ),
        (r".*\b(?:face up|exposed|out of turn|two cards|wrong book)\b.*", Command.CHECK, "else"),
        (r"hand (\w+) (?:is|was) wrong", Command.EDIT, r"\1"),
        (r"(?:let.?s )?play (?:up )?to (\d+)", Command.RULES, r"target=\1"),
        (r"(.+ in for (?P<name>.+?))", Command.SUB, r"\1"),
        (LEAVES.pattern, Command.SUB, r"\g<name>"),
        (DEALS.pattern, Command.DEALER, r"\g<name>"),
    )
]
_SHARE = re.compile(
    r"(share|send|text|post)( (it|this|the (scores?|results?|game)))?\W*", re.IGNORECASE
)
_TO_BE_SURE = {Command.END: "End the whole game now?", Command.MISDEAL: "Throw the hand in?"}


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


def _answer(sheet: Sheet, text: str) -> Iterable[str] | None:
    asked = re.sub(r"['\N{RIGHT SINGLE QUOTATION MARK}]|[\s?!.]+$", "", fold(text))
    for words, answer in _QUESTIONS.items():
        if re.fullmatch(words, asked):
            return answer(sheet)
    if not _ASKS.match(asked):
        return None
    for words, topics in _RULES_ASKED.items():
        if re.search(rf"\b({words})\b", asked):
            said = rules_on(sheet.game.agreement, len(sheet.game.players), *topics)
            return said or ["These rules have nothing on that."]
    return None


def _call(table: GameAtTable, text: str) -> tuple[Command, str] | None:
    if VERB.search(text) and ":" not in text:
        with suppress(ScorekeeperError):
            rule_on(mid_hand([text]), setup_at(table))
            return Command.CHECK, text
    line = " ".join(text.split())
    for words, command, told in _CALLS:
        if "?" in text and command is not Command.CHECK:  # a question changes nothing
            continue
        said = words.fullmatch(line)
        name = said and said.groupdict().get("name")
        if said and (name is None or table.game.current.seating.find_seat(name) is not None):
            return command, said.expand(told)
    return phrase(text)


def overhear(table: GameAtTable, text: str) -> bool:
    """Whether the line has been answered. Raises if it calls for a command."""
    prompter = table.prompter
    if len(text) > LINE_LENGTH:
        return False
    cards = re.sub(rf"^{_WHO_WINS}[\s?:,]+", "", text, flags=re.IGNORECASE)
    if not NUMBER.match(cards) and say_who_wins(prompter, setup_at(table), cards):
        return True
    if _SHARE.fullmatch(text):
        table.screen.show(to_paste(table.sheet))
        return True
    called = _call(table, text)
    if called is None:
        answer = _answer(table.sheet, text)
        if answer:
            table.screen.say(" ".join(answer))
        return bool(answer)
    command, told = called
    if prompter.in_person and command in _TO_BE_SURE and not prompter.agrees(_TO_BE_SURE[command]):
        return True
    prompter.ahead = told
    raise Interrupted(command)
