"""Names of teams or players so alike that one is probably a slip for the other."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence

from ..core.words import count, fold, quote
from .careers import Careers
from .notices import Notice, Weight
from .ranking import Team

_FILLERS = ("the", "and", "team")
_SHORTEST_SLIP = 4  # shorter names that differ by a letter, as Ann and Dan do, are not slips
_MOST_SLIPS = 2  # a name that has played more games than this is probably meant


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


def near_misses(
    games: Mapping[str, int], have_met: Callable[[str, str], bool]
) -> Iterator[tuple[str, str]]:
    """Pairs of a rarer spelling and a commoner one. `games` has how often each name played."""
    seen: dict[tuple[tuple[str, ...], str], str] = {}
    for name in sorted(games, key=lambda name: -games[name]):
        alike = [seen.setdefault(form, name) for form in _forms(name)]
        others = (other for other in alike if other != name and not have_met(name, other))
        if usual := next(others, None):
            yield name, usual


def _notices(
    games: Mapping[str, int], have_met: Callable[[str, str], bool], kind: str
) -> Iterator[Notice]:
    for rare, usual in near_misses(games, have_met):
        brief = f"{rare} and {usual} count as two {kind}" if games[rare] <= _MOST_SLIPS else ""
        first, second = (f"{quote(name)} ({count(games[name], 'game')})" for name in (rare, usual))
        warning = f"{first} and {second} count as two {kind}. If they are one, spell them alike."
        yield Notice(Weight.TO_CHECK, brief, warning)


def misspelt_teams(teams: Sequence[Team], kind: str) -> Iterator[Notice]:
    """`kind` is what the table's rows are: "teams" or "players"."""
    opponents = {team.name: team.against for team in teams}
    games = {team.name: team.played for team in teams}
    return _notices(games, lambda name, other: other in opponents[name], kind)


def misspelt_players(careers: Careers) -> Iterator[Notice]:
    games = {player.name: player.games for player in careers.players}
    return _notices(games, careers.have_met, "players")
