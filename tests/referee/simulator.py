"""True but patchy records of known hands: python -m tests.referee.simulator [HANDS [FIRST]]"""

import random
import sys
from collections import Counter
from time import process_time

from scorekeeper import ScorekeeperError
from scorekeeper.referee.deduction.findings import Unexcused
from scorekeeper.referee.deduction.timeline import Assumed, Assumption
from scorekeeper.referee.wording.ruling import ruling_page
from scorekeeper.referee.wording.verdict import worded

from ..support import judged
from .dealer import PACKS, RULES_OF_PLAY, SEATS, Play

SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
SETTINGS = RULES_OF_PLAY | {"bid_rule": ["mirror", "whiz"]}


class Memory:
    """A hand, what the table remembers of it, and the real trick of each line."""

    def __init__(self, seed, packs=PACKS):
        self.rng = rng = random.Random(seed)
        self.pack = pack = rng.choice(packs)
        self.lines, self.trick_of = list(pack.heading), {}
        self.play = self._dealt()
        self.cheating = rng.choice((0, 0, 0.05, 0.15))
        self.skipping, self.blurring, self.numbering = rng.random(), rng.random() / 2, rng.random()
        self.sentences = rng.choice((0, 0.3, 1))
        for _ in range(rng.randint(1, pack.tricks)):
            self._aside()
            self._trick()
        # A last short trick would be read as still on the table, so the record says play went on.
        self.text = "\n".join([*self.lines, "..."])

    def _dealt(self):
        rng, pack, deal = self.rng, self.pack, self.pack.deal(self.rng)
        rules = {key: rng.choice(each) for key, each in SETTINGS.items() if rng.random() < 0.25}
        bids = [[*map(pack.suit, hand)].count("S") for hand in deal]
        dealer = rng.randrange(pack.players)
        order = [(dealer + turn) % pack.players for turn in range(1, pack.players + 1)]
        holders = [seat for seat in order if pack.lowest_club(deal) in deal[seat]]
        if rules.get("first_lead") == "lowest-club" and not holders:
            del rules["first_lead"]  # nobody has a club
        by_rule = {"lowest-club": holders, "highest-bidder": [max(order, key=bids.__getitem__)]}
        headings = (f"dealer: {SEATS[dealer]}", f"bids: {' '.join(map(str, bids))}")
        self.lines += [heading for heading in headings if rng.random() < 0.5]
        return Play(pack, deal, rules, by_rule.get(rules.get("first_lead"), order)[0])

    def _aside(self):
        rng, play, suit = self.rng, self.play, self.pack.suit
        seat = rng.randrange(self.pack.players)
        hand = play.hands[seat]
        lacks, card = [s for s in SUITS if s not in map(suit, hand)], rng.choice(hand)
        facts = [f"holds: {card}", f"holds only: {' '.join(hand)}", f"has {card}"]
        facts += [f"has a {SUITS[suit(card)]}"]
        facts += [f"holds no: {' '.join(lacks)}", f"has no {SUITS[lacks[0]]}s"] if lacks else []
        if rng.random() < 0.2:
            self.lines.append(f"{SEATS[seat]} {rng.choice(facts)}")
        # Just after a spade lead, "unbroken" would be about that lead. It was true then too.
        if rng.random() < 0.1:
            self.lines.append(f"spades: {'broken' if play.broken else 'unbroken'}")

    def _write(self, line):
        self.trick_of[len(self.lines)] = len(self.play.tricks)
        self.lines.append(line)

    def _trick(self):
        rng, play, pack = self.rng, self.play, self.pack
        leader, trick = play.at_random(rng, pack.players, self.cheating).tricks[-1]
        if rng.random() < self.skipping:
            if self.lines[-1:] != ["..."]:
                self.lines.append("...")
        elif rng.random() < self.sentences:
            for turn in sorted(rng.sample(range(pack.players), rng.choice((1, 1, 2)))):
                self._write(
                    f"{SEATS[(leader + turn) % pack.players]} {self._sentence(trick, turn)}"
                )
        else:
            cards = [
                rng.choice(("?", "x" + pack.suit(card))) if rng.random() < self.blurring else card
                for card in trick[: rng.choice((1, 2, 3, 4, 5, 6, 6, 6))]
            ]
            number = f"{len(play.tricks)}. " if rng.random() < self.numbering else ""
            won = f" won by {SEATS[play.leader]}" if rng.random() < 0.15 else ""
            first_by_clubs = len(play.tricks) == 1 and "first_trick" in play.rules
            self._write(
                f"{'1. ' if first_by_clubs else number}{SEATS[leader]}: {' '.join(cards)}{won}"
            )

    def _sentence(self, trick, turn):
        card, suit, led = trick[turn], self.pack.suit(trick[turn]), self.pack.suit(trick[0])
        named = self.rng.choice((card, f"a {SUITS[suit]}"))
        by_clubs = len(self.play.tricks) == 1 and "first_trick" in self.play.rules
        if suit == led or (by_clubs and led != "C"):
            return f"{'played' if turn or self.rng.random() < 0.3 else 'led'} {named}"
        verbs = ["didn't follow", "showed out of", *(["cut", "ruffed"] if suit == "S" else [])]
        with_card = f" with {card}" if self.rng.random() < 0.4 else ""
        return f"{self.rng.choice(verbs)} {SUITS[led]}s{with_card}"

    def judged(self):
        return judged(self.text, **self.play.settings)

    def wrongs(self, judgement):
        """Whatever the referee says that is false."""
        play, steps = self.play, judgement.timeline.steps

        def plays(findings):
            for finding in findings:
                step = finding.step
                yield None if step is None else self.trick_of[steps[step].line], SEATS[finding.seat]

        cheats = {seat for _, seat in play.faults}
        for finding, where in zip(judgement.violations, plays(judgement.violations), strict=True):
            either_way = isinstance(finding.why, Unexcused) and where[1] in cheats
            # A ruling may say that it takes trick 1 to have had no spade, and be wrong in that.
            presumed = Assumption(Assumed.NO_SPADE_ON_TRICK_ONE) in judgement.assumptions
            either_way |= (
                presumed and where[0] == 2 and "S" in map(self.pack.suit, play.tricks[0][1])
            )
            if where not in play.faults and not either_way:
                yield f"convicted {where}"
        if judgement.group and not cheats & {SEATS[seat] for seat in judgement.group.seats}:
            yield "convicted an honest group"
        doubted = {*plays(judgement.violations), *plays(judgement.open)}
        for trick in judgement.tricks:
            number, suit_of = self.trick_of[trick.line], judgement.timeline.record.deck.suit_of
            if trick.winner not in (None, play.winners[number - 1]):
                yield f"named the wrong winner of {number}"
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                where = number, SEATS[seat]
                judgeable = suit_of[card] is not None and play.faults.get(where) != "opening-lead"
                if judgeable and where in play.faults and where not in doubted:
                    yield f"cleared {where}"


def simulate(seeds, packs=PACKS):
    """Returns a count of outcomes, what went wrong, and the slowest record's time and seed."""
    outcomes, wrongs, slowest = Counter(), [], (0.0, 0)
    for seed in seeds:
        memory, began = Memory(seed, packs), process_time()
        if not memory.trick_of:
            continue
        try:
            judgement = memory.judged()
        except ScorekeeperError as error:
            wrongs.append((seed, f"refused: {error}"))
            continue
        assert worded(judgement) and list(ruling_page(judgement))
        slowest = max(slowest, (process_time() - began, seed))
        outcomes[str(judgement.verdict)] += 1
        wrongs += [(seed, wrong) for wrong in memory.wrongs(judgement)]
    return outcomes, wrongs, slowest


if __name__ == "__main__":
    hands, first = [*map(int, sys.argv[1:]), *(122_000, 0)[len(sys.argv) - 1 :]]
    outcomes, wrongs, (seconds, seed) = simulate(range(first, first + hands))
    print(f"{outcomes.total()} records: {dict(outcomes)}; slowest, seed {seed}: {seconds:.2f} s")
    print(f"{len(wrongs)} wrong", *wrongs[:20], sep="\n")
