"""Commands that only read games."""

import os
import sys
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ..core.errors import FileError, ScorekeeperError
from .options import GameFile, HandNumber, game_path, option

if TYPE_CHECKING:
    from ..reports.screen import Screen
    from ..reports.summary import Summary
    from ..scoring.sheet import Sheet

_SUMMARY_FORMATS = ("text", "json", "markdown", "csv", "html")
_STATS_FORMATS = ("text", "json", "csv")
_MANY_GAMES = 200

Output = Annotated[
    str | None, option("--output", "FILE", "Write here. The ending picks the format.")
]


def _scored(game: str | None) -> "Sheet":
    from ..reports.screen import warn
    from ..scoring.sheet import score_game
    from ..storage.reader import load_game

    sheet = score_game(load_game(game_path(game)))
    warn(sheet.warnings)
    return sheet


def score(game: GameFile = None) -> None:
    """Show the standing.

    \b
    Example:
      scorekeeper score friday.toml
    """
    from ..reports.screen import Screen
    from ..reports.standing import show_standing

    show_standing(Screen(), _scored(game))


def explain(game: GameFile = None, number: HandNumber = None) -> None:
    """Show every point with its rule.

    \b
    Example:
      scorekeeper explain --hand 3
    """
    from ..reports.screen import Screen
    from ..reports.standing import show_explanation

    show_explanation(Screen(), _scored(game), number)


def _written(summary: "Summary", kind: str) -> "str | Callable[[Screen], None]":
    from ..reports import as_csv, as_json, as_markdown, as_text

    if kind == "html":
        from ..reports.as_html import summary_html  # Jinja2 is slow to load

        return summary_html(summary)
    if kind == "text":
        return partial(as_text.show_summary, summary=summary)
    writers = {
        "json": as_json.summary_json,
        "markdown": as_markdown.summary_markdown,
        "csv": as_csv.summary_csv,
    }
    return writers[kind](summary)


def summary(
    game: GameFile = None,
    kind: Annotated[
        str | None,
        option("--format", "FORMAT", "text, json, markdown, csv or html.", _SUMMARY_FORMATS),
    ] = None,
    output: Output = None,
) -> None:
    """Print the score sheet.

    \b
    Example:
      scorekeeper summary --output friday.html
    """

    from ..reports.summary import summarise
    from .output import choose_format, deliver

    kind = choose_format(kind, output, _SUMMARY_FORMATS)
    deliver(_written(summarise(_scored(game)), kind), kind, output)


def compare(game: GameFile = None) -> None:
    """Rescore under each core rule set.

    \b
    Example:
      scorekeeper compare friday.toml
    """
    from ..reports.comparison import show_comparison
    from ..reports.screen import Screen
    from ..scoring import comparison

    sheet = _scored(game)
    show_comparison(Screen(), sheet, list(comparison.compare(sheet)))


def _game_files(given: Iterable[Path]) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was only found in a folder."""
    for path in given:
        if os.path.isdir(path):
            found = (each for each in sorted(path.iterdir()) if each.suffix.lower() == ".toml")
            yield from ((each, True) for each in found if not each.name.startswith("."))
        else:
            yield path, False


def stats(
    games: Annotated[
        list[str] | None,
        typer.Argument(metavar="GAME", help="Game files, or folders of them.", show_default=False),
    ] = None,
    kind: Annotated[
        str | None, option("--format", "FORMAT", "text, json or csv.", _STATS_FORMATS)
    ] = None,
    output: Output = None,
) -> None:
    """Show standings over many games.

    \b
    Example:
      scorekeeper stats games --output league.csv
    """
    from ..reports import standings as report
    from ..reports.screen import Screen, complain
    from ..scoring.sheet import score_game
    from ..scoring.standings import Standings
    from ..storage.reader import is_rules_file, load_game
    from .output import choose_format, deliver

    kind = choose_format(kind, output, _STATS_FORMATS)
    given = map(Path, games) if games else [game_path(None)]
    files = list(
        {os.path.realpath(path): (path, found) for path, found in _game_files(given)}.values()
    )
    if not files:
        raise FileError("there are no .toml files in that folder. Name one with games in it.")
    standings, unreadable = Standings(), []
    progress: Iterable[tuple[Path, bool]] = files
    if len(files) >= _MANY_GAMES and sys.stderr.isatty():
        from rich.progress import track

        progress = track(files, "Reading games", console=Screen(sys.stderr).console, transient=True)
    for path, found in progress:
        try:
            standings.add(score_game(load_game(path)))
        except ScorekeeperError as error:
            if not (found and is_rules_file(path)):
                complain(error)
                unreadable.append(str(path))
    written: str | Callable[[Screen], None] = partial(report.show_standings, standings=standings)
    if kind != "text":
        written = (
            report.standings_json(standings, unreadable)
            if kind == "json"
            else report.standings_csv(standings)
        )
    deliver(written, kind, output)
    if unreadable:
        raise typer.Exit(2)
