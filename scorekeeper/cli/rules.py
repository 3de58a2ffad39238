import os
from collections.abc import Sequence
from typing import Annotated

import typer

from ..actions import house_rules
from ..core.errors import ScorekeeperError
from ..core.page import BLANK
from ..core.words import fold
from ..formats.terminal import Screen, warn
from ..formats.writing import PAGE_FORMATS
from ..rules.agreement import Agreement
from ..rules.named import RULE_SETS
from ..rules.settings import read_assignment
from ..rules.wording import rule_sheet
from ..storage.reader import choose_rules, load_game
from .games import report
from .options import Output, Settings, complete_rules, flag, game_path, option
from .output import Open, deliver, destination
from .wildcards import one_file


def rules(
    ctx: typer.Context,
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="NAME",
            help="A rule set or rules file; with --settings, a word to find.",
            autocompletion=complete_rules,
            callback=one_file,
            show_default=False,
        ),
    ] = None,
    game: Annotated[
        str | None,
        option("--game", "GAME", "Show this game's rules. With NAME or --set, change them."),
    ] = None,
    settings: Settings = None,
    list_settings: Annotated[bool, flag("--settings", "List the settings, or find some.")] = False,
    output: Output = None,
    opens: Open = False,
) -> None:
    """List, describe or change the rules.

    \b
    Example:
      scorekeeper rules tournament
      scorekeeper rules club.toml --output rules.pdf
      scorekeeper rules --settings renege
      scorekeeper rules --game g.toml --set target=300
    """

    to = destination(None, output, opens, PAGE_FORMATS)
    search = name if list_settings and name and _is_search(name, ctx.meta["typed"]) else None
    played = None if game is None else load_game(game_path(game)).agreement
    chosen = None if name is None or search else choose_rules(name, played)
    if game is not None and (chosen or settings):
        report(house_rules.change_rules(game_path(game), chosen, settings or ()))
        if output is None:
            return
    players = None
    if game is not None:
        loaded = load_game(game_path(game))
        chosen, players = loaded.agreement, len(loaded.players)
    elif settings:
        if not chosen:
            raise ScorekeeperError("say whose rules to change: add --game GAME.")
        chosen = chosen.amended(map(read_assignment, settings))
    if list_settings:
        deliver(rule_sheet.settings((chosen or Agreement()).rules, search), to)
    elif chosen:
        deliver(rule_sheet.rule_sheet(chosen, players), to)
    elif output is not None:
        raise ScorekeeperError("say whose rules to write: name a rule set, or add --game GAME.")
    else:
        screen = Screen()
        screen.show([rule_sheet.rule_sets(), *rule_sheet.differences(), BLANK])
        screen.say("One set in full: scorekeeper rules NAME")
        screen.say("Find a setting: scorekeeper rules --settings WORD")
    if settings and game is None and name and os.path.isfile(name):
        warn([f"nothing was changed. To change a game: scorekeeper rules --game {name} --set ..."])


def _is_search(name: str, typed: Sequence[str]) -> bool:
    """Whether the word given with --settings is one to search for, and not a set or a file.

    `books` can be either, so `--settings books` searches, and `books --settings` shows that set.
    """
    if fold(name) == "books":
        return typed.index("--settings") < typed.index(name)
    return not (fold(name) in RULE_SETS or os.path.isfile(name) or name.endswith(".toml"))
