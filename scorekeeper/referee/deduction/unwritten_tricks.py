"""Whether some players can all have kept the rules, in the plays that nobody wrote down too."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...core.cards import SPADES, SUITS, Suit
from ...core.shape import Seat
from ...rules.choices import FirstTrick, SpadeLead
from .card_placements import Sharings
from .claims import Claim, SpadeCount
from .deals import FittingDeals
from .layouts import Layout
from .spade_leads import breaking
from .timeline import Timeline

# A duty is a rule that an unwritten play had to keep. It narrows sharings to those that keep it.
Duty = Callable[[Sharings], Iterator[Sharings]]


class _Trick(NamedTuple):
    """A trick in one layout, written or not."""

    at: int
    leader: Seat | None = None
    winner: Seat | None = None
    led: Suit | None = None
    judged: frozenset[Seat] = frozenset()  # the players whose cards are written, and judged apart
    broken: bool = False


def could_all_hold(deals: FittingDeals, claims: Sequence[Claim], honest: Collection[Seat]) -> bool:
    """Whether some deal makes these claims true, and every unwritten play of the `honest` legal.

    False proves that somebody broke a rule. True does not prove that nobody did, because the
    unwritten tricks are tested one at a time and not together.
    """
    # Claims with one case go first, so that the search branches as late as it can. Counts of
    # spades must go last: they treat slots as alike that the other claims tell apart.
    ordered = sorted(claims, key=lambda c: 2 if isinstance(c, SpadeCount) else not c.barred)
    plays = sum(not isinstance(claim, SpadeCount) for claim in ordered)

    def holds(case: Sharings, duties: Sequence[Duty], done: int) -> bool:
        settled = _settled(case, duties) if done == plays else case
        if settled is None or done == len(ordered):
            return settled is not None
        return any(holds(each, duties, done + 1) for each in ordered[done].kept(settled))

    timeline = deals.timeline
    broken = [step for step, state in enumerate(breaking(timeline)) if state.broken_at is not None]
    return any(holds(each, _duties(timeline, broken, each.layout, honest), 0) for each in deals)


def _settled(deals: Sharings, duties: Sequence[Duty]) -> Sharings | None:
    """Narrow the deals by each duty that can be met in only one way. None if one cannot be met."""
    while True:
        undecided = []
        for duty in duties:
            cases = list(islice(duty(deals), 2))
            if not cases:
                return None
            if len(cases) == 1:
                deals = cases[0]
            else:
                undecided.append(duty)
        if len(undecided) == len(duties):
            return deals
        duties = undecided


def _duties(
    timeline: Timeline, broken: Sequence[int], layout: Layout, honest: Collection[Seat]
) -> list[Duty]:
    """What the rules require of each trick's unwritten cards."""
    record = timeline.record
    if not honest or any(len(row) != record.shape.tricks for row in layout.rows):
        return []
    duties: list[Duty] = []
    for trick in _tricks(timeline, broken, layout):
        unjudged = [seat for seat in honest if seat not in trick.judged]
        if trick.at == 0 and record.rules.first_trick is FirstTrick.LOWEST_CLUBS:
            continue
        if trick.led is None:
            duties.append(partial(_some_suit_led, timeline, trick, honest))
        else:
            duties += (partial(_follows, timeline, trick, trick.led, [seat]) for seat in unjudged)
    return duties


def _tricks(timeline: Timeline, broken: Sequence[int], layout: Layout) -> list[_Trick]:
    """The tricks that have been played by the end of the record, without one still on the table.

    `broken` are the steps by which spades are known to be broken.
    """
    suit_of, since = timeline.record.deck.suit_of, layout.at[broken[0] if broken else -1]
    tricks = [_Trick(n, broken=n >= since) for n in range(layout.at[-1])]
    for index, step in timeline.played():
        if (at := layout.at[index]) < len(tricks):
            written = zip(step.seats, step.cards, strict=False)
            judged = {seat for seat, card in written if suit_of[card] is not None}
            judged = set(step.seats if step.led is not None else ()) if step.single else judged
            old = tricks[at]
            tricks[at] = old._replace(
                leader=old.leader if step.leader is None else step.leader,
                winner=old.winner if step.winner is None else step.winner,
                led=old.led if step.led is None else step.led,
                judged=old.judged | judged,
            )
    for at in range(1, len(tricks)):
        before, trick = tricks[at - 1 : at + 1]
        if before.winner is None:
            tricks[at - 1] = before._replace(winner=trick.leader)
        if trick.leader is None:
            tricks[at] = trick._replace(leader=before.winner)
    return tricks


def _some_suit_led(
    timeline: Timeline, trick: _Trick, honest: Collection[Seat], deals: Sharings
) -> Iterator[Sharings]:
    """The cases in which a trick with a forgotten lead was led, won and followed legally."""
    record, rows = timeline.record, deals.layout.rows
    leaders = record.shape.seats if trick.leader is None else (trick.leader,)
    followers = [seat for seat in honest if seat not in trick.judged]
    for led in SUITS:
        for leader in leaders:
            for case in deals.with_all([rows[leader][trick.at]], record.deck.suits[led]):
                excused = led is not SPADES or leader not in honest
                for lead in [case] if excused else _spade_led(timeline, trick, leader, case):
                    for won in _won(timeline, trick, led, lead):
                        yield from _follows(timeline, trick, led, followers, won)


def _spade_led(
    timeline: Timeline, trick: _Trick, leader: Seat, deals: Sharings
) -> Iterator[Sharings]:
    """The cases in which a spade could be led: spades were broken, or the leader had no other."""
    spades, rows = timeline.record.deck.suits[SPADES], deals.layout.rows
    if trick.broken or timeline.record.rules.spade_lead is SpadeLead.ANY_TIME:
        yield deals
        return
    earlier = [slot for row in rows for slot in row[: trick.at]]
    if any(any(deals.with_all([slot], spades)) for slot in earlier):
        yield deals
    else:
        yield from deals.with_all(rows[leader][trick.at :], spades)


def _won(timeline: Timeline, trick: _Trick, led: Suit, deals: Sharings) -> Iterator[Sharings]:
    """The cases in which the winner trumped, or followed suit in a trick that nobody trumped."""
    if trick.winner is None:
        yield deals
        return
    deck, rows = timeline.record.deck, deals.layout.rows
    own = [rows[trick.winner][trick.at]]
    if led is not SPADES:
        for case in deals.with_all(own, deck.suits[led]):
            yield from case.with_all([row[trick.at] for row in rows], deck.plain)
    yield from deals.with_all(own, deck.suits[SPADES])


def _follows(
    timeline: Timeline, trick: _Trick, led: Suit, seats: Sequence[Seat], deals: Sharings
) -> Iterator[Sharings]:
    """The cases in which each of these players followed suit, or had none of it."""
    if not seats:
        yield deals
        return
    suit, row = timeline.record.deck.suits[led], deals.layout.rows[seats[0]][trick.at :]
    for slots, allowed in ((row[:1], suit), (row, ~suit)):
        for case in deals.with_all(slots, allowed):
            yield from _follows(timeline, trick, led, seats[1:], case)
