"""Reading a game's occasion from the columns beside it, the captions above it and its tab."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ...core.words import fold
from ..dates import find_day
from ..occasions import Occasion, Round, knockout_round, names_a_pool
from .cells import BLANK, is_formula_error, plain
from .headings import has_no_bearing

# The words of a heading that say what its column holds. "Game date" is a date, so order matters.
_KINDS = {
    "sent": "timestamp submitted completion",
    "date": "date day when night",
    "pool": "pool group division div",
    "week": "week wk",
    "round": "round rd stage phase",
    "game": "game match leg",
    "session": "session",
    "season": "season",
}
_KIND = {word: kind for kind, words in _KINDS.items() for word in words.split()}
_NUMBERED = re.compile(
    r"\b(week|wk|round|rd|game|match|session|day|night)\.? ?#?"
    r"(\d{1,4}|one|two|three|four|five|six|seven|eight|nine|ten)\b(?![-/.]\d)"
)
_BETWEEN_PARTS = re.compile(r"\s+[-\u2013\u2014]\s+|[:,()]")
_WEEKDAY = re.compile(r"(mon|tues|wednes|thurs|fri|satur|sun)day( morning| afternoon| night)?")
_TIME_OF_DAY = re.compile(r"[ T]\d\d?:\d\d[^;,\t]*")
_MOST_CAPTION_WORDS = 4  # "Thursday 18 September 2026"
# How many games a knockout round has, and so how far down a merged cell that names it can reach.
_GAMES_IN = {Round.FINAL: 1, Round.CONSOLATION: 1, Round.SEMI_FINAL: 2, Round.QUARTER_FINAL: 4}


def _column_kind(heading: str) -> str | None:
    if not has_no_bearing(heading):
        return None
    found = {_KIND.get(word) for word in re.findall(r"[^\W_]+", fold(heading))}
    return next((kind for kind in _KINDS if kind in found), None)


def _numbered(occasion: Occasion, kind: str, text: str) -> Occasion:
    """Add a number, spelt so that "Week 02" and "2" are the same."""
    digits = [str(int(each)) for each in re.findall(r"\d{1,9}", plain(text).removesuffix(".0"))]
    if not digits:
        kind += " by name"  # "Opening night" may or may not be week 1
    numbers = dict(occasion.numbers) | {kind: " ".join(digits) or fold(text)}
    return occasion._replace(numbers=tuple(sorted(numbers.items())))


def _with_cell(occasion: Occasion, kind: str, cell: str) -> Occasion:
    if kind == "sent":
        return occasion._replace(sent=find_day(cell))
    if kind == "round" and cell == "F":
        cell = "Final"
    if knockout_round(cell) is not None:
        return occasion._replace(knockout=cell)
    if kind == "pool" or names_a_pool(cell):
        return occasion._replace(pool=cell)
    if kind == "date" and (day := find_day(cell)):
        return occasion._replace(played=day)
    return _numbered(occasion, kind, cell)


@lru_cache(maxsize=1024)
def _with_cells(occasion: Occasion, kinds: tuple[str, ...], cells: tuple[str, ...]) -> Occasion:
    for kind, cell in zip(kinds, cells, strict=True):
        if plain(cell) not in BLANK and not is_formula_error(cell):
            occasion = _with_cell(occasion, kind, " ".join(cell.split()))
    return occasion


def _parts(caption: str) -> list[str]:
    return [" ".join(part.split()) for part in _BETWEEN_PARTS.split(caption) if part.strip()]


def is_caption(cell: str) -> bool:
    """Whether a cell is such as "WEEK 2 - Sep 18", "Pool A" or "Playoffs", and so is no team."""
    if any(cell.count(delimiter) > 1 for delimiter in ";\t") or cell.count(",") > 2:
        return False  # a whole row, whose delimiter is not the sheet's
    first = next(iter(_parts(cell)), "")
    if knockout_round(first) is not None or names_a_pool(first) or _NUMBERED.match(fold(cell)):
        return True
    if _WEEKDAY.fullmatch(fold(first)):
        return True
    if has_no_bearing(first.rstrip("0123456789 ")) or fold(cell).startswith("week of "):
        return True
    return find_day(cell) is not None and len(cell.split()) <= _MOST_CAPTION_WORDS


def _with_pool_or_knockout(occasion: Occasion, caption: str) -> Occasion:
    parts = _parts(caption)
    pool = next(filter(names_a_pool, parts), "")
    knockout = next((part for part in parts if knockout_round(part) is not None), "")
    return Occasion(pool=pool, knockout=knockout) if pool or knockout else occasion


class Occasions:
    """Follows a sheet down, and gives the occasion of each row."""

    def __init__(self, tab: str) -> None:
        # A tab's week is not read, since a tab called "Week 2" may well repeat week 1's rows.
        self._captioned = _with_pool_or_knockout(Occasion(), tab)
        self._columns: list[int] = []
        self._kinds: tuple[str, ...] = ()
        self._timestamps: set[int] = set()
        self._merged: dict[int, tuple[str, int]] = {}  # by column: a text, and its rows still to go

    def read_headings(self, headings: Sequence[str]) -> None:
        kinds = {column: _column_kind(heading) for column, heading in enumerate(headings)}
        self._columns = [column for column, kind in kinds.items() if kind]
        self._kinds = tuple(kind for kind in kinds.values() if kind)
        self._timestamps = {column for column, kind in kinds.items() if kind == "sent"}
        self._merged = {}

    def read_caption(self, caption: str) -> None:
        occasion = _with_pool_or_knockout(self._captioned, caption)
        numbers, day = _NUMBERED.findall(fold(caption)), find_day(caption)
        if numbers or day:
            occasion = occasion._replace(played=day)
        for word, number in numbers:
            occasion = _numbered(occasion, _KIND[word], number)
        self._captioned, self._merged = occasion, {}

    def drop_times(self, cells: list[str]) -> None:
        """Cut each timestamp down to its day. Days recur, so what is read from them is cached."""
        for column in self._timestamps:
            cells[column] = _TIME_OF_DAY.sub("", cells[column])

    def _cell(self, cells: Sequence[str], column: int) -> str:
        """A cell, or the knockout round above it. A merged cell has text only in its first row."""
        if cell := cells[column]:
            kind = knockout_round(cell)
            self._merged[column] = cell, 0 if kind is None else _GAMES_IN.get(kind, 8) - 1
            return cell
        above, rows = self._merged.get(column, ("", 0))
        self._merged[column] = above, rows - 1
        return above if rows > 0 else ""

    def of(self, cells: Sequence[str]) -> Occasion:
        said = [self._cell(cells, column) for column in self._columns]
        return _with_cells(self._captioned, self._kinds, tuple(said))
