"""Hands dealt and played by the letter of the rules. Nothing here shares code with the referee."""

NAMES = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay"]
SEATS = [*"NESW", "Eve", "Fay"]  # the fifth and sixth seats have no letter


class Pack:
    def __init__(self, top="", removed="", players=4, sides=None, cards_each=None):
        ordinary = [rank + suit for suit in "CDHS" for rank in "23456789TJQKA"]
        self.top, self.players = top.split(), players
        self.cards = [card for card in ordinary if card not in f"{removed} {top}".split()]
        self.cards += reversed(self.top)
        self.tricks = cards_each or (13 if players == 2 else len(self.cards) // players)
        line_up = ", ".join(NAMES[:players])
        if sides:
            line_up = " vs ".join(" and ".join(NAMES[side::sides]) for side in range(sides))
        self.heading = [] if players == 4 else [f"players: {line_up}"]
        self.settings = {"top_trumps": top or False, "removed_cards": removed or False}
        self.settings |= {"cards_each": cards_each} if cards_each else {}

    def lowest_club(self, deal):
        dealt = {card for hand in deal for card in hand}
        return next((card for card in self.cards if card in dealt and self.suit(card) == "C"), None)

    def suit(self, card):
        return "S" if card in self.top else card[1]

    def winner(self, leader, trick, led=None):
        trumps = [card for card in trick if self.suit(card) == "S"]
        followed = [card for card in trick if self.suit(card) == (led or self.suit(trick[0]))]
        return (leader + trick.index(max(trumps or followed, key=self.cards.index))) % self.players

    def deal(self, rng, wild=0.5):
        cards = rng.sample(self.cards, len(self.cards))
        if rng.random() < wild:  # wild shapes bring voids and hands of only spades
            spread = rng.choice((1.2, 2, 3))
            order = rng.sample("CDHS", 4)
            cards.sort(key=lambda card: order.index(self.suit(card)) + rng.random() * spread)
        return [cards[seat * self.tricks :][: self.tricks] for seat in range(self.players)]


STANDARD, JOKERS, THREE = Pack(), Pack("BJ LJ 2D 2S", "2H 2C"), Pack(removed="2C", players=3)
PACKS = [
    *[STANDARD] * 4,
    JOKERS,
    THREE,
    Pack("BJ LJ 2S 2D", "2H 2C"),
    Pack("BJ", "2C"),
    Pack("2H 2C 2D 2S"),
    Pack(removed="2C 2D 2H 2S"),
    Pack("BJ LJ", players=3),
    Pack(players=2),
    Pack("BJ LJ 2S", players=2),
    Pack(players=5),
    Pack(removed="2C 2D", players=5),
    Pack(players=6),
    Pack(players=6, sides=3),
    Pack("BJ LJ 2S", players=6, sides=2),
    Pack(cards_each=12),
    Pack("BJ LJ", cards_each=7),
]

# The settings that change which cards may be played, each with the values that are not standard.
RULES_OF_PLAY = {
    "spades_broken_by": ["non-lead", "off-suit"],
    "spade_lead": ["any-time"],
    "first_trick_spades": [False],
    "first_trick": ["lowest-clubs"],
    "first_lead": ["lowest-club", "highest-bidder"],
}


class Play:
    """One hand, card by card. `rules` are the settings that depart from the standard ones."""

    def __init__(self, pack, deal, rules, leader=0):
        self.pack, self.rules, self.settings = pack, rules, pack.settings | rules
        self.hands = [list(hand) for hand in deal]
        self.broken, self.tricks, self.winners, self.faults = False, [], [], {}
        self.leader, self.trick = leader, []
        self.lowest_club = pack.lowest_club(deal)

    @property
    def seat(self):
        return (self.leader + len(self.trick)) % self.pack.players

    @property
    def clubs_first(self):
        return not self.tricks and self.rules.get("first_trick") == "lowest-clubs"

    def fault(self, card):
        pack, rules, hand = self.pack, self.rules, self.hands[self.seat]
        suit, held = pack.suit(card), {pack.suit(each) for each in hand}
        led = pack.suit(self.trick[0]) if self.trick else None
        if led not in (None, suit) and led in held and (led == "C" or not self.clubs_first):
            return "revoke"
        barred = rules.get("first_trick_spades") is False and not self.tricks and held != {"S"}
        if barred and suit == "S" and led not in (None, "S"):
            return "first-trick-spade"
        clubs = sorted((each for each in hand if pack.suit(each) == "C"), key=pack.cards.index)
        if self.clubs_first and clubs and card != clubs[0]:
            return "opening-lead"
        opens = not (self.tricks or led) and rules.get("first_lead") == "lowest-club"
        if opens and card != self.lowest_club:
            return "opening-lead"
        free = self.broken or rules.get("spade_lead") == "any-time"
        return "spade-lead" if not (led or free) and suit == "S" and held != {"S"} else None

    def put(self, card):
        pack = self.pack
        if fault := self.fault(card):
            self.faults[len(self.tricks) + 1, SEATS[self.seat]] = fault
        if pack.suit(card) == "S":
            on_another_suit = bool(self.trick) and pack.suit(self.trick[0]) != "S"
            only_spades = all(pack.suit(each) == "S" for each in self.hands[self.seat])
            self.broken |= {
                "non-lead": bool(self.trick),
                "off-suit": on_another_suit or (not self.trick and only_spades),
            }.get(self.rules.get("spades_broken_by"), True)
        self.hands[self.seat].remove(card)
        self.trick.append(card)
        if len(self.trick) == pack.players:
            led = "C" if self.clubs_first and "C" in map(pack.suit, self.trick) else None
            self.tricks.append((self.leader, self.trick))
            self.leader, self.trick = pack.winner(self.leader, self.trick, led), []
            self.winners.append(self.leader)

    def at_random(self, rng, cards=None, cheating=0.0):
        for _ in range(cards or self.pack.tricks * self.pack.players):
            hand = self.hands[self.seat]
            cheats = rng.random() < cheating
            self.put(next(c for c in rng.sample(hand, len(hand)) if cheats or not self.fault(c)))
        return self

    @property
    def lines(self):
        begun = [(self.leader, self.trick)] if self.trick else []
        return self.pack.heading + [
            f"{number}. {SEATS[leader]}: {' '.join(trick)}"
            for number, (leader, trick) in enumerate(self.tricks + begun, 1)
        ]
