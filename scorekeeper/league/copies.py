"""Whole files that are copies of others: downloaded twice, exported, or kept as a backup."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence

from ..core.words import count, fold
from ..scoring.sheet import Sheet
from .notices import Notice, Weight, first_few, line_numbers
from .results import Origin, Result, SheetOfResults
from .spreadsheets import WORKBOOKS

# What a download or a file manager adds to the name of a second copy, as in "week (1).csv".
_COPY = re.compile(r"^copy of |( ?\(\d+\)|[ _-]+copy( \d+)?)+$")
_REMATCH = re.compile(r"-\d+$")
HANDS_THAT_TELL = 3  # two games may begin with the same hand by chance, but not with this many


def original_name(origin: Origin) -> str:
    """What a file's name shares with those of its copies and exports."""
    return _COPY.sub("", fold(origin.path.stem))


def _newest_first(origin: Origin) -> tuple[float, bool, int]:
    is_export = origin.path.suffix.lower() not in WORKBOOKS
    return -origin.saved, is_export, len(origin.name)


def _content(result: Result) -> Hashable:
    return result.scores_by_team, result.winner_key, result.void, result.occasion.numbers


def _traces(results: Sequence[Result]) -> set[Hashable]:
    """Each score with its fixture. A row whose score was corrected keeps one of its two."""
    traces: set[Hashable] = set()
    for result in results:
        fixture = frozenset(result.team_keys), result.occasion.numbers
        traces.update((fixture, score or result.winner_key) for score in result.final.scores)
    return traces


def _is_replaced_by(older: Sequence[Result], newer: Sequence[Result]) -> bool:
    traces = _traces(older)
    if not traces or 2 * len(traces & _traces(newer)) < len(traces):
        return False
    # Copying a file changes its time. One that has only grown is the later, whatever its time.
    has_grown = len(older) > len(newer) and all(map(_same_content, older, newer))
    return not has_grown


def _same_content(first: Result, second: Result) -> bool:
    return _content(first) == _content(second)


def _replaced(origin: Origin, older: Sequence[Result], newer: Sequence[Result]) -> Notice:
    kept = set(map(_content, newer))
    lost = [result for result in older if _content(result) not in kept]
    warning = f"{origin.place} is not counted: it is a copy of {newer[0].origin.path.name}"
    if not lost:
        return Notice(Weight.ASIDE, f"{origin.name} is a copy", f"{warning}.")
    lines = line_numbers(each.line for each in lost)
    return Notice(
        Weight.LEFT_OUT,
        f"the older {origin.name}, which differs in {count(len(lost), 'game')}",
        f"{warning}, which is newer. They differ at its {lines}.",
    )


def latest_spreadsheets(
    sheets: Mapping[Origin, SheetOfResults],
) -> tuple[dict[Origin, SheetOfResults], list[Notice]]:
    """Drop each sheet that a newer file of the same name has mostly repeated."""
    kept = dict(sheets)
    notices = []
    # By their original name, and then by file: the results of the files that are kept.
    namesakes: dict[str, dict[object, list[Result]]] = defaultdict(lambda: defaultdict(list))
    for origin in sorted(sheets, key=_newest_first):
        results, files = sheets[origin].results, namesakes[original_name(origin)]
        for path, newer in files.items():
            # Folders named for their weeks may each hold a results.csv of their own.
            is_beside = bool(newer) and newer[0].origin.path.parent == origin.path.parent
            if path != origin.path and is_beside and _is_replaced_by(results, newer):
                notices.append(_replaced(origin, results, newer))
                del kept[origin]
                break
        else:
            files[origin.path] += results
    return kept, notices


def _fingerprints(origin: Origin, sheet: Sheet) -> Iterator[Hashable]:
    """Keys that two files share only if they hold one game, perhaps at different stages."""
    game = sheet.game
    table = game.players, game.teams, game.date, game.dealer
    hands = tuple(repr((hand.bids, hand.tricks)) for hand in game.hands[:HANDS_THAT_TELL])
    if len(hands) == HANDS_THAT_TELL:
        yield table, hands
    elif hands and not _REMATCH.search(origin.path.stem):
        yield table, hands, sheet.finished
    yield table, hands[:1], origin.path.parent, original_name(origin)


def latest_games(games: Mapping[Origin, Sheet]) -> tuple[dict[Origin, Sheet], list[Notice]]:
    """Of the files that hold one game, keep the one that goes furthest."""

    def furthest_first(origin: Origin) -> tuple[bool, int, float]:
        return not games[origin].finished, -len(games[origin].hands), -origin.saved

    kept, notices = dict(games), []
    seen: dict[Hashable, Origin] = {}
    copies: dict[Origin, list[str]] = defaultdict(list)
    for origin in sorted(games, key=furthest_first):
        keys = list(_fingerprints(origin, games[origin]))
        original = next((seen[key] for key in keys if key in seen), None)
        seen.update(dict.fromkeys(keys, original or origin))
        if original is None:
            continue
        sheet = kept.pop(origin)
        if sheet.finished and (sheet.sides, sheet.winner) != (
            kept[original].sides,
            kept[original].winner,
        ):
            warning = f"{origin.place} is not counted: it is {original.place}, ended differently."
            brief = f"{origin.name}, which is {original.name} with another result"
            notices.append(Notice(Weight.LEFT_OUT, brief, warning))
        else:
            copies[original].append(origin.place)
    for original, places in copies.items():
        warning = f"{first_few(places)}: the same game as {original.place}, so it counts once."
        notices.append(Notice(Weight.ASIDE, "", warning))
    return kept, notices
