"""An error, with its way out in the command line's own words."""

from ..core.errors import Remedy, ScorekeeperError
from ..formats.terminal import complain

_REMEDIES = {
    Remedy.START_GAME: "Start a game with: scorekeeper play",
    Remedy.REOPEN: "To play on: scorekeeper end --reopen\n"
    "For a rematch: scorekeeper new NEW.toml --from GAME",
    Remedy.CHANGE_RULE: "To play on, change the rule that ended it, like: "
    "scorekeeper rules --game GAME --set target=700\n"
    "For a rematch: scorekeeper new NEW.toml --from GAME",
    Remedy.EDIT_BIDS: "Give its tricks, or correct it with: scorekeeper edit --bids ...",
    Remedy.EDIT: "Use: scorekeeper edit",
    Remedy.NAME_HAND: "Say which, with --hand N.",
    Remedy.LIST_SETTINGS: "See them all with: scorekeeper rules --settings",
}


def tell_error(error: ScorekeeperError) -> None:
    complain(error, _REMEDIES)
