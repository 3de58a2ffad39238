"""Names for players and teams, and which ones would be misread later."""

import re

from ..core.errors import ScorekeeperError
from ..core.seats import Seating
from ..core.shape import Seat
from ..core.words import fold, printable, quote
from .bids import is_bid_word

HEADINGS = ("players", "rules", "dealer", "bids")
_KEYWORDS = (*HEADINGS, "spades", "holds", "passes", "no", "only", "none", "hands", "?")
_LOOKS_NUMBERED = re.compile(r"[+-]?[\d.]+$|\d+[.)]|#")
_ENDS_IN_VERB = re.compile(r" (holds|passes|no|only)$")


def split_names(text: str) -> tuple[str, ...]:
    """Commas part the names. Without any, spaces do."""
    parts = re.split("[,;]", text.strip(" ,;")) if re.search("[,;]", text) else text.split()
    return tuple(" ".join(part.split()) for part in parts)


def check_new_name(name: str, seat: Seat | None) -> None:
    """Refuse a name for a seat, or for a team, that a command or a record could misread."""
    folded = fold(name)
    other_seats = {
        fold(each) for other in Seat if other != seat for each in (other.letter, other.word)
    }
    if printable(name) != name:
        reason = "it has a character that cannot be shown"
    elif re.search("[,;=:]", folded):
        reason = "a comma, semicolon, equals sign or colon would split it"
    elif _LOOKS_NUMBERED.match(folded) or " #" in folded:
        reason = "it would be read as a number or a comment"
    elif is_bid_word(name) or folded in _KEYWORDS or _ENDS_IN_VERB.search(folded):
        reason = "bids and trick records use that word"
    elif folded in other_seats:
        reason = "it is the name of another seat"
    else:
        return
    raise ScorekeeperError(f"{quote(name)} will not do as a name: {reason}. Choose another.")


def read_substitute(text: str, seating: Seating) -> tuple[Seat, str]:
    """Read `Ben=Eve`: Eve takes Ben's seat."""
    leaving, equals, arriving = text.partition("=")
    if not equals:
        raise ScorekeeperError(f"{quote(text)} needs who leaves and who sits down, like Ben=Eve.")
    seat, name = seating.seat(leaving), " ".join(arriving.split())
    check_new_name(name, seat)
    return seat, name
