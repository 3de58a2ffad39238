"""Collect a hand's bids or trick counts one answer at a time.

`Bidding` and `Counting` are used alike. `whose_turn` says who to ask, or is None once all is known.
`told` returns a copy with one more answer, or refuses it. `entry` is what to record.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.seats import Who
from ..core.words import count
from ..game.bids import NIL, Bid, bid_fault, bidding_order
from ..notation.bids import read_bid, read_trick_count
from ..scoring.sheet import Sheet, behind
from .entries import HandEntry

Answer = tuple[Who, Bid | int]


class Bidding(NamedTuple):
    sheet: Sheet
    answers: Sequence[Answer]

    @property
    def given(self) -> dict[Who, Bid]:
        """The bids so far. A later bid replaces an earlier one for the same player or side.

        A whole side's "nil" is not a bid: it only means that its players will bid one by one.
        """
        given: dict[Who, Bid] = {}
        for who, bid in self.answers:
            if isinstance(bid, Bid) and not (who.seat is None and bid.nil):
                given = {k: v for k, v in given.items() if not k.overlaps(who)} | {who: bid}
        return given

    @property
    def whose_turn(self) -> Who | None:
        deal, rules, given = self.sheet.game.current, self.sheet.game.rules, self.given
        # Where the table bids by side, these sides have begun to bid player by player.
        singly = {
            who.side
            for who, bid in self.answers
            if rules.team_bids and (who.seat is not None or (isinstance(bid, Bid) and bid.nil))
        }
        waiting = [
            Who(who.side, None) if rules.team_bids and who.side not in singly else who
            for who in map(deal.seating.player, bidding_order(rules, deal.seating, deal.dealer))
            if not any(who.overlaps(other) for other in given)
        ]
        return min(waiting, key=lambda who: who.side not in singly, default=None)

    @property
    def entry(self) -> HandEntry:
        return HandEntry(bids=self.sheet.game.current.seating.arrange(self.given.items()))

    def without_last(self) -> "Bidding":
        return self._replace(answers=self.answers[:-1])

    def told(self, who: Who, text: str) -> "Bidding":
        """Add a bid. It is refused at once if no bid by a partner could make it legal."""
        rules, shape = self.sheet.game.rules, self.sheet.game.current.shape
        bid = read_bid(text, rules, shape.tricks)
        partner = [b for w, b in self.given.items() if w.side == who.side and not w.overlaps(who)]
        if bid.blind and not bid.nil and shape.partnerships:
            if partner:
                raise ScorekeeperError(f"{bid} is a whole side's bid, and partner has bid.")
            who = Who(who.side, None)
        endings = [partner]
        if len(partner) + 1 < shape.side_size and (who.seat is not None or bid.nil):
            to_come = [NIL if rules.allows_nil else Bid(0), *map(Bid, range(1, shape.tricks + 1))]
            endings = [[*partner, each] for each in to_come]
        trailing = behind(self.sheet.sides, who.side)
        faults = [bid_fault([bid, *ending], rules, trailing, shape.tricks) for ending in endings]
        if all(faults):
            # The fault beside a partner's bid of 1 says more than the one beside a nil.
            side = f"{self.sheet.game.current.seating.side_names[who.side]}: " if partner else ""
            raise ScorekeeperError(f"{side}{faults[min(1, len(faults) - 1)]}.")
        return self._replace(answers=[*self.answers, (who, bid)])


class Counting(NamedTuple):
    sheet: Sheet
    answers: Sequence[Answer]
    per_player: bool  # ask every player for a count, even one that could be worked out
    first_side: int = 0  # the side that is asked first

    @property
    def sides(self) -> list[int]:
        """The sides in the order in which they are asked."""
        sides = list(range(len(self.sheet.game.current.shape.sides)))
        return sides[self.first_side :] + sides[: self.first_side]

    @property
    def given(self) -> dict[Who, int]:
        return {who: taken for who, taken in self.answers if isinstance(taken, int)}

    @property
    def wanted(self) -> list[Who]:
        """The players and sides whose counts will be recorded, in the order of asking."""
        deal, given = self.sheet.game.current, self.given
        seating = deal.seating
        if self.per_player:
            return list(map(seating.player, deal.shape.seats))
        nils = {seat for seat, bid in seating.by_seat(deal.hand.bids).items() if bid.nil}
        wanted: list[Who] = []
        for side in self.sides:
            seats = deal.shape.sides[side]
            players = list(map(seating.player, seats))
            # The last count is worked out, not asked for. A nil's count is the one that
            # matters most, so a nil bidder is asked before their partner.
            if side != self.first_side or any(who.seat is None for who in given):
                players.sort(key=lambda who: who.seat not in nils)
            singly = nils.intersection(seats) or any(who in given for who in players)
            wanted += players if singly else [seating.side(side)]
        return wanted

    def _known(self) -> dict[Who, int]:
        """The counts that were given, and all that follow from them. Impossible counts are refused.

        The sides' counts add up to the hand's, and the players' counts to their side's. Wherever
        just one figure of such a sum is missing, it is worked out.
        """
        deal, known = self.sheet.game.current, self.given
        sides = [deal.seating.side(side) for side in range(len(deal.shape.sides))]
        hand = Who(-1, None)  # stands for the whole table
        known[hand] = deal.shape.tricks
        sums = [(hand, sides)]
        sums += [
            (s, [w for w in self.wanted if w.side == s.side]) for s in sides if s not in self.wanted
        ]
        for whole, parts in sums * len(sums):  # repeated, since one sum may complete another
            missing, so_far = (
                [p for p in parts if p not in known],
                sum(known.get(p, 0) for p in parts),
            )
            if not missing:
                known.setdefault(whole, so_far)
            if whole in known and (
                so_far > known[whole] or (not missing and so_far < known[whole])
            ):
                raise self._miscount()
            if whole in known and len(missing) == 1:
                known[missing[0]] = known[whole] - so_far
        if sum(known.get(who, 0) for who in self.wanted) > deal.shape.tricks:
            raise self._miscount()
        return known

    def _miscount(self) -> ScorekeeperError:
        deal = self.sheet.game.current
        said = ", ".join(f"{deal.seating.name(who)} {taken}" for who, taken in self.given.items())
        return ScorekeeperError(
            f"{said} cannot be: the hand has {count(deal.shape.tricks, 'trick')}."
        )

    @property
    def whose_turn(self) -> Who | None:
        known = self.given if self.per_player else self._known()
        return next((who for who in self.wanted if who not in known), None)

    @property
    def unknown(self) -> int:
        """How many counts have not been given, including the last, which is worked out."""
        return sum(who not in self.given for who in self.wanted)

    @property
    def entry(self) -> HandEntry:
        known, seating = self._known(), self.sheet.game.current.seating
        return HandEntry(tricks=seating.arrange((who, known[who]) for who in self.wanted))

    def without_last(self) -> "Counting":
        """The counts before the last one that was needed. A spare one was only a check."""
        counting = self._replace(answers=self.answers[:-1])
        if counting.answers and counting.whose_turn is None:
            return counting.without_last()
        return counting

    def told(self, who: Who, text: str) -> "Counting":
        taken = read_trick_count(text, self.sheet.game.current.shape.tricks)
        counting = self._replace(answers=[*self.answers, (who, taken)])
        counting._known()  # refuses a count that does not fit the others
        return counting
