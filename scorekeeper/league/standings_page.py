"""A season as a page: the league table, the head-to-head grid, and each player's career."""

import datetime
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeVar

from ..core.page import BLANK, Block, Cell, Heading, Paragraph, Table, Tone, quiet, strong
from ..core.words import count, listing, shorten, signed
from .careers import Career
from .notices import Weight, briefs, first_few
from .pools import Pool
from .ranking import Meetings, Merit, Team, partners
from .results import Basis, Result, names_by_file
from .season import Season

Entrant = TypeVar("Entrant", Team, Career)

_PHONE_GRID, _WIDEST_GRID = 5, 20  # how many teams fit across a phone, and across a page
_SHORT_NAME = 20  # names are cut to this beside a grid; the table above has them whole
_TIES_SHOWN, _NOTICES_SHOWN, _SHEETS_NAMED, _GAME_FILES_NAMED = 5, 6, 12, 3
_DRAWS = " (a draw is half)"
_MERITS = {
    Merit.WINS: f"wins{_DRAWS}",
    Merit.HEAD_TO_HEAD: "head-to-head (if all who are level have met)",
    Merit.DIFFERENCE: "difference",
    Merit.POINTS: "points for",
}


class Masthead(NamedTuple):
    """What heads the page, beside the count of games."""

    title: str | None
    date: datetime.date


def _record(games: Team | Meetings) -> str:
    return f"{games.won}-{games.lost}" + (f"-{games.drawn}" if games.drawn else "")


def _has_points(teams: Sequence[Team]) -> bool:
    """Whether any game had scores. Some leagues record only who won."""
    return any(team.points_for or team.points_against for team in teams)


def _league_table(who_plays: str, teams: Sequence[Team]) -> Table:
    """A table with only the columns that it needs, and a shorter form of it for a phone."""
    has_draws, has_points = any(team.drawn for team in teams), _has_points(teams)
    wide_head, narrow_head = ["#", who_plays, "Played", "Won", "Lost"], ["#", who_plays, "W-L"]
    if has_draws:
        wide_head.append("Drawn")
        narrow_head[-1] = "W-L-D"
    if has_points:
        wide_head += ["For", "Against", "Diff"]
        narrow_head += ["For", "Agst", "Diff"]
    wide: list[list[Cell]] = []
    narrow: list[list[Cell]] = []
    for team in teams:
        who = [str(team.place), team.name]
        won, others = str(team.won), [str(team.lost)]
        if has_draws:
            others.append(str(team.drawn))
        points = []
        if has_points:
            points = [str(team.points_for), str(team.points_against), signed(team.difference)]
        wide.append([*who, str(team.played), strong(won), *others, *points])
        narrow.append([*who, strong("-".join([won, *others])), *points])
    short = Table(narrow_head, narrow, [0, *range(2, len(narrow_head))])
    return Table(wide_head, wide, [0, *range(2, len(wide_head))], narrow=short)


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


def _partners_often_change(season: Season) -> bool:
    """Whether partners change so often that the players' table matters more than the pairs'."""
    places = sum(len(partners(team.name)) for team in season.teams)
    return bool(season.individuals) and places >= 1.5 * len(season.individuals)


def _players_come_first(season: Season) -> bool:
    return _partners_often_change(season) and len(season.pools) == 1


def _opponents(teams: Sequence[Team]) -> Iterator[str]:
    order = {team.name: index for index, team in enumerate(teams)}
    for team in teams:
        met = sorted(team.against, key=lambda name: order.get(name, len(order)))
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
        if met:
            return _record(met)
        return "x" if other is team else "."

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
    if season.spreadsheets:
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


def _in_a_line(lead: str, items: Sequence[str]) -> str:
    shown = list(items[:_NOTICES_SHOWN])
    if len(items) > len(shown):
        shown.append(f"and {len(items) - len(shown)} more")
    return f"{lead}{'; '.join(shown)}."


def left_out(season: Season) -> Iterator[str]:
    if items := briefs(season.notices, Weight.LEFT_OUT):
        yield _in_a_line("Left out: ", items)


def _masthead(season: Season, masthead: Masthead) -> Iterator[Block]:
    """The title, and under it anything that could change the table, where it cannot be missed."""
    standings = f"Standings over {count(season.games, 'game')}"
    yield strong(masthead.title or standings)
    about = f"{standings}, as of {masthead.date}." if masthead.title else f"As of {masthead.date}."
    if season.unfinished:
        about += (
            f" That includes {count(season.unfinished, 'unfinished game')}, not yet won or lost."
        )
    yield quiet(about)
    yield from (Paragraph(line, Tone.WARNING) for line in left_out(season))
    if doubts := briefs(season.notices, Weight.TO_CHECK):
        yield Paragraph(_in_a_line("To check: ", doubts), Tone.WARNING)


def _what_was_counted(season: Season) -> Iterator[Block]:
    names = names_by_file(origin for origin, games in season.spreadsheets.items() if games)
    if len(season.game_files) > _GAME_FILES_NAMED:
        names.append(count(len(season.game_files), "game file"))
    else:
        names += [origin.name for origin in season.game_files]
    sentences = [f"Counted from {first_few(names, _SHEETS_NAMED)}."] if names else []
    if asides := briefs(season.notices, Weight.ASIDE):
        sentences.append(_in_a_line("Also: ", asides))
    if sentences:
        yield from (BLANK, quiet(" ".join(sentences)))


def _how_ranked(season: Season, tables: Sequence[Sequence[Team]]) -> Paragraph:
    order = ", then ".join(_MERITS[merit] for merit in season.ranking)
    if not any(team.drawn for teams in tables for team in teams):
        order = order.replace(_DRAWS, "")
    ties = [tie for teams in tables for tie in _ties(teams)]
    return quiet(" ".join([f"Ranked by {order}.", *ties]))


def _tables(season: Season) -> Iterator[Block]:
    """The league's tables, the main one first."""
    if _players_come_first(season):
        yield from (BLANK, _league_table("Player", season.individuals)._replace(large=True))
        yield _how_ranked(season, [season.individuals])
        if pairs := regulars(season, season.teams):
            yield from (BLANK, _league_table("Pair", pairs))
            if pairs != season.teams:
                yield quiet("Pairs who played only one game are not listed.")
        return
    for pool in season.pools:
        yield Heading(pool.name) if pool.name else BLANK
        yield _league_table("Team", pool.teams)._replace(large=not pool.name)
    if season.pools:
        yield _how_ranked(season, [pool.teams for pool in season.pools])
        if season.unnamed:
            yield quiet(f"Not in this table: {count(season.unnamed, 'game')} with no team names.")
    if season.individuals:
        yield from (BLANK, _league_table("Player", season.individuals))


def _knockout_result(game: Result) -> str:
    teams, scores, winner = game.final
    first, second = (1, 0) if winner else (0, 1)
    said = f"{teams[first]} {'drew with' if winner is None else 'beat'} {teams[second]}"
    if any(scores):
        return f"{said}, {scores[first]} to {scores[second]}"
    return f"{said}, by forfeit" if game.basis is Basis.FORFEIT else said


def _champions(season: Season) -> Iterator[Block]:
    if season.champions:
        title = "Champion" if len(season.champions) == 1 else "Champions"
        yield strong(f"{title}: {listing(season.champions)}")


def _knockouts(season: Season) -> Iterator[Block]:
    if season.knockouts:
        rows = [[game.occasion.knockout, _knockout_result(game)] for game in season.knockouts]
        note = "These games are not added to the table." if season.pools else ""
        yield from (Heading("Knockout rounds"), Table(["Round", "Result"], rows, note=note))
        yield from _champions(season)


def standings_page(season: Season, head_to_head: bool, masthead: Masthead) -> Iterator[Block]:
    yield from _masthead(season, masthead)
    yield from _tables(season)
    yield from _knockouts(season)
    if head_to_head:
        for pool in season.pools:
            yield Heading(f"Head to head: {pool.name}" if pool.name else "Head to head")
            yield _grid(pool.teams)
    yield from _careers(season)
    yield from _what_was_counted(season)


def _ordinal(place: int) -> str:
    """A place as "1st". A chat would take "1." for a list, and renumber any shared places."""
    endings = {} if place % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}
    return f"{place}{endings.get(place % 10, 'th')}"


def _chat_lines(teams: Sequence[Team], head_to_head: bool, by_total: bool) -> Iterator[str]:
    has_points = _has_points(teams)
    for team, met in zip(teams, _opponents(teams), strict=True):
        line = f"{_ordinal(team.place)} {team.name}: won {team.won}, lost {team.lost}"
        if team.drawn:
            line += f", drew {team.drawn}"
        if has_points and by_total:
            line += f", {team.points_for} points ({signed(team.difference)})"
        elif has_points:
            line += f", {signed(team.difference)} points"
        yield f"{line} ({met})" if head_to_head else line
    yield from _ties(teams)


def standings_chat(season: Season, head_to_head: bool, masthead: Masthead) -> Iterator[Block]:
    """A line for each team in the main tables, or for each player where no teams are named."""
    yield from _masthead(season, masthead)
    pools, by_total = season.pools, Merit.POINTS in season.ranking
    if _players_come_first(season):
        pools, by_total = [Pool("", season.individuals)], True
    for pool in pools:
        if pool.name:
            yield Heading(pool.name)
        yield from map(Paragraph, _chat_lines(pool.teams, head_to_head, by_total))
    if not pools:
        for each in season.players or season.partnerships:
            yield Paragraph(f"{each.name}: won {each.wins} of {each.games}, lost {each.losses}")
    if season.knockouts:
        yield BLANK
    for game in season.knockouts:
        yield Paragraph(f"{game.occasion.knockout}: {_knockout_result(game)}")
    yield from _champions(season)
