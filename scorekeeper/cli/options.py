"""Arguments and options that several commands take."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.errors import ScorekeeperError
from ..core.words import fold, quote, suggest
from ..rules.named import RULE_SETS
from ..rules.settings import SETTINGS
from .wildcards import many_files, one_file

GAME_VARIABLE = "SCOREKEEPER_GAME"
DEFAULT_GAME = Path("game.toml")
_NAMES_A_FILE = ("FILE", "GAME", "RECORD")


def game_path(given: str | None) -> Path:
    """The file that was named. With none, it is where a first game is started."""
    return Path(given or os.environ.get(GAME_VARIABLE) or DEFAULT_GAME)


def one_of(flag: str, given: str, known: tuple[str, ...]) -> str:
    if fold(given) not in known:
        raise ScorekeeperError(f"{flag} cannot be {quote(given)}. {suggest(given, known)}")
    return fold(given)


def complete_rules(incomplete: str) -> list[str]:
    return [name for name in RULE_SETS if name.startswith(incomplete)]


def _complete_setting(incomplete: str) -> list[str]:
    """What Tab offers after --set: the settings that fit, or the values of the only one."""
    key, equals, _ = incomplete.partition("=")
    keys = [each for each in SETTINGS if each == key or (not equals and each.startswith(key))]
    if len(keys) != 1:
        return [f"{each}=" for each in keys]
    values = SETTINGS[keys[0]].values
    if equals:
        return [f"{key}={word}" for word in values.choices]
    # A shell would put a space after a lone offer of "target=". Given several offers, it types
    # only the part that they share, and the cursor stays after the equals sign.
    return [f"{keys[0]}={word}" for word in ("", *(values.choices or values.numbers or ["..."]))]


def option(name: str, metavar: str, help: str, choices: tuple[str, ...] = ()) -> Any:
    return typer.Option(
        name,
        metavar=metavar,
        help=help,
        show_default=False,
        autocompletion=(lambda: list(choices)) if choices else None,
        callback=one_file if metavar in _NAMES_A_FILE else None,
    )


def files(metavar: str, help: str) -> Any:
    return typer.Argument(metavar=metavar, help=help, show_default=False, callback=many_files)


def flag(name: str, help: str) -> Any:
    return typer.Option(name, help=help)


GameFile = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME",
        help="The game file; else $SCOREKEEPER_GAME, else the current game.",
        show_default=False,
        callback=one_file,
    ),
]
RuleSet = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="NAME",
        help="A rule set, or a rules file.",
        autocompletion=complete_rules,
        callback=one_file,
    ),
]
Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set",
        metavar="KEY=VALUE",
        help="Change one setting. Repeatable.",
        autocompletion=_complete_setting,
    ),
]
HandNumber = Annotated[int | None, option("--hand", "N", "Which hand.")]
Host = Annotated[str | None, option("--host", "ADDRESS", "Serve phones at this address only.")]
Port = Annotated[int | None, option("--port", "N", "Serve phones on this port; 0 for any.")]
Dealer = Annotated[str | None, option("--dealer", "NAME", "Who deals.")]
Reason = Annotated[str | None, option("--reason", "TEXT", "Why, for the record.")]
Bids = Annotated[
    str | None, option("--bids", "BIDS", 'By seat "3 nil 4 2", side "7 5" or name "Ann=3 ...".')
]
Tricks = Annotated[str | None, option("--tricks", "TRICKS", "Tricks taken, given the same ways.")]
Note = Annotated[str | None, option("--note", "TEXT", "A remark on the hand.")]
Substitutes = Annotated[
    list[str] | None, option("--substitute", "OLD=NEW", "A new player, from this hand on.")
]
Output = Annotated[
    str | None,
    typer.Option(
        "--output",
        "-o",
        metavar="FILE",
        help="Write here. The ending picks the format.",
        callback=one_file,
    ),
]
