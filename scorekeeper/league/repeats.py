"""Results so alike that they are probably one game, counted twice."""

import re
from collections import defaultdict

from .ranking import FinalScore, team_key

# What a download or a file manager adds to the name of a second copy: "week (1).csv".
_COPY = re.compile(r"copy of |( ?\(\d+\)|[ _-]+copy( \d+)?)(?=\.\w+$)", re.IGNORECASE)


class Repeats:
    def __init__(self) -> None:
        # The lines that repeat something, by their file and the file that had it first.
        self.found: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._files: dict[str, str] = {}
        # Hashes stand in for the results, which would take far more memory in a long season.
        self._seen: dict[int, tuple[str, int]] = {}

    def add_file(self, name: str) -> None:
        if (original := self._files.setdefault(_COPY.sub("", name), name)) != name:
            self.found.setdefault((name, original), [])

    def add(self, final: FinalScore, file: str, line: int = 0, day: str | None = None) -> None:
        """Look for the same teams and scores, or for the other team's report on the same `day`.

        Without scores, a copy is known by its being on the same line of another sheet.
        """
        teams = tuple(map(team_key, final.teams))
        winner = None if final.winner is None else teams[final.winner]
        scores = frozenset(zip(teams, final.scores, strict=True))
        same = hash((scores, winner, 0 if any(final.scores) else line or file))
        earlier = self._seen.get(same)
        self._seen.setdefault(same, (file, line))
        if day is not None:
            earlier = self._seen.pop(hash((teams[::-1], winner, day)), earlier)
            if not earlier:
                self._seen[hash((teams, winner, day))] = file, line
        if earlier:
            lines = self.found[file, earlier[0]]
            if line:
                lines.append(f"{line} (like line {earlier[1]})" if earlier[1] else str(line))
