"""A results sheet: a row a game, as a spreadsheet saves it."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..core import limits
from ..core.errors import Mistake, ScorekeeperError
from ..core.words import fold, listing, quote, whole_number
from ..scoring.league import FinalScore, team_key

_SHEET_BYTES = 10 * limits.FILE_BYTES
_TEAMS, _SCORES, _WINNER = ("Team A", "Team B"), ("Score A", "Score B"), "Winner"
_NEEDED = ("Team A", "Score A", "Team B", "Score B")
_HEADINGS = {team_key(heading): heading for heading in (*_NEEDED, _WINNER)}
_DELIMITERS = ",;\t"
_TITLE_LINES = 100  # how far down the headings may be
_DASHES = str.maketrans(dict.fromkeys("\N{EN DASH}\N{EM DASH}\N{MINUS SIGN}", "-"))
_NO_SCORE = ("", "-", "forfeit", "ff", "w/o", "w", "l", "n/a")
_DRAWS = ("draw", "drawn", "tie", "tied")
# A score is whole, so three digits after a mark are thousands, and zeros are decimals.
_FORMATTED = re.compile(r"([-+]?[1-9]\d{0,2}(?:[,. ']\d{3})+|[-+]?\d+)(?:[.,]00?)?")


class Results(NamedTuple):
    finals: list[FinalScore]
    unplayed: list[int]  # lines that name two teams and no result
    mistakes: list[Mistake]


class _Headings(NamedTuple):
    names: list[str]  # one a column; empty for a column that is not ours
    delimiter: str
    line: int

    @property
    def found(self) -> int:
        return len(set(self.names) & set(_NEEDED))


def read_sheet(path: Path) -> str:
    """A season's results may be longer than any game."""
    try:
        with path.open("rb") as stream:
            data = stream.read(_SHEET_BYTES + 1)
        if len(data) > _SHEET_BYTES:
            raise ScorekeeperError(f"it is over {_SHEET_BYTES // 10**6} MB. Split it in two.")
        return data.decode("utf-8-sig")
    except OSError as error:
        raise ScorekeeperError(f"could not read it: {str(error.strerror).lower()}.") from error
    except UnicodeDecodeError:
        raise ScorekeeperError('this is not UTF-8 text. Save it as "CSV UTF-8".') from None


def _lines(text: str) -> list[str]:
    return io.StringIO(text, newline="").readlines()


def _names(cells: Sequence[str]) -> list[str]:
    return [_HEADINGS.get(re.sub(r"[\W_]", "", fold(cell)), "") for cell in cells]


def _headings(lines: Sequence[str]) -> _Headings:
    """The line and the delimiter that give the most of our headings."""
    best = _Headings([], ",", 0)
    for number, line in enumerate(lines[:_TITLE_LINES], 1):
        for delimiter in _DELIMITERS:
            with suppress(csv.Error):
                cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
                best = max(best, _Headings(_names(cells), delimiter, number), key=lambda h: h.found)
        if best.found == len(_NEEDED):
            break
    return best


def looks_like_results(text: str) -> bool:
    """Even with a heading or two misspelled."""
    return _headings(_lines(text)).found >= 2


def _check_headings(headings: _Headings) -> None:
    place = f"line {headings.line}" if headings.found else ""
    if missing := [name for name in _NEEDED if name not in headings.names]:
        mend = f"Results go under the headings {listing(_NEEDED)}."
        raise ScorekeeperError(
            Mistake(place, f"no column is headed {listing(missing, 'or')}. {mend}")
        )
    for name in _HEADINGS.values():
        if headings.names.count(name) > 1:
            raise ScorekeeperError(Mistake(place, f"two columns are headed {name}. Keep one."))


def _rows(lines: Sequence[str], headings: _Headings) -> Iterator[tuple[int, list[str] | None]]:
    """Each row with its first line, or None where its quotes do not pair up.

    An open quote would swallow the rows below, so reading starts again on the next line.
    """
    done = headings.line
    while done < len(lines):
        start, rest = done, islice(lines, done, None)
        reader = csv.reader(rest, delimiter=headings.delimiter, skipinitialspace=True, strict=True)
        try:
            for cells in reader:
                yield done + 1, cells
                done = start + reader.line_num
        except csv.Error:
            done += 1
            yield done, None


def _team(row: dict[str, str], heading: str) -> str:
    name = " ".join(row[heading].split())
    if not name:
        raise ScorekeeperError(f"{heading} is empty. Name both teams.")
    if len(name) > limits.NAME_LENGTH:
        raise ScorekeeperError(f"{heading} is over {limits.NAME_LENGTH} characters. Shorten it.")
    return name


def _score(row: dict[str, str], heading: str) -> int | None:
    text = re.sub(r"^\((.*)\)$", r"-\1", fold(row[heading]).translate(_DASHES))  # (50) is -50
    if text in _NO_SCORE:
        return None
    match = _FORMATTED.fullmatch(text)
    score = whole_number(re.sub("[,. ']", "", match[1])) if match else None
    if score is None or abs(score) > limits.POINTS:
        raise ScorekeeperError(
            f"{heading} is {quote(row[heading])}, which is no score. Write a whole number."
        )
    return score


def _winner(given: str, teams: tuple[str, str]) -> int | None:
    for spellings in (teams, _TEAMS, "AB"):
        if team_key(given) in (keys := list(map(team_key, spellings))):
            return keys.index(team_key(given))
    if fold(given) not in _DRAWS:
        choices = listing([*map(quote, teams), "draw"], "or")
        raise ScorekeeperError(f"{_WINNER} is {quote(given)}. Write {choices}.")
    return None


def _final(row: dict[str, str]) -> FinalScore | None:
    """None for a game that is not played yet."""
    teams = _team(row, _TEAMS[0]), _team(row, _TEAMS[1])
    if team_key(teams[0]) == team_key(teams[1]):
        raise ScorekeeperError(f"{quote(teams[0])} is on both sides. Correct one.")
    first, second = (_score(row, heading) for heading in _SCORES)
    named = row[_WINNER] if row[_WINNER].translate(_DASHES) != "-" else ""
    if first is not None and second is not None:
        ahead = None if first == second else int(second > first)
        return FinalScore(teams, (first, second), _winner(named, teams) if named else ahead)
    if named and first is None and second is None:
        return FinalScore(teams, (0, 0), _winner(named, teams))
    if any(row[heading] for heading in _SCORES):
        raise ScorekeeperError(
            f"{_SCORES[first is not None]} has no score. "
            f"Give both scores, or for a forfeit neither, and the {_WINNER}."
        )
    return None


def _by_heading(cells: list[str] | None, names: Sequence[str]) -> dict[str, str]:
    if cells is None:
        raise ScorekeeperError('a quote (") is out of place, or never closed. Take it out.')
    if any(map(str.strip, cells[len(names) :])):
        raise ScorekeeperError(
            "it has more cells than there are headings. Put quotes round a cell with a comma."
        )
    given = {name: cell.strip() for name, cell in zip(names, cells, strict=False) if name}
    return dict.fromkeys(_HEADINGS.values(), "") | given


def parse_results(text: str) -> Results:
    """A bad row is a mistake, and the rest still count."""
    lines, results = _lines(text), Results([], [], [])
    headings = _headings(lines)
    _check_headings(headings)
    names = headings.names
    for line, cells in _rows(lines, headings):
        try:
            row = _by_heading(cells, names)
            if final := any(row.values()) and _final(row):
                results.finals.append(final)
            elif final is None:
                results.unplayed.append(line)
        except ScorekeeperError as error:
            if set(_NEEDED) <= set(_names(cells or ())):  # a new round, with its own headings
                names = _names(cells or ())
            else:
                results.mistakes.append(Mistake(f"line {line}", str(error)))
    return results
