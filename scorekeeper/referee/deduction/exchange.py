"""The nil exchange: whether it was allowed, and what it did to the hands as dealt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import SPADES, Cards
from ...core.errors import Mistake, ScorekeeperError
from ...core.shape import Seat
from ...rules.choices import ExchangeAfter
from ...rules.prices import Offence
from .findings import BadPass, Finding, Missing, PassFault
from .record import Gap, Held, Holding, Line, Pass, Play, Record, Trick
from .timeline import Assumed, Assumption


class Exchange(NamedTuple):
    """A record's lines and hands, once the cards that were passed have changed hands."""

    lines: list[Line]  # with holdings as they stood afterwards
    as_dealt: list[list[Holding]]  # for each side that swapped, what it must have been dealt
    sizes: list[int]  # an uneven swap leaves uneven hands
    spades_gained: list[int | None]  # None where one half of the swap is not written
    findings: list[Finding]
    assumptions: list[Assumption]


def settle_exchange(record: Record) -> Exchange:
    shape = record.shape
    passes = [line for line in record.lines if isinstance(line, Pass)]
    sizes, findings = [shape.tricks] * shape.players, list(_findings(record, passes))
    exchange = Exchange(list(record.lines), [], sizes, [0] * shape.players, findings, [])
    if not passes and record.rules.nil_exchange:
        exchange.assumptions.extend(_without_passes(record))
    for seats in shape.sides:
        own = [line for line in passes if line.seat in seats]
        if any(line.cards for line in own):
            _swap(record, own, exchange)
    return exchange


def _may_swap(record: Record, seat: Seat) -> bool | None:
    """Whether this side's bids allow an exchange. None if the bids are not known."""
    bids, any_nil = record.table.bids, record.rules.exchange_after is ExchangeAfter.ANY_NIL
    if not bids:
        return None
    return any(bid.nil and (any_nil or bid.blind) for bid in bids[record.shape.side_of(seat)])


def _without_passes(record: Record) -> Iterator[Assumption]:
    """Note that no exchange is assumed. Raises if a nil side's whole deal has no passes line."""
    shown: dict[Seat, Cards] = {}
    for line in record.lines:
        if isinstance(line, Trick | Play | Gap):
            break
        if isinstance(line, Holding) and _may_swap(record, line.seat) is not False:
            held = line.cards if line.kind in (Held.ALL, Held.ONLY) else 0
            shown[line.seat] = shown.get(line.seat, 0) | held
            if _may_swap(record, line.seat) and shown[line.seat].bit_count() == record.shape.tricks:
                name = record.name(line.seat)
                text = (
                    f"{name}'s side bid nil, so it could exchange cards after this deal. Add "
                    f'"{name} passes:" with the cards, or "{name} passes: none", below the deal.'
                )
                raise ScorekeeperError(Mistake(record.place(line.line), text))
    if shown:
        yield Assumption(Assumed.NOTHING_PASSED)


def _findings(record: Record, passes: Sequence[Pass]) -> Iterator[Finding]:
    passed: dict[Seat, int] = {}
    for line in passes:
        if line.seat is None:
            continue
        seat, number = line.seat, line.cards.bit_count()
        back = passed.get(record.shape.partner(seat), number)
        allowed = _may_swap(record, seat)
        fault = None
        if number > record.rules.nil_exchange:
            fault = PassFault.TOO_MANY
        elif number and allowed is False:
            fault = PassFault.NO_NIL
        elif number and passed.get(seat):
            fault = PassFault.SECOND_TIME
        elif number != back:
            fault = PassFault.UNEVEN
        passed[seat] = number
        if fault:
            yield Finding(Offence.EXCHANGE, seat, BadPass(fault, number, back))
        elif number and allowed is None:
            yield Finding(Offence.EXCHANGE, seat, Missing.BIDS)


def _swap(record: Record, passes: Sequence[Pass], exchange: Exchange) -> None:
    """Restate one side's holdings as they were once the cards had changed hands."""
    given, ends_with = _cards_moved(record, passes)
    written = {each.seat for each in given}  # the players whose passes are in the record
    both_written = len(written) == len(ends_with)
    moved = sum(each.cards for each in given)
    last = exchange.lines.index(passes[-1])
    above = [e for e in exchange.lines[:last] if isinstance(e, Holding) and e.seat in ends_with]
    exchange.as_dealt.append([*above, *given])
    restated = [
        each
        for held in above
        for each in _restated(held, moved, ends_with[held.seat], both_written, held.seat in written)
    ]
    spades = record.deck.suits[SPADES]
    for seat, cards in ends_with.items():
        dealt = sum(each.cards for each in given if each.seat == seat)
        if cards:
            line = next(each.line for each in reversed(passes) if each.cards & cards)
            restated.append(Holding(line, seat, Held.ALL if both_written else Held.BY_SIDE, cards))
        gained = (cards & spades).bit_count() - (dealt & spades).bit_count()
        exchange.spades_gained[seat] = gained if both_written else None
        if both_written:
            exchange.sizes[seat] += cards.bit_count() - dealt.bit_count()
        if seat not in written:
            exchange.assumptions.append(Assumption(Assumed.PASSED_AS_MANY, seat))
    exchange.lines[:last] = [*(e for e in exchange.lines[:last] if e not in above), *restated]


def _cards_moved(record: Record, passes: Sequence[Pass]) -> tuple[list[Holding], dict[Seat, Cards]]:
    """The cards that each passer must have been dealt, and which of them each partner ends with."""
    given: list[Holding] = []
    ends_with: dict[Seat, Cards] = {}
    for line, seat, cards in passes:
        assert seat is not None
        partner = record.shape.partner(seat)
        given.append(Holding(line, seat, Held.ALL, cards & ~ends_with.get(seat, 0)))
        ends_with[seat] = ends_with.get(seat, 0) & ~cards
        ends_with[partner] = ends_with.get(partner, 0) | cards
    return given, ends_with


def _restated(
    held: Holding, moved: Cards, got: Cards, both_written: bool, written: bool
) -> list[Holding]:
    """What a holding from before the exchange still says about the hand after it.

    `got` is what the player was passed. `written` is whether the player's own pass is recorded.
    """
    kept = held._replace(cards=held.cards & ~moved)
    if held.kind is Held.ONE:
        return [held] if not held.cards & moved and written else []
    if both_written:
        return [kept._replace(cards=kept.cards | got) if held.kind is Held.ONLY else kept]
    if held.kind is Held.NONE:
        return [] if written else [kept]
    return [kept._replace(kind=Held.ALL if written else Held.BY_SIDE)]
