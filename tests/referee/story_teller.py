"""True sentences about a watched hand, as vague as people make them."""

from .dealer import NAMES

SUITS = {"C": "club", "D": "diamond", "H": "heart", "S": "spade"}
PADDING = ("I swear {}", "hey {}", "{} for real", "{}!", "pretty sure {}")


def pronoun(seat):
    return "he" if NAMES[seat] in ("Ben", "Dev") else "she"


def looks_like(card):
    """The suit that a card shows, which for a promoted deuce is not the one that it counts as."""
    return "S" if card in ("BJ", "LJ") else card[1]


class StoryTeller:
    """`meant` remembers which card each clause was about, for when the referee asks."""

    def __init__(self, rng, hand):
        self.rng, self.hand = rng, hand
        self.meant = []  # pairs of a clause and its event

    def _card(self, event):
        return self.rng.choice((event.card, *[f"a {SUITS[looks_like(event.card)]}"] * 3))

    def _timed(self, event, who, did, is_over):
        """A clause with a true word of time, or with none."""
        ago = self.hand.trick_now - event.trick
        ways = ["{who} {did}"] * 3 + ["{who} {did} on book {number}", "{who} {did} a minute ago"]
        if ago > 1:
            ways += ["{who} {did} earlier", "{who} {did} a while ago", "earlier {who} {did}"]
        if not is_over:
            ways += ["{who} just {did}"] if ago < 2 else ["{who} {did} {ago} books ago"]
            ways += [["{who} {did} this book", "now {who} {did}"], ["{who} {did} last book"], []][
                min(ago, 2)
            ]
        return self.rng.choice(ways).format(who=who, did=did, number=event.trick, ago=ago)

    def doubted(self, event, is_over, who=None):
        """The card that is in dispute. It is sometimes told after its lead."""
        rng, name = self.rng, who or NAMES[event.seat]
        if event.led is None:
            said = self._timed(event, name, f"led {rng.choice((event.card, 'a spade'))}", is_over)
            unbroken = rng.choice(("but spades weren't broken", "before spades were broken"))
            return self._note(f"{said} {'too soon?' if event.broken else unbroken}", event)
        suit = SUITS[event.led]
        card = event.card if event.card in self.hand.pack.top else self._card(event)
        cuts = event.suit == "S"
        if who is None and rng.random() < 0.25:
            leader = NAMES[self.hand.lead_to(event).seat]
            lead = rng.choice((f"{suit}s were led", f"{leader} led a {suit}"))
            name = rng.choice((name, name, pronoun(event.seat)))
            did = rng.choice(
                [f"played {card}", "didn't follow", *["cut it", f"cut {suit}s"] * cuts]
            )
            return f"{lead} and {self._note(f'{name} {did}', event)}"
        ways = [f"didn't follow {suit}s", f"played {card} on a {suit}", f"reneged on {suit}s"]
        ways += [f"cut {suit}s", f"trumped a {suit}"] if cuts else [f"threw off {card} on {suit}s"]
        return self._note(self._timed(event, name, rng.choice(ways), is_over), event)

    def played(self, event, who, is_over, joined_to=None):
        """Another card of the same player's, perhaps with a word that orders it with the first."""
        did = f"{'played' if event.led or self.rng.random() < 0.5 else 'led'} {self._card(event)}"
        if joined_to and self.rng.random() < 0.5:
            is_later = event.trick > joined_to.trick
            words = ("then {}", "later {}", "{} after that") if is_later else ("before that {}",)
            return self._note(self.rng.choice(words).format(f"{who} {did}"), event)
        return self._note(self._timed(event, who, did, is_over), event)

    def holding(self, event, who):
        """What the player holds now, as it bears on a doubted card."""
        stakes, cards = self.hand.at_stake(event), self.hand.holds(event.seat)
        seen = [card for card in cards if looks_like(card) in stakes]
        if seen:
            card = self.rng.choice(seen)
            verb = self.rng.choice(("has", "still has", "is holding"))
            shown = event._replace(card=card, trick=None)
            return self._note(f"{who} {verb} {self._card(shown)}", shown)
        if event.led is None or any(self.hand.pack.suit(card) in stakes for card in cards):
            return None
        return self._note(f"{who} has no {SUITS[event.led]}s", event)

    def _note(self, clause, event):
        self.meant.append((clause, event))
        return clause

    def padded(self, line):
        return self.rng.choice(PADDING).format(line) if self.rng.random() < 0.2 else line

    def event_meant(self, quoted):
        """The event behind the latest clause that the referee has quoted, perhaps shortened."""
        quoted = quoted.removesuffix("...")
        if quoted in dict(self.meant):
            return dict(self.meant)[quoted]
        for clause, event in reversed(self.meant):
            if quoted in clause or clause[: len(quoted) // 2 + 8] in quoted:
                return event
        return None
