"""The lines of a record that say who is playing, under which rules, and what was bid."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from ..core.errors import ScorekeeperError
from ..core.seats import SEAT_NAMES, Seating
from ..core.words import fold
from ..game.checks import check_names
from ..referee.record import Table
from ..rules.agreement import Agreement, check_player_count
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


_PLAIN = Table(Agreement(), Seating.of(SEAT_NAMES, partnerships=True))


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

    def seat_players(text: str) -> Seating:
        players = split_names(text)
        seating = Seating.of(players, rules.partnerships)
        if same_players(seating, lent.seating) and lent.seating.partnerships == rules.partnerships:
            return lent.seating
        for seat, name in enumerate(players):
            check_new_name(name, seat)
        check_names(seating, ())
        return seating

    seating = lent.seating
    if seating.partnerships != rules.partnerships:
        seating = Seating.of(
            seating.players if len(seating.players) == 4 else SEAT_NAMES, rules.partnerships
        )
    seating = read("players", seat_players, seating)
    check_player_count(rules, len(seating.players))
    same = seating is lent.seating
    return Table(
        agreement,
        seating,
        read("dealer", seating.seat, lent.dealer if same else None),
        read("bids", lambda text: read_bids(text, seating, rules), lent.bids if same else None),
        lent.hand_over,
    )


def same_players(written: Seating, seated: Seating) -> bool:
    """Whether a record's names stand for the game's seats, in the same order."""
    seats = [seated.seats_by_name.get(fold(name)) for name in written.players]
    return seats == list(range(len(seated.players)))
