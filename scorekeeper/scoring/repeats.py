"""Results so alike that they are probably one game, counted twice."""

from .league import FinalScore, team_key


class Repeats:
    def __init__(self) -> None:
        # Hashes stand in for the results, which would take far more memory in a long season.
        self._seen: dict[int, tuple[str, int]] = {}

    def earlier(
        self, final: FinalScore, source: str, line: int = 0, day: str | None = None
    ) -> tuple[str, int] | None:
        """Note a result, and give the source and line of an earlier one that it seems to repeat.

        That is one with the same teams and scores, or one that the other team reported on the same
        day. Without scores, a copy is known by its being on the same line of another sheet.
        """
        teams = tuple(map(team_key, final.teams))
        winner = None if final.winner is None else teams[final.winner]
        scores = frozenset(zip(teams, final.scores, strict=True))
        same = hash((scores, winner, 0 if any(final.scores) else line))
        found = self._seen.get(same)
        self._seen.setdefault(same, (source, line))
        if day is not None:
            found = self._seen.pop(hash((teams[::-1], winner, day)), found)
            if not found:
                self._seen[hash((teams, winner, day))] = source, line
        return found
