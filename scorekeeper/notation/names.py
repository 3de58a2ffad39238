"""Names for players and teams, and which ones would be misread later."""

import re
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.seats import Seating
from ..core.shape import COMPASS, MOST_PLAYERS, USUAL_PLAYERS, Seat
from ..core.words import fold, printable, quote

HEADINGS = ("players", "rules", "dealer", "bids")
_KEYWORDS = (*HEADINGS, "spades", "holds", "passes", "no", "only", "none", "hands", "?")
# Words that gained a meaning later stay good names: where it could be either, the name wins.
_BID_WORD = re.compile(r"(blind|double)?nil|[bd]?n|board|blind|double|zero|b(lind)?\d+")
_VERSUS = re.compile(r"\s+(?:vs?\.?|versus|against)\s+", re.IGNORECASE)
_AND = re.compile(r"\s+and\s+|\s*[&+/,]\s*", re.IGNORECASE)
_BECOMES = ("to", "as", "is", "with", "by")
_LOOKS_NUMBERED = re.compile(r"[+-]?[\d.]+$|\d+[.)]|#")
_ENDS_IN_VERB = re.compile(r" (holds|passes|no|only)$")


def split_names(text: str) -> tuple[str, ...]:
    """Commas part the names. Without any, spaces do."""
    parts = re.split("[,;]", text.strip(" ,;")) if re.search("[,;]", text) else text.split()
    return tuple(" ".join(part.split()) for part in parts)


class LineUp(NamedTuple):
    players: tuple[str, ...]  # clockwise, with partners evenly spaced
    sides: int | None = None  # None where no "vs" was written


def names_sides(text: str) -> bool:
    return len(_sides(text)) > 0


def _sides(text: str) -> list[list[str]]:
    """The sides in `Ann and Cat vs Ben and Dev` or `Ann vs Ben vs Cat`, if all are one size."""
    parts = _VERSUS.split(text.strip())
    sides = [_AND.split(part) if _AND.search(part) else part.split() for part in parts]
    even = len(sides) > 1 and len({len(side) for side in sides}) == 1
    # Spelled with a capital among plain names, V or Vs may be somebody's.
    plain = len(text.split()) == 3 and not text.split()[1].islower()
    return sides if even and not plain else []


def read_line_up(text: str) -> LineUp:
    if sides := _sides(text):
        names = (name for one_of_each in zip(*sides, strict=True) for name in one_of_each)
        return LineUp(tuple(" ".join(name.split()) for name in names), len(sides))
    last_two = re.fullmatch(r"(.+?),?\s+(?:and|&)\s+([^,;]+)", text.strip())
    listed = (*split_names(last_two[1]), " ".join(last_two[2].split())) if last_two else ()
    fits = 0 < len(listed) <= MOST_PLAYERS and not (listed[USUAL_PLAYERS:] and "and" in listed)
    return LineUp(listed if fits else split_names(text))


def read_players(text: str) -> tuple[str, ...]:
    return read_line_up(text).players


def read_swap(text: str, seating: Seating) -> tuple[str, str]:
    """Who is meant, and any new name: `Ben`, `Ben=Eve`, `Ben to Eve` or `Eve for Ben`."""
    if "=" in text or seating.find(text):
        old, _, new = text.partition("=")
        seating.who(old)
        return old.strip(), new.strip()
    words = text.split()
    for at in range(1, len(words)):
        before, joiner, after = " ".join(words[:at]), fold(words[at]), " ".join(words[at + 1 :])
        if joiner == "for" and seating.find(after):
            return after, before.removesuffix(" in")
        if seating.find(before) and (joiner in _BECOMES if after else True):
            return before, after or words[at]
    return seating.name(seating.who(text)), ""


def check_new_name(name: str, seat: Seat | None) -> None:
    """Refuse a name for a seat, or for a team, that a command or a record could misread."""
    folded = fold(name)
    other_seats = {
        fold(each) for other in COMPASS if other != seat for each in (other.letter, other.word)
    }
    if printable(name) != name:
        reason = "it has a character that cannot be shown"
    elif re.search("[,;=:]", folded):
        reason = "a comma, semicolon, equals sign or colon would split it"
    elif _LOOKS_NUMBERED.match(folded) or " #" in folded:
        reason = "it would be read as a number or a comment"
    elif (
        _BID_WORD.fullmatch(re.sub("[ _-]", "", folded))
        or folded in _KEYWORDS
        or _ENDS_IN_VERB.search(folded)
    ):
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
