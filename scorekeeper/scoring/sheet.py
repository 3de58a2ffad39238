"""The running score sheet: the one result that every report is drawn from."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.cards import SPADES
from ..core.words import count
from ..game.bids import bid_fault, contract
from ..game.model import Carried, Deal, Game
from ..rules.choices import BidRule
from ..rules.settings import Rules
from .ending import Outcome, SideTotal, called, outcome_after
from .hand import Item, Result, score_side


class SideScore(NamedTuple):
    name: str
    total: int
    result: Result

    @property
    def items(self) -> tuple[Item, ...]:
        return self.result.items

    @property
    def points(self) -> int:
        return sum(item.points for item in self.items)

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
        return next((hand for hand in self.hands if hand.number == number), None)

    def before(self, number: int) -> tuple[SideTotal, ...]:
        """The standing as a hand was bid."""
        hand = self.scored(number)
        return hand.before if hand else self.sides


def score_game(game: Game) -> Sheet:
    rules, sides = game.rules, _opening(game)
    hands: list[ScoredHand] = []
    warnings: list[str] = []
    outcome = None
    for deal in game.deals[: len(game.hands)]:
        if outcome:
            after = count(game.last_number - deal.number + 1, "hand")
            warnings.append(f"the game ended at hand {deal.number - 1}: {after} kept, not scored.")
            break
        for fault in bid_faults(deal, sides, rules):
            warnings.append(f"hand {deal.number}: {fault}. It is scored as bid.")
        warnings += _miscounted_spades(deal, rules)
        if not deal.hand.complete:
            break
        results = [score_side(deal, i, rules, side.bags) for i, side in enumerate(sides)]
        before, sides = sides, tuple(map(_advanced, sides, results))
        scores = (SideScore(s.name, s.score, r) for s, r in zip(sides, results, strict=True))
        hands.append(ScoredHand(deal, before, tuple(scores)))
        boston = next((i for i, result in enumerate(results) if result.boston), None)
        outcome = outcome_after(deal.number, sides, boston, rules)
    seated = (hands[-1].deal if outcome else game.current).seating
    sides = tuple(side._replace(players=seated.members(i)) for i, side in enumerate(sides))
    if game.end and (outcome is None or game.end.winner is not None):
        outcome = called(game.end, sides)
    return Sheet(game, tuple(hands), sides, outcome, tuple(warnings))


def behind(sides: Sequence[SideTotal], side: int) -> int:
    return max(each.score for each in sides) - sides[side].score


def bid_faults(deal: Deal, sides: Sequence[SideTotal], rules: Rules) -> Iterator[str]:
    if deal.hand.bids and deal.bids_itself:
        yield "the first hand bids itself, so it takes tricks and no bids"
    for side, bids in enumerate(deal.hand.bids or ()):
        if fault := bid_fault(bids, rules, behind(sides, side)):
            yield f"{sides[side].name} bid {' + '.join(map(str, bids))}, but {fault}"


def _miscounted_spades(deal: Deal, rules: Rules) -> Iterator[str]:
    """No refusal: the table must be able to record a false bid in order to penalise it."""
    if deal.hand.bids and rules.bid_rule.counts_spades:
        bid = sum(map(contract, deal.hand.bids))
        spades = deal.shape.deck.suits[SPADES].bit_count()
        may_hide = rules.bid_rule is BidRule.WHIZ and any(
            b.nil for own in deal.hand.bids for b in own
        )
        if bid > spades or (bid < spades and not may_hide):
            yield f"hand {deal.number}: the bids show {bid} spades, but the deck has {spades}."


def _opening(game: Game) -> tuple[SideTotal, ...]:
    names = game.seating.side_names
    carried = game.start.sides if game.start else [Carried()] * len(names)
    # A paper sheet gives one count of sets. It is a run only where runs are all that matter.
    running = game.rules.set_limit is None
    return tuple(
        SideTotal(name, (), side.score, side.bags, side.sets, side.sets if running else 0)
        for name, side in zip(names, carried, strict=True)
    )


def _advanced(side: SideTotal, result: Result) -> SideTotal:
    was_set = result.made is False
    return side._replace(
        score=side.score + sum(item.points for item in result.items),
        bags=result.bags,
        sets=side.sets + was_set,
        sets_running=side.sets_running + 1 if was_set else 0,
    )
