"""What a line does to the game, in a sentence or two."""

from ..actions.change import Change
from ..core.words import capital


def is_weighty(change: Change) -> bool:
    """Whether a change ends the game, changes the rules or rewrites a hand that is over."""
    before, after = change.before, change.after
    return after.finished and not before.finished


def said_back(change: Change) -> str:
    return f"{capital(change.said)}."
