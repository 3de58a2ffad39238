"""The lines of a record that say who is playing, under which rules, and what was bid."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, TypeVar

from ..core.errors import ScorekeeperError
from ..core.seats import Seating
from ..core.shape import FULL_TABLE, SEAT_NAMES, Seat
from ..game.checks import check_names
from ..referee.record import Table
from ..rules.agreement import Agreement
from ..rules.named import rule_set_name
from ..rules.values import Value
from .bids import read_bids
from .names import check_new_name, split_names

T = TypeVar("T")


class Setup(NamedTuple):
    """What the caller brings to a record. `chosen` beats its lines, which beat `lent`."""

    lent: Table | None = None
    chosen: Agreement | None = None
    settings: Sequence[tuple[str, Value]] = ()


_PLAIN = Table(Agreement(), Seating.of(SEAT_NAMES, Agreement().rules.shape(len(SEAT_NAMES))))


def read_table(
    headings: Mapping[str, str], setup: Setup, complain: Callable[[str, str], None]
) -> Table:
    """`complain` takes a heading and its fault; reading goes on, to find the record's others."""

    def read(key: str, reader: Callable[[str], T], otherwise: T) -> T:
        if key in headings:
            try:
                return reader(headings[key].strip())
            except ScorekeeperError as error:
                complain(key, str(error))
        return otherwise

    lent = setup.lent or _PLAIN
    written = read("rules", lambda name: Agreement(rule_set_name(name)), lent.agreement)
    agreement = setup.chosen or written
    if setup.settings:
        agreement = agreement.amended(setup.settings)
    rules = agreement.rules

    def reshaped(seating: Seating) -> Seating:
        too_few = rules.partnerships and len(seating.players) < FULL_TABLE
        players = SEAT_NAMES if too_few else seating.players
        shape = rules.shape(len(players))
        if shape.sides == seating.shape.sides:
            return replace(seating, shape=shape)
        return Seating.of(players, shape)

    def seat_players(text: str) -> Seating:
        players = split_names(text)
        seating = Seating.of(players, rules.shape(len(players)))
        if same_players(seating, lent.seating):
            return reshaped(lent.seating)
        for seat, name in zip(Seat, players, strict=False):
            check_new_name(name, seat)
        check_names(seating, ())
        return seating

    seating = read("players", seat_players, None) or reshaped(lent.seating)
    same = (seating.players, seating.side_names) == (lent.seating.players, lent.seating.side_names)
    return Table(
        agreement,
        seating,
        read("dealer", seating.seat, lent.dealer if same else None),
        read("bids", lambda text: read_bids(text, seating, rules), lent.bids if same else None),
        lent.hand_over,
    )


def same_players(written: Seating, seated: Seating) -> bool:
    """Whether a record's names stand for the game's seats, in the same order."""
    seats = [seated.find_seat(name) for name in written.players]
    return seats == list(range(len(seated.players)))
