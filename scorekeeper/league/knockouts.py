"""Knockout games, which are listed beneath the tables and not added in, and their champion."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from .occasions import Round, knockout_round
from .results import Origin, Result


def _round(result: Result) -> Round:
    return knockout_round(result.occasion.knockout) or Round.UNNAMED


def _is_misnamed(games: Sequence[Result]) -> bool:
    """Whether games under "Final" or "Championship" are too many to be a knockout.

    A tab called Final may hold the final version of a whole season.
    """
    meetings = {frozenset(game.team_keys) for game in games}
    teams = {team for meeting in meetings for team in meeting}
    return _round(games[0]) is Round.FINAL and len(meetings) > len(teams)


def split_knockouts(results: Sequence[Result]) -> tuple[list[Result], list[Result]]:
    """The games for the tables, and the knockout games, round by round."""
    named: dict[tuple[Origin, str], list[Result]] = defaultdict(list)
    for result in results:
        if result.occasion.knockout:
            named[result.origin, result.occasion.knockout].append(result)
    # A name that every game has sets none of them apart.
    rounds = {
        key for key, games in named.items() if not _is_misnamed(games) and len(games) < len(results)
    }
    regular, knockouts = [], []
    for result in results:
        if (result.origin, result.occasion.knockout) in rounds:
            knockouts.append(result)
        else:
            regular.append(result)
    return regular, sorted(knockouts, key=_round)


def _series_winner(games: Sequence[Result]) -> str | None:
    """The team that won most of the games between two teams."""
    wins = Counter(game.winner_key for game in games if game.winner_key).most_common()
    if not wins or (len(wins) > 1 and wins[0][1] == wins[1][1]):
        return None
    last_win = next(game for game in reversed(games) if game.winner_key == wins[0][0])
    return last_win.final.teams[last_win.team_keys.index(wins[0][0])]


def _last_unbeaten(games: Sequence[Result]) -> str | None:
    """The champion of a bracket whose rounds have no names: the only team that never lost."""
    teams = {team for game in games for team in game.team_keys}
    beaten = {team for game in games for team in game.team_keys if team != game.winner_key}
    wins = [game for game in games if game.winner_key in teams - beaten]
    is_whole_final = len(teams) == 2 and "final" in games[0].occasion.knockout.lower()
    if is_whole_final:
        return _series_winner(games)
    if len(teams - beaten) == 1 and len(wins) > 1 and wins[-1] is games[-1]:
        return _series_winner(wins)
    return None


def champions(knockouts: Sequence[Result], undecided: Sequence[Result]) -> list[str]:
    """The winner of each final. `undecided` has the games that are to come, or are left out."""
    waiting = [game for game in undecided if game.occasion.knockout]
    finals: dict[frozenset[str], list[Result]] = defaultdict(list)
    for game in knockouts:
        if _round(game) is Round.FINAL:
            finals[frozenset(game.team_keys)].append(game)
    winners = []
    for teams, games in finals.items():
        to_play = sum(frozenset(game.team_keys) == teams for game in waiting)
        wins = Counter(game.winner_key for game in games)
        lead = abs(wins[min(teams)] - wins[max(teams)])
        if lead > to_play:
            winners.append(_series_winner(games))
    unnamed = [game for game in knockouts if _round(game) is Round.UNNAMED]
    if unnamed and not finals and not waiting:
        earlier = [game for game in knockouts if Round.UNNAMED < _round(game) < Round.CONSOLATION]
        winners.append(_last_unbeaten(earlier + unnamed))
    return [winner for winner in winners if winner]
