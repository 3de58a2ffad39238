from pathlib import Path
from typing import Annotated

from ..actions import hands, seating
from ..actions.change import Change
from ..actions.entries import HandEntry
from ..actions.starting import set_start
from ..core.errors import ScorekeeperError
from .games import chosen_game, report
from .options import Bids, Dealer, GameFile, HandNumber, Note, Substitutes, Tricks, flag, option
from .table_options import Start


def _whole_game(path: Path, rename: str | None, players: str | None, start: str | None) -> Change:
    if start is not None:
        return set_start(path, start)
    if players is not None:
        return seating.change_seats(path, players)
    old, equals, new = (rename or "").partition("=")
    if not equals:
        raise ScorekeeperError("--rename needs the old name and the new, like Ben=Benny.")
    return seating.rename(path, old.strip(), new)


def edit(
    game: GameFile = None,
    number: HandNumber = None,
    bids: Bids = None,
    tricks: Tricks = None,
    dealer: Dealer = None,
    note: Note = None,
    substitutes: Substitutes = None,
    rename: Annotated[
        str | None, option("--rename", "OLD=NEW", "A player's or a side's name, in every hand.")
    ] = None,
    players: Annotated[
        str | None, option("--players", "NAMES", "New seats or partners, before the first hand.")
    ] = None,
    start: Start = None,
    remove: Annotated[bool, flag("--remove", "Take the hand out.")] = False,
    insert: Annotated[bool, flag("--insert", "Put a forgotten hand in here.")] = False,
    clear_penalties: Annotated[
        bool, flag("--clear-penalties", "Drop the hand's penalties and bonuses.")
    ] = False,
) -> None:
    """Correct a hand, and rescore.

    Without --hand, it corrects the latest.

    \b
    Example:
      scorekeeper edit --hand 3 --tricks "7 6"
    """

    path = chosen_game(game)
    entry = HandEntry(bids, tricks, dealer, note, substitutes or (), None, clear_penalties)
    about_the_game = [each for each in (rename, players, start) if each is not None]
    if about_the_game:
        if entry.parts or remove or insert or number is not None or len(about_the_game) > 1:
            raise ScorekeeperError(
                "--rename, --players and --start are about the whole game. Give one alone."
            )
        report(_whole_game(path, rename, players, start))
        return
    if remove and (insert or entry.parts):
        raise ScorekeeperError("--remove takes the whole hand out. Give it with --hand alone.")
    if not (remove or insert):
        if not entry.parts:
            raise ScorekeeperError(
                "there is nothing to change. Add --bids, --tricks, --dealer or --note."
            )
        report(hands.edit_hand(path, number, entry))
    elif number is None:
        raise ScorekeeperError("say which hand, like --hand 3.")
    else:
        report(
            hands.remove_hand(path, number) if remove else hands.insert_hand(path, number, entry)
        )
