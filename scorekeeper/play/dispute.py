"""Calling the referee: by its menu or in notation, at a game or with none."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..actions.disputes import rule_on, table_of
from ..actions.records import attach_play
from ..core.errors import ScorekeeperError
from ..core.words import fold
from ..formats.terminal import Screen
from ..notation.headings import Setup
from ..notation.lines import MAY_PLAY, Lines, fact_lines, is_trick, starts_mid_hand
from ..notation.record import NothingToCheckError
from ..referee.findings import Judgement, Verdict
from ..reports.evidence import claimant
from ..reports.mishaps import REDEAL, mishap_page
from ..reports.page import BLANK, Tone, quiet
from ..reports.ruling import ruling_page
from ..reports.verdict import offence
from . import corrections, interview
from .choosing import dont_know
from .commands import Command, Interrupted
from .mishaps import Trouble, something_else
from .penalties import offer_penalty
from .prompts import Prompter
from .table import GameAtTable
from .witness import Witness, numbered

_MENU = [*interview.QUESTIONS, "Something else"]
_KEYWORDS = ("wins", "renege", "spades", "play", "misdeal", "else")


class _Heard(NamedTuple):
    lines: list[str]
    trouble: Trouble | None = None
    asked_misdeal: bool = False


def mid_hand(typed: Sequence[str]) -> Lines:
    return Lines([*[interview.GAP] * starts_mid_hand(typed), *typed])


def _joined(earlier: Sequence[str], typed: Sequence[str], setup: Setup) -> Lines | None:
    """What was typed, after the hand's last dispute: together they may prove more."""
    if not earlier:
        return None
    tricks = any(map(is_trick, typed))
    together = Lines([*earlier, *[interview.GAP] * tricks, *typed])
    try:
        rule_on(together, setup)
    except ScorekeeperError:
        if not tricks:  # cards seen in a hand can only be about the earlier dispute
            raise
        return None
    return together


def _menu_choice(text: str, witness: Witness) -> int | None:
    word = fold(text)
    for index, (question, keyword) in enumerate(zip(_MENU, _KEYWORDS, strict=True)):
        if word.rstrip("?") in (str(index + 1), keyword, fold(question).rstrip("?")):
            return index
    if witness.table.seating.find_seat(text) is not None:  # `renege Cat`
        witness.prompter.ahead = text
        return _KEYWORDS.index("renege")
    return len(_MENU) - 1 if dont_know(text) else None


def _hear(witness: Witness, earlier: Sequence[str]) -> _Heard:
    prompter, screen = witness.prompter, witness.screen
    if not prompter.ahead:
        first = witness.table.seating.players[0]
        screen.show(numbered(_MENU))
        screen.say(f"Or a fact a line, like {first}: KH 3H 2S 9H. ? is don't know.", Tone.QUIET)
        if earlier:
            screen.say(f"So far: {' / '.join(line for _, line in fact_lines(earlier))}", Tone.QUIET)

    def read(text: str) -> int | str:
        chosen = _menu_choice(text, witness)
        return _fact(witness.setup, earlier, [], text) if chosen is None else chosen

    first_answer = prompter.ask(
        "Trick or number", read, "", is_answer=lambda text: fold(text) == "misdeal"
    )
    if isinstance(first_answer, str):
        return _Heard(_notation(witness, earlier, first_answer) if first_answer else [])
    question = interview.QUESTIONS.get(_MENU[first_answer])
    trouble = None if question else something_else(witness)
    lines = question(witness) if question else trouble.lines if trouble else []
    if lines:
        screen.show([BLANK, quiet(f"Record: {' / '.join(lines)}")])
    return _Heard(lines, trouble, question is interview.misdeal)


def _fact(setup: Setup, earlier: Sequence[str], typed: Sequence[str], line: str) -> str:
    """The line, once it can be read with those above it."""
    with suppress(NothingToCheckError):
        if line and not _joined(earlier, [*typed, line], setup):
            rule_on(mid_hand([*typed, line]), setup)
    return line


def _notation(witness: Witness, earlier: Sequence[str], first: str) -> list[str]:
    prompter, setup, typed = witness.prompter, witness.setup, [first]
    while True:
        try:
            line = prompter.ask(
                "Next fact (Enter to rule)" if prompter.in_person else "Next fact",
                lambda text: _fact(setup, earlier, typed, text),
                "",
            )
        except Interrupted as interrupted:
            if interrupted.command is not Command.BACK or not typed:
                raise
            witness.screen.say(f"Dropped: {typed.pop()}")
            continue
        if not line:
            break
        typed.append(line)
    together = _joined(earlier, typed, setup) if typed else None
    # Two tricks in the wrong order would convict an honest player, so the order is never guessed.
    ask_order = together and any(map(is_trick, typed))
    if ask_order and not prompter.agrees("Was this played after the tricks checked before?"):
        together = None
    return list((together or mid_hand(typed)).text)


def _rule(witness: Witness, heard: _Heard) -> Judgement | None:
    judgement = rule_on(Lines(heard.lines), witness.setup) if heard.lines else None
    if judgement:
        witness.screen.show([BLANK, *ruling_page(judgement)])
    if trouble := heard.trouble:
        witness.screen.show([BLANK, *mishap_page(trouble.mishap, trouble.findings, witness.rules)])
    return judgement


def check_alone(setup: Setup, save_to: Path | None) -> int:
    """Outside `play`. Returns the exit status."""
    witness = Witness(Prompter(Screen()), setup)
    while True:
        try:
            heard = _hear(witness, [])
            break
        except (EOFError, KeyboardInterrupt):
            return 0
        except Interrupted as interrupted:
            if interrupted.command in (Command.QUIT, Command.CANCEL):
                return 0
            witness.prompter.drop_rest()
    judgement = _rule(witness, heard)
    if judgement and save_to:
        attach_play(save_to, Lines(heard.lines))
        witness.screen.say(f"Saved with the hand in play, in {save_to}.")
    return int(judgement is not None and judgement.verdict is Verdict.ILLEGAL)


def setup_at(table: GameAtTable) -> Setup:
    between_hands = bool(table.sheet.hands) and not table.sheet.in_play
    return Setup(table_of(table.game, table.game.current)._replace(hand_over=between_hands))


def check(table: GameAtTable) -> None:
    records = [text.splitlines() for text in table.game.current.hand.records]
    disputes = [lines for lines in records if not any(map(MAY_PLAY.match, lines))]
    witness = Witness(table.prompter, setup_at(table))
    heard = _hear(witness, disputes[-1] if disputes else [])
    judgement = _rule(witness, heard)
    if judgement and table.sheet.in_play:
        announced = table.announced
        table.take_up(attach_play(table.path, Lines(heard.lines), table.same_hand()))
        table.announced = announced  # so that the ruling stays on the screen
    if heard.trouble:
        _offer_remedies(table, witness, heard.trouble)
    elif judgement and judgement.violations and (table.sheet.hands or table.sheet.in_play):
        _offer_penalties(table, judgement)
    elif heard.asked_misdeal and not table.sheet.finished:
        grounds = judgement and any(each.grounds for each in judgement.misdeals)
        if (grounds or not witness.rules.misdeal) and table.prompter.agrees("Throw the hand in?"):
            corrections.misdeal(table)


def _offer_penalties(table: GameAtTable, judgement: Judgement) -> None:
    timeline = judgement.timeline
    for player in dict.fromkeys(claimant(each, timeline) for each in judgement.violations):
        own = [each for each in judgement.violations if claimant(each, timeline) == player]
        reason = ", ".join(dict.fromkeys(offence(each, timeline) for each in own))
        offer_penalty(table, player, own[0].kind, reason)


def _offer_remedies(table: GameAtTable, witness: Witness, trouble: Trouble) -> None:
    remedies = ["Play on", "Throw the hand in", "Give a penalty"]
    chosen = witness.choice("What now?", remedies, "2" if trouble.findings[1] == REDEAL else "1")
    if chosen == 1:
        corrections.misdeal(table)
    elif chosen == 2 and (name := trouble.name or witness.player("Against whom?")):
        offer_penalty(table, name, trouble.mishap.offence, trouble.mishap.words.lower())
