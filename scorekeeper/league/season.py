"""Counting a season from its game files and sheets of results."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.words import count, fold
from ..scoring.sheet import Sheet
from ..storage.file_kinds import is_game_file
from .careers import Career, Careers, named_players
from .copies import latest_games, latest_spreadsheets
from .dates import Day
from .fixtures import missing_results, still_to_come
from .gathering import Gathering
from .knockouts import champions, split_knockouts
from .notices import Notice, Weight, first_few
from .occasions import Occasion
from .pools import Pool, rank_pools
from .ranking import USUAL_RANKING, League, Merit, Team, final_score, partners
from .results import Basis, Origin, Result, names_by_file
from .settling import settle
from .sources import Source
from .spellings import misspelt_players, misspelt_teams

_ANYBODY = ("us", "them", "we", "they")


class Season(NamedTuple):
    games: int
    unfinished: int  # how many of those games
    unnamed: int  # how many are not in the teams' table, since their sides have no names
    ranking: Sequence[Merit]
    pools: list[Pool]
    knockouts: list[Result]
    champions: list[str]
    individuals: list[Team]  # the players in pairs' results; empty unless partners change
    players: list[Career]
    partnerships: list[Career]
    spreadsheets: dict[Origin, int]  # those that were read, and how many games each gave
    game_files: list[Origin]
    unreadable: dict[Path, ScorekeeperError]  # in whole or in part
    notices: list[Notice]
    was_read: bool  # false if there is nothing to report but what went wrong

    @property
    def teams(self) -> list[Team]:
        return [team for pool in self.pools for team in pool.teams]


def _result_of(origin: Origin, sheet: Sheet) -> Result:
    day = Day.of(sheet.game.date) if sheet.game.date else None
    return Result(
        final_score(sheet), Basis.NAMED, origin, occasion=Occasion(played=day), sheet=sheet
    )


def _between_teams(results: Sequence[Result], rows: Sequence[Result]) -> list[Result]:
    """A game between sides with no team names counts if another lists one by its players."""

    def has_teams(result: Result) -> bool:
        return result.sheet is None or bool(result.sheet.game.teams)

    if all(map(has_teams, results)):
        return list(results)
    listed = {team for each in (*rows, *results) if has_teams(each) for team in each.team_keys}
    return [each for each in results if not listed.isdisjoint(each.team_keys)]


def _individuals(
    results: Sequence[Result], teams: Sequence[Team], ranking: Sequence[Merit]
) -> list[Team]:
    """A table of players, if the results name pairs and somebody has had two partners."""
    pairs = {frozenset(map(fold, partners(team.name))) for team in teams}
    paired = [player for pair in pairs if len(pair) > 1 for player in pair]
    if len(paired) == len(set(paired)):
        return []
    league = League()
    for result in results:
        if sheet := result.sheet:
            sides = [named_players(sheet, side.players) or [side.name] for side in sheet.sides]
            league.add(result.final, sides)
        else:
            league.add(result.final, list(map(partners, result.final.teams)))
    return league.table(ranking)


def _changing_line_ups(sheets: Iterable[Sheet]) -> Iterator[Notice]:
    """Teams called Us or Them, which have stood for different players."""
    line_ups: dict[str, set[str]] = defaultdict(set)
    for sheet in sheets:
        for side in sheet.sides:
            if sheet.game.teams and fold(side.name) in _ANYBODY:
                players = sorted(player.title() for player in side.players)
                line_ups[side.name.title()].add(" & ".join(players))
    for name, players_of in line_ups.items():
        if len(players_of) > 1:
            yield Notice(
                Weight.TO_CHECK,
                f"{name} stands for different players",
                f"{name} counts as one team, but stands for different players: "
                f"{'; '.join(sorted(players_of)[:10])}. Go by the table of players.",
            )


def _asides(
    counted: Sequence[Result], to_come: Sequence[Result], without_results: Sequence[Origin]
) -> Iterator[Notice]:
    if forfeits := sum(each.basis is Basis.FORFEIT for each in counted):
        yield Notice(Weight.ASIDE, f"{count(forfeits, 'game')} went by forfeit")
    if to_come:
        yield Notice(Weight.ASIDE, f"{count(len(to_come), 'game')} still to play")
    if without_results:
        names = first_few(names_by_file(without_results), 5)
        yield Notice(Weight.ASIDE, f"no results in {names}")


def _careers(games: Mapping[Origin, Sheet]) -> Careers:
    careers = Careers()
    for sheet in games.values():
        careers.add(sheet)
    return careers


def count_season(sources: Iterable[Source], ranking: Sequence[Merit] = USUAL_RANKING) -> Season:
    """The standings. Whatever cannot be read is listed, and the rest counts."""
    gathered = Gathering()
    for source in sources:
        gathered.add(source)
    games, copied_games = latest_games(gathered.games)
    spreadsheets, copied_sheets = latest_spreadsheets(gathered.spreadsheets)
    notices = [*copied_games, *copied_sheets]
    rows: list[Result] = []
    fixtures: list[Result] = []
    for origin, sheet in spreadsheets.items():
        rows += sheet.results
        fixtures += sheet.to_come
        notices += sheet.notices
        if sheet.mistakes:
            gathered.add_bad_rows(origin, sheet.mistakes)

    finished = [_result_of(origin, sheet) for origin, sheet in games.items() if sheet.finished]
    counted, undecided, settling_notices = settle([*rows, *finished])
    to_come = still_to_come(fixtures, counted)
    games_from = Counter(result.origin for result in counted)
    unfinished = {origin for origin, sheet in games.items() if sheet.hands and not sheet.finished}
    games = {each: sheet for each, sheet in games.items() if games_from[each] or each in unfinished}
    careers = _careers(games)

    regular, knockouts = split_knockouts(counted)
    between_teams = _between_teams(regular, rows)
    pools = rank_pools(between_teams, ranking)
    teams = [team for pool in pools for team in pool.teams]
    individuals = _individuals(regular, teams, ranking) if rows else []

    notices += settling_notices
    notices += missing_results(to_come, counted)
    notices += _changing_line_ups(games.values())
    if individuals:
        notices += misspelt_teams(individuals, "players")
    else:
        notices += (notice for pool in pools for notice in misspelt_teams(pool.teams, "teams"))
        notices += misspelt_players(careers)
    notices += _asides(counted, to_come, gathered.without_results)
    total = len(counted) + len(unfinished)
    is_empty_but_sound = bool(gathered.games or spreadsheets) and not gathered.unreadable
    return Season(
        games=total,
        unfinished=len(unfinished),
        unnamed=len(regular) - len(between_teams),
        ranking=ranking,
        pools=pools,
        knockouts=knockouts,
        champions=champions(knockouts, [*to_come, *undecided]),
        individuals=individuals,
        players=careers.players,
        partnerships=careers.partnerships,
        spreadsheets={origin: games_from[origin] for origin in spreadsheets},
        game_files=list(games),
        unreadable=gathered.unreadable,
        notices=[*gathered.notices, *notices],
        was_read=total > 0 or is_empty_but_sound,
    )


def season_beside(game: Path) -> Season:
    """The games in the same folder as this one. Other files, and folders within, are left alone."""
    paths = {game, *game.parent.glob("*.toml")}
    return count_season(Source(path, False) for path in sorted(paths) if is_game_file(path))
