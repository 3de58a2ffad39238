"""The nil exchange: whether it was allowed, and what it did to the hands as dealt."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.cards import SPADES, Cards
from ..core.errors import Mistake, ScorekeeperError
from ..core.shape import Seat
from ..core.words import count
from ..reports.clauses import exchange_words
from .facts import Fit
from .record import Entry, Gap, Holding, Pass, Record, Trick
from .ruling import Finding
from .tricks import Course


class Exchange(NamedTuple):
    entries: Sequence[Entry]  # with holdings as they stood afterwards
    sizes: list[int]  # an uneven swap leaves uneven hands
    spades_gained: list[int | None]  # None where one half of the swap is not written
    violations: list[Finding]
    open: list[Finding]
    assumptions: list[str]


def _partner(seat: Seat) -> Seat:
    return Seat((seat + 2) % 4)


def _bid_nil(record: Record, seat: Seat) -> bool | None:
    """Whether this player or partner did; None if the bids are not known."""
    bids, seating = record.table.bids, record.table.seating
    return any(bid.nil for bid in bids[seating.shape.side_of(seat)]) if bids else None


def settle_exchange(record: Record) -> Exchange:
    players = len(record.table.seating.players)
    gained: list[int | None] = [0] * players
    exchange = Exchange(record.entries, [record.shape.tricks] * players, gained, [], [], [])
    lines = [entry for entry in record.entries if isinstance(entry, Pass)]
    if not lines:
        if record.table.agreement.rules.nil_exchange:
            exchange.assumptions.extend(_without_passes(record))
        return exchange
    _judge(record, lines, exchange)
    entries = list(record.entries)
    for side in (0, 1):
        passes = [line for line in lines if line.seat in (side, side + 2)]
        if any(line.cards for line in passes):
            entries = _swap(record, entries, passes, exchange)
    return exchange._replace(entries=entries)


def _without_passes(record: Record) -> Iterator[str]:
    shown: dict[Seat, Cards] = {}
    for entry in record.entries:
        if isinstance(entry, Trick | Gap):
            break
        if isinstance(entry, Holding) and _bid_nil(record, entry.seat) is not False:
            held = 0 if entry.kind == "no" else entry.cards
            shown[entry.seat] = shown.get(entry.seat, 0) | held
            if _bid_nil(record, entry.seat) and shown[entry.seat].bit_count() == 13:
                name = record.name(entry.seat)
                text = (
                    f"{name}'s side bid nil, so it could exchange cards after this deal. Add "
                    f'"{name} passes:" with the cards, or "{name} passes: none", below the deal.'
                )
                raise ScorekeeperError(Mistake(record.place(entry.line), text))
    if shown:
        yield "No cards are taken to have been passed after the hands were seen."


def _judge(record: Record, lines: Sequence[Pass], exchange: Exchange) -> None:
    rules = record.table.agreement.rules
    passed: dict[Seat, int] = {}
    for line in lines:
        if line.seat is None:
            continue
        seat, number = line.seat, line.cards.bit_count()
        name, back = record.name(seat), passed.get(_partner(seat), number)
        did = f"{name} passed {count(number, 'card')}"
        fault = None
        if number > rules.nil_exchange:
            fault = f"{did}, and these rules allow {rules.nil_exchange or 'none'}."
        elif number and _bid_nil(record, seat) is False:
            fault = f"{did}, but neither partner bid nil."
        elif number and passed.get(seat):
            fault = f"{name} passed cards a second time."
        elif number != back:
            fault = f"{did} and was passed {back}. It must be the same number each way."
        passed[seat] = number
        doubt = "Legal only if one of the partners bid nil. Add the bids to the record."
        finding = Finding(
            "exchange", None, seat.letter, None, fault or doubt, name, exchange_words(rules)
        )
        if fault:
            exchange.violations.append(finding)
        elif number and _bid_nil(record, seat) is None:
            exchange.open.append(finding)


def _swap(
    record: Record, entries: list[Entry], passes: Sequence[Pass], exchange: Exchange
) -> list[Entry]:
    """Restate one side's holdings as they were once the cards had changed hands."""
    dealt_to: dict[Seat, Cards] = dict.fromkeys(Seat, 0)
    ends_with = dealt_to.copy()
    as_dealt: list[Holding] = []
    for line in passes:
        assert line.seat is not None
        fresh = line.cards & ~ends_with[line.seat]
        as_dealt.append(Holding(line.line, line.seat, "some", fresh))
        dealt_to[line.seat] |= fresh
        ends_with[line.seat] &= ~line.cards
        ends_with[_partner(line.seat)] |= line.cards
    wrote = {line.seat for line in as_dealt}
    pair, last = (as_dealt[0].seat, _partner(as_dealt[0].seat)), entries.index(passes[-1])
    above = [each for each in entries[:last] if isinstance(each, Holding) and each.seat in pair]
    Fit(Course(record, [*above, *as_dealt], []), [record.shape.tricks] * 4)  # raises on a clash

    whole, moved = len(wrote) == 2, sum(dealt_to.values())
    restated: list[Entry] = []
    for held in above:
        if not whole and held.kind == "no":
            restated += [] if held.seat in wrote else [held._replace(cards=held.cards & ~moved)]
        elif not whole:
            kept = held._replace(kind="some", cards=held.cards & ~moved)
            restated.append(kept if held.seat in wrote else kept._replace(kind="side"))
        else:
            received = ends_with[held.seat] if held.kind == "only" else 0
            restated.append(held._replace(cards=held.cards & ~moved | received))
    spades = record.deck.suits[SPADES]
    for seat in pair:
        if ends_with[seat]:
            line_number = next(
                each.line for each in reversed(passes) if each.cards & ends_with[seat]
            )
            restated.append(
                Holding(line_number, seat, "some" if whole else "side", ends_with[seat])
            )
        gained = (ends_with[seat] & spades).bit_count() - (dealt_to[seat] & spades).bit_count()
        exchange.spades_gained[seat] = gained if whole else None
        if whole:
            exchange.sizes[seat] += ends_with[seat].bit_count() - dealt_to[seat].bit_count()
    if not whole:
        exchange.assumptions.append(f"{record.name(pair[1])} is taken to have passed as many back.")
    return [each for each in entries[:last] if each not in above] + restated + entries[last:]
