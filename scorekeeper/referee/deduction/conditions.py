"""A story judged: its findings, what they depend on that nobody has said, and what to do now.

Nothing here deduces anything. It compares the judgement with what the story really states.
"""

from collections.abc import Iterator
from contextlib import suppress

from ...core.cards import CLUBS, SOME, SPADES, Cards, mask_of, printed_suit
from ...core.errors import ScorekeeperError
from ...core.shape import Seat
from ...rules.choices import FirstTrick, SpadeLead
from ...rules.prices import Offence
from .findings import Condition, Finding, Judgement, Proviso, Redress, Seen, Verdict
from .judge import judge
from .proofs import seen_later
from .record import Gap, Held, Holding
from .spade_leads import breaking
from .story import Story
from .timeline import Assumed, Played, Timeline

_ONLY_AT_FIRST = (Offence.SPADE_LEAD, Offence.FIRST_TRICK_SPADE, Offence.OPENING_LEAD)


class NothingToCheckError(ScorekeeperError):
    """Every line can be read, but none is a play or a hand."""


def rule_on_story(story: Story) -> Judgement:
    if not story.has_facts:
        raise NothingToCheckError('there is no trick to check. Write one like "N: KH 3H 2S 9H".')
    record = story.record()
    try:
        return _qualified(judge(record), story)
    except ScorekeeperError:
        # In a record that was kept as the hand went on, "now" was not the end of it.
        if (diary := story.as_a_diary()).record() != record:
            with suppress(ScorekeeperError):
                return _qualified(judge(diary.record()), diary)
        raise


def _qualified(judgement: Judgement, story: Story) -> Judgement:
    timeline = judgement.timeline
    violations = [f._replace(redress=_redress(f, timeline, story)) for f in judgement.violations]
    conditions = (
        *_orders(judgement, story),
        *_loose_words(judgement, story),
        *_other_conditions(judgement, story),
    )
    needless = (
        Assumed.NOTHING_PLAYED_SINCE if Proviso.NONE_PLAYED_SINCE in story.confirmed else None
    )
    return judgement._replace(
        violations=tuple(violations),
        conditions=tuple(each for each in conditions if each.proviso not in story.confirmed),
        assumptions=tuple(each for each in judgement.assumptions if each.kind is not needless),
    )


def _is_on_the_table(trick: Played, story: Story) -> bool:
    return any(each.line == trick.line and each.ago == 0 for each in story.statements)


def _redress(finding: Finding, timeline: Timeline, story: Story) -> Redress:
    curable = finding.kind in (Offence.REVOKE, Offence.SPADE_LEAD)
    if finding.step is None or not curable or timeline.record.table.hand_over:
        return Redress.PENALTY
    trick = timeline.trick(finding.step)
    if any(each.line == trick.line and each.is_over for each in story.statements):
        return Redress.PENALTY
    for later in timeline.steps[finding.step + 1 :]:
        # A sentence about another player's card may be about the same trick.
        if isinstance(later, Gap) and not later.overlaps:
            return Redress.PENALTY
        if isinstance(later, Played) and (finding.seat in later.seats or not later.single):
            return Redress.PENALTY
    return Redress.TAKE_BACK if _is_on_the_table(trick, story) else Redress.TAKE_BACK_IF_IN_TIME


def _doubtful_plays(timeline: Timeline) -> Iterator[tuple[int, Seat, Cards]]:
    """Each spade lead and each card off suit, with the cards that its player must have lacked."""
    deck = timeline.record.deck
    must_be_broken = timeline.record.rules.spade_lead is SpadeLead.WHEN_BROKEN
    for step, trick in timeline.played():
        for seat in trick.seats if trick.led is not None else ():
            suit = deck.suits[trick.led or CLUBS]
            if seat != trick.leader and not trick.could_be[seat] & suit:
                yield step, seat, suit
            elif seat == trick.leader and trick.led is SPADES and must_be_broken:
                yield step, seat, deck.plain


def _orders(judgement: Judgement, story: Story) -> Iterator[Condition]:
    """The pairs of facts that convict or excuse only in the order in which they were written."""
    timeline, steps = judgement.timeline, judgement.timeline.steps
    if all(each.notation for each in story.statements):
        return
    before, states = story.predecessors(), breaking(timeline)
    proven = {(each.step, each.seat): each for each in judgement.violations}

    def is_guessed(first: int, then: int) -> bool:
        return steps[first].line not in before[steps[then].line]

    for step, seat, cards in _doubtful_plays(timeline):
        shown = [each.step for each in seen_later(timeline, -1, seat, cards)]
        if finding := proven.get((step, seat)):
            later = [each for each in shown if each > step]
            by_sight = isinstance(finding.why, Seen) and finding.why.step > step
            if by_sight and later and all(is_guessed(step, each) for each in later):
                yield Condition(Proviso.ORDER, seat, (step, later[0]))
            continue
        for index, each in enumerate(steps[:step]):
            if isinstance(each, Holding):
                excuses = each.seat == seat and each.kind is Held.NONE and bool(each.cards & cards)
            else:
                broke = isinstance(each, Played) and each.line == states[step].broken_at
                excuses = broke and timeline.trick(step).leader == seat
            if (index in shown or excuses) and is_guessed(index, step):
                yield Condition(Proviso.ORDER, seat, (index, step))


def _loose_words(judgement: Judgement, story: Story) -> Iterator[Condition]:
    """The pronouns, and the cards named only by suit, that a conviction takes in one sense."""
    timeline, deck = judgement.timeline, judgement.timeline.record.deck
    sentences = {each.line: each for each in story.statements if not each.notation}
    for finding in judgement.violations:
        if finding.step is None or not isinstance(finding.why, Seen):
            continue
        doubted = timeline.trick(finding.step)
        if doubted.line in sentences and sentences[doubted.line].doubtful_pronoun:
            yield Condition(Proviso.SAME_PLAYER, finding.seat, (finding.step,))
        # A 2 of diamonds that counts as a spade is still "a diamond" to the eye. As the proof, it
        # would prove nothing. As the doubted card, it would have followed a spade lead.
        cards = {finding.why.step: finding.why.card}
        if doubted.led is SPADES and finding.card is not None:
            cards[finding.step] = finding.card
        for step, card in cards.items():
            suit = deck.suit_of[card]
            lookalikes = [each for each in deck.promoted if printed_suit(each) is suit]
            is_loose = card >= SOME and timeline.steps[step].line in sentences
            if is_loose and lookalikes and suit is not SPADES:
                yield Condition(Proviso.NOT_PROMOTED, finding.seat, (step,), mask_of(lookalikes))


def _other_conditions(judgement: Judgement, story: Story) -> Iterator[Condition]:
    timeline, rules = judgement.timeline, judgement.timeline.record.rules
    assumed = {(each.kind, each.seat) for each in judgement.assumptions}
    proven = {(each.step, each.seat) for each in judgement.violations}
    legal = judgement.verdict is Verdict.LEGAL
    for step, seat, cards in _doubtful_plays(timeline):
        trick, last = timeline.trick(step), timeline.steps[-1]
        by_a_look = (Assumed.NOTHING_PLAYED_SINCE, seat) in assumed and isinstance(last, Holding)
        if legal and by_a_look and not _is_on_the_table(trick, story):
            yield Condition(Proviso.NONE_PLAYED_SINCE, seat, (step,), cards)
        is_first = not any(isinstance(each, Gap) for each in timeline.steps[: step - 1])
        if trick.single and trick.leader is None and trick.number is None and is_first:
            clubs_first = rules.first_trick is FirstTrick.LOWEST_CLUBS and trick.led is not CLUBS
            trumped = timeline.record.deck.suit_of[trick.cards[0]] is SPADES
            barred = trumped and not rules.first_trick_spades
            if (clubs_first and (step, seat) in proven) or (barred and legal):
                yield Condition(Proviso.NOT_TRICK_ONE, seat, (step,))
    if (Assumed.STARTS_AT_TRICK_ONE, None) in assumed:
        for each in judgement.violations:
            if each.kind in _ONLY_AT_FIRST:
                yield Condition(Proviso.STARTS_AT_TRICK_ONE, each.seat, ())
