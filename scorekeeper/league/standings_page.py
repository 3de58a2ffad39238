"""A season as a page: the league table, the head-to-head grid, and each player's career."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ..core.page import BLANK, Block, Cell, Heading, Paragraph, Table, Tone, quiet, strong
from ..core.words import count, listing, shorten, signed
from .careers import Career
from .ranking import Meetings, Merit, Team, partners
from .season import Season

Entrant = TypeVar("Entrant", Team, Career)

_PHONE_GRID, _WIDEST_GRID = 5, 20  # how many teams fit across a phone, and across a page
_SHORT_NAME = 20  # names are cut to this beside a grid; the table above has them whole
_TIES_SHOWN = 5
_MERITS = {
    Merit.WINS: "wins (a draw is half)",
    Merit.HEAD_TO_HEAD: "head-to-head (if all who are level have met)",
    Merit.DIFFERENCE: "difference",
    Merit.POINTS: "points for",
}


class Masthead(NamedTuple):
    title: str | None
    date: datetime.date


def _record(games: Team | Meetings) -> str:
    return f"{games.won}-{games.lost}" + (f"-{games.drawn}" if games.drawn else "")


def _has_points(teams: Sequence[Team]) -> bool:
    """Whether any game had scores. Some leagues record only who won."""
    return any(team.points_for or team.points_against for team in teams)


def _league_table(who_plays: str, teams: Sequence[Team]) -> Table:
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

    def table(head: list[str], rows: list[list[Cell]]) -> Table:
        if not _has_points(teams):
            head, rows = head[:-3], [row[:-3] for row in rows]
        return Table(head, rows, [0, *range(2, len(head))])

    short = table(["#", who_plays, "W-L-D", "For", "Agst", "Diff"], narrow)
    head = ["#", who_plays, "Played", "Won", "Lost", "Drawn", "For", "Against", "Diff"]
    return table(head, wide)._replace(narrow=short)


def _ties(teams: Sequence[Team]) -> list[str]:
    """The places that the table's own figures do not explain, from the top."""
    ties = [
        f"{above.name} above {team.name}, by head-to-head."
        for above, team in pairwise(teams)
        if team.parted_by is Merit.HEAD_TO_HEAD
    ]
    more = [f"And {len(ties) - _TIES_SHOWN} more."] if len(ties) > _TIES_SHOWN else []
    return ties[:_TIES_SHOWN] + more


def regulars(season: Season, pairs: Sequence[Entrant]) -> list[Entrant]:
    """The pairs worth listing. Where their players are listed too, one game is not enough."""
    if season.games == 1 or not (season.players or season.individuals):
        return list(pairs)
    return [each for each in pairs if (each.played if isinstance(each, Team) else each.games) > 1]


def _is_mixer(season: Season) -> bool:
    """Whether partners change so often that the players' table matters more than the pairs'."""
    places = sum(len(partners(team.name)) for team in season.teams)
    return bool(season.individuals) and places >= 1.5 * len(season.individuals)


def _rankings(season: Season) -> list[tuple[str, list[Team]]]:
    """The league's tables, the main one first."""
    tables = [("Team", season.teams), ("Player", season.individuals)]
    if _is_mixer(season):
        tables = [("Player", season.individuals), ("Pair", regulars(season, season.teams))]
    return [(who_plays, teams) for who_plays, teams in tables if teams]


def _opponents(teams: Sequence[Team]) -> Iterator[str]:
    order = {team.name: index for index, team in enumerate(teams)}
    for team in teams:
        met = sorted(team.against, key=order.__getitem__)
        yield ", ".join(f"{_record(team.against[name])} v {name}" for name in met)


def _grid(teams: Sequence[Team]) -> Table:
    drawn = "-drawn" if any(team.drawn for team in teams) else ""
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


def _career_table(who_plays: str, careers: Sequence[Career]) -> Table:
    wide, narrow = [], []
    for each in careers:
        made, nils = f"{each.contracts_made}/{each.contracts}", f"{each.nils_made}/{each.nils}"
        hands = [str(each.points_per_hand), made, nils, str(each.bags)]
        wide.append([each.name, *map(str, (each.games, each.wins, each.losses)), *hands])
        narrow.append([each.name, f"{each.wins}-{each.losses}", *hands])
    head = ["Pts", "Made", "Nils", "Bags"]
    short = Table([who_plays, "W-L", *head], narrow, range(1, 6))
    return Table([who_plays, "Games", "Won", "Lost", *head], wide, range(1, 8), narrow=short)


def _careers(season: Season) -> Iterator[Block]:
    if not (season.players or season.partnerships):
        return
    if season.has_results:
        yield Heading("From the games that were scored hand by hand")
    pairs = regulars(season, season.partnerships)
    for who_plays, careers in (("Player", season.players), ("Partners", pairs)):
        if careers:
            is_main = not season.teams and careers is (season.players or pairs)
            yield from (BLANK, _career_table(who_plays, careers)._replace(large=is_main))
    once = (
        " Partners who played only one game are not listed." if pairs != season.partnerships else ""
    )
    yield quiet(f"Pts (a hand), contracts made and bags are the side's.{once}")


def games_counted(season: Season) -> str:
    unfinished = f" ({season.unfinished} unfinished)" if season.unfinished else ""
    return count(season.games, "game") + unfinished


def left_out(season: Season) -> Iterator[str]:
    if season.left_out:
        yield f"Left out: {listing(count(n, kind) for kind, n in season.left_out.items())}."


def _masthead(season: Season, masthead: Masthead) -> Iterator[Block]:
    standings = f"Standings over {count(season.games, 'game')}"
    yield strong(masthead.title or standings)
    about = f"{standings}, as of {masthead.date}." if masthead.title else f"As of {masthead.date}."
    if season.unfinished:
        about += (
            f" That includes {count(season.unfinished, 'unfinished game')}, not yet won or lost."
        )
    yield quiet(about)
    yield from (Paragraph(line, Tone.WARNING) for line in left_out(season))


def standings_page(season: Season, head_to_head: bool, masthead: Masthead) -> Iterator[Block]:
    yield from _masthead(season, masthead)
    for index, (who_plays, teams) in enumerate(_rankings(season)):
        yield from (BLANK, _league_table(who_plays, teams)._replace(large=index == 0))
        if index == 0:
            order = ", then ".join(_MERITS[merit] for merit in season.ranking)
            yield quiet(" ".join([f"Ranked by {order}.", *_ties(teams)]))
        if who_plays == "Team" and season.unnamed:
            yield quiet(f"Not in this table: {count(season.unnamed, 'game')} with no team names.")
        if who_plays == "Pair" and teams != season.teams:
            yield quiet("Pairs who played only one game are not listed.")
    if season.teams and head_to_head:
        yield from (Heading("Head to head"), _grid(season.teams))
    yield from _careers(season)


def _ordinal(place: int) -> str:
    """A place as "1st". A chat would take "1." for a list, and renumber any shared places."""
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def standings_chat(season: Season, head_to_head: bool, masthead: Masthead) -> Iterator[Block]:
    """A line for each team in the main table, or for each player where no teams are named."""
    yield from _masthead(season, masthead)
    teams = season.individuals if _is_mixer(season) else season.teams
    has_points, by_total = _has_points(teams), _is_mixer(season) or Merit.POINTS in season.ranking
    for team, met in zip(teams, _opponents(teams), strict=True):
        line = f"{_ordinal(team.place)} {team.name}: won {team.won}, lost {team.lost}"
        if team.drawn:
            line += f", drew {team.drawn}"
        if has_points and by_total:
            line += f", {team.points_for} points ({signed(team.difference)})"
        elif has_points:
            line += f", {signed(team.difference)} points"
        yield Paragraph(f"{line} ({met})" if head_to_head else line)
    yield from map(Paragraph, _ties(teams))
    for each in [] if teams else season.players or season.partnerships:
        yield Paragraph(f"{each.name}: won {each.wins} of {each.games}, lost {each.losses}")
