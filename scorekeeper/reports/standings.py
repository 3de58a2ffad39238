"""A season as a page: the league table, the head-to-head grid, and each player's career."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from ..actions.season import Season
from ..core.words import count, shorten, signed
from ..scoring.league import Meetings, Team, Tiebreak
from ..scoring.standings import Career
from .page import BLANK, Block, Bullets, Cell, Heading, Paragraph, Table, quiet, strong

_PHONE_GRID, _WIDEST_GRID = 5, 20  # teams that fit across a phone, and across a page
_SHORT_NAME = 20  # beside a grid; the table above has the whole name
_ORDER = "Ranked by wins, a draw counting half. Ties go by head-to-head, then by difference."


def _record(games: Team | Meetings) -> str:
    return f"{games.won}-{games.lost}" + (f"-{games.drawn}" if games.drawn else "")


def _league_table(teams: Sequence[Team]) -> Table:
    wide: list[list[Cell]] = []
    narrow: list[list[Cell]] = []
    for team in teams:
        who = [str(team.place), team.name]
        games: list[Cell] = [
            str(team.played),
            strong(str(team.won)),
            str(team.lost),
            str(team.drawn),
        ]
        points = [str(team.points_for), str(team.points_against), signed(team.difference)]
        wide.append([*who, *games, *points])
        narrow.append([*who, strong(f"{team.won}-{team.lost}-{team.drawn}"), *points])
    short = Table(["#", "Team", "W-L-D", "For", "Agst", "Diff"], narrow, [0, *range(2, 6)])
    head = "# Team Played Won Lost Drawn For Against Diff".split()
    return Table(head, wide, [0, *range(2, len(head))], narrow=short)


def _ties(teams: Sequence[Team]) -> Iterator[str]:
    for above, team in pairwise(teams):
        if team.tiebreak is Tiebreak.LEVEL:
            yield f"{above.name} and {team.name}: level on all three."
        elif team.tiebreak:
            yield f"{above.name} above {team.name}, by {team.tiebreak.value}."


def _unfinished(season: Season) -> Iterator[str]:
    if season.unfinished:
        yield f"Not in the teams' table: {count(season.unfinished, 'unfinished game')}."


def _opponents(teams: Sequence[Team]) -> Iterator[str]:
    order = {team.name: index for index, team in enumerate(teams)}
    for team in teams:
        met = sorted(team.against, key=order.__getitem__)
        yield ", ".join(f"{_record(team.against[name])} v {name}" for name in met)


def _grid(teams: Sequence[Team]) -> Table:
    drawn = "-drawn" * any(team.drawn for team in teams)
    rows = [
        [shorten(team.name, _SHORT_NAME), met]
        for team, met in zip(teams, _opponents(teams), strict=True)
    ]
    listed = Table(["Team", f"Won-lost{drawn}"], rows)
    if len(teams) > _WIDEST_GRID:
        return listed

    def cell(team: Team, other: Team) -> str:
        met = team.against.get(other.name)
        return _record(met) if met else "x" if other is team else "."

    numbers = [str(number) for number in range(1, len(teams) + 1)]
    grid = [
        [number, shorten(team.name, _SHORT_NAME), *(cell(team, other) for other in teams)]
        for number, team in zip(numbers, teams, strict=True)
    ]
    note = f"The row's team won-lost{drawn} against the column's. A dot: they have not met."
    right = [0, *range(2, 2 + len(teams))]
    narrow = listed if len(teams) > _PHONE_GRID else None
    return Table(["", "Team", *numbers], grid, right, note=note, narrow=narrow)


def _career(each: Career) -> list[str]:
    made, nils = f"{each.contracts_made}/{each.contracts}", f"{each.nils_made}/{each.nils}"
    figures = each.games, each.wins, each.points_per_hand, made, nils, each.bags
    return [each.name, *map(str, figures)]


def _careers(season: Season) -> Iterator[Block]:
    if season.has_results and (season.players or season.partnerships):
        yield Heading("From the games that were scored hand by hand")
    for title, careers in (("Player", season.players), ("Partners", season.partnerships)):
        if careers:
            head = [title, "Games", "Wins", "Pts", "Made", "Nils", "Bags"]
            yield from (BLANK, Table(head, list(map(_career, careers)), right=range(1, len(head))))
    if season.players or season.partnerships:
        yield quiet("Pts (a hand), contracts made and bags are the side's.")


def _title(season: Season) -> Paragraph:
    return strong(f"Standings over {count(season.games, 'game')}")


def standings_page(season: Season, head_to_head: bool) -> Iterator[Block]:
    yield _title(season)
    if season.teams:
        yield from (BLANK, _league_table(season.teams), quiet(_ORDER))
        yield Bullets(list(_ties(season.teams)))
    yield from map(Paragraph, _unfinished(season))
    if season.teams and head_to_head:
        yield from (Heading("Head to head"), _grid(season.teams))
    yield from _careers(season)


def standings_chat(season: Season, head_to_head: bool) -> Iterator[Block]:
    """A line a team, or a line a player where no teams are named."""
    yield _title(season)
    for team, met in zip(season.teams, _opponents(season.teams), strict=True):
        figures = [
            f"won {team.won}",
            f"lost {team.lost}",
            *[f"drew {team.drawn}"] * bool(team.drawn),
        ]
        line = f"{team.place}. {team.name}: {', '.join(figures)}, {signed(team.difference)} points"
        yield Paragraph(f"{line} ({met})" if head_to_head else line)
    yield from map(Paragraph, (*_ties(season.teams), *_unfinished(season)))
    for each in [] if season.teams else season.players or season.partnerships:
        yield Paragraph(f"{each.name}: won {each.wins} of {each.games}")
