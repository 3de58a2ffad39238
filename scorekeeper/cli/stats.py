import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated

import typer

from ..actions.season import Season, Source, count_season, find_sources
from ..formats.kinds import Format
from ..formats.standings_data import standings_csv, standings_json
from ..formats.terminal import Screen, warn
from ..reports.page import Page
from ..reports.standings import standings_chat, standings_page
from .options import Output, files, flag, game_path
from .output import FormatName, Open, deliver, destination
from .telling import tell_error

_MANY_FILES = 200


def _with_progress(sources: list[Source]) -> Iterable[Source]:
    if len(sources) < _MANY_FILES or not sys.stderr.isatty():
        return sources
    from rich.progress import track  # slow to load

    return track(sources, "Reading games", console=Screen(sys.stderr).console, transient=True)


def _report(season: Season, kind: Format, head_to_head: bool) -> str | Page:
    match kind:
        case Format.JSON:
            return standings_json(season, head_to_head)
        case Format.CSV:
            return standings_csv(season, head_to_head)
        case Format.CHAT:
            return standings_chat(season, head_to_head)
        case _:
            return standings_page(season, head_to_head)


def stats(
    games: Annotated[
        list[str] | None, files("FILE", "Games, CSV files of results, or folders of them.")
    ] = None,
    head_to_head: Annotated[
        bool, flag("--head-to-head", "Show how each team did against each other.")
    ] = False,
    kind: FormatName = None,
    output: Output = None,
    opens: Open = False,
) -> None:
    """Show standings over many games.

    A CSV file has a row a game, under the headings Team A, Score A, Team B and Score B.
    For a forfeit, add Winner.

    \b
    Example:
      scorekeeper stats games results.csv --output league.pdf
    """
    given = list(map(Path, games)) if games else [game_path(None)]
    to = destination(kind, output, opens, sources=given)
    season = count_season(_with_progress(find_sources(given)))
    deliver(_report(season, to.format, head_to_head), to)
    # Last, so that a long table does not push them off the screen.
    warn(season.warnings)
    if head_to_head and not season.teams:
        warn(["--head-to-head is for named teams, and no finished game here has any."])
    for error in season.unreadable.values():
        tell_error(error)
    if season.unreadable:
        raise typer.Exit(2)
