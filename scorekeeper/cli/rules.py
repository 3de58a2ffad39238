from typing import Annotated

import typer

from ..actions import house_rules
from ..core.errors import ScorekeeperError
from ..core.shape import FULL_TABLE
from ..formats.terminal import Screen
from ..reports import rule_sheet
from ..reports.page import BLANK
from ..rules.agreement import Agreement
from ..rules.settings import read_assignment
from ..storage.reader import choose_rules, load_game
from .games import report
from .options import Settings, complete_rules, flag, game_path, option


def rules(
    name: Annotated[
        str | None,
        typer.Argument(
            metavar="NAME",
            help="A rule set, or a rules file.",
            autocompletion=complete_rules,
            show_default=False,
        ),
    ] = None,
    game: Annotated[
        str | None,
        option("--game", "GAME", "Show this game's rules. With NAME or --set, change them."),
    ] = None,
    settings: Settings = None,
    list_settings: Annotated[
        bool, flag("--settings", "List every setting and its values.")
    ] = False,
) -> None:
    """List, describe or change the rules.

    \b
    Example:
      scorekeeper rules tournament
      scorekeeper rules --game g.toml --set target=300
    """

    chosen, players, screen = None if name is None else choose_rules(name), FULL_TABLE, Screen()
    if game is not None and (chosen or settings):
        report(house_rules.change_rules(game_path(game), chosen, settings or ()))
        return
    if game is not None:
        loaded = load_game(game_path(game))
        chosen, players = loaded.agreement, len(loaded.players)
    elif settings:
        if not chosen:
            raise ScorekeeperError("say whose rules to change: add --game GAME.")
        chosen = chosen.amended(map(read_assignment, settings))
    if list_settings:
        screen.show(rule_sheet.settings((chosen or Agreement()).rules))
    elif chosen:
        screen.show(rule_sheet.rule_sheet(chosen, players))
    else:
        screen.show([rule_sheet.rule_sets(), *rule_sheet.differences(), BLANK])
        screen.say("One set in full: scorekeeper rules NAME")
        screen.say("Every setting: scorekeeper rules --settings")
