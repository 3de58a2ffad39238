"""The game in one row of a sheet: its teams, its scores, and who won."""

import sys
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ...core import limits
from ...core.errors import ScorekeeperError
from ...core.words import listing, quote
from ..ranking import FinalScore, team_key
from ..results import Basis
from .cells import (
    BLANK,
    DRAWN,
    LOST,
    WALKOVER,
    WON,
    is_formula_error,
    plain,
    read_score,
    split_scores,
)
from .headings import Columns, Labels, read_heading


@lru_cache(maxsize=4096)
def _team_name(cell: str) -> str:
    name = " ".join(cell.split())
    if plain(name) in ("", "-"):
        raise ScorekeeperError("is empty. Name both teams, or write Bye.")
    if len(name) > limits.NAME_LENGTH:
        raise ScorekeeperError(f"is over {limits.NAME_LENGTH} characters. Shorten it.")
    return sys.intern(name)  # one copy, however many games the team has played


def _marked_winners(marks: Sequence[str]) -> set[int | None]:
    """The sides that won, going by any W, L or F in the place of their scores."""
    winners: set[int | None] = set()
    for side, mark in enumerate(map(plain, marks)):
        if mark in WON:
            winners.add(side)
        elif mark in LOST:
            winners.add(1 - side)
    return winners


class Row(NamedTuple):
    cells: list[str]
    columns: Columns

    def _fault(self, column: int, fault: object) -> ScorekeeperError:
        return ScorekeeperError(f"{self.columns.headings[column]} {fault}")

    def _check_formulas(self) -> None:
        for column in (*self.columns.teams, *self.columns.scores):
            if is_formula_error(cell := self.cells[column]):
                raise self._fault(column, f"is {cell}, so a formula is broken. Mend it.")

    def teams(self) -> tuple[str, ...]:
        names = []
        for column in self.columns.teams:
            try:
                names.append(_team_name(self.cells[column]))
            except ScorekeeperError as fault:
                raise self._fault(column, fault) from None
        return tuple(names)

    def _score(self, column: int, text: str) -> int | None:
        try:
            return read_score(text)
        except ScorekeeperError as fault:
            raise self._fault(column, fault) from None

    def _score_cells(self) -> tuple[str, list[int], list[str]]:
        """Any W or L before the scores, then the column and the text of each side's score."""
        columns = self.columns
        if len(columns.scores) == 2:
            return "", columns.scores, [self.cells[column] for column in columns.scores]
        column = columns.scores[0] if columns.scores else columns.winner
        assert column is not None
        cell = self.cells[column]
        if parts := split_scores(cell):
            verdict, *halves = parts
            if columns.teams[0] > columns.teams[1]:  # the scores go from left to right
                halves.reverse()
            return verdict, [column, column], halves
        if not columns.scores or plain(cell) in BLANK:
            return "", [], []
        if plain(cell) in ("forfeit", WALKOVER):
            return "", [column, column], [WALKOVER, ""]
        raise self._fault(
            column, f"is {quote(cell)}. Write both scores, like 512-340 or 505 to -40."
        )

    def _named_winners(self, teams: tuple[str, ...], verdict: str) -> set[int | None]:
        """The side that the row names as the winner, or None for a draw. Empty if it names none."""
        column, labels = self.columns.winner, self.columns.labels
        if verdict and labels is Labels.REPORTER:
            return {int(verdict in LOST)}
        if column is None:
            return set()
        given = self.cells[column]
        keys = [team_key(team) for team in teams]
        if team_key(given) in keys:
            return {keys.index(team_key(given))}
        if plain(given) in BLANK or is_formula_error(given):
            return set()
        if plain(given) in DRAWN:
            return {None}
        if not self.columns.scores and split_scores(given):
            return set()
        label = read_heading(given)
        if label and label.labels is labels and labels is not Labels.NONE:
            return {label.side}
        if labels is Labels.REPORTER and plain(given) in (*WON, *LOST):
            return {int(plain(given) in LOST)}
        choices = listing([*map(quote, teams), "draw"], "or")
        raise self._fault(column, f"is {quote(given)}. Write {choices}.")

    def game(self) -> tuple[FinalScore, Basis]:
        self._check_formulas()
        teams = self.teams()
        verdict, columns, texts = self._score_cells()
        given = list(map(self._score, columns, texts))
        scores = tuple(score for score in given if score is not None)
        if team_key(teams[0]) == team_key(teams[1]):
            if not scores and plain(teams[0]) in BLANK:  # a final between TBD and TBD
                return FinalScore(teams, (0, 0), None), Basis.UNPLAYED
            raise ScorekeeperError(f"{quote(teams[0])} is on both sides. Correct one.")
        marked: set[int | None] = set()
        if len(scores) < 2:
            marked = _marked_winners(texts)
            if scores and not marked:
                blank = columns[given.index(None)]
                raise self._fault(
                    blank, "has no score. Give both scores, or W and F for a forfeit."
                )
            scores = (0, 0)
        is_walkover = WALKOVER in map(plain, texts)
        winners = self._named_winners(teams, verdict) or marked
        if len(winners) > 1:
            raise ScorekeeperError("it does not give one winner. Mark one W, and the other F or L.")
        if winners:
            basis = Basis.FORFEIT if marked or is_walkover else Basis.NAMED
            return FinalScore(teams, scores, next(iter(winners))), basis
        if is_walkover:
            raise ScorekeeperError("it does not say who won. Write W and F, or name the Winner.")
        if scores[0] != scores[1]:
            return FinalScore(teams, scores, int(scores[1] > scores[0])), Basis.SCORES
        return FinalScore(teams, scores, None), Basis.SCORES if any(scores) else Basis.UNPLAYED
