"""Calling the referee, at a game or with none: the menu, the ruling, and what is done about it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ...actions.records import attach_play
from ...core.errors import ScorekeeperError
from ...core.limits import LINE_LENGTH
from ...core.page import BLANK, Block, Tone
from ...core.words import fold
from ...notation.replies import dont_know
from ...referee.deduction.conditions import rule_on_story
from ...referee.deduction.findings import Judgement, Redress, Verdict
from ...referee.deduction.incidents import Incident
from ...referee.reading.cards import only_cards
from ...referee.reading.headings import Setup, with_room_for
from ...referee.reading.lines import (
    MAY_PLAY,
    SPADES_SAID,
    Lines,
    fact_lines,
    looks_like_a_fact,
    starts_mid_hand,
)
from ...referee.reading.prose import accused_in
from ...referee.reading.record import read_story
from ...referee.reading.sentences import VERB, story_lines
from ...referee.stored_records import rule_on, table_of
from ...referee.wording import card_questions
from ...referee.wording.mishaps import mishap_page
from ...referee.wording.ruling import ruling_page, short_ruling
from ..questions import Dialogue, Purpose, Question, ask, numbered, refusal, say, show
from ..requests import KeepDisputes, KeepRuling, Perform, Save
from ..table import Table
from . import menus, redress
from .testimony import Testimony, hear_facts
from .witness import DONT_KNOW, Witness, without_places

_MENU = {
    "wins": "Who wins this trick?",
    "renege": "Did someone renege?",
    "spades": "Could spades be led?",
    "play": "What may I play?",
    "misdeal": "Is this a misdeal?",
    "else": "Something else",
}
_SAMPLE_TRICK = ("KH", "3H", "4S", "9H", "5H", "JH")


class Hearing(NamedTuple):
    """What came of one call to the referee."""

    topic: str  # a key of the menu, or empty if facts were typed
    judgement: Judgement | None
    incident: Incident | None
    record: Lines
    replaces: str  # the earlier record that this one follows up


def setup_at(table: Table) -> Setup:
    between_hands = bool(table.sheet.hands) and not table.sheet.in_play
    return Setup(table_of(table.game, table.game.current)._replace(hand_over=between_hands))


def is_fact(setup: Setup, line: str) -> bool:
    """Whether a line is a sentence for the referee, like "Cat cut hearts"."""
    if len(line) > LINE_LENGTH or not (VERB.search(line) or SPADES_SAID.match(line)):
        return False
    with suppress(ScorekeeperError):
        told = read_story(Lines([line]), setup).statements
        return any(each.is_fact and not each.notation for each in told)
    return accused_in(line, Witness(setup).seating) is not None


def refuse_garbled_fact(setup: Setup, line: str) -> None:
    """Raise the referee's own complaint about a line that was meant as a fact but is not one."""
    if len(line) <= LINE_LENGTH and VERB.search(line) and looks_like_a_fact(line):
        without_places(lambda: read_story(Lines(["...", line]), setup))


def who_wins(setup: Setup, line: str) -> list[str]:
    """Say who wins, if the line is one trick. Raises if its cards cannot make up a trick."""
    if len(only_cards(line.rpartition(":")[2])) < 2 and not looks_like_a_fact(line):
        return []
    lines = Lines(["...", line] if starts_mid_hand([line]) else [line])
    try:
        judgement = without_places(lambda: rule_on(lines, with_room_for(line, setup)))
    except ScorekeeperError:
        if len(only_cards(line)) < 2:
            return []
        raise
    tricks = [each for each in judgement.tricks if len(each.cards) > 1]
    if len(tricks) != 1 or len(judgement.timeline.record.lines) > len(lines.text):
        return []
    return list(card_questions.who_wins(tricks[0], judgement.timeline))


def _topic(text: str) -> str:
    word = fold(text).rstrip("?")
    for number, (keyword, label) in enumerate(_MENU.items(), 1):
        if word in (str(number), keyword, fold(label).rstrip("?")):
            return keyword
    return ""


def _open(witness: Witness, testimony: Testimony, opening: str) -> Dialogue[str]:
    """Ask the first question. The answer is a line of the menu, a player, a fact, or empty."""

    def read(text: str) -> str:
        known = _topic(text) or witness.seating.find_seat(text) is not None
        try:
            return text if known else "else" if dont_know(text) else testimony.check_next(text)
        except ScorekeeperError:
            if (accused := accused_in(text, witness.seating)) is None:
                raise
            return witness.seating.players[accused]

    if opening:
        try:
            return read(opening)
        except ScorekeeperError as error:
            yield refusal(error)
    for record in testimony.records[-1:]:
        so_far = (line.strip() for _, line in fact_lines(record.splitlines()))
        yield say(f"So far: {' / '.join(so_far)}", Tone.QUIET)
    name, trick = witness.seating.players[0], " ".join(_SAMPLE_TRICK[: witness.shape.players])
    yield say(f"Pick a number, or type a trick ({trick}) or a fact ({name} cut hearts).")
    question = Question(
        "Number, trick or fact",
        read,
        numbered(_MENU.values()),
        "",
        echo=lambda text: _MENU.get(_topic(text), text),
        own_words=lambda text: _topic(text) or (looks_like_a_fact(text) and text != DONT_KNOW),
    )
    return (yield from ask(question))


def _hear(witness: Witness, records: Sequence[str], opening: str) -> Dialogue[Hearing]:
    testimony = Testimony(witness.setup, records)
    first = yield from _open(witness, testimony, opening)
    accused = None if _topic(first) else witness.seating.find_seat(first)
    topic, incident, replaces = _topic(first) if accused is None else "renege", None, ""
    match topic:
        case "wins":
            yield from menus.who_wins(witness)
        case "renege":
            yield from menus.renege(witness, accused)
        case "spades":
            yield from menus.spade_lead(witness)
        case "play":
            yield from menus.may_play(witness)
        case "misdeal":
            incident = yield from menus.misdeal(witness)
        case "else":
            incident = yield from menus.something_else(witness)
        case _ if first:
            replaces = yield from hear_facts(witness, testimony, first)
    judgement = (yield from _timed(witness)) if witness.story.has_facts else None
    record = Lines(story_lines(witness.story) if judgement else [])
    if judgement and (topic or replaces):
        shown = (line.strip() for _, line in fact_lines(record.text))
        yield say(f"Record: {' / '.join(shown)}", Tone.QUIET)
    return Hearing(topic, judgement, incident, record, replaces)


def _timed(witness: Witness) -> Dialogue[Judgement]:
    """Rule on the story, first asking which hand it was and whether a card can be taken back."""

    def judged(hand_over: bool) -> Judgement:
        table = witness.story.table._replace(hand_over=hand_over)
        return without_places(lambda: rule_on_story(witness.story._replace(table=table)))

    if witness.last_scored is not None and judged(False).violations:
        yield from witness.hand_is_over()
    over = witness.story.table.hand_over
    judgement = judged(over)
    unsure = [f for f in judgement.violations if f.redress is Redress.TAKE_BACK_IF_IN_TIME]
    if witness.asked_if_in_time or not unsure:
        return judgement
    for line, seat in {judgement.timeline.trick(f.step or 0).line: f.seat for f in unsure}.items():
        prompt = f"Has another trick been led since {witness.seating.players[seat]} played that?"
        late = yield from witness.yes(prompt, assumed=DONT_KNOW)
        witness.story = witness.story.dated(line, late)
    return judged(over)


def _pages(witness: Witness, hearing: Hearing, in_full: bool) -> list[Block]:
    page: list[Block] = []
    if hearing.judgement:
        page += [BLANK, *(ruling_page if in_full else short_ruling)(hearing.judgement)]
    if hearing.incident:
        page += [BLANK, *mishap_page(hearing.incident, witness.story.table)]
    return page


def check_alone(setup: Setup, save_to: Path | None, told: str = "") -> Dialogue[int]:
    """Hear a dispute outside `play`, starting with any facts `told`. Returns the exit status."""
    witness = Witness(setup)
    hearing = yield from _hear(witness, [], told)
    yield show(_pages(witness, hearing, in_full=True), Purpose.RULING)
    if hearing.judgement and save_to:
        saved = f"Saved with the hand in play, in {save_to}."
        yield Perform(saved, lambda: attach_play(save_to, hearing.record))
        yield say(saved)
    return int(hearing.judgement is not None and hearing.judgement.verdict is Verdict.ILLEGAL)


def call_referee(table: Table, opening: str) -> Dialogue[None]:
    """Hear a dispute at a game. `opening` is the first answer, if it has been typed already."""
    sheet, setup = table.sheet, setup_at(table)
    between_hands = sheet.hands and not (sheet.in_play or sheet.finished)
    witness = Witness(setup, sheet.hands[-1].number if between_hands else None)
    kept = table.game.current.hand.records if sheet.in_play else table.hand.disputes
    records = [
        text
        for text in kept
        if not any(map(MAY_PLAY.match, text.splitlines())) and Testimony(setup, joined=text).fits()
    ]
    hearing = yield from _hear(witness, records, opening)
    if page := _pages(witness, hearing, in_full=False):
        yield show(page, Purpose.RULING)
    if hearing.judgement and sheet.in_play:
        yield Save(attach_play(table.sheet, hearing.record, hearing.replaces))
    elif hearing.judgement:
        others = [text for text in kept if text != hearing.replaces]
        yield KeepDisputes([*others, str(hearing.record)])
    ruling = _pages(witness, hearing, in_full=True) or table.hand.ruling
    yield KeepRuling(ruling)
    if hearing.incident:
        yield from redress.after_mishap(table, witness, hearing.incident)
    elif hearing.judgement and hearing.judgement.violations:
        yield from redress.after_offences(table, witness, hearing.judgement)
        yield KeepRuling(ruling)  # a penalty may have closed the hand, and `why` is still wanted
    elif hearing.topic == "misdeal":
        yield from redress.after_misdeal(table, hearing.judgement)
