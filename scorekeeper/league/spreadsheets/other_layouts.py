"""Sheets that have no headings of results: telling results in another layout from a roster."""

import re
from collections.abc import Sequence

from ...core.words import fold, listing, quote, whole_number
from .cells import split_scores
from .headings import read_heading

Rows = Sequence[Sequence[str]]

_ROUND = re.compile(r"(round|rd|r|week|wk|w|game|g|match)\.? ?#?\d+( (score|points|pts))?")
_HEADINGS_SHOWN = 12
_SIZE_OF_A_SCORE = range(50, 2000)
_EXAMPLE = """Results need a row for each game, with both scores or else a Winner, like this:
  Team A,Score A,Team B,Score B
  Aces,512,Kings,340"""


def _is_a_grid(rows: Rows) -> bool:
    """Whether the names across some row are also the names down the side."""
    for index, row in enumerate(rows[:10]):
        across = {fold(cell) for cell in row if cell and whole_number(cell) is None}
        down = {fold(next(filter(None, below), "")) for below in rows[index + 1 :]}
        if len(across & down) >= max(2, len(across) - 2) and not any(map(whole_number, row)):
            return True
    return False


def _has_a_column_a_round(rows: Rows) -> bool:
    return any(sum(bool(_ROUND.fullmatch(fold(cell))) for cell in row) > 1 for row in rows[:10])


def _could_be_a_game(row: Sequence[str]) -> bool:
    numbers = [whole_number(cell) for cell in row]
    scores = sum(abs(number) in _SIZE_OF_A_SCORE for number in numbers if number)
    names = [cell for cell in row if any(map(str.isalpha, cell))]
    return len(names) > 1 and (scores > 1 or any(map(split_scores, row)))


def may_hold_results(rows: Rows, headings: Sequence[str]) -> bool:
    """Whether a sheet that cannot be read seems to have games, as a roster or standings do not."""
    if _is_a_grid(rows) or _has_a_column_a_round(rows):
        return True
    nouns = [heading.noun for heading in map(read_heading, headings) if heading]
    if nouns.count("team") > 1 and nouns.count("score") > 1:
        return True
    return 2 * sum(map(_could_be_a_game, rows)) >= len(rows) > 0


def refusal(rows: Rows, headings: Sequence[str]) -> str:
    """Why a sheet cannot be read, and what to write instead."""
    if not rows:
        fault = "it is empty"
    elif _is_a_grid(rows):
        fault = "this is a grid of teams, which does not say whose score is whose"
    elif _has_a_column_a_round(rows):
        fault = "this has a column for each round, which does not say who played whom"
    else:
        found = listing([quote(cell) for cell in headings if cell][:_HEADINGS_SHOWN])
        fault = f"cannot tell who won from the headings {found}"
    return f"{fault}. {_EXAMPLE}"
