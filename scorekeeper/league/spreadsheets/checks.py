"""Checks that need a whole sheet in view, since each row looks right by itself."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from ...core.words import count
from ..notices import Notice, Weight, first_few, line_numbers
from ..results import Basis, Result
from .headings import Columns, Labels

_TOO_MANY_FOR_CHANCE = 3  # forfeits that all go to the same side of the sheet
_TOO_MANY_HOME_WINS = 8


def _has_only_a_winner(row: Result) -> bool:
    return row.basis is Basis.NAMED and not any(row.final.scores)


def _have_one_loser(rows: Sequence[Result]) -> bool:
    """Whether one team lost them all, as when a team withdraws."""
    losers = {team for row in rows for team in row.team_keys if team != row.winner_key}
    return len(losers) == 1


def _lists_winners_first(scored: Sequence[Result]) -> bool:
    first_always_wins = all(row.final.winner == 0 for row in scored)
    return first_always_wins and (not scored or len(scored) >= _TOO_MANY_FOR_CHANCE)


def _formula_rows(rows: Sequence[Result], scored: Sequence[Result]) -> list[Result]:
    """The rows whose winner seems to come from a formula such as IF(B2>D2, A2, C2).

    A file keeps only what a formula gave. But a formula leaves no Winner empty, and it gives
    every unplayed game to the same side, which is usually the second, or calls each a draw.
    """
    bare = [row for row in rows if _has_only_a_winner(row)]
    if not bare or any(row.basis is Basis.SCORES for row in scored):
        return []
    at_the_end = [row for row in bare if not scored or row.line > scored[-1].line]
    side, times = Counter(row.final.winner for row in at_the_end or bare).most_common(1)[0]
    alike = [row for row in bare if row.final.winner == side]
    if side is None:
        return alike
    # A forfeit or two may be typed over the formula, but people name both sides about as often.
    is_one_sided = 4 * times >= 3 * len(at_the_end or bare)
    if not is_one_sided or (side == 0 and _lists_winners_first(scored)):
        return []
    has_empty_winners = any(row.basis is Basis.UNPLAYED for row in rows)
    if has_empty_winners or not at_the_end or not scored:
        return alike if times >= _TOO_MANY_FOR_CHANCE and not _have_one_loser(alike) else []
    return alike if times > 1 or side == 1 else []


def without_formula_winners(rows: Sequence[Result]) -> tuple[list[Result], list[Notice]]:
    """In a sheet with scores, settle each row that has only a winner: a forfeit, or unplayed."""
    scored = [row for row in rows if any(row.final.scores)]
    unplayed = _formula_rows(rows, scored)
    lines = {row.line for row in unplayed}
    settled = []
    for row in rows:
        if row.line in lines:
            row = replace(row, basis=Basis.UNPLAYED)
        elif _has_only_a_winner(row):
            row = replace(row, basis=Basis.FORFEIT)
        settled.append(row)
    if not unplayed:
        return settled, []
    warning = (
        f"{rows[0].origin.place}, {line_numbers(sorted(lines))}: not counted, since the winner "
        "seems to come from a formula. For a forfeit, write W and F as the scores."
    )
    # Several at the end are next week's fixtures. Any other could be a real forfeit.
    could_all_be_real = len(unplayed) == 1 or _have_one_loser(unplayed)
    last_played = scored[-1].line if scored else 0
    doubtful = [row.fixture for row in unplayed if could_all_be_real or row.line < last_played]
    if doubtful:
        return settled, [Notice(Weight.LEFT_OUT, f"{first_few(doubtful)} (no scores)", warning)]
    return settled, [Notice(Weight.ASIDE, "", warning)]


def _winner_is_lower(row: Result) -> bool:
    _, scores, winner = row.final
    return winner is not None and scores[winner] < scores[1 - winner]


def with_scores_in_order(rows: list[Result], columns: Columns) -> tuple[list[Result], list[Notice]]:
    """Notice when the winner's score was written first, whichever team won."""
    scored = [row for row in rows if any(row.final.scores)]
    if not scored:
        return rows, []
    origin = rows[0].origin
    left = int(columns.teams[0] > columns.teams[1])
    higher_is_first = all(row.final.scores[left] == max(row.final.scores) for row in scored)
    seems_winner_first = higher_is_first and not columns.scores_name_their_teams
    named = [row for row in scored if row.basis is Basis.NAMED]
    lower = [row for row in named if _winner_is_lower(row)]
    mend = "Write each team's score under its own heading, such as Home score and Away score."
    # A side that is ahead can lose on sets, but not often.
    if len(lower) > 1 and 4 * len(lower) >= len(named):
        where = f"{origin.place}, {line_numbers(row.line for row in lower)}"
        brief = f"the winner has the lower score in {count(len(lower), 'game')}"
        warning = f"{where}: the winner has the lower score"
        if seems_winner_first:
            rows = [
                row.with_scores(*reversed(row.final.scores)) if _winner_is_lower(row) else row
                for row in rows
            ]
            reading = ", so the first score is read as the winner's"
            brief, warning = brief + reading, warning + reading
        return rows, [Notice(Weight.TO_CHECK, brief, f"{warning}. {mend}")]
    is_suspect = seems_winner_first and columns.labels is Labels.GROUNDS and not named
    if is_suspect and len(scored) >= _TOO_MANY_HOME_WINS:
        brief = "the second team has the lower score in every game"
        warning = f"{origin.place}: {brief}. Was the winner's written first? {mend}"
        return rows, [Notice(Weight.TO_CHECK, brief, warning)]
    if left == 1 and len(columns.scores) < 2 and not named:
        # With Away before Home, some people would still write the home team's score first.
        warning = (
            f"{origin.place}: the first score is read as {columns.headings[min(columns.teams)]}'s."
        )
        return rows, [Notice(Weight.ASIDE, "", f"{warning} If it is not, swap the teams' columns.")]
    return rows, []
