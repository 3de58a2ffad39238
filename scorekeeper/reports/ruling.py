"""A ruling as a page: the answer, the tricks, the reasons, and last what to do now."""

import re
from collections.abc import Callable, Iterator, Sequence

from ..core.cards import face
from ..core.shape import Seat
from ..core.words import capital, count, listing
from ..referee.findings import Finding, Guess, Judgement, Look, Seen, Verdict
from ..referee.record import Gap
from ..referee.timeline import Assumed, Played
from ..rules.prices import Offence, PenaltyKind
from . import answers
from .evidence import claimant, group_words, look_for, rule_words, where_to_look, why_words
from .page import BLANK, Block, Bullets, Cell, Paragraph, Table, Tone, quiet, strong
from .rule_words import rules_name
from .verdict import assumption_words, charge, headline, play_words, trick_number

# A front end's own ways to add what a look showed.
Options = Callable[[Finding], Sequence[str]]

_TONES = {
    Verdict.ILLEGAL: Tone.ILLEGAL,
    Verdict.UNDECIDED: Tone.IN_DOUBT,
    Verdict.LEGAL: Tone.LEGAL,
}
_LEGEND = {">": "led", "*": "won", "!": "illegal", "^": "proof", "~": "in doubt"}
_IN_FULL = 2
_BOTH_SIDES = {
    PenaltyKind.SET: "both are set",
    PenaltyKind.GIVE: "each gives the other its tricks",
    PenaltyKind.LOSE_GAME: "the higher score wins",
}


def ruling_page(judgement: Judgement, options: Options | None = None) -> Iterator[Block]:
    timeline, answered = judgement.timeline, list(answers_in(judgement))
    yield from (
        Paragraph(text, Tone.PLAIN if i else Tone.STRONG) for i, text in enumerate(answered)
    )
    if not answered or judgement.verdict is Verdict.ILLEGAL:
        yield Paragraph(headline(judgement), _TONES[judgement.verdict])
    if any(trick.seats for trick in judgement.tricks):
        yield from (BLANK, _grid(judgement))
        yield from () if answered else map(Paragraph, _tricks_won(judgement))
    for finding in judgement.violations:
        yield from (BLANK, *_violation(judgement, finding))
    if judgement.violations and judgement.group:
        yield strong(f"Besides, {group_words(judgement.group, timeline)}")
    yield from (BLANK, *_small_print(judgement, bool(answered)))
    yield from _to_settle(judgement, options, bool(answered))
    yield from map(strong, _now(judgement))


def answers_in(judgement: Judgement) -> Iterator[str]:
    """Where the record asks a question, rather than accuses."""
    timeline, tricks = judgement.timeline, judgement.tricks
    if judgement.may_play:
        yield from answers.what_may_be_played(judgement.may_play, timeline)
    elif judgement.verdict is Verdict.ILLEGAL:
        return
    elif judgement.misdeals and (timeline.record.rules.misdeal or not judgement.open):
        yield from answers.whether_misdealt(judgement)
    elif tricks and all(not trick.seats for trick in tricks):
        yield from (text for trick in tricks for text in answers.who_wins(trick, timeline))
    elif len(tricks) == 1 == sum(not isinstance(step, Gap) for step in timeline.steps):
        yield from answers.who_wins(tricks[0], timeline)


def _doubts(judgement: Judgement) -> Sequence[Finding]:
    """The open plays worth showing: once something is proven, the rest would only bury it."""
    if judgement.group:
        return judgement.group.findings
    guessed = [finding for finding in judgement.open if isinstance(finding.why, Guess)]
    return () if judgement.violations else guessed[:1] or judgement.open


def _marks(judgement: Judgement) -> dict[tuple[int | None, Seat], str]:
    marks = {(each.step, each.seat): "~" for each in _doubts(judgement)}
    for each in judgement.violations:
        if isinstance(each.why, Seen):
            marks[each.why.step, each.seat] = "^"
    for each in judgement.violations:
        marks[each.step, each.seat] = "!" + "^" * ("^" in marks.get((each.step, each.seat), ""))
    return marks


def _grid(judgement: Judgement) -> Table:
    record, marks = judgement.timeline.record, _marks(judgement)
    rows: list[list[Cell]] = []
    used, skipped = {">"}, False
    for index, step in enumerate(judgement.timeline.steps):
        skipped |= isinstance(step, Gap) and bool(rows)
        if isinstance(step, Played):
            rows += [["...", *[""] * record.shape.players]] * (skipped and not step.single)
            rows.append([str(step.number or "?")])
            for seat in record.shape.seats:
                card, mark = (
                    step.card_of(seat),
                    "*" * (seat == step.winner) + marks.get((index, seat), ""),
                )
                tone = Tone.ILLEGAL if "!" in mark else Tone.STRONG if "^" in mark else Tone.PLAIN
                shown = "" if card is None else face(card)
                rows[-1].append(
                    Paragraph(f"{'>' if seat == step.leader else ' '}{shown}{mark}", tone)
                )
                used.update(mark)
            skipped = False
    legend = "  ".join(f"{mark} {text}" for mark, text in _LEGEND.items() if mark in used)
    head = ["#", *(f" {name}" for name in record.table.seating.players)]
    return Table(head, rows, right=(0,), note=legend)


def _tricks_won(judgement: Judgement) -> Iterator[str]:
    record, tricks, won = judgement.timeline.record, judgement.tricks, judgement.won
    if len(tricks) > 1 and won.total() == tricks[-1].number and not judgement.rests_on_a_guess:
        yield f"Tricks won: {', '.join(f'{record.name(s)} {won[s]}' for s in record.shape.seats)}."


def _violation(judgement: Judgement, finding: Finding) -> Iterator[Block]:
    timeline = judgement.timeline
    yield strong(charge(finding, timeline))
    yield Paragraph(rule_words(finding, timeline), lead="Rule:  ")
    yield Paragraph(why_words(finding, timeline), lead="Proof: ")


def _small_print(judgement: Judgement, answered: bool) -> Iterator[Block]:
    timeline = judgement.timeline
    # Where nobody is accused, what was presumed of the other plays has no bearing.
    idle = (
        (Assumed.UNWRITTEN_LEGAL,) if answered and judgement.verdict is not Verdict.ILLEGAL else ()
    )
    said = [
        assumption_words(each, timeline) for each in judgement.assumptions if each.kind not in idle
    ]
    if others := len(judgement.open) - len(_doubts(judgement)):
        said.append(f"Nothing is proven about {count(others, 'other play')}.")
    yield quiet(" ".join([f"Rules: {rules_name(timeline.record.table.agreement)}.", *said]))


def _to_settle(judgement: Judgement, options: Options | None, answered: bool) -> Iterator[Block]:
    timeline, doubts = judgement.timeline, _doubts(judgement)
    if not doubts:
        return
    yield from (BLANK, strong("If anybody doubts a play:" if answered else "To settle it:"))
    discards = [f for f in doubts if f.kind is Offence.REVOKE and isinstance(f.why, Look)]
    discards = discards if len(discards) > _IN_FULL else []
    for finding in (each for each in doubts if each not in discards):
        number = trick_number(finding, timeline)
        play = play_words(finding, timeline) + (f" in trick {number}" if number else "")
        yield Bullets([f"{claimant(finding, timeline)}: {play}. {why_words(finding, timeline)}"])
    yield Bullets(list(_looks_by_player(judgement, discards)))
    if offered := next(filter(None, map(options, doubts)), None) if options else None:
        yield Paragraph("Then add what you saw, like:")
        for option in offered:
            first, *more = re.split(r'(?<=") (?=-)', option)  # a line must not end inside quotes
            yield from (
                Paragraph(first, lead="  "),
                *(Paragraph(each, lead="  + ") for each in more),
            )


def _looks_by_player(judgement: Judgement, discards: Sequence[Finding]) -> Iterator[str]:
    """A line a player, so that honest discards do not bury what matters."""
    timeline = judgement.timeline
    wanted: dict[str, dict[str, int | None]] = {}
    for finding in discards:
        if isinstance(finding.why, Look):
            where = where_to_look(claimant(finding, timeline), finding.why)
            cards = wanted.setdefault(where, {})
            cards.setdefault(look_for(finding.why, timeline), trick_number(finding, timeline))
    for where, cards in wanted.items():
        each = (f"{card} (trick {number})" if number else card for card, number in cards.items())
        yield f"Look {where}: any {listing(each, 'or')} convicts."


def _now(judgement: Judgement) -> Iterator[str]:
    timeline, violations = judgement.timeline, judgement.violations
    rules, shape = timeline.record.rules, timeline.record.shape
    if judgement.group and not violations:
        yield "Now: find out who, before any penalty."
    if not violations:
        return
    prices = list(dict.fromkeys(rules.price_of(finding.kind) for finding in violations))
    penalty = listing(price.words for price in prices)
    if all(finding.correctable for finding in violations):
        for finding in violations:
            cards = listing(map(face, finding.legal_cards), "or")
            instead = f"plays {cards}" if cards else "follows suit"
            name = claimant(finding, timeline)
            yield f"Now: {name} takes the card back and {instead}, with no penalty."
        yield f"Once the next trick is led, {penalty}."
    else:
        late = "it is too late to put right, so " * any(
            f.kind is Offence.REVOKE for f in violations
        )
        yield f"Now: {late}{penalty}."
    if len({shape.side_of(finding.seat) for finding in violations}) > 1:
        effect = _BOTH_SIDES.get(prices[0].kind) if len(prices) == 1 else None
        both = "more than one side has offended. Nothing cancels: each pays"
        yield capital(both + (f", so {effect}." if effect and shape.partnerships else "."))


def in_brief(judgement: Judgement) -> list[str]:
    """For a game's summary: each proven offence with its proof, or else the answer."""
    timeline = judgement.timeline
    proven = [f"{charge(f, timeline)} {why_words(f, timeline)}" for f in judgement.violations]
    return proven or [next(answers_in(judgement), headline(judgement))]
