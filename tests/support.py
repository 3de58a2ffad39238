"""Games and hands for tests. The card play here shares no code with the referee."""

import sys
import tomllib
from pathlib import Path

import tomli_w

from scorekeeper import score
from scorekeeper.storage.reader import parse_game

ROOT = Path(__file__).parent.parent
EXAMPLES = ROOT / "examples"
COMMAND = [sys.executable, "-m", "scorekeeper"]
PLAYERS = ["Ann", "Ben", "Cat", "Dev"]
SEATS = "NESW"


def cases(name):
    return tomllib.loads((ROOT / "tests/cases" / name).read_text("utf-8"))["case"]


def sheet_of(*hands, rules="standard", players=PLAYERS, start=None, **house):
    """Score hands given as "bids / tricks", or as (that, (against, kind, any reason), ...)."""
    document = {"rules": rules, "players": players, "house_rules": house, "hands": []}
    if start:
        document["start"] = start
    for hand in hands:
        figures, *penalties = (hand,) if isinstance(hand, str) else hand
        given = dict(zip(("bids", "tricks"), figures.split("/"), strict=False))
        document["hands"].append({key: text for key, text in given.items() if text.strip()})
        document["hands"][-1]["penalties"] = [
            dict(zip(("against", "kind", "reason"), each, strict=False)) for each in penalties
        ]
    return score(parse_game(tomli_w.dumps(document)))


def scores(*hands, **options):
    return [side.score for side in sheet_of(*hands, **options).sides]


class Pack:
    def __init__(self, top=(), removed=(), players=4, settings=None):
        ordinary = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
        self.top, self.players, self.settings = top, players, settings or {}
        self.cards = [card for card in ordinary if card not in (*removed, *top)] + [*reversed(top)]
        self.tricks = len(self.cards) // players
        self.heading = [] if players == 4 else ["players: Ann, Ben, Cat"]

    def suit(self, card):
        return "S" if card in self.top else card[1]

    def winner(self, leader, trick):
        trumps = [card for card in trick if self.suit(card) == "S"]
        followed = [card for card in trick if self.suit(card) == self.suit(trick[0])]
        return (leader + trick.index(max(trumps or followed, key=self.cards.index))) % self.players

    def deal(self, rng):
        cards = rng.sample(self.cards, len(self.cards))
        if rng.random() < 0.5:  # wild shapes bring voids and hands of only spades
            spread = rng.choice((1.2, 2, 3))
            order = rng.sample("CDHS", 4)
            cards.sort(key=lambda card: order.index(self.suit(card)) + rng.random() * spread)
        return [cards[seat * self.tricks :][: self.tricks] for seat in range(self.players)]


STANDARD = Pack()
JOKERS = Pack(("BJ", "LJ", "2D", "2S"), ("2H", "2C"), settings={"deck": "joker-joker-deuce-deuce"})
THREE = Pack(removed=("2C",), players=3, settings={"partnerships": False})


class Play:
    """One hand, card by card, by the letter of the rules."""

    def __init__(self, pack, deal, rules):
        self.pack, self.rules = pack, rules
        self.hands = [list(hand) for hand in deal]
        self.broken, self.tricks, self.faults = False, [], {}
        self.leader, self.trick = 0, []

    @property
    def seat(self):
        return (self.leader + len(self.trick)) % self.pack.players

    def fault(self, card):
        suit, held = self.pack.suit(card), {self.pack.suit(each) for each in self.hands[self.seat]}
        if not self.trick:
            too_soon = suit == "S" and held != {"S"} and not self.broken
            return "spade-lead" if too_soon else None
        led = self.pack.suit(self.trick[0])
        if suit != led and led in held:
            return "revoke"
        barred = self.rules == "books" and not self.tricks and held != {"S"}
        return "first-trick-spade" if barred and suit == "S" != led else None

    def put(self, card):
        if fault := self.fault(card):
            self.faults[len(self.tricks) + 1, SEATS[self.seat]] = fault
        if self.pack.suit(card) == "S":
            on_another_suit = bool(self.trick) and self.pack.suit(self.trick[0]) != "S"
            only_spades = all(self.pack.suit(each) == "S" for each in self.hands[self.seat])
            self.broken |= {
                "casual": bool(self.trick),
                "classic": on_another_suit or (not self.trick and only_spades),
            }.get(self.rules, True)
        self.hands[self.seat].remove(card)
        self.trick.append(card)
        if len(self.trick) == self.pack.players:
            self.tricks.append((self.leader, self.trick))
            self.leader, self.trick = self.pack.winner(self.leader, self.trick), []

    def at_random(self, rng, cards=None, cheating=0.0):
        for _ in range(cards or len(self.pack.cards)):
            hand = self.hands[self.seat]
            honest = [card for card in hand if not self.fault(card)]
            self.put(rng.choice(hand if rng.random() < cheating else honest))
        return self

    @property
    def lines(self):
        begun = [(self.leader, self.trick)] if self.trick else []
        return self.pack.heading + [
            f"{number}. {SEATS[leader]}: {' '.join(trick)}"
            for number, (leader, trick) in enumerate(self.tricks + begun, 1)
        ]
