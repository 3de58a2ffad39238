"""Where a game meets the referee: the trick records that belong to its hands."""

from collections.abc import Iterator
from typing import NamedTuple

from ..core.errors import ScorekeeperError, within
from ..core.seats import BySide
from ..game.bids import contract
from ..game.model import Deal, Game
from ..notation.headings import Setup, same_players
from ..notation.lines import Lines, lines_of, without_comment
from ..notation.record import read_record
from ..referee.judge import judge
from ..referee.record import Table
from ..referee.ruling import Ruling

_REPLACED = "# replaced: "


class Checked(NamedTuple):
    source: str
    ruling: Ruling | None
    error: ScorekeeperError | None = None
    hand: int | None = None


def table_of(game: Game, deal: Deal) -> Table:
    """The dealer is lent only with a hand in play: between hands, the dispute may be the last's."""
    if deal.hand.complete or deal.in_play:
        return Table(game.agreement, deal.seating, deal.dealer, deal.hand.bids, deal.hand.complete)
    return Table(game.agreement, deal.seating)


def rule_on(lines: Lines, setup: Setup) -> Ruling:
    return judge(read_record(lines, setup))


def rule_on_hand(lines: Lines, game: Game, deal: Deal, setup: Setup | None = None) -> Ruling:
    table = table_of(game, deal)._replace(dealer=deal.dealer)
    record = read_record(lines, (setup or Setup())._replace(lent=table))
    if not same_players(record.table.seating, deal.seating):
        raise ScorekeeperError(
            f"the record's players are not this hand's ({', '.join(deal.seating.players)}). "
            "Correct its players line, or remove it."
        )
    return judge(record)


def counted_tricks(ruling: Ruling, deal: Deal) -> BySide[int] | None:
    """Each player's tricks, if the record gives the winner of every one."""
    won = ruling.won
    if won.total() < deal.shape.tricks:
        return None
    return tuple(tuple(won[seat] for seat in seats) for seats in deal.shape.sides)


def check_agrees(ruling: Ruling, deal: Deal) -> None:
    """A record and its hand must tell the same story."""
    seating, won, bids = deal.seating, ruling.won, ruling.course.record.table.bids
    if bids and deal.hand.bids and [*map(contract, bids)] != [*map(contract, deal.hand.bids)]:
        raise ScorekeeperError(
            f"the record's bids ({seating.echo(bids)}) are not the hand's "
            f"({seating.echo(deal.hand.bids)}). Correct one."
        )
    for who, taken in seating.owners(deal.hand.tricks) if deal.hand.tricks else ():
        shown = sum(won[seat] for seat in seating.shape.sides[who.side] if who.seat in (None, seat))
        if shown > taken:
            raise ScorekeeperError(
                f"the play shows {seating.name(who)} taking {shown}, but the hand counts {taken}. "
                "Correct the record or the tricks."
            )


def stored_ruling(game: Game, deal: Deal, source: str = "", setup: Setup | None = None) -> Checked:
    """A bad record never stops a game from opening, so its error comes back as data."""
    ruling = fault = None
    place = ", ".join(filter(None, (source, f"hand {deal.number}")))
    try:
        with within(place):
            ruling = rule_on_hand(lines_of(deal.hand.play), game, deal, setup)
            check_agrees(ruling, deal)
    except ScorekeeperError as error:
        fault = error
    return Checked(place, ruling, fault, deal.number)


def stored_rulings(game: Game, source: str = "", setup: Setup | None = None) -> Iterator[Checked]:
    return (stored_ruling(game, deal, source, setup) for deal in game.deals if deal.hand.play)


def replacing(old: str, new: Lines) -> str:
    """A hand has one record. Lines of an earlier one stay below it, as comments."""
    kept = set(map(str.rstrip, new.text))
    dropped = [line for line in old.splitlines() if line.strip() and line.rstrip() not in kept]
    remarks = [_REPLACED + line if without_comment(line).strip() else line for line in dropped]
    return str(Lines([*new.text, *remarks]))
