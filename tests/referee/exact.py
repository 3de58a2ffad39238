"""An exact model of a legal hand, for a SAT solver: python -m tests.referee.exact [HANDS]

It measures how many of the records that fit no legal hand the referee proves illegal.
"""

import random
import sys
from collections import Counter
from itertools import combinations, product

from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Cadical153

from scorekeeper.referee.deduction.findings import Seen

from ..support import SEATS, judged
from .dealer import STANDARD, Play

CARDS, TRICKS, PLAYERS = STANDARD.cards, range(13), range(4)
MOST_CONFLICTS = 30_000


class LegalHand:
    """Under the standard rules. A record is a list of assumptions about it."""

    def __init__(self):
        self.pool, self.solver = IDPool(), Cadical153()
        for card in CARDS:
            self._one(self.plays(seat, t, card) for seat, t in product(PLAYERS, TRICKS))
        for t in TRICKS:
            self._one(self.leads(seat, t) for seat in PLAYERS)
            for seat in PLAYERS:
                self._place(seat, t)
            self._winner(t)
        # Implied by the rest, but a solver cannot count without them.
        for suit in "CDHS":
            places = [self.suit(seat, t, suit) for seat, t in product(PLAYERS, TRICKS)]
            self.solver.append_formula(CardEnc.equals(places, 13, vpool=self.pool).clauses)

    def plays(self, seat, t, card):
        return self.pool.id(("plays", seat, t, card))

    def suit(self, seat, t, suit):
        return self.pool.id(("suit", seat, t, suit))

    def leads(self, seat, t):
        return self.pool.id(("leads", seat, t))

    def _clause(self, *literals):
        self.solver.add_clause(list(literals))

    def _one(self, literals):
        self.solver.append_formula(CardEnc.equals(list(literals), 1, vpool=self.pool).clauses)

    def _place(self, seat, t):
        self._one(self.plays(seat, t, card) for card in CARDS)
        self._one(self.suit(seat, t, suit) for suit in "CDHS")
        for card in CARDS:
            self._clause(-self.plays(seat, t, card), self.suit(seat, t, card[1]))
        for suit in "CDHS":
            led, own = self.pool.id(("led", t, suit)), self.suit(seat, t, suit)
            self._clause(-self.leads(seat, t), -own, led)
            self._clause(-self.leads(seat, t), own, -led)
            for later in TRICKS[t + 1 :]:
                self._clause(-led, own, -self.suit(seat, later, suit))
        broken = [self.suit(*earlier, "S") for earlier in product(PLAYERS, TRICKS[:t])]
        for later in TRICKS[t + 1 :]:
            led = -self.leads(seat, t), -self.suit(seat, t, "S")
            self._clause(*led, *broken, self.suit(seat, later, "S"))

    def _winner(self, t):
        won = {card: self.pool.id(("won", t, card)) for card in CARDS}
        there = {card: self.pool.id(("there", t, card)) for card in CARDS}
        for card, seat in product(CARDS, PLAYERS):
            self._clause(-self.plays(seat, t, card), there[card])
            self._clause(-self.plays(seat, t, card), -self.leads(seat, t + 1), won[card])
        for low, high in combinations(CARDS, 2):
            if high[1] in (low[1], "S"):
                self._clause(-won[low], -there[high])
        for card in CARDS[:39]:
            self._clause(-won[card], self.pool.id(("led", t, card[1])))

    def fits(self, tricks):
        """True, False, or None if the solver gave up. Each trick is (number, leader, cards)."""
        known = []
        for number, leader, cards in tricks:
            known.append(self.leads(leader, number - 1))
            for turn, card in enumerate(cards, leader):
                if card != "?":
                    named = self.suit if card[0] == "x" else self.plays
                    known.append(named(turn % 4, number - 1, card.removeprefix("x")))
        self.solver.conf_budget(MOST_CONFLICTS)
        return self.solver.solve_limited(assumptions=known)


def planted(seed):
    """A hand with one offence, and numbered tricks that show the card but leave much out."""
    rng = random.Random(seed)
    play, wanted = (
        Play(STANDARD, STANDARD.deal(rng, wild=0), {}),
        rng.choice(("revoke", "spade-lead")),
    )
    after = rng.randrange(40 if wanted == "revoke" else 20)
    for turn in range(52):
        hand = play.hands[play.seat]
        bad = [card for card in hand if play.fault(card) == wanted and turn >= after]
        honest = [card for card in hand if not play.fault(card)]
        play.put(rng.choice(honest if play.faults or not bad else bad))
    if not play.faults:
        return None
    ((offence, culprit),), skipping, blurring = play.faults, rng.random() / 2, rng.random() / 3
    tricks = []
    for number, (leader, cards) in enumerate(play.tricks[: rng.randint(offence, 13)], 1):
        blurred = [
            card
            if (number, SEATS[turn % 4]) == (offence, culprit) or rng.random() > blurring
            else rng.choice(("?", "x" + card[1]))
            for turn, card in enumerate(cards, leader)
        ]
        if number == offence or rng.random() > skipping:
            tricks.append((number, leader, blurred))
    return tricks


def text_of(tricks):
    return "\n".join(f"{n}. {SEATS[leader]}: {' '.join(cards)}" for n, leader, cards in tricks)


def measure(seeds):
    """Counts by what the solver and the referee said, leaving out what one card proves."""
    model, counts, missed = LegalHand(), Counter(), []
    for seed, tricks in ((seed, planted(seed)) for seed in seeds):
        if not tricks:
            continue
        judgement = judged(text_of(tricks))
        if any(isinstance(f.why, Seen) and not f.why.after_a_doubt for f in judgement.violations):
            continue
        fits, proven = model.fits(tricks), judgement.verdict == "illegal"
        counts[fits, proven] += 1
        missed += [seed] * (fits is False and not proven)
    return counts, missed


if __name__ == "__main__":
    counts, missed = measure(range(int(sys.argv[1]) if sys.argv[1:] else 3000))
    impossible = counts[False, True] + counts[False, False]
    print(f"{counts.total()} records that no single card proves")
    print(f"{impossible} fit no legal hand, and the referee proves {counts[False, True]}")
    print(f"{counts[True, True]} that fit one are called illegal")
    print(f"{counts[None, True] + counts[None, False]} the solver did not settle")
    print("missed seeds:", *missed[:20])
