"""Rows that have no result: next week's fixtures, and results that never came in."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from .notices import Notice, Weight, first_few, line_numbers
from .occasions import Occasion
from .results import Origin, Result


def still_to_come(fixtures: Sequence[Result], results: Sequence[Result]) -> list[Result]:
    """The fixtures, less those whose results came in on another sheet or as a game file."""
    elsewhere: dict[frozenset[str], list[Result]] = defaultdict(list)
    for result in results if fixtures else ():
        elsewhere[frozenset(result.team_keys)].append(result)

    def has_come_in(fixture: Result) -> bool:
        return any(
            result.origin is not fixture.origin
            and result.occasion.can_be_compared_with(fixture.occasion)
            and not result.occasion.differs_from(fixture.occasion)
            for result in elsewhere[frozenset(fixture.team_keys)]
        )

    return [fixture for fixture in fixtures if not has_come_in(fixture)]


def missing_results(to_come: Sequence[Result], results: Sequence[Result]) -> Iterator[Notice]:
    """Name the games that have no result, although their sheet has results from a later week."""
    if not to_come:
        return
    latest: dict[Origin, Occasion] = {}
    for result in results:
        occasion = result.occasion
        is_dated = occasion.played or occasion.numbers
        if is_dated and latest.setdefault(result.origin, occasion).is_before(occasion):
            latest[result.origin] = occasion
    for origin, occasion in latest.items():
        missing = [
            row for row in to_come if row.origin is origin and row.occasion.is_before(occasion)
        ]
        if missing:
            fixtures = first_few([row.fixture for row in missing], 3)
            where = f"{origin.place}, {line_numbers(row.line for row in missing)}"
            warning = f"{where}: no result yet, so not counted."
            yield Notice(Weight.LEFT_OUT, f"{fixtures} (no result)", warning)
