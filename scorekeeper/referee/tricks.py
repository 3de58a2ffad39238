"""Follow the written tricks: their numbers, leaders and winners."""

from collections.abc import Sequence
from typing import NamedTuple

from ..core.cards import SOME, SUITS, UNKNOWN, Card, Cards, Deck, cards_in, mask_of
from ..core.errors import Mistake, ScorekeeperError
from ..core.shape import Seat
from ..game.bids import first_leaders
from .record import Entry, Gap, Holding, Record, Spades, Trick


class Played(NamedTuple):
    line: int
    number: int | None
    leader: Seat
    cards: tuple[Card, ...]
    winner: Seat | None
    due: Sequence[Seat]  # who might rightly have led


Step = Played | Gap | Holding | Spades


class Course(NamedTuple):
    """A record in order, with every gap made plain."""

    record: Record
    steps: list[Step]
    assumptions: list[str]

    def trick(self, step: int) -> Played:
        played = self.steps[step]
        assert isinstance(played, Played)
        return played

    def plays(self, trick: Played) -> list[tuple[Seat, Card]]:
        seats = self.record.table.seating.shape.clockwise_from(trick.leader)
        return list(zip(seats, trick.cards, strict=False))

    def card(self, trick: Played, seat: Seat) -> Card | None:
        turn = (seat - trick.leader) % len(self.record.table.seating.players)
        return trick.cards[turn] if turn < len(trick.cards) else None

    def on_the_table(self, step: int) -> bool:
        """Whether nothing says that another trick has been led since."""
        return not any(isinstance(later, Played | Gap) for later in self.steps[step + 1 :])


def best_so_far(cards: Sequence[Card], deck: Deck) -> int | None:
    """Which of these cards, counting from the lead, is winning; None if one is not named."""
    led = deck.suit_of[cards[0]]
    if led is None:
        return None
    power, best = deck.power[led], cards[0]
    for card in cards:
        if card >= SOME:
            return None
        if power[card] > power[best]:
            best = card
    return cards.index(best)


def _could_win(options: Sequence[Cards], deck: Deck) -> list[int]:
    """The turns that could take a trick, given what each of its cards could be."""
    turns: set[int] = set()
    for led in SUITS:
        fitting = [options[0] & deck.suits[led], *options[1:]]
        if all(fitting):
            powers = [[deck.power[led][card] for card in cards_in(each)] for each in fitting]
            to_beat = max(map(min, powers))
            turns.update(turn for turn, power in enumerate(powers) if max(power) >= to_beat)
    return sorted(turns) or list(range(len(options)))


class _Follower:
    def __init__(self, record: Record, entries: Sequence[Entry]) -> None:
        self.record, self.entries, table = record, entries, record.table
        self.players = len(table.seating.players)
        self.everyone = record.shape.seats
        self.openers = first_leaders(
            table.agreement.rules, table.seating, table.dealer, table.bids, False
        )
        self.course = Course(record, [], [])
        self.mistakes: list[Mistake] = []
        self.due: Sequence[Seat] = self.openers
        self.least = 1  # the lowest number that the next trick can have
        self.counted = True  # and whether it has exactly that one

    @property
    def begun(self) -> bool:
        return self.least > 1

    def follow(self) -> Course:
        steps = self.course.steps
        for entry in self.entries:
            if isinstance(entry, Trick):
                steps.append(self._played(entry))
            elif isinstance(entry, Gap):
                self._open_gap(entry.line, len(steps))
            elif isinstance(entry, Holding | Spades):
                steps.append(entry)
        if self.mistakes:
            raise ScorekeeperError(*self.mistakes)
        return self.course

    def _mistake(self, trick: Trick, text: str) -> None:
        self.mistakes.append(Mistake(self.record.place(trick.line), text))

    def _open_gap(self, line: int, at: int) -> None:
        self.course.steps.insert(at, Gap(line))
        self.counted, self.due = False, self.everyone

    def _played(self, trick: Trick) -> Played:
        if not self.begun and trick.number is None and self.counted:
            self._place_first(trick)
        elif trick.number is not None and (trick.number != self.least or not self.counted):
            self._renumber(trick, trick.number)
        if self.least == self.record.shape.tricks + 1:
            self._mistake(trick, f"a hand has only {self.least - 1} tricks. Remove this one.")
        number = self.least if self.counted else None
        due = self.openers if number == 1 else self.due
        leader = self._leader(trick, number, due) if trick.leader is None else trick.leader
        self.due = self._winners(trick, leader)
        winner = self.due[0] if len(self.due) == 1 else None
        self.least += 1
        return Played(trick.line, number, leader, trick.cards, winner, due)

    def _place_first(self, trick: Trick) -> None:
        if any(isinstance(step, Spades) and step.broken for step in self.course.steps):
            self._open_gap(trick.line, self._first_stated(0))
            guess = "Spades were broken, so the record is taken to start after trick 1."
        elif sum(isinstance(e, Trick) for e in self.entries) == self.record.shape.tricks:
            return
        else:
            guess = "The record is taken to start at trick 1. If it does not, put ... above it."
        self.course.assumptions.append(guess)

    def _first_stated(self, start: int) -> int:
        """The first line from `start` that says for itself how far the hand has gone."""
        steps = self.course.steps
        for index, step in enumerate(steps[start:], start):
            if isinstance(step, Spades) or (isinstance(step, Holding) and step.kind == "only"):
                return index
        return len(steps)

    def _renumber(self, trick: Trick, number: int) -> None:
        if number < self.least:
            self._mistake(
                trick,
                f"this cannot be trick {number}: the lines above reach trick {self.least - 1}. "
                "Put the tricks in order.",
            )
            return
        steps = self.course.steps
        moves = [i for i, step in enumerate(steps) if isinstance(step, Played | Gap)]
        after_gap = bool(moves) and isinstance(steps[moves[-1]], Gap)
        # With no leader named, a number after an unnumbered trick just counts on from it.
        if not after_gap and (self.counted or trick.leader is not None):
            self._jump(trick, moves[-1] + 1 if moves else 0)
        self.least, self.counted = number, True

    def _jump(self, trick: Trick, start: int) -> None:
        """Place the gap that a jump in the numbers implies, among any lines in between."""
        steps = self.course.steps
        first = self._first_stated(start) if self.begun else start
        for step in steps[start:]:
            if self.begun and isinstance(step, Spades) and not step.broken:
                when = f"as trick {trick.number} was led"
            elif step in steps[start:first]:
                when = "right after the trick above it"
            else:
                continue
            self.course.assumptions.append(
                f"What {self.record.place(step.line)} says is taken to be so {when}. "
                "If not, mark the gap with ... where it fell."
            )
        held = [i for i in range(first, len(steps)) if isinstance(steps[i], Holding)]
        if held:
            self._open_gap(trick.line, held[-1] + 1)
        self._open_gap(trick.line, first)

    def _leader(self, trick: Trick, number: int | None, due: Sequence[Seat]) -> Seat:
        if len(due) == 1:
            return due[0]
        if number == 1 and self.record.table.dealer is None:
            self.course.assumptions.append(
                f"No leader is named, so {self.record.name(due[0])} is taken to have led trick 1."
            )
        else:
            self._mistake(
                trick,
                "nothing says who led this trick. "
                f'Start it with the leader, like "{self.record.name(due[0])}:".',
            )
        return due[0]

    def _winners(self, trick: Trick, leader: Seat) -> Sequence[Seat]:
        deck, players = self.record.deck, self.players
        best = best_so_far(trick.cards, deck) if len(trick.cards) == players else None
        if best is not None:
            return (self.record.shape.left_of(leader, best),)
        options = [
            self._could_be(trick, turn, self.record.shape.left_of(leader, turn))
            for turn in self.everyone
        ]
        return [self.record.shape.left_of(leader, turn) for turn in _could_win(options, deck)]

    def _could_be(self, trick: Trick, turn: int, seat: Seat) -> Cards:
        """What one card of a trick could be, going by the cards played and shown elsewhere."""
        deck, written = self.record.deck, turn < len(trick.cards)
        card = trick.cards[turn] if written else UNKNOWN
        cards = deck.could_be[card]
        for entry in self.entries if card >= SOME else ():
            if isinstance(entry, Trick):
                cards &= ~mask_of(entry.cards)
            elif isinstance(entry, Holding) and entry.kind != "side":
                own, earlier = entry.seat == seat, entry.line < trick.line
                if entry.kind == "no":
                    cards &= ~entry.cards if own and earlier else cards
                elif not own or (written and not earlier):
                    cards &= ~entry.cards
                elif earlier and (
                    entry.kind == "only" or entry.cards.bit_count() == self.record.shape.tricks
                ):
                    cards &= entry.cards
        return cards


def follow(record: Record, entries: Sequence[Entry]) -> Course:
    return _Follower(record, entries).follow()
