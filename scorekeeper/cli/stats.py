import re
import sys
from collections.abc import Iterable
from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from ..core.errors import ScorekeeperError
from ..core.page import Page, Tone
from ..core.words import hyphenated, listing
from ..formats.terminal import Screen, error_screen, warn
from ..formats.writing import Format
from ..league.notices import warnings
from ..league.ranking import USUAL_RANKING, Merit
from ..league.season import Season, count_season
from ..league.sources import Source, find_sources
from ..league.standings_page import Masthead, standings_chat, standings_page
from .games import unnamed_games
from .options import Output, files, flag, one_of, option
from .output import FormatName, Open, deliver, destination, tell_error

_MANY_FILES = 200
_MERITS = tuple(merit.value for merit in Merit)


def _ranking(given: str) -> list[Merit]:
    words = re.findall(r"(?i)head to head|[^,\s]+", given) or [given]
    named = (Merit(one_of("--rank", hyphenated(word), _MERITS)) for word in words)
    return list(dict.fromkeys(named))


def _with_progress(sources: list[Source]) -> Iterable[Source]:
    if len(sources) < _MANY_FILES or not sys.stderr.isatty():
        return sources
    from rich.progress import track  # slow to load

    return track(sources, "Reading games", console=Screen(sys.stderr).console, transient=True)


def _report(season: Season, kind: Format, head_to_head: bool, masthead: Masthead) -> str | Page:
    """The season as this format shows it. What only one format needs is imported late."""
    match kind:
        case Format.JSON:
            from ..league.standings_data import standings_json

            return standings_json(season, head_to_head)
        case Format.CSV:
            from ..league.standings_data import standings_csv

            return standings_csv(season, head_to_head)
        case Format.CHAT:
            return standings_chat(season, head_to_head, masthead)
        case _:
            return standings_page(season, head_to_head, masthead)


def stats(
    games: Annotated[
        list[str] | None, files("FILE", "Games, spreadsheets of results, or folders of them.")
    ] = None,
    head_to_head: Annotated[
        bool, flag("--head-to-head", "Show how each team did against each other.")
    ] = False,
    rank: Annotated[
        str | None,
        option("--rank", "ORDER", f"Rank by these in turn: any of {listing(_MERITS)}.", _MERITS),
    ] = None,
    title: Annotated[str | None, option("--title", "TEXT", "A title for the page.")] = None,
    kind: FormatName = None,
    output: Output = None,
    opens: Open = False,
) -> None:
    """Show standings over many games.

    A workbook or CSV file has a row a game, under headings such as Team A, Score A, Team B and
    Score B. For a forfeit, write W and F as the scores.

    \b
    Example:
      scorekeeper stats games results.xlsx --rank wins,points --output league.pdf
    """
    given = list(map(Path, games)) if games else unnamed_games()
    if len(given) > 1 and not games:
        error_screen().say(f"Using {len(given)} games, {given[0]} to {given[-1]}.", Tone.QUIET)
    to = destination(kind, output, opens, sources=given)
    ranking = USUAL_RANKING if rank is None else _ranking(rank)
    season = count_season(_with_progress(find_sources(given)), ranking)
    if season.was_read:
        deliver(_report(season, to.format, head_to_head, Masthead(title, date.today())), to)
    # Warnings come last, so that a long table does not push them off the screen.
    warn(warnings(season.notices))
    for name, given_flag in (("--head-to-head", head_to_head), ("--rank", rank)):
        if given_flag and season.was_read and not season.teams:
            warn([f"{name} is for named teams, and no finished game here has any."])
    for error in season.unreadable.values():
        tell_error(error)
    if not season.was_read:
        raise ScorekeeperError("no game could be counted, so there are no standings.")
    if season.unreadable:
        raise typer.Exit(2)
