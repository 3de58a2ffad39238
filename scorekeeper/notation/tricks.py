"""A record's trick lines."""

import re
from collections.abc import Sequence

from ..core.cards import SOME, UNKNOWN, Card, Deck, face
from ..core.errors import ScorekeeperError
from ..core.seats import Seating
from ..core.shape import Seat
from ..core.words import nearest, quote, whole_number
from ..referee.record import Trick, place_of
from .cards import Complain, has_card, read_cards
from .lines import NUMBER
from .names import HEADINGS

_WORD = re.compile(r"[^\s,;]+")


def read_seat(
    line: str, start: int, stop: int, seating: Seating, complain: Complain
) -> Seat | None:
    name = line[start:stop].strip(" \t,;")
    try:
        return seating.seat(name)
    except ScorekeeperError as error:
        text = str(error)
    if not nearest(name, seating.players):
        verb = nearest(name.rpartition(" ")[2], ("holds", "passes"))
        if close := nearest(name, (*HEADINGS, "spades")) or verb:
            text = f"{quote(name)} is not a player or a heading. Did you mean {close}?"
        else:
            text += " Other names need a players: line, and a title starts with #."
    complain(line.find(name, start), text)
    return None


class TrickReader:
    def __init__(self, seating: Seating, deck: Deck, places: Sequence[str]) -> None:
        self.seating, self.deck, self.places = seating, deck, places
        self.players = len(seating.players)
        self.played: dict[Card, int] = {}  # with the line of each

    def read(self, index: int, line: str, complain: Complain) -> Trick | None:
        number, start = None, 0
        if match := NUMBER.match(line):
            written = match[1] or match[2]
            number, start = whole_number(written), match.end()
            if not 1 <= (number or 0) <= self.seating.shape.tricks:
                complain(
                    0, f"there is no trick {quote(written)}. Use 1 to {self.seating.shape.tricks}."
                )
        elif ":" not in line and len(line.split()) > 1 and not has_card(line):
            text = f"{quote(line.strip())} is not a trick or a fact."
            complain(0, f"{text} If it is a title, start it with #.")
            return None
        labels = self._labels(line, start)
        seats = [read_seat(line, *label, self.seating, complain) for label in labels]
        starts = [colon + 1 for _, colon in labels] or [start]
        stops = [at for at, _ in labels[1:]] + [len(line)]
        groups = [
            self._cards(index, line, *span, complain) for span in zip(starts, stops, strict=True)
        ]
        known = [seat for seat in seats if seat is not None]
        if len(known) < len(seats):
            return None
        cards = groups[0]
        if len(groups) > 1:
            if len(set(known)) < len(known) or any(len(each) != 1 for each in groups):
                complain(start, "give each player once, with one card, like N:KH E:3H.")
                return None
            turns = [(seat - known[0]) % self.players for seat in known]
            by_turn = {turn: card for turn, (card,) in zip(turns, groups, strict=True)}
            cards = [by_turn.get(turn, UNKNOWN) for turn in range(max(turns) + 1)]
        if not 0 < len(cards) <= self.players:
            text = f"a trick has 1 to {self.players} cards, not {len(cards)}."
            complain(start, f"{text} Write one trick a line, like 1. N: KH 3H 2S 9H")
        return Trick(index, number, known[0] if known else None, tuple(cards))

    def _labels(self, line: str, start: int) -> list[tuple[int, int]]:
        """Where each `name:` starts, and its colon. A name may hold spaces, so it is looked up."""
        labels: list[tuple[int, int]] = []
        for colon in [at for at in range(start, len(line)) if line[at] == ":"]:
            if labels:
                words = [word.start() for word in _WORD.finditer(line, start, colon)]
                named = (at for at in words if self.seating.find_seat(line[at:colon]) is not None)
                start = next(named, words[-1] if words else colon)
            labels.append((start, colon))
            start = colon + 1
        return labels

    def _cards(
        self, index: int, line: str, start: int, stop: int, complain: Complain
    ) -> list[Card]:
        cards = []
        for column, card in read_cards(line, start, stop, self.deck, complain):
            if card < SOME and card in self.played:
                first = place_of(self.places, self.played[card])
                complain(column, f"{face(card)} is played twice: here and at {first}. Correct one.")
            self.played[card] = index
            cards.append(card)
        return cards
