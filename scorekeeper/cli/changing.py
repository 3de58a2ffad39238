"""Commands that change a game."""

from typing import TYPE_CHECKING, Annotated

import typer

from ..core.errors import NotAllowedError
from .options import (
    Dealer,
    GameFile,
    HandNumber,
    Reason,
    Settings,
    complete_rules,
    flag,
    game_path,
    option,
)

if TYPE_CHECKING:
    from ..actions.operations import Change

Bids = Annotated[
    str | None, option("--bids", "BIDS", 'By seat "3 nil 4 2", side "7 5" or name "Ann=3 ...".')
]
Tricks = Annotated[str | None, option("--tricks", "TRICKS", "Tricks taken, given the same ways.")]
Note = Annotated[str | None, option("--note", "TEXT", "A remark on the hand.")]
Substitutes = Annotated[
    list[str] | None, option("--substitute", "OLD=NEW", "A new player, from this hand on.")
]


def _report(change: "Change", correction: bool = True) -> None:
    from ..reports.screen import Screen, warn
    from ..reports.standing import show_change, show_next

    screen = Screen()
    show_change(screen, change, correction)
    screen.say()
    show_next(screen, change.after)
    warn(change.after.warnings)


def hand(
    game: GameFile = None,
    bids: Bids = None,
    tricks: Tricks = None,
    dealer: Dealer = None,
    note: Note = None,
    substitutes: Substitutes = None,
    record: Annotated[
        str | None,
        option("--play", "RECORD", "A trick record to store. A whole one gives the tricks."),
    ] = None,
) -> None:
    """Record bids, tricks, or both.

    \b
    Example:
      scorekeeper hand --bids "3 nil 4 2"
      scorekeeper hand --tricks "4 0 5 4"
    """
    from ..actions import operations
    from ..actions.entries import Entry
    from .checking import read_lines, report_stored_play

    play = None if record is None else read_lines(record)
    entry = Entry(bids, tricks, dealer, note, substitutes or (), play)
    if not entry.parts:
        raise NotAllowedError(
            'there is nothing to record. Add --bids "3 nil 4 2", or --tricks "4 0 5 4".'
        )
    change = operations.record_hand(game_path(game), entry)
    _report(change, correction=False)
    if play:
        report_stored_play(change)


def edit(
    game: GameFile = None,
    number: HandNumber = None,
    bids: Bids = None,
    tricks: Tricks = None,
    dealer: Dealer = None,
    note: Note = None,
    substitutes: Substitutes = None,
    remove: Annotated[bool, flag("--remove", "Take the hand out.")] = False,
    insert: Annotated[bool, flag("--insert", "Put a forgotten hand in here.")] = False,
    clear_penalties: Annotated[
        bool, flag("--clear-penalties", "Drop the hand's penalties.")
    ] = False,
) -> None:
    """Correct a hand, and rescore.

    Without --hand, it corrects the latest.

    \b
    Example:
      scorekeeper edit --hand 3 --tricks "7 6"
    """
    from ..actions import operations
    from ..actions.entries import Entry

    path = game_path(game)
    entry = Entry(bids, tricks, dealer, note, substitutes or (), None, clear_penalties)
    if remove and (insert or entry.parts):
        raise NotAllowedError("--remove takes the whole hand out. Give it with --hand alone.")
    if not (remove or insert):
        if not entry.parts:
            raise NotAllowedError(
                "there is nothing to change. Add --bids, --tricks, --dealer or --note."
            )
        _report(operations.edit_hand(path, number, entry))
    elif number is None:
        raise NotAllowedError("say which hand, like --hand 3.")
    else:
        _report(
            operations.remove_hand(path, number)
            if remove
            else operations.insert_hand(path, number, entry)
        )


def undo(game: GameFile = None) -> None:
    """Take back the last change.

    Repeat it to go further back.

    \b
    Example:
      scorekeeper undo friday.toml
    """
    from ..actions import operations

    _report(operations.undo(game_path(game)))


def end(
    game: GameFile = None,
    winner: Annotated[str | None, option("--winner", "SIDE", "Else whoever is ahead.")] = None,
    reason: Reason = None,
    reopen: Annotated[bool, flag("--reopen", "Take the end back, and play on.")] = False,
) -> None:
    """Call time, or record a forfeit.

    \b
    Example:
      scorekeeper end --winner Us --reason forfeit
    """
    from ..actions import operations

    if reopen and (winner or reason):
        raise NotAllowedError("--reopen takes no winner or reason. Give it alone.")
    path = game_path(game)
    _report(operations.reopen_game(path) if reopen else operations.end_game(path, winner, reason))


def penalty(
    against: Annotated[str, option("--against", "NAME", "A player or a side.")],
    game: GameFile = None,
    number: HandNumber = None,
    kind: Annotated[
        str | None,
        option(
            "--kind",
            "KIND",
            "set, three-tricks or three-to-bid; else the table's usual one.",
            ("set", "three-tricks", "three-to-bid"),
        ),
    ] = None,
    points: Annotated[str | None, option("--points", "N", "Take points off instead.")] = None,
    reason: Reason = None,
) -> None:
    """Penalise a player or a side.

    It goes to the hand in play, or to --hand.

    \b
    Example:
      scorekeeper penalty --against Ben --kind set
    """
    from ..actions import operations
    from ..rules.settings import read_penalty

    if kind is not None and points is not None:
        raise NotAllowedError("give --kind or --points, not both. For both, add two penalties.")
    given = kind if points is None else points
    chosen = (
        None if given is None else read_penalty("--kind" if points is None else "--points", given)
    )
    _report(operations.add_penalty(game_path(game), against, chosen, reason or "", number))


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
    from ..reports import rule_sheet
    from ..reports.screen import Screen
    from ..rules.agreement import Agreement
    from ..rules.settings import read_assignment
    from ..storage.reader import choose_rules, load_game

    chosen, players, screen = None if name is None else choose_rules(name), 4, Screen()
    if game is not None and (chosen or settings):
        from ..actions import operations

        _report(operations.change_rules(game_path(game), chosen, settings or ()))
        return
    if game is not None:
        loaded = load_game(game_path(game))
        chosen, players = loaded.agreement, len(loaded.players)
    elif settings:
        if not chosen:
            raise NotAllowedError("say whose rules to change: add --game GAME.")
        chosen = chosen.amended(map(read_assignment, settings))
    if list_settings:
        rule_sheet.show_settings(screen, (chosen or Agreement()).rules)
    elif chosen:
        rule_sheet.show_rules(screen, chosen, players)
    else:
        rule_sheet.show_rule_sets(screen)
        rule_sheet.show_differences(screen)
