"""Rescore a game under each core rule set, and find which settings change its score."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from ..rules.agreement import Agreement
from ..rules.named import CORE
from ..rules.settings import Rules
from .hand import Result, score_side
from .sheet import ScoredHand, Sheet, score_game

# These settings keep the game's own values: they say what was played, not how it is scored.
_NOT_ABOUT_SCORING = (
    "partnerships deck top_trumps removed_cards cards_each first_hand_bids_itself target "
    "when_time_is_called tie_at_time"
).split()


class Difference(NamedTuple):
    """A side's hand that scores differently under another rule set."""

    number: int
    side: int
    here: tuple[int, int]  # the points and the bags gained, under the game's own rules
    there: tuple[int, int]  # the same, under the other rule set
    settings: tuple[str, ...]  # the causes; empty if only the bags carried in differ


class Rescoring(NamedTuple):
    sheet: Sheet
    differences: list[Difference]


def _points_and_bags(result: Result) -> tuple[int, int]:
    return result.points, result.new_bags


def _causes(hand: ScoredHand, side: int, ours: Rules, theirs: Rules) -> Iterator[str]:
    """The settings that change this hand's score when just one is copied from the other rules."""

    def scored(rules: Rules, **swapped: Any) -> tuple[int, int]:
        return _points_and_bags(
            score_side(hand.deal, side, replace(rules, **swapped), hand.before[side].bags)
        )

    for key in ours.differences(theirs):
        pairs = ((ours, theirs), (theirs, ours))
        if any(scored(base) != scored(base, **{key: other.value(key)}) for base, other in pairs):
            yield key


def rescored(sheet: Sheet) -> Iterator[Rescoring]:
    game, scored = sheet.game, len(sheet.hands)
    # Hands after the end are left out, but one in play may yet bear on who wins.
    unfinished = tuple(hand for hand in game.hands[scored : scored + 1] if not hand.complete)
    game = replace(game, hands=game.hands[:scored] + unfinished)
    for name in CORE:
        agreement = Agreement(name, {key: game.rules.value(key) for key in _NOT_ABOUT_SCORING})
        other = score_game(replace(game, agreement=agreement))
        differences = []
        for ours, theirs in zip(sheet.hands, other.hands, strict=False):
            for side in range(len(sheet.sides)):
                here, there = (_points_and_bags(hand.sides[side].result) for hand in (ours, theirs))
                if here != there:
                    causes = _causes(ours, side, game.rules, agreement.rules)
                    differences.append(Difference(ours.number, side, here, there, tuple(causes)))
        yield Rescoring(other, differences)
