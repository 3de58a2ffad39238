from typing import Annotated

from ..actions import hands
from ..actions.entries import HandEntry
from ..core.errors import ScorekeeperError
from .games import report
from .options import Bids, Dealer, GameFile, HandNumber, Note, Substitutes, Tricks, flag, game_path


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

    path = game_path(game)
    entry = HandEntry(bids, tricks, dealer, note, substitutes or (), None, clear_penalties)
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
