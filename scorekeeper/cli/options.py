"""Arguments and options that several commands take."""

import os
from pathlib import Path
from typing import Annotated, Any

import typer

from ..core.errors import UnreadableError
from ..core.words import fold, quote, suggest


def game_path(given: str | None) -> Path:
    return Path(given or os.environ.get("SCOREKEEPER_GAME") or "game.toml")


def one_of(flag: str, given: str, known: tuple[str, ...]) -> str:
    if fold(given) not in known:
        raise UnreadableError(f"{flag} cannot be {quote(given)}. {suggest(given, known)}")
    return fold(given)


def complete_rules(incomplete: str) -> list[str]:
    from ..rules.named import RULE_SETS

    return [name for name in RULE_SETS if name.startswith(incomplete)]


def _complete_setting(incomplete: str) -> list[str]:
    from ..rules.settings import SETTINGS

    key, equals, _ = incomplete.partition("=")
    if equals and key in SETTINGS:
        offers = [f"{key}={word}" for word in SETTINGS[key].values.choices]
    else:
        offers = [f"{each}=" for each in SETTINGS]
    return [offer for offer in offers if offer.startswith(incomplete)]


def option(name: str, metavar: str, help: str, choices: tuple[str, ...] = ()) -> Any:
    offer = (lambda: list(choices)) if choices else None
    return typer.Option(name, metavar=metavar, help=help, show_default=False, autocompletion=offer)


def flag(name: str, help: str) -> Any:
    return typer.Option(name, help=help)


GameFile = Annotated[
    str | None,
    typer.Argument(
        metavar="GAME",
        help="The game file; else $SCOREKEEPER_GAME, else game.toml.",
        show_default=False,
    ),
]
RuleSet = Annotated[
    str | None,
    typer.Option(
        "--rules",
        metavar="NAME",
        help="A rule set, or a rules file.",
        autocompletion=complete_rules,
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
Dealer = Annotated[str | None, option("--dealer", "NAME", "Who deals.")]
Reason = Annotated[str | None, option("--reason", "TEXT", "Why, for the record.")]
