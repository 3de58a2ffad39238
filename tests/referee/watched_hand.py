"""A hand from `dealer`, card by card, as a witness at the table would remember it."""

from typing import NamedTuple

from .dealer import PACKS, RULES_OF_PLAY, Play


class Event(NamedTuple):
    """One card played."""

    trick: int
    seat: int
    card: str
    suit: str  # the one that it counts as
    led: str | None  # None for a lead
    hand: list  # just before it
    fault: str | None
    broken: bool  # whether spades were, just before it


class WatchedHand:
    """The whole hand is played at once. `played` says how much of it the table has seen."""

    def __init__(self, rng):
        self.pack = pack = rng.choice(PACKS)
        self.rules = {
            key: rng.choice(each) for key, each in RULES_OF_PLAY.items() if rng.random() < 0.3
        }
        self.deal, leader = pack.deal(rng), 0
        if self.rules.get("first_lead") == "lowest-club":
            lowest = pack.lowest_club(self.deal)
            if lowest is None:
                del self.rules["first_lead"]
            leader = next((seat for seat, hand in enumerate(self.deal) if lowest in hand), leader)
        self.play, self.all_events = Play(pack, self.deal, self.rules, leader), []
        cheating = rng.choice((0, 0.1, 0.3))
        for _ in range(pack.tricks * pack.players):
            self._play_a_card(rng, rng.random() < cheating)
        self.played = len(self.all_events)

    def _play_a_card(self, rng, cheats):
        play, suit = self.play, self.pack.suit
        hand = list(play.hands[play.seat])
        card = next(each for each in rng.sample(hand, len(hand)) if cheats or not play.fault(each))
        led, number = suit(play.trick[0]) if play.trick else None, len(play.tricks) + 1
        fault = play.fault(card)
        self.all_events.append(
            Event(number, play.seat, card, suit(card), led, hand, fault, play.broken)
        )
        play.put(card)

    @property
    def events(self):
        return self.all_events[: self.played]

    @property
    def trick_now(self):
        return self.events[-1].trick

    def replayed(self):
        play = Play(self.pack, self.deal, self.rules, self.all_events[0].seat)
        for event in self.events:
            play.put(event.card)
        return play

    def holds(self, seat):
        gone = {event.card for event in self.events}
        return [card for card in self.deal[seat] if card not in gone]

    def since(self, event):
        return [
            each for each in self.events if each.seat == event.seat and each.trick > event.trick
        ]

    def lead_to(self, event):
        return next(each for each in self.all_events if each.trick == event.trick)

    def discards(self):
        return [each for each in self.events if each.led not in (None, each.suit)]

    def spade_leads(self):
        return [each for each in self.events if each.led is None and each.suit == "S"]

    def at_stake(self, event):
        """The suits that a player must have lacked for a discard or a spade lead to be legal."""
        if event.led is None:
            return "C" if self.rules.get("spade_lead") == "any-time" else "CDH"
        is_barred = self.rules.get("first_trick_spades") is False and event.trick == 1
        return "CDH" if is_barred and event.suit == "S" else event.led
