"""A game that both teams reported, where one report has a team's name wrong.

Left alone, the two reports would be two games, and the other team would be given both.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from .notices import Notice, Weight
from .results import Result


def _renamed(result: Result, side: int, name: str) -> Result:
    teams = list(result.final.teams)
    teams[side] = name
    return replace(result, final=result.final._replace(teams=tuple(teams)))


def with_names_mended(results: Sequence[Result]) -> tuple[list[Result], list[Notice]]:
    reports = [each for each in results if each.is_own_report and each.has_telling_scores]
    times_told = Counter(each.scores_by_team for each in reports)
    lone = [each for each in reports if times_told[each.scores_by_team] == 1]
    by_sender = {(each.team_keys[0], each.final.scores): each for each in lone}
    times_named = Counter(team for each in reports for team in each.team_keys)
    mended: dict[Result, Result] = {}
    notices = []
    for ours in lone:
        # The team that we name as our opponent has sent the same scores, but does not name us.
        theirs = by_sender.get((ours.team_keys[1], ours.final.scores[::-1]))
        if theirs is None or ours in mended or theirs in mended:
            continue
        if ours.occasion.differs_from(theirs.occasion, days_allowed=1):
            continue
        if ours.occasion.was_sent_apart_from(theirs.occasion):
            continue
        # A team knows its own name, unless it has never used this one before.
        is_our_slip = times_named[ours.team_keys[0]] == 1 < times_named[theirs.team_keys[1]]
        if is_our_slip:
            wrong, side, name = ours, 0, theirs.final.teams[1]
        else:
            wrong, side, name = theirs, 1, ours.final.teams[0]
        mended[wrong] = _renamed(wrong, side, name)
        other = theirs if is_our_slip else ours
        brief = f"one report of {other.in_words} has {wrong.final.teams[side]} for {name}"
        warning = f"{wrong.place}: {brief}. It counts once, as on line {other.line}."
        notices.append(Notice(Weight.TO_CHECK, brief, warning))
    return [mended.get(each, each) for each in results], notices
