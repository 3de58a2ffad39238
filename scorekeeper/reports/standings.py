"""Standings over many games."""

from collections.abc import Iterator

from ..core.words import count
from ..scoring.standings import Career, Standings
from .page import BLANK, Block, Table, quiet, strong


def _row(each: Career) -> list[str]:
    made, nils = f"{each.contracts_made}/{each.contracts}", f"{each.nils_made}/{each.nils}"
    figures = each.games, each.wins, each.points_per_hand, made, nils, each.bags
    return [each.name, *map(str, figures)]


def standings_page(standings: Standings) -> Iterator[Block]:
    yield strong(f"Standings over {count(standings.games, 'game')}")
    for title, careers in (("Player", standings.players), ("Partners", standings.partnerships)):
        if careers:
            head = [title, "Games", "Wins", "Pts", "Made", "Nils", "Bags"]
            yield from (BLANK, Table(head, list(map(_row, careers)), right=range(1, len(head))))
    yield quiet("Pts (a hand), contracts made and bags are the side's.")
