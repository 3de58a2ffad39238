"""A record's trick lines."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.cards import SOME, UNKNOWN, Card, card_spelled, face
from ...core.errors import ScorekeeperError
from ...core.seats import Seating
from ...core.shape import Seat
from ...core.words import nearest, quote, whole_number
from ...notation.names import HEADINGS
from ..deduction.record import Order, Trick, place_of
from .cards import WORD, Complain, read_card, read_cards
from .lines import NUMBER

_WON_BY = re.compile(r"[\s,;(]+(?:won|taken)\s+by\s+([^:]+?)[\s.)]*$", re.IGNORECASE)
_LONGEST_NAME = 30  # words


class _Label(NamedTuple):
    """A player's name on a line."""

    start: int
    stop: int
    cards_start: int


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


def name_at(line: str, start: int, seating: Seating) -> int | None:
    """Where the longest name that starts here ends."""
    ends = [word.end() for word in re.compile(r"[^\s,;|]+").finditer(line, start)][:_LONGEST_NAME]
    return next((e for e in reversed(ends) if seating.find_seat(line[start:e]) is not None), None)


def read_columns(line: str, seating: Seating) -> list[Seat] | None:
    """A line of all the players' names, in any order."""
    seats, at = [], 0
    while word := WORD.search(line, at):
        end = name_at(line, word.start(), seating)
        if end is None or card_spelled(word[0]) is not None:
            return None
        seats.append(seating.seat(line[word.start() : end]))
        at = end
    return seats if sorted(seats) == list(seating.shape.seats) else None


class TrickReader:
    def __init__(self, seating: Seating, places: Sequence[str]) -> None:
        self.seating, self.shape, self.places = seating, seating.shape, places
        self.columns: list[Seat] | None = None
        self.played: dict[Card, int] = {}  # with the line of each

    def read(self, index: int, line: str, complain: Complain) -> Trick | None:
        number, start = self._number(line, complain)
        line, won_by = self._winner(line, complain)
        labels = list(
            self._labels(line, start) if ":" in line[start:] else self._names(line, start)
        )
        seats = [read_seat(line, *label[:2], self.seating, complain) for label in labels]
        groups = self._groups(index, line, start, labels, complain)
        known = [seat for seat in seats if seat is not None]
        if len(known) < len(seats):
            return None
        trick = Trick(index, number, known[0] if known else None, tuple(groups[0]), won_by=won_by)
        try:
            return self._ordered(trick, known, groups)
        except ScorekeeperError as error:
            complain(start, str(error))
            return None

    def note_played(self, card: Card, index: int, column: int, complain: Complain) -> None:
        if card < SOME and card in self.played:
            first = self.played[card]
            where = "" if first == index else f": here and at {place_of(self.places, first)}"
            complain(column, f"{face(card)} is played twice{where}. Correct one.")
        self.played[card] = index

    def _number(self, line: str, complain: Complain) -> tuple[int | None, int]:
        match = NUMBER.match(line)
        if not match:
            return None, 0
        written = match[1] or match[2]
        if not 1 <= (whole_number(written) or 0) <= self.shape.tricks:
            complain(0, f"there is no trick {quote(written)}. Use 1 to {self.shape.tricks}.")
        return whole_number(written), match.end()

    def _winner(self, line: str, complain: Complain) -> tuple[str, Seat | None]:
        won = _WON_BY.search(line)
        if not won:
            return line, None
        return line[: won.start()], read_seat(line, *won.span(1), self.seating, complain)

    def _labels(self, line: str, start: int) -> Iterator[_Label]:
        """Each `name:`. A name may hold spaces, so all but the first are looked up."""
        colons = [at for at in range(start, len(line)) if line[at] == ":"]
        for colon in colons:
            if colon != colons[0]:
                words = [
                    word.start() for word in re.compile(r"[^\s,;]+").finditer(line, start, colon)
                ]
                named = (at for at in words if self.seating.find_seat(line[at:colon]) is not None)
                start = next(named, words[-1] if words else colon)
            yield _Label(start, colon, colon + 1)
            start = colon + 1

    def _names(self, line: str, start: int) -> Iterator[_Label]:
        """Names with no colon. A line that starts with a card is all cards, whatever the names."""
        at, begun = start, False
        while word := WORD.search(line, at):
            end = name_at(line, word.start(), self.seating)
            is_card = read_card(word[0]) is not None and word.end() > (end or 0)
            if end is None or is_card or card_spelled(line[word.start() : end]) is not None:
                if not begun:
                    return
                at = word.end()
            else:
                yield _Label(word.start(), end, end)
                at, begun = end, True

    def _groups(
        self, index: int, line: str, start: int, labels: Sequence[_Label], complain: Complain
    ) -> list[list[Card]]:
        """The cards after each name, or all of them where there is none."""
        starts = [label.cards_start for label in labels] or [start]
        stops = [label.start for label in labels[1:]] + [len(line)]
        groups: list[list[Card]] = []
        for span in zip(starts, stops, strict=True):
            groups.append([])
            for column, card in read_cards(line, *span, self.shape.deck, complain):
                self.note_played(card, index, column, complain)
                groups[-1].append(card)
        return groups

    def _ordered(self, trick: Trick, seats: list[Seat], groups: list[list[Card]]) -> Trick:
        players, written = self.shape.players, len(trick.cards)
        if len(groups) > 1:
            if len(set(seats)) < len(seats) or any(len(each) != 1 for each in groups):
                raise ScorekeeperError("give each player once, with one card, like N:KH E:3H.")
            turns = [self.shape.turn_of(seat, seats[0]) for seat in seats]
            by_turn = {turn: card for turn, (card,) in zip(turns, groups, strict=True)}
            cards = tuple(by_turn.get(turn, UNKNOWN) for turn in range(max(turns) + 1))
            return trick._replace(cards=cards, order=Order.BY_PLAYER)
        if not 0 < written <= players:
            raise ScorekeeperError(
                f"a trick has 1 to {players} cards, not {written}. "
                "Write one trick a line, like 1. N: KH 3H 2S 9H"
            )
        if seats or not self.columns:
            return trick
        if written < players:
            raise ScorekeeperError("give a card for every column, with ? for a forgotten one.")
        cards = tuple(card for _, card in sorted(zip(self.columns, trick.cards, strict=True)))
        return trick._replace(cards=cards, order=Order.BY_SEAT)
