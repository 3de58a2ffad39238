"""The words that any prompt takes in place of its answer."""

import re
from enum import Enum

from ..core.errors import Remedy
from ..core.words import fold
from ..reports.page import Block, Paragraph, quiet, strong


class Command(Enum):
    BACK = "back"
    UNDO = "undo"
    EDIT = "edit"
    SCORE = "score"
    EXPLAIN = "explain"
    SUMMARY = "summary"
    CHECK = "check"
    PENALTY = "penalty"
    RULES = "rules"
    MISDEAL = "misdeal"
    DEALER = "dealer"
    SUB = "sub"
    END = "end"
    HELP = "help"
    QUIT = "quit"
    INSERT = "insert"
    RENAME = "rename"
    SEATS = "seats"
    CANCEL = "cancel"


class Interrupted(Exception):
    def __init__(self, command: Command) -> None:
        self.command = command


# These come before any answer, as scripts rely on. So no word may ever join them: a later one
# goes among the phrases, which are heard only where the line is no answer.
_FIRST = "back undo edit score explain summary check penalty rules misdeal dealer sub end help quit"
WORDS = {word: Command(word) for word in _FIRST.split()}
WORDS |= {"q": Command.QUIT, "exit": Command.QUIT, "?": Command.HELP}
_PHRASES = {
    Command.CHECK: r"reneg(?:ed?)?|renig|revoked?|ref(?:eree)?|dispute",
    Command.INSERT: r"insert(?: a)?(?: hand)?|(?:we )?(?:forgot|missed) a hand|add a hand",
    Command.RENAME: "rename",
    Command.SEATS: "(?:(?:change|swap|switch|new) )?(?:seats|partners|players)",
    Command.MISDEAL: "redeal|deal again|throw (?:it |the hand )?in",
    Command.PENALTY: "penali[sz]e",
    Command.SUB: "substitute",
    Command.EDIT: "(?:fix|correct|change)(?: hand)?",
    Command.BACK: "oops|go back",
    Command.END: r"(?:(?:call )?time(?:.?s up)?|game.?s? over|(?:let.?s )?call it|we.?re done)\W*$",
}
CANCEL = re.compile(r"(cancel|never ?mind|nvm|forget it)\W*", re.IGNORECASE)
DEALS = re.compile(
    r"(?P<name>.+?)(?:['\u2019]s|\s+is)?\s+(?:the\s+)?deal(?:s|t|ing|er)?\W*", re.IGNORECASE
)
LEAVES = re.compile(
    r"(?P<name>.+?)(?:['\u2019]s|\s+is)?\s+(?:(?:sits |sitting )?out|le(?:ft|aves|aving))\W*",
    re.IGNORECASE,
)
COMPLETIONS = [*(command.value for command in Command), "referee", "renege", "bags"]

REMEDIES = {
    Remedy.START_GAME: "Put it back, or type quit.",
    Remedy.REOPEN: "Type undo to play on.",
    Remedy.CHANGE_RULE: "To play on, change the rule that ended it, like: rules target=700",
    Remedy.EDIT_BIDS: "Type edit to correct it.",
    Remedy.EDIT: "Type edit instead.",
    Remedy.NAME_HAND: "Say which hand.",
    Remedy.LIST_SETTINGS: "Find one by a word, like: rules bags",
}


def phrase(text: str) -> tuple[Command, str] | None:
    """A command in other words, and the rest of the line."""
    for command, words in _PHRASES.items():
        if said := re.match(rf"(?:{words})(?![^\s!?.,])[\s!?.,]*", text, re.IGNORECASE):
            return command, text[said.end() :]
    word = WORDS.get(fold(text).rstrip("!?."))
    return word and (word, "")


def help_page(name: str) -> list[Block]:
    most = {
        "3 nil 4 2": "several answers on a line",
        f"{name[:4]} bid 3": "put one bid right",
        "undo": "take back the last change",
        "referee": "a renege, or any dispute",
        "quit": "stop; the game is saved",
    }
    return [
        *(Paragraph(meaning, lead=f"{words:<11}") for words, meaning in most.items()),
        strong("Ask"),
        Paragraph("score, bags, whose deal, who leads, what do we need, explain, summary, rules"),
        strong("Put right"),
        Paragraph("back, edit, insert, misdeal, dealer, penalty, rules target=300"),
        strong("The table"),
        Paragraph("rename, seats, sub, end"),
        quiet("Each asks for what it needs. Four cards, like kh 3h 2s 9h, get their winner."),
    ]
