"""Deciding what counts for each game, from all the accounts of it."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..core.words import count, quote
from .matching import Accounts, are_from_both_teams, group_by_game
from .misnamed import with_names_mended
from .notices import Notice, Weight, line_numbers
from .results import Basis, Origin, Result

# A score is unbelievable if it is over both of these. An extra digit makes it ten times too large.
_TIMES_THE_USUAL, _ALWAYS_BELIEVABLE = 4, 1500


class Settled(NamedTuple):
    counted: list[Result]  # one for each game
    undecided: list[Result]  # the games that are left out until their accounts are mended
    notices: list[Notice]


def _size(result: Result) -> int:
    return max(map(abs, result.final.scores))


def _side_by_side(accounts: Accounts) -> str:
    return "; ".join(f"{each.place} has {each.in_words}" for each in accounts[:4])


class _Settling:
    def __init__(self, results: Sequence[Result]) -> None:
        sizes = sorted(size for size in map(_size, results) if size)
        self.usual = sizes[(len(sizes) - 1) // 2] if sizes else 0  # the median winning score
        self.believable = max(_TIMES_THE_USUAL * self.usual, _ALWAYS_BELIEVABLE)
        self.settled = Settled([], [], [])
        self.second_reports = 0
        # The lines that repeat a result, by their sheet and the sheet or file that had it first.
        self.repeats: dict[tuple[Origin, Origin], list[str]] = defaultdict(list)

    def _tell(self, weight: Weight, brief: str, warning: str = "") -> None:
        self.settled.notices.append(Notice(weight, brief, warning))

    def _is_believable(self, result: Result) -> bool:
        return result.sheet is not None or _size(result) <= self.believable

    def add(self, accounts: Accounts) -> None:
        if void := next((each for each in accounts if each.void), None):
            was_played = any(each.basis is not Basis.UNPLAYED for each in accounts)
            warning = (
                f"{void.place}: {void.fixture} is not counted: it is marked {quote(void.void)}."
            )
            if was_played:
                self._tell(Weight.LEFT_OUT, f"{void.fixture} (void)", warning)
            else:
                self._tell(Weight.ASIDE, f"{void.fixture} was cancelled", warning)
            return
        result = accounts[0] if len(accounts) == 1 else self._agreed(accounts)
        if result and not self._is_believable(result):
            result = self._without_points(result)
        if result:
            self.settled.counted.append(result)
        else:
            self.settled.undecided.append(accounts[0])

    def _agreed(self, accounts: Accounts) -> Result | None:
        """The account to go by: a game file's if there is one, or else the first with scores."""
        trusted = list(filter(self._is_believable, accounts)) or accounts
        best = min(trusted, key=lambda each: (each.sheet is None, not any(each.final.scores)))
        if len({each.winner_key for each in trusted}) > 1:
            self._tell(
                Weight.LEFT_OUT,
                f"{best.fixture} (the reports differ on who won)",
                f"{best.fixture} is not counted, since its reports differ on who won: "
                f"{_side_by_side(accounts)}. Correct one, or number them in a Game column.",
            )
            return None
        others = [each for each in accounts if each is not best]
        scored = (each for each in others if any(each.final.scores))
        if differing := [each for each in scored if each.scores_by_team != best.scores_by_team]:
            self._tell(
                Weight.TO_CHECK,
                f"the reports of {best.fixture} differ, and it counts as {best.in_words}",
                f"{_side_by_side([best, *differing])}. They count once, as the first of these. "
                "If they are two games, number them in a Game column.",
            )
        else:
            for other in others:
                self._note_repeat(best, other)
        # A game file does not know its pool or its round, but its row may.
        for other in others:
            pool, knockout = best.occasion.pool, best.occasion.knockout
            if (other.occasion.pool and not pool) or (other.occasion.knockout and not knockout):
                best = replace(best, occasion=other.occasion)
        return best

    def _note_repeat(self, kept: Result, repeat: Result) -> None:
        is_misdated = kept.occasion.differs_from(repeat.occasion, days_allowed=1)
        if are_from_both_teams(kept, repeat) and not is_misdated:
            self.second_reports += 1  # that is how such a form is meant to be used
            return
        like = f" (like line {kept.line})" if kept.line else ""
        self.repeats[repeat.origin, kept.origin].append(f"{repeat.line}{like}")

    def _without_points(self, result: Result) -> Result | None:
        """A game with an unbelievable score. Its win counts if no likely correction changes it."""
        scores = result.final.scores
        shortened = [int(each / 10) if abs(each) > self.believable else each for each in scores]
        leads = (scores[0] - scores[1]) * (shortened[0] - shortened[1])
        is_clear = leads > 0 and abs(shortened[0] - shortened[1]) > 10
        doubt = f"{max(scores, key=abs)} cannot be right among scores near {self.usual}"
        if is_clear or (result.basis is Basis.NAMED and leads < 0 and _names_lower(result)):
            warning = f"{result.place}: {doubt}. The win counts, but not the points. Correct it."
            self._tell(Weight.LEFT_OUT, f"the points of {result.in_words}", warning)
            return result.with_scores(0, 0)
        warning = f"{result.place}: {doubt}, so the game is not counted. Correct it."
        self._tell(Weight.LEFT_OUT, f"{result.in_words} (a score cannot be right)", warning)
        return None

    def tell_of_repeats(self) -> None:
        if self.second_reports:
            self._tell(Weight.ASIDE, f"{count(self.second_reports, 'game')} came from both teams")
        if repeats := sum(map(len, self.repeats.values())):
            self._tell(Weight.ASIDE, f"{count(repeats, 'repeated result')} counted once")
        for (copy, original), lines in self.repeats.items():
            where = copy.place if lines == ["0"] else f"{copy.place}, {line_numbers(lines)}"
            what = "given twice" if copy is original else f"also in {original.place}"
            mend = "If they are two games, number them in a Game column."
            self._tell(Weight.ASIDE, "", f"{where}: {what}, and counted once. {mend}")


def _names_lower(result: Result) -> bool:
    """Whether the Winner overrules the scores, and so was typed and not worked out from them."""
    _, scores, winner = result.final
    return winner is not None and scores[winner] == min(scores)


def _coincidences(counted: Sequence[Result]) -> Iterator[Notice]:
    """Games that count twice because their sheet says so, though their scores are the same."""
    seen: dict[Hashable, Result] = {}
    for result in counted:
        if result.sheet or not result.has_telling_scores:
            continue
        earlier = seen.setdefault(result.scores_by_team, result)
        if earlier is not result:
            yield Notice(
                Weight.TO_CHECK,
                f"two games ended {result.in_words}",
                f"{result.place} has the same teams and scores as {earlier.place}, on another "
                "occasion. Both count. If they are one game, delete one.",
            )


def settle(results: Sequence[Result]) -> Settled:
    """Count each game once, and leave out those that are void or not certain."""
    results, misnamed = with_names_mended(results)
    settling = _Settling(results)
    settling.settled.notices.extend(misnamed)
    for accounts in group_by_game(results):
        settling.add(accounts)
    settling.tell_of_repeats()
    settling.settled.notices.extend(_coincidences(settling.settled.counted))
    return settling.settled
