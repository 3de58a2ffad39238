import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Annotated

import typer

from ..core.errors import ScorekeeperError
from ..formats import as_csv, as_json
from ..formats.terminal import Screen
from ..reports.page import Page
from ..reports.standings import standings_page
from ..scoring.sheet import score_game
from ..scoring.standings import Standings
from ..storage.reader import is_rules_file, load_game
from .options import Output, files, game_path, option
from .output import choose_format, deliver
from .telling import tell_error

_STATS_FORMATS = ("text", "json", "csv")


_MANY_GAMES = 200


def _game_files(given: Iterable[Path]) -> Iterator[tuple[Path, bool]]:
    """Each file, and whether it was only found in a folder."""
    for path in given:
        if os.path.isdir(path):
            found = (each for each in sorted(path.iterdir()) if each.suffix.lower() == ".toml")
            yield from ((each, True) for each in found if not each.name.startswith("."))
        else:
            yield path, False


def stats(
    games: Annotated[list[str] | None, files("GAME", "Game files, or folders of them.")] = None,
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

    kind = choose_format(kind, output, _STATS_FORMATS)
    given = map(Path, games) if games else [game_path(None)]
    paths = list(
        {os.path.realpath(path): (path, found) for path, found in _game_files(given)}.values()
    )
    if not paths:
        raise ScorekeeperError(
            "there are no .toml files in that folder. Name one with games in it."
        )
    standings, unreadable = Standings(), []
    progress: Iterable[tuple[Path, bool]] = paths
    if len(paths) >= _MANY_GAMES and sys.stderr.isatty():
        from rich.progress import track

        progress = track(paths, "Reading games", console=Screen(sys.stderr).console, transient=True)
    for path, found in progress:
        try:
            standings.add(score_game(load_game(path)))
        except ScorekeeperError as error:
            if not (found and is_rules_file(path)):
                tell_error(error)
                unreadable.append(str(path))
    written: str | Page = standings_page(standings)
    if kind != "text":
        written = (
            as_json.standings_json(standings, unreadable)
            if kind == "json"
            else as_csv.standings_csv(standings)
        )
    deliver(written, kind, output)
    if unreadable:
        raise typer.Exit(2)
