"""Telling which results are accounts of one game, when two teams may also really play twice.

Only results with the same teams are compared. The rules are tried from the surest to the least
sure, so that a result joins its exact twin before any looser rule can claim it.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from datetime import date
from itertools import combinations
from operator import attrgetter

from .copies import HANDS_THAT_TELL, original_name
from .results import Basis, Origin, Result

Accounts = list[Result]  # of one game
Rule = Callable[[Accounts, Accounts], bool]

_LOOK_BACK = 12  # games between the same teams, so that a long rivalry does not take quadratic time
_SLIP = 10  # points by which one person's two copies of a score may differ
_MISCOUNT = 20  # and by which two people's sums may differ, on both scores
_BAG_PENALTY = 100  # or on one of them
_ROWS_THAT_TELL = 3  # two sheets that open with this many rows alike are one sheet


def _scores(result: Result) -> list[int]:
    return [score for _, score in result.scores_by_team]


def _gaps(first: Sequence[int], second: Sequence[int]) -> list[int]:
    """How far apart each team's two scores are, from the smallest gap to the largest."""
    return sorted(abs(ours - theirs) for ours, theirs in zip(first, second, strict=True))


def _witnesses(game: Accounts) -> set[tuple[Origin, str]]:
    """Who gave the accounts. Each sheet is one witness, but on a form each team is one."""
    return {(each.origin, each.team_keys[0] if each.is_own_report else "") for each in game}


def are_from_both_teams(first: Result, second: Result) -> bool:
    both_own = first.is_own_report and second.is_own_report
    return both_own and first.team_keys[0] != second.team_keys[0]


def _differ_outright(first: Result, second: Result) -> bool:
    # Two people may put a late game on either side of midnight. One person would not.
    one_hand = first.origin is second.origin and first.team_keys == second.team_keys
    return first.occasion.differs_from(second.occasion, days_allowed=0 if one_hand else 1)


def _are_apart(first: Result, second: Result) -> bool:
    if first.origin is second.origin and first.occasion.knockout != second.occasion.knockout:
        return True
    return _differ_outright(first, second) or first.occasion.was_sent_apart_from(second.occasion)


def _are_dated(first: Result, second: Result) -> bool:
    """For results that are not apart: whether that is known, and not merely unsaid."""
    return first.occasion.can_be_compared_with(second.occasion)


def _are_neighbours(first: Result, second: Result) -> bool:
    return first.origin is second.origin and abs(first.line - second.line) == 1


def _has_an_extra_digit(first: Sequence[int], second: Sequence[int]) -> bool:
    """Whether some score is in one account as 512, and in the other as 5120."""
    sizes = (sorted((abs(ours), abs(theirs))) for ours, theirs in zip(first, second, strict=True))
    return any(larger >= 1000 and larger > 4 * smaller for smaller, larger in sizes)


def _overlapping(by_origin: dict[Origin, list[Result]]) -> set[frozenset[Origin]]:
    """The pairs of sheets that evidently cover some of the same games."""
    holders: dict[Hashable, set[Origin]] = defaultdict(set)
    for origin, results in by_origin.items():
        opening = tuple(
            (each.scores_by_team, each.winner_key) for each in results[:_ROWS_THAT_TELL]
        )
        if len(opening) == _ROWS_THAT_TELL:
            holders[opening].add(origin)
        holders[origin.path.parent, original_name(origin), opening[0], origin.tab].add(origin)
        for result in results:
            if result.has_telling_scores:
                holders[result.scores_by_team].add(origin)
    groups = {frozenset(origins) for origins in holders.values() if len(origins) > 1}
    return {frozenset(pair) for origins in groups for pair in combinations(origins, 2)}


def _both_teams_report(results: Sequence[Result]) -> bool:
    """Whether a sheet is a form on which a game usually has a report from each team."""
    own = [each for each in results if each.is_own_report]
    told = Counter((each.team_keys, each.scores_by_team, each.winner_key) for each in own)
    mirrored = sum(
        min(times, told[teams[::-1], scores, winner])
        for (teams, scores, winner), times in told.items()
    )
    # Without scores, about half of all return games would mirror the first by chance.
    share = 0.5 if any(each.has_telling_scores for each in own) else 0.75
    return bool(own) and mirrored >= share * len(own)


class _Rules:
    def __init__(self, results: Iterable[Result]) -> None:
        by_origin: dict[Origin, list[Result]] = defaultdict(list)
        for result in results:
            if not result.sheet:
                by_origin[result.origin].append(result)
        self._overlapping = _overlapping(by_origin) if len(by_origin) > 1 else set()
        self._two_reports = {each for each, rows in by_origin.items() if _both_teams_report(rows)}

    def _overlap(self, first: Result, second: Result) -> bool:
        return frozenset((first.origin, second.origin)) in self._overlapping

    def same_scores(self, earlier: Accounts, later: Accounts) -> bool:
        """The same scores, such as two games hardly ever have."""
        first, second = earlier[0], later[0]
        if first.sheet and second.sheet:
            hands = len(first.sheet.hands)
            if hands < HANDS_THAT_TELL or hands != len(second.sheet.hands):
                return False
        return first.has_telling_scores and not _differ_outright(first, second)

    def same_scores_misdated(self, earlier: Accounts, later: Accounts) -> bool:
        """Both teams give the same scores, and one has the wrong week."""
        first, second = earlier[0], later[0]
        if not (first.has_telling_scores and are_from_both_teams(first, second)):
            return False
        return _witnesses(earlier).isdisjoint(_witnesses(later))

    def copied_row(self, earlier: Accounts, later: Accounts) -> bool:
        """A row that two sheets both have, though its scores alone would not tell."""
        first, second = earlier[0], later[0]
        if first.sheet or second.sheet or any(each.origin is second.origin for each in earlier):
            return False
        return self._overlap(first, second) or _are_dated(first, second)

    def same_winner(self, earlier: Accounts, later: Accounts) -> bool:
        """Accounts that agree, of which one at least has no telling scores."""
        first, second = earlier[0], later[0]
        if first.winner_key != second.winner_key:
            return False
        if (first.void or second.void) and not are_from_both_teams(first, second):
            return False  # the other is probably its replay
        if first.has_telling_scores and second.has_telling_scores:
            return False
        if first.origin is second.origin and not are_from_both_teams(first, second):
            return self._is_entered_twice(first, second)
        both_scored = any(first.final.scores) and any(second.final.scores)
        if (both_scored and _scores(first) != _scores(second)) or _are_apart(first, second):
            return False
        if not _witnesses(earlier).isdisjoint(_witnesses(later)):
            return False
        if first.sheet or second.sheet:
            row = second if first.sheet else first
            # A forfeit was not played, so it is a game file's only if its date says so.
            return not row.sheet and (row.basis is not Basis.FORFEIT or _are_dated(first, second))
        if are_from_both_teams(first, second):
            is_usual = first.origin in self._two_reports
            return is_usual or _are_dated(first, second) or _are_neighbours(first, second)
        is_elsewhere = first.origin is not second.origin
        return is_elsewhere and (_are_dated(first, second) or self._overlap(first, second))

    def _is_entered_twice(self, first: Result, second: Result) -> bool:
        """Where only winners are kept, two rows alike are two wins, unless they share a number."""
        if first.final.scores != second.final.scores:
            return False
        if first.basis is second.basis is Basis.FORFEIT:
            is_near = _are_dated(first, second) or _are_neighbours(first, second)
            return is_near and not _are_apart(first, second)
        return first.occasion == second.occasion and "game" in dict(first.occasion.numbers)

    def close_scores(self, earlier: Accounts, later: Accounts) -> bool:
        """Scores that differ by a slip, or that are given to the wrong teams."""
        first, second = earlier[0], later[0]
        ours, theirs = _scores(first), _scores(second)
        gaps = min(_gaps(ours, theirs), _gaps(ours, theirs[::-1]), key=sum)
        if gaps[0] > _MISCOUNT or (first.sheet and second.sheet):
            return False
        if not (first.has_telling_scores and second.has_telling_scores) or _are_apart(
            first, second
        ):
            return False
        is_dated = _are_dated(first, second)
        is_slip = gaps[0] == 0 and gaps[-1] <= _SLIP
        if not _witnesses(earlier).isdisjoint(_witnesses(later)):
            both_confirmed = len(_witnesses(earlier)) > 1 and len(_witnesses(later)) > 1
            return is_slip and not both_confirmed and (is_dated or _are_neighbours(first, second))
        has_a_game_file = bool(first.sheet or second.sheet)
        is_expected = are_from_both_teams(first, second) or self._overlap(first, second)
        if not (is_dated or is_expected or has_a_game_file):
            return False
        if first.void or second.void:  # its replay has the same teams, and often the same week
            return is_slip
        if gaps[-1] <= _MISCOUNT:
            return True
        is_one_error = gaps[-1] <= _BAG_PENALTY or _has_an_extra_digit(ours, theirs)
        return gaps[0] == 0 and is_one_error

    def same_fixture(self, earlier: Accounts, later: Accounts) -> bool:
        """Two accounts that are left over on one occasion, where each game should have two."""
        if len(earlier) > 1 or len(later) > 1:
            return False
        first, second = earlier[0], later[0]
        if first.origin is second.origin and not first.is_own_report:
            return False
        if first.void or second.void or _are_apart(first, second):
            return False
        lacks_scores = not (first.has_telling_scores and second.has_telling_scores)
        if are_from_both_teams(first, second):
            if first.origin in self._two_reports:
                return _are_dated(first, second) or abs(first.line - second.line) <= _LOOK_BACK
            return lacks_scores and _are_dated(first, second)
        one_game_file = bool(first.sheet) != bool(second.sheet)
        return one_game_file and lacks_scores and _are_dated(first, second)


def _distance(earlier: Accounts, later: Accounts) -> int:
    return sum(_gaps(_scores(earlier[0]), _scores(later[0])))


def _join(
    games: list[Accounts],
    rule: Rule,
    key: Callable[[Result], Hashable] | None = None,
    look_back: int = _LOOK_BACK,
) -> list[Accounts]:
    """Join each game to the nearest earlier one that has the same key and fits the rule."""
    if len(games) < 2:
        return games
    kept: list[Accounts] = []
    by_key: dict[Hashable, list[Accounts]] = defaultdict(list)
    for game in games:
        candidates = by_key[key(game[0]) if key else None]
        fitting = [each for each in reversed(candidates[-look_back:]) if rule(each, game)]
        if fitting:
            min(fitting, key=lambda each: _distance(each, game)).extend(game)
        else:
            candidates.append(game)
            kept.append(game)
    return kept


def _join_copied_rows(games: list[Accounts], rules: _Rules) -> list[Accounts]:
    """The third row of its kind in one sheet can only be a copy of the third in another."""
    seen = Counter[Hashable]()

    def nth_of_its_kind(result: Result) -> Hashable:
        kind = result.scores_by_team, result.winner_key, result.occasion
        seen[result.origin, kind] += 1
        return kind, seen[result.origin, kind]

    return _join(games, rules.copied_row, nth_of_its_kind)


def _day(game: Accounts) -> date:
    day = game[0].occasion.played or game[0].occasion.sent
    return day.month_first if day else date.min


def _games_between(results: list[Result], rules: _Rules) -> list[Accounts]:
    games = [[result] for result in results]
    has_other_sources = len({result.origin for result in results}) > 1
    has_two_witnesses = has_other_sources or results[0].is_own_report
    if has_other_sources:
        games = sorted(_join_copied_rows(games, rules), key=_day)
    telling = [result.scores_by_team for result in results if result.has_telling_scores]
    if len(set(telling)) < len(telling):
        games = _join(games, rules.same_scores, attrgetter("scores_by_team"))
        games = _join(games, rules.same_scores_misdated, attrgetter("scores_by_team"))
    # A sheet that one person keeps, with no dates, can only repeat the row just above.
    is_dated = any(result.occasion.says_when for result in results)
    look_back = _LOOK_BACK if has_two_witnesses or is_dated else 1
    if len(telling) < len(results):
        games = _join(games, rules.same_winner, look_back=look_back)
    if len(telling) > 1:
        games = _join(games, rules.close_scores, look_back=look_back)
    if has_two_witnesses:
        games = _join(games, rules.same_fixture)
    return games


def group_by_game(results: Sequence[Result]) -> list[Accounts]:
    """The accounts of each game, with the games in the order in which they were first given."""
    rules = _Rules(results)
    by_teams: dict[tuple[str, ...], list[Result]] = defaultdict(list)
    for result in results:
        by_teams[tuple(sorted(result.team_keys))].append(result)
    games: list[Accounts] = []
    for meetings in by_teams.values():
        games += [meetings] if len(meetings) == 1 else _games_between(meetings, rules)
    position = {result: index for index, result in enumerate(results)}
    for game in games:
        game.sort(key=position.__getitem__)
    return sorted(games, key=lambda game: position[game[0]])
