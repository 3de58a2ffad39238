"""`stats`, as text, JSON and CSV."""

import json
from collections.abc import Sequence

from ..core.words import count
from ..scoring.standings import Career, Standings
from .as_csv import csv_text
from .screen import Cell, Screen

_KEYS = (*Career._fields, "points_per_hand")


def _keyed(career: Career) -> dict[str, object]:
    return {key: getattr(career, key) for key in _KEYS}


def standings_json(standings: Standings, unreadable: Sequence[str]) -> str:
    data = {
        "games": standings.games,
        "players": list(map(_keyed, standings.players)),
        "partnerships": list(map(_keyed, standings.partnerships)),
        "unreadable": unreadable,
    }
    return json.dumps(data, indent=2) + "\n"


def standings_csv(standings: Standings) -> str:
    kinds = {"player": standings.players, "partnership": standings.partnerships}
    rows = (
        [kind, *_keyed(career).values()] for kind, careers in kinds.items() for career in careers
    )
    return csv_text([["kind", *_KEYS], *rows])


def show_standings(screen: Screen, standings: Standings) -> None:
    screen.say(f"Standings over {count(standings.games, 'game')}", "bold")
    for title, careers in (("Player", standings.players), ("Partners", standings.partnerships)):
        rows: list[list[Cell]] = [[title, "Games", "Wins", "Pts", "Made", "Nils", "Bags"]]
        for each in careers:
            made, nils = f"{each.contracts_made}/{each.contracts}", f"{each.nils_made}/{each.nils}"
            rows.append(
                [
                    each.name,
                    *map(str, (each.games, each.wins, each.points_per_hand, made, nils, each.bags)),
                ]
            )
        if careers:
            screen.say()
            screen.table(rows, right=range(1, 7))
    screen.say("Pts (a hand), contracts made and bags are the side's.", "dim")
