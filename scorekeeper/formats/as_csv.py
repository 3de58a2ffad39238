"""CSV that a spreadsheet opens as figures and text, never as formulas."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from ..actions.season import Season
from ..core.words import printable, signed
from ..reports.marks import marks
from ..scoring.league import Team
from ..scoring.sheet import Sheet
from ..scoring.standings import Career

_COLUMNS = "hand dealer side players bid tricks points total bags marks detail note".split()
_CAREER_COLUMNS = list(Career("").figures)
_TEAM_COLUMNS = "place lost drawn points_against difference".split()
# Some spreadsheets start a new cell at a semicolon.
_FORMULA = re.compile(r"(^|;)(?=\s*[-=+@])")


def _cell(value: object) -> object:
    if not isinstance(value, str):
        return value
    return _FORMULA.sub(r"\1'", printable(value))


def csv_text(rows: Iterable[Sequence[object]]) -> str:
    out = io.StringIO()
    csv.writer(out).writerows([_cell(value) for value in row] for row in rows)
    return out.getvalue()


def summary_csv(sheet: Sheet) -> str:
    rows: list[Sequence[object]] = [_COLUMNS]
    for hand in sheet.hands:
        facts, seating = hand.deal.hand, hand.deal.seating
        for index, side in enumerate(hand.sides):
            rows.append(
                [
                    hand.number,
                    hand.dealer,
                    side.name,
                    " & ".join(seating.players[seat] for seat in seating.shape.sides[index]),
                    facts.contract_of(index),
                    facts.taken_by(index),
                    side.points,
                    side.total,
                    side.bags,
                    marks(side),
                    " | ".join(f"{item.text} ({signed(item.points)})" for item in side.items),
                    facts.note,
                ]
            )
    return csv_text(rows)


def _team_row(team: Team, opponents: Sequence[Team]) -> list[object]:
    shared = {"name": team.name, "games": team.played, "wins": team.won, "points": team.points_for}
    return [
        "team",
        *(shared.get(column) for column in _CAREER_COLUMNS),
        *(getattr(team, column) for column in _TEAM_COLUMNS),
        # Wins alone, since a spreadsheet takes 2-1 for a date.
        *(team.against[o.name].won if o.name in team.against else None for o in opponents),
    ]


def standings_csv(season: Season, head_to_head: bool) -> str:
    """Programs read the rows for game files, so teams are added only where they are asked for."""
    teams = season.teams if season.has_results or head_to_head else []
    opponents = teams if head_to_head else []
    added = [*_TEAM_COLUMNS, *(f"wins v {each.name}" for each in opponents)] if teams else []
    kinds = {"player": season.players, "partnership": season.partnerships}
    careers = (
        [kind, *career.figures.values(), *[None] * len(added)]
        for kind, each in kinds.items()
        for career in each
    )
    head = ["kind", *_CAREER_COLUMNS, *added]
    return csv_text([head, *(_team_row(team, opponents) for team in teams), *careers])
