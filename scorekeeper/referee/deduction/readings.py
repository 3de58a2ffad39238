"""The other ordinary ways to read a record's lines.

A play is called illegal only if it is illegal under each of these too, so that nobody is convicted
on a guess about what the writer meant.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from .findings import Guess
from .record import Gap, Held, Holding, Line, Order, Play, Record, Spades, Trick
from .timeline import Assumed, Timeline


def other_readings(timeline: Timeline) -> Iterator[tuple[Guess, Record | None]]:
    """Each other reading, with the record as it would then be.

    The record is None for a reading in which nothing says who played a card, or when.
    """
    record = timeline.record
    if _may_be_a_pile(timeline):
        yield Guess.PILE, None
    if with_gaps := with_tricks_between(timeline):
        yield Guess.TRICKS_BETWEEN, with_gaps
    in_columns = _in_columns(record)
    if in_columns or any(trick.order is Order.BY_SEAT for trick in record.tricks):
        guess = Guess.SEAT_COLUMNS if in_columns else Guess.FIRST_LEADER
        for opener in record.shape.seats:
            yield guess, (in_columns or record)._replace(opener=opener)


def _may_be_a_pile(timeline: Timeline) -> bool:
    """Whether the rows may be books turned up from a pile, and so not in the order played."""
    record, tricks = timeline.record, timeline.record.tricks
    if len(tricks) < 2 or any(each.number or each.order is Order.BY_SEAT for each in tricks):
        return False
    many = len(tricks) > record.shape.tricks // 2
    if all(trick.leader is None for trick in tricks):
        return many or any(each.kind is Assumed.FIRST_LEADER for each in timeline.assumptions)
    # Where leaders are named, a pile shows as tricks grouped by winner, with leads out of turn.
    played = [trick for _, trick in timeline.played() if not trick.single]
    winners = [trick.winner for trick in played if trick.winner is not None]
    grouped = _grouped(winners) or _grouped([record.shape.side_of(seat) for seat in winners])
    return many and grouped and any(trick.out_of_turn for trick in played)


def _grouped(takers: Sequence[int]) -> bool:
    """Whether each taker's tricks come together, in one run."""
    return len(list(groupby(takers))) == len(set(takers))


def _in_columns(record: Record) -> Record | None:
    """The record with its rows read as seat columns, or None if they cannot be columns."""
    tricks, shape = record.tricks, record.shape
    if len(tricks) < 2 or len({(trick.leader, trick.order) for trick in tricks}) > 1:
        return None
    first, order = tricks[0].leader, tricks[0].order
    if order is Order.BY_SEAT or (first is not None and order is Order.AS_PLAYED):
        return None
    if any(len(trick.cards) < shape.players for trick in tricks):
        return None

    def by_seat(trick: Trick) -> Trick:
        turns = [shape.turn_of(seat, first or shape.seats[0]) for seat in shape.seats]
        cards = tuple(trick.cards[turn] for turn in turns)
        return trick._replace(leader=None, cards=cards, order=Order.BY_SEAT)

    lines = [by_seat(line) if isinstance(line, Trick) else line for line in record.lines]
    return record._replace(lines=lines)


def with_tricks_between(timeline: Timeline) -> Record | None:
    """The record with a gap wherever tricks may have been left out, or None if none can have."""
    record = timeline.record
    if len(record.tricks) == record.shape.tricks:
        return None
    played = {trick.line: (index, trick) for index, trick in timeline.played()}
    lines: list[Line] = []
    number_unknown = False  # It stays true until a line gives a trick's number.
    for position, line in enumerate(record.lines):
        if isinstance(line, Trick):
            index, trick = played[line.line]
            follows = timeline.just_above(index) is not None and line.leader is not None
            if line.number is not None:
                number_unknown = False
            elif trick.number is None or trick.out_of_turn:
                number_unknown = True
            if follows and number_unknown:
                _part_from_the_trick_above(lines, line)
        elif _may_be_much_later(line, record.lines[position + 1 :]):
            lines.append(Gap(line.line))
        lines.append(line)
    return record._replace(lines=lines) if len(lines) > len(record.lines) else None


def _part_from_the_trick_above(lines: list[Line], trick: Trick) -> None:
    """Insert a gap between a trick and the one above it.

    A hand shown between them may have been seen at either, so it gets a gap on both sides. A
    `spades:` line stays with the later trick.
    """
    above = max(index for index, line in enumerate(lines) if isinstance(line, Trick))
    said = [i for i in range(above, len(lines)) if isinstance(lines[i], Spades)]
    lines.insert(said[0] if said else len(lines), Gap(trick.line))
    if isinstance(lines[above + 1], Holding):
        lines.insert(above + 1, Gap(trick.line))


def _may_be_much_later(line: Line, below: Sequence[Line]) -> bool:
    """Whether a sentence like "Cat has no hearts" may be about a time some tricks later."""
    if not isinstance(line, Holding) or line.kind not in (Held.NONE, Held.ONLY) or not line.vague:
        return False
    next_move = next((each for each in below if isinstance(each, Trick | Play | Gap)), None)
    return not isinstance(next_move, Trick)
