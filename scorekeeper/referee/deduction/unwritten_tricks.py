"""Whether some players can all have kept the rules, in the plays that nobody wrote down too."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...core.cards import SPADES, SUITS, Suit
from ...core.shape import Seat
from ...rules.choices import FirstTrick, SpadeLead
from .card_placements import Placements
from .claims import Claim, SpadeCount
from .deals import FittingDeals
from .layouts import Layout
from .spade_leads import breaking
from .timeline import Timeline

# A duty is a rule that an unwritten play had to keep. It narrows placements to those that keep it.
Duty = Callable[[Placements], Iterator[Placements]]


class _Trick(NamedTuple):
    """A trick in one layout, written or not."""

    at: int  # how many tricks came before it
    leader: Seat | None = None
    winner: Seat | None = None
    led: Suit | None = None
    judged: frozenset[Seat] = frozenset()  # the players whose cards have claims of their own
    broken: bool = False  # whether spades are known to have been broken by then


def could_all_hold(
    deals: FittingDeals, claims: Sequence[Claim], innocent: Collection[Seat]
) -> bool:
    """Whether some deal makes these claims true, and every unwritten play of the `innocent` legal.

    False proves that somebody broke a rule. True does not prove that nobody did, because the
    unwritten tricks are tested one at a time and not together.
    """
    ordered = sorted(claims, key=_search_order)
    plays = sum(not isinstance(claim, SpadeCount) for claim in ordered)

    def holds(case: Placements, duties: Sequence[Duty], done: int) -> bool:
        """Whether the rest can be kept, in a case where the first `done` claims already are."""
        settled = _narrowed_by_duties(case, duties) if done == plays else case
        if settled is None:
            return False
        if done == len(ordered):
            return True
        return any(holds(each, duties, done + 1) for each in ordered[done].kept(settled))

    timeline = deals.timeline
    broken = [step for step, state in enumerate(breaking(timeline)) if state.broken_at is not None]
    return any(holds(each, _duties(timeline, broken, each.layout, innocent), 0) for each in deals)


def _search_order(claim: Claim) -> int:
    """Claims with one case go first, so that the search branches as late as it can.

    Counts of spades must go last: they treat slots as alike that the other claims tell apart.
    """
    if isinstance(claim, SpadeCount):
        return 2
    return 0 if claim.barred else 1


def _narrowed_by_duties(placements: Placements, duties: Sequence[Duty]) -> Placements | None:
    """Apply each duty that can be met in only one way. Returns None if one cannot be met."""
    while True:
        undecided = []
        for duty in duties:
            cases = list(islice(duty(placements), 2))
            if not cases:
                return None
            if len(cases) == 1:
                placements = cases[0]
            else:
                undecided.append(duty)
        if len(undecided) == len(duties):
            return placements
        duties = undecided


def _duties(
    timeline: Timeline, broken: Sequence[int], layout: Layout, innocent: Collection[Seat]
) -> list[Duty]:
    """What the rules require of each trick's unwritten cards."""
    record = timeline.record
    if not innocent or any(len(row) != record.shape.tricks for row in layout.rows):
        return []
    duties: list[Duty] = []
    for trick in _tricks(timeline, broken, layout):
        unjudged = [seat for seat in innocent if seat not in trick.judged]
        if trick.at == 0 and record.rules.first_trick is FirstTrick.LOWEST_CLUBS:
            continue
        if trick.led is None:
            duties.append(partial(_some_suit_led, timeline, trick, innocent))
        else:
            duties += (partial(_follows, timeline, trick, trick.led, [seat]) for seat in unjudged)
    return duties


def _tricks(timeline: Timeline, broken: Sequence[int], layout: Layout) -> list[_Trick]:
    """The tricks that have been played by the end of the record, without one still on the table.

    `broken` are the steps by which spades are known to be broken.
    """
    suit_of = timeline.record.deck.suit_of
    broken_from = layout.at[broken[0]] if broken else layout.at[-1]
    tricks = [_Trick(n, broken=n >= broken_from) for n in range(layout.at[-1])]
    for index, step in timeline.played():
        if (at := layout.at[index]) < len(tricks):
            written = zip(step.seats, step.cards, strict=False)
            judged = {seat for seat, card in written if suit_of[card] is not None}
            if step.single:
                judged = set() if step.led is None else set(step.seats)
            old = tricks[at]
            tricks[at] = old._replace(
                leader=old.leader if step.leader is None else step.leader,
                winner=old.winner if step.winner is None else step.winner,
                led=old.led if step.led is None else step.led,
                judged=old.judged | judged,
            )
    # Whoever wins a trick leads the next, so knowing either gives the other.
    for at in range(1, len(tricks)):
        before, trick = tricks[at - 1 : at + 1]
        if before.winner is None:
            tricks[at - 1] = before._replace(winner=trick.leader)
        if trick.leader is None:
            tricks[at] = trick._replace(leader=before.winner)
    return tricks


def _some_suit_led(
    timeline: Timeline, trick: _Trick, innocent: Collection[Seat], placements: Placements
) -> Iterator[Placements]:
    """The cases in which a trick with a forgotten lead was led, won and followed legally."""
    record, rows = timeline.record, placements.layout.rows
    leaders = record.shape.seats if trick.leader is None else (trick.leader,)
    followers = [seat for seat in innocent if seat not in trick.judged]
    for led in SUITS:
        for leader in leaders:
            for case in placements.with_all([rows[leader][trick.at]], record.deck.suits[led]):
                leads = iter([case])
                if led is SPADES and leader in innocent:
                    leads = _spade_led(timeline, trick, leader, case)
                for lead in leads:
                    for won in _won(timeline, trick, led, lead):
                        yield from _follows(timeline, trick, led, followers, won)


def _spade_led(
    timeline: Timeline, trick: _Trick, leader: Seat, placements: Placements
) -> Iterator[Placements]:
    """The cases in which a spade could be led: spades were broken, or the leader had no other."""
    spades, rows = timeline.record.deck.suits[SPADES], placements.layout.rows
    if trick.broken or timeline.record.rules.spade_lead is SpadeLead.ANY_TIME:
        yield placements
        return
    earlier = [slot for row in rows for slot in row[: trick.at]]
    if any(any(placements.with_all([slot], spades)) for slot in earlier):
        yield placements
    else:
        yield from placements.with_all(rows[leader][trick.at :], spades)


def _won(
    timeline: Timeline, trick: _Trick, led: Suit, placements: Placements
) -> Iterator[Placements]:
    """The cases in which the winner trumped, or followed suit in a trick that nobody trumped."""
    if trick.winner is None:
        yield placements
        return
    deck, rows = timeline.record.deck, placements.layout.rows
    own = [rows[trick.winner][trick.at]]
    if led is not SPADES:
        for case in placements.with_all(own, deck.suits[led]):
            yield from case.with_all([row[trick.at] for row in rows], deck.plain)
    yield from placements.with_all(own, deck.suits[SPADES])


def _follows(
    timeline: Timeline, trick: _Trick, led: Suit, seats: Sequence[Seat], placements: Placements
) -> Iterator[Placements]:
    """The cases in which each of these players followed suit, or had none of it."""
    if not seats:
        yield placements
        return
    suit, row = timeline.record.deck.suits[led], placements.layout.rows[seats[0]][trick.at :]
    followed, was_void = (row[:1], suit), (row, ~suit)
    for slots, allowed in (followed, was_void):
        for case in placements.with_all(slots, allowed):
            yield from _follows(timeline, trick, led, seats[1:], case)
