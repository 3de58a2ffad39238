"""The running score sheet: the one result that every report is drawn from."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..core.cards import SPADES
from ..core.seats import Seating
from ..core.words import count
from ..game.bids import bid_fault, table_bid, total_fault
from ..game.model import Carried, Deal, Game
from ..rules.choices import BidRule
from ..rules.prices import PenaltyKind
from ..rules.settings import Rules
from .contracts import Item
from .ending import Outcome, SideTotal, by_losses, fatal_fault, final_outcome, outcome_after
from .hand import Result, score_side


class SideScore(NamedTuple):
    name: str
    total: int
    result: Result

    @property
    def items(self) -> tuple[Item, ...]:
        return self.result.items

    @property
    def points(self) -> int:
        return self.result.points

    @property
    def bags(self) -> int:
        return self.result.bags


class ScoredHand(NamedTuple):
    deal: Deal
    before: tuple[SideTotal, ...]
    sides: tuple[SideScore, ...]

    @property
    def number(self) -> int:
        return self.deal.number

    @property
    def dealer(self) -> str:
        return self.deal.dealer_name


class Sheet(NamedTuple):
    """A scored game, as `scorekeeper.score` returns it."""

    game: Game
    hands: tuple[ScoredHand, ...]
    sides: tuple[SideTotal, ...]
    outcome: Outcome | None
    warnings: tuple[str, ...]

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def winner(self) -> str | None:
        side = self.outcome.winner if self.outcome else None
        return None if side is None else self.sides[side].name

    @property
    def in_play(self) -> bool:
        """Whether the game is on, with a hand waiting for its tricks."""
        return not self.finished and self.game.current.in_play

    def scored(self, number: int) -> ScoredHand | None:
        index = number - self.game.first_number
        return self.hands[index] if 0 <= index < len(self.hands) else None

    def before(self, number: int) -> tuple[SideTotal, ...]:
        """The totals as they stood when a hand was bid."""
        hand = self.scored(number)
        return hand.before if hand else self.sides


def score_game(game: Game) -> Sheet:
    """Score a game. All through the sheet, a side has its latest name, after any substitutions."""
    return _score_as(game, game.current.seating)


def as_first_named(sheet: Sheet) -> Sheet:
    """The sheet with each side named as the game began, which is how JSON and CSV name it."""
    if not any(hand.substitutes for hand in sheet.game.hands):
        return sheet
    return score_game(replace(sheet.game, keeps_side_names=True))


def _score_as(game: Game, seated: Seating) -> Sheet:
    """Score a game, naming its sides and their players as `seated` does."""
    rules, sides = game.rules, _opening_totals(game, seated.side_names)
    hands: list[ScoredHand] = []
    warnings: list[str] = []
    outcome = None
    for deal in game.deals[: len(game.hands)]:
        warnings += _warnings(deal, sides, rules)
        if deal.hand.complete:
            hand, sides, outcome = settle(deal, sides, rules)
            hands.append(hand)
        else:
            sides = _marking_losers(deal, sides, rules)
            outcome = by_losses(sides, [side.lost_by for side in sides])
        if outcome:
            # Somebody who sat in after the game was over took no part, so must not be named.
            if deal.seating != seated:
                return _score_as(game, deal.seating)
            if later := game.last_number - deal.number:
                kept = f"{count(later, 'hand')} kept, not scored"
                warnings.append(f"the game ended at hand {deal.number}: {kept}.")
            break
    sides = tuple(side._replace(players=seated.members(i)) for i, side in enumerate(sides))
    return Sheet(game, tuple(hands), sides, final_outcome(game, sides, outcome), tuple(warnings))


def settle(
    deal: Deal, before: tuple[SideTotal, ...], rules: Rules
) -> tuple[ScoredHand, tuple[SideTotal, ...], Outcome | None]:
    """Score a complete hand. Returns it, the totals after it, and the outcome if the game ends."""
    results = [score_side(deal, i, rules, side.bags) for i, side in enumerate(before)]
    after = _marking_losers(deal, tuple(map(_after_hand, before, results)), rules)
    scores = (SideScore(s.name, s.score, r) for s, r in zip(after, results, strict=True))
    outcome = outcome_after(deal.number, after, [result.feat for result in results], rules)
    return ScoredHand(deal, before, tuple(scores)), after, outcome


def idle_penalties(sheet: Sheet, number: int | None) -> Iterator[str]:
    """A warning for each penalty in a scored hand that makes no difference to the result."""
    scored = None if number is None else sheet.scored(number)
    if scored is None:
        return
    deal, before, rules = scored.deal, scored.before, sheet.game.rules
    _, totals, outcome = settle(deal, before, rules)
    # An idle penalty stays out of the later trials, so of two that are alike only one is named.
    kept = list(deal.hand.penalties)
    for penalty in deal.hand.penalties:
        others = kept.copy()
        others.remove(penalty)
        without = deal._replace(hand=deal.hand._replace(penalties=tuple(others)))
        if penalty.price.kind is PenaltyKind.WARNING or not without.hand.complete:
            continue
        _, totals_without, outcome_without = settle(without, before, rules)
        if (totals_without, outcome_without) == (totals, outcome):
            kept = others
            yield (
                f"the penalty against {deal.seating.name(penalty.against)} changes nothing in "
                f"hand {number}: it scores the same without. To make it cost, take points off."
            )


def _marking_losers(deal: Deal, sides: Sequence[SideTotal], rules: Rules) -> tuple[SideTotal, ...]:
    """The totals, marking any side that did something in this hand that loses the game."""
    return tuple(
        side._replace(lost_by=side.lost_by or fatal_fault(deal, index, rules))
        for index, side in enumerate(sides)
    )


def behind(sides: Sequence[SideTotal], side: int) -> int:
    """How many points a side trails the leader by."""
    return max(each.score for each in sides) - sides[side].score


def bid_faults(deal: Deal, sides: Sequence[SideTotal], rules: Rules) -> Iterator[str]:
    if deal.hand.bids and deal.bids_itself:
        yield "the first hand bids itself, so it takes tricks and no bids"
    for side, bids in enumerate(deal.hand.bids or ()):
        if fault := bid_fault(bids, rules, behind(sides, side), deal.shape.tricks):
            yield f"{sides[side].name} bid {' + '.join(map(str, bids))}, but {fault}"


def _warnings(deal: Deal, sides: Sequence[SideTotal], rules: Rules) -> Iterator[str]:
    bids = deal.hand.bids
    if not bids:
        return
    for fault in [*bid_faults(deal, sides, rules), total_fault(bids, rules, deal.shape.tricks)]:
        if fault:
            yield f"hand {deal.number}: {fault}. It is scored as bid."
    # This is only a warning, because the table must record a false bid in order to penalise it.
    if rules.bid_rule.counts_spades:
        bid, spades = table_bid(bids), deal.shape.deck.suits[SPADES].bit_count()
        # A Whiz player who goes nil does not show how many spades they hold.
        some_hidden = rules.bid_rule is BidRule.WHIZ and any(
            each.nil for own in bids for each in own
        )
        if bid > spades or (bid < spades and not (some_hidden or deal.shape.unseen)):
            yield f"hand {deal.number}: the bids show {bid} spades, but the deck has {spades}."


def _opening_totals(game: Game, names: Sequence[str]) -> tuple[SideTotal, ...]:
    """The totals before the first recorded hand: all zero, or those from a paper sheet."""
    carried = game.start.sides if game.start else [Carried()] * len(names)
    # A paper sheet gives one count of sets. They count as sets in a row only if there is no
    # limit on sets in all, because only then would the table have been counting a run.
    running = game.rules.set_limit is None
    return tuple(
        SideTotal(name, (), side.score, side.bags, side.sets, side.sets if running else 0)
        for name, side in zip(names, carried, strict=True)
    )


def _after_hand(side: SideTotal, result: Result) -> SideTotal:
    """A side's totals with one more hand added."""
    was_set = result.made is False
    return side._replace(
        score=side.score + result.points,
        bags=result.bags,
        sets=side.sets + was_set,
        sets_running=side.sets_running + 1 if was_set else 0,
    )
