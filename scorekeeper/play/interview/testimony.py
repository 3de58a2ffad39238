"""Facts typed a line at a time: their order, their clashes, and the dispute that they follow up."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from ...core.errors import ScorekeeperError
from ...core.limits import RECORD_LINES
from ...core.page import Tone
from ...core.words import fold
from ...referee.deduction.conditions import NothingToCheckError, rule_on_story
from ...referee.deduction.findings import Judgement, Proviso
from ...referee.deduction.record import Gap, Held, Holding, Play, Spades, Trick
from ...referee.deduction.story import Statement, Story
from ...referee.reading.cards import read_suit
from ...referee.reading.headings import Setup
from ...referee.reading.lines import Lines, lines_of, looks_like_a_fact, starts_mid_hand
from ...referee.reading.prose import accused_in
from ...referee.reading.record import read_story
from ...referee.reading.sentences import statement_lines
from ...rules.prices import Offence
from ..questions import Dialogue, Question, ask, say
from . import menus
from .witness import DONT_KNOW, Witness, choice_question, without_places

# Typed facts are numbered from here, so that they come after those of any stored record.
_FIRST_TYPED = 2 * RECORD_LINES
# A script's answer to "Which came first?". It leaves the facts in the order of their lines.
_AS_TOLD = "as told"
_NO_MORE = ("done", "rule", "no", "none", "no more", "that's all", "that's it")


class Testimony(NamedTuple):
    """The facts typed in one call to the referee, and what the table has settled about them."""

    setup: Setup
    records: Sequence[str] = ()  # the hand's earlier disputes
    typed: Sequence[str] = ()
    joined: str = ""  # the one of those records that the typed facts add to
    dropped: frozenset[int] = frozenset()  # lines that clashed with another, and were withdrawn
    set_aside: frozenset[int] = frozenset()  # lines that nobody can put in order
    orders: Sequence[tuple[int, int]] = ()  # pairs of lines, as the table has said they came

    def story(self) -> Story:
        earlier = read_story(lines_of(self.joined), self.setup).straightened()
        told = read_story(
            Lines(["...", *self.typed]), self.setup._replace(lent=earlier.table), may_repeat=True
        )
        new = [each.shifted(_FIRST_TYPED) for each in told.statements]
        needs_gap = any(e.is_a(Trick) for e in new) if self.joined else starts_mid_hand(self.typed)
        statements = list(earlier.as_a_diary().statements)
        for each in new:
            if each.line != _FIRST_TYPED or needs_gap:
                statements.append(each._replace(afresh=each.line == _FIRST_TYPED))
        story = told._replace(statements=[self._amended(each, told) for each in statements])
        return story._replace(places=())

    def _amended(self, statement: Statement, story: Story) -> Statement:
        line = statement.line
        if line not in self.dropped | self.set_aside:
            after = {first for first, then in self.orders if then == line}
            return statement._replace(after=statement.after | after)
        gap = statement.is_a(Trick)
        remark = f"# at some time: {_words([statement], story)}" if line in self.set_aside else ""
        return Statement(line, (Gap(line),) if gap else (), f"... {remark}" if gap else remark)

    def judged(self) -> Judgement | None:
        """The ruling so far, if there is anything to rule on. Raises if the facts clash."""
        with suppress(NothingToCheckError):
            return rule_on_story(self.story())
        return None

    def convicts(self) -> bool:
        judgement = self.judged()
        return bool(judgement and judgement.violations)

    def fits(self) -> bool:
        """Whether all the facts can be true together."""
        with suppress(ScorekeeperError):
            self.judged()
            return not self._unsays_a_card()
        return False

    def _unsays_a_card(self) -> bool:
        """Whether one line shows a card in a hand, and the next says that there is none.

        In a file, the card may have been played in between. Typed at the table, both lines are
        about the present, so the second is a correction or a mistake.
        """
        for first, then in pairwise(self.new_statements()):
            match first.facts, then.facts:
                case [Holding(kind=Held.ALL | Held.ONE) as has], [Holding(kind=Held.NONE) as lacks]:
                    in_one_breath = not (first.earlier or first.ago or then.after)
                    if in_one_breath and has.seat == lacks.seat and has.cards & lacks.cards:
                        return True
        return False

    def new_statements(self) -> list[Statement]:
        return [each for each in self.story().statements if each.line > _FIRST_TYPED]

    def has_moves(self) -> bool:
        return any(each.is_move for each in self.new_statements())

    def ordered(self, first: Sequence[Statement], then: Sequence[Statement]) -> "Testimony":
        pairs = [(a.line, b.line) for a in first for b in then if a.facts and b.facts]
        return self._replace(orders=(*self.orders, *pairs))

    def without(self, statements: Sequence[Statement]) -> "Testimony":
        return self._replace(dropped=self.dropped | {each.line for each in statements})

    def joinings(self) -> Iterator["Testimony"]:
        """This testimony joined to each earlier dispute in turn, the latest first."""
        has_headings = any(0 < each.line < _FIRST_TYPED for each in self.story().statements)
        if not (self.joined or has_headings):
            yield from (self._replace(joined=record) for record in reversed(self.records))

    def latest(self) -> list[Statement]:
        """What the last typed line added."""
        known = {each.line for each in self._replace(typed=self.typed[:-1]).new_statements()}
        return [each for each in self.new_statements() if each.line not in known]

    def check_next(self, line: str) -> str:
        """Refuse a line that cannot be read, or that is impossible even taken by itself."""
        more = self._replace(typed=(*self.typed, line))
        if line and not more.fits():
            latest = without_places(more.latest)
            others = [each for each in more.story().statements if each not in latest]
            without_places(more.without([each for each in others if each.is_fact]).judged)
        return line


def _words(statements: Sequence[Statement], story: Story) -> str:
    return " / ".join(line for each in statements for line in statement_lines(each, story.table))


def _read_back(statements: Sequence[Statement], story: Story) -> str:
    """The facts as they were told or, if a word like "after" ordered them, from first to last."""
    if any(each.after for each in statements):
        turn = {each.line: number for number, each in enumerate(story.in_order())}
        statements = sorted(statements, key=lambda each: turn.get(each.line, len(turn)))
    return " / ".join(
        line for each in statements for line in statement_lines(each, story.table, bool(each.after))
    )


def _next_fact(testimony: Testimony, takes_a_suit: bool) -> Dialogue[str]:
    def read(text: str) -> str:
        if fold(text) in _NO_MORE:
            return ""
        return text if takes_a_suit and read_suit(text) is not None else testimony.check_next(text)

    return ask(Question("Next fact (Enter to rule)", read, (), "", own_words=looks_like_a_fact))


def hear_facts(witness: Witness, testimony: Testimony, line: str) -> Dialogue[str]:
    """Take facts until an empty line. Returns the earlier record that they replace, if any."""
    steps, accused = [testimony], accused_in(line, witness.seating)
    while line:
        steps.append((yield from _reconciled(witness, steps[-1], line)))
        if heard := [each for each in steps[-1].new_statements() if each.is_fact]:
            yield say(f"Heard: {_read_back(heard, steps[-1].story())}", Tone.QUIET)
        line = yield from _next_fact(steps[-1], accused is not None and len(steps) == 2)
        # Scripts follow a whole accusation with the answers to the menu's questions about it.
        if (suit := read_suit(line)) is not None and len(steps) == 2 and accused is not None:
            yield from menus.renege(witness, accused, suit)
            return ""
    if (
        not any(each.facts for each in steps[-1].new_statements())
        and not steps[-1].story().may_play
    ):
        yield say("Nothing new to rule on.")
        return ""
    best, *others = _followed_up(steps[-1])
    best = yield from _put_in_order(witness, best)
    for other in others:
        if not best.convicts() and (other := (yield from _put_in_order(witness, other))).convicts():
            best = other
    witness.story = best.story()
    return best.joined


def _reconciled(witness: Witness, before: Testimony, line: str) -> Dialogue[Testimony]:
    """Add a line. If it clashes with what was said before, ask which stands."""
    alone = before._replace(typed=(*before.typed, line))
    clashing = next((each for each in (alone, *alone.joinings()) if not each.fits()), None)
    if clashing is None:
        return alone
    story, new = clashing.story(), clashing.latest()
    old = [each for each in story.statements if each.is_fact and each not in new]
    for each in list(old):  # Keep only the facts that must go for the new line to fit.
        if clashing.without([other for other in old if other != each]).fits():
            old.remove(each)
    outcomes = {_words(old, story): alone.without(new), _words(new, story): clashing.without(old)}
    if (both := clashing.ordered(new, old)).fits():
        outcomes["Both, in the other order"] = both
    apart = alone._replace(records=[each for each in alone.records if each != clashing.joined])
    is_apart = clashing is not alone and alone.has_moves()
    if [each.numbered(0).facts for each in old] == [each.numbered(0).facts for each in new]:
        return apart if is_apart else alone.without(new)  # The same fact was told twice.
    yield say(f"These clash: {_words(old, story)}, and {_words(new, story)}.")
    chosen = yield from witness.choice("Which stands?", list(outcomes), assumed=DONT_KNOW)
    if chosen is not None:
        return list(outcomes.values())[chosen]
    if not is_apart:
        yield say(f"Left out, until you have looked again: {_words(new, story)}.")
    return apart if is_apart else alone.without(new)


class _Bearing(NamedTuple):
    """What new facts do for an earlier dispute. The fields are in order of importance."""

    may_convict: bool = False
    clears: bool = False
    touches: bool = False  # they are about the player of a play that is still open


def _bearing(joined: Testimony) -> _Bearing:
    """Compare the ruling on the new and old facts together with the rulings on each alone."""
    both = joined.judged()
    parts = [joined._replace(joined="").judged(), joined._replace(typed=()).judged()]
    apart = [each for each in parts if each]
    if both is None:
        return _Bearing()
    proven = [len(each.violations) + bool(each.group) for each in (both, *apart)]
    orders = [sum(c.proviso is Proviso.ORDER for c in each.conditions) for each in (both, *apart)]
    convicts = proven[0] > sum(proven[1:]) or orders[0] > sum(orders[1:])
    facts = [fact for each in joined.new_statements() for fact in each.facts]
    seats = {fact.seat for fact in facts if isinstance(fact, Play | Holding)}
    on_spades = any(isinstance(fact, Spades) for fact in facts)
    touches = any(
        each.seat in seats or (on_spades and each.kind is Offence.SPADE_LEAD)
        for each in (parts[1].open if parts[1] else ())
    )
    return _Bearing(convicts, len(both.open) < sum(len(each.open) for each in apart), touches)


def _is_retold(joined: Testimony) -> bool:
    """Whether the earlier dispute has already convicted everybody that the new plays are about.

    Joined to it, an offence that is told a second time would be counted as a second offence.
    """
    earlier = joined._replace(typed=()).judged()
    guilty = {each.seat for each in earlier.violations} if earlier and not earlier.open else set()
    facts = [fact for each in joined.new_statements() for fact in each.facts]
    seats = {fact.seat for fact in facts if isinstance(fact, Play)}
    off_suit = any(isinstance(fact, Play) and fact.not_following is not None for fact in facts)
    return off_suit and seats <= guilty


def _followed_up(testimony: Testimony) -> list[Testimony]:
    """Join the facts to the earlier dispute that they bear on, whatever was asked in between.

    Returns that joining first, and then any other that might convict.
    """
    fitting = [each for each in testimony.joinings() if each.fits() and not _is_retold(each)]
    if not fitting:
        return [testimony]
    best = max(fitting, key=_bearing)
    others = [each for each in fitting if each is not best and _bearing(each).may_convict]
    if not testimony.has_moves():  # A look at a hand can only be about an earlier dispute.
        return [best, *others]
    return [best, *others] if any(_bearing(best)) else [testimony]


def _put_in_order(witness: Witness, testimony: Testimony) -> Dialogue[Testimony]:
    """Ask about each order that the verdict would rest on."""
    asked: set[frozenset[int]] = set()
    while judgement := testimony.judged():
        story, steps = testimony.story(), judgement.timeline.steps
        orders = [each for each in judgement.conditions if each.proviso is Proviso.ORDER]
        by_lines = {frozenset(steps[step].line for step in each.steps): each for each in orders}
        if (lines := next((each for each in by_lines if each not in asked), None)) is None:
            break
        asked.add(lines)
        condition, told = by_lines[lines], {each.line: each for each in story.statements}
        first, then = (told[steps[step].line] for step in condition.steps)
        outcomes = [testimony.ordered([first], [then]), testimony.ordered([then], [first])]
        if not outcomes[1].fits():
            testimony = outcomes[0]
            continue
        question = choice_question("Which came first?", [_words([e], story) for e in (first, then)])

        def read(text: str, question: Question[int] = question) -> int:
            return 2 if text == _AS_TOLD else question.read(text)

        chosen = yield from witness.ask(replace(question, read=read, assumed=_AS_TOLD))
        if chosen is not None:
            testimony = [*outcomes, testimony][chosen]
        elif any(each.step == condition.steps[0] for each in judgement.violations):
            testimony = testimony._replace(set_aside=testimony.set_aside | {then.line})
    return testimony
