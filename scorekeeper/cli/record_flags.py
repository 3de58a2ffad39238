"""The flags of `check` that stand for lines of a record, both ways, and what to type next."""

import re
import shlex
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..core.cards import CODES
from ..formats.terminal import Screen
from ..referee.deduction.findings import Finding, Judgement, Look, Redress
from ..referee.deduction.record import place_of
from ..referee.reading.lines import Lines, first_trick, holds_line, starts_mid_hand


def _placed(flag: str, lines: Sequence[str]) -> list[tuple[str, str]]:
    return [(line, f"{flag} {i}" if len(lines) > 1 else flag) for i, line in enumerate(lines, 1)]


def typed_lines(flag: str, given: Sequence[str]) -> Lines:
    placed = [(line, at) for each, at in _placed(flag, given) for line in each.splitlines()]
    return Lines([line for line, _ in placed], [place for _, place in placed])


class RecordFlags(NamedTuple):
    spades: Sequence[str]
    holds: Sequence[str]
    may: str | None

    def added_to(self, lines: Lines, typed: bool) -> Lines:
        """The lines with the flags' own among them. `typed` lines are taken to be in mid-hand."""
        if not (typed or any(self)):
            return lines
        placed = [(line, place_of(lines.places, i)) for i, line in enumerate(lines.text)]
        at_leads = [f"spades: {said}" for said in self.spades if re.search(r"\sat\s", said, re.I)]
        before = [f"spades: {said}" for said in self.spades if f"spades: {said}" not in at_leads]
        above = _placed("--spades", before[-1:])
        below = _placed("--spades", at_leads) + _placed("--holds", [*map(holds_line, self.holds)])
        below += _placed("--may", [] if self.may is None else [f"may play: {self.may}"])
        first = first_trick(lines.text)
        placed[first:first] = above
        placed += below
        if typed and starts_mid_hand([line for line, _ in placed]):
            placed.insert(0, ("...", placed[min(first + len(above), len(placed) - 1)][1]))
        reworded = frozenset(place for _, place in above + below)
        return Lines([line for line, _ in placed], [place for _, place in placed], reworded)


def options(judgement: Judgement | None, finding: Finding) -> list[str]:
    """The flags that would settle an open play: first as illegal, then as legal."""
    look = finding.why
    if judgement is None or not isinstance(look, Look):
        return []
    timeline = judgement.timeline
    record, name = timeline.record, timeline.record.name(finding.seat)
    name = name if re.fullmatch(r"[\w .'-]+", name) else finding.seat.alias  # safe in any shell
    suits = " ".join(f"{suit.word}s" for suit in record.deck.suits_in(look.cards | look.if_first))
    guilty = [] if look.example is None else [f'--holds "{name}: {CODES[look.example]}"']
    innocent = [f'--holds "{name} no: {suits}"'] if look.can_clear else []
    if not look.unsure_broken:
        return guilty + innocent
    leads = [step for step, trick in timeline.played() if trick.cards[0] == finding.card]
    if finding.card is None or leads[0] != finding.step or not (guilty or innocent or look.seen):
        return innocent
    unbroken, broken = (f'--spades "{s} at {CODES[finding.card]}"' for s in ("unbroken", "broken"))
    return [unbroken, broken] if look.seen else [*(f"{unbroken} {each}" for each in guilty), broken]


def offer_penalties(judgements: Sequence[Judgement], game: Path, hand: int | None) -> None:
    """Print the command that would apply each penalty that a saved dispute calls for."""
    commands: dict[str, None] = {}
    may_be_in_time = False
    for judgement in judgements:
        for finding in judgement.violations:
            if finding.redress is Redress.TAKE_BACK or judgement.unsettled(finding.seat):
                continue
            may_be_in_time |= finding.redress is Redress.TAKE_BACK_IF_IN_TIME
            name = judgement.timeline.record.name(finding.seat)
            words = ["scorekeeper", "penalty", str(game), "--against", name]
            words += ["--offence", finding.kind.value]
            if hand is not None:
                words += ["--hand", str(hand)]
            commands[" ".join(map(_for_a_shell, words))] = None
    if commands:
        when = "If it is too late to take the card back" if may_be_in_time else "To penalise it"
        Screen().say(f"{when}, run:")
        for command in commands:
            Screen().put(command, end="\n")


def _for_a_shell(word: str) -> str:
    """Double quotes where they are enough, since Windows takes no others."""
    if re.fullmatch(r"[\w./:-]+", word):
        return word
    return f'"{word}"' if re.fullmatch(r"[\w ./:\\'-]+", word) else shlex.quote(word)
