"""Team names so alike that one is probably a slip for the other."""

import re
import unicodedata
from collections.abc import Iterator, Sequence

from ..core.words import fold
from .ranking import Team

_FILLERS = ("the", "and", "team")
_SHORTEST_SLIP = 4  # shorter names that differ by a letter, as Ann and Dan do, are not slips


def _forms(name: str) -> Iterator[tuple[tuple[str, ...], str]]:
    """Keys that a name shares with its near misses, such as its letters with one left out.

    Looking these up is quicker than comparing every name with every other.
    """
    bare = "".join(
        c for c in unicodedata.normalize("NFD", fold(name)) if not unicodedata.combining(c)
    )
    words = re.findall(r"\d+|[^\W\d_]+", re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]", "", bare))
    # Numbers and lone letters are there to tell teams apart: Aces 2, Aces B.
    tags = tuple(word for word in words if word.isdigit() or len(word) == 1)
    rest = [word for word in words if word not in (*tags, *_FILLERS)]
    letters = "".join(rest)
    if letters or tags:
        yield from ((tags, letters), (tags, "".join(sorted(rest))))
    if len(letters) >= _SHORTEST_SLIP:
        yield from ((tags, letters[:i] + letters[i + 1 :]) for i in range(len(letters)))


def near_misses(teams: Sequence[Team]) -> Iterator[tuple[Team, Team]]:
    """Pairs of a rarer spelling and a commoner one. Two teams that have met are never a pair."""
    seen: dict[tuple[tuple[str, ...], str], Team] = {}
    for team in sorted(teams, key=lambda team: -team.played):
        alike = [seen.setdefault(form, team) for form in _forms(team.name)]
        others = (each for each in alike if each is not team and each.name not in team.against)
        if other := next(others, None):
            yield team, other
