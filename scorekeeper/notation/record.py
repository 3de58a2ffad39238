"""Read a trick record, collecting every mistake with its line and column."""

import re
from functools import partial
from typing import Literal

from ..core.errors import Mistake, ScorekeeperError
from ..core.limits import LINE_LENGTH, MISTAKES_SHOWN, RECORD_LINES
from ..core.words import fold, quote, suggest
from ..referee.record import Entry, Gap, Holding, Pass, Record, Spades, Trick, place_of
from .cards import Complain, read_holding, read_suits
from .headings import Setup, read_table
from .lines import Lines, is_gap, statement, without_comment
from .names import HEADINGS
from .tricks import TrickReader, read_seat

_SPADES = {"broken": True, "unbroken": False, "not broken": False}
_HOLDINGS: dict[str, Literal["some", "no", "only"]] = {
    "holds": "some",
    "holds no": "no",
    "holds only": "only",
}


def read_record(lines: Lines, setup: Setup) -> Record:
    return _Reader(lines, setup).read()


def _value_column(line: str) -> int:
    return len(line) - len(line.partition(":")[2].lstrip())


class _Reader:
    def __init__(self, lines: Lines, setup: Setup) -> None:
        self.places = lines.places
        self.mistakes: list[tuple[int, int, Mistake]] = []
        self.body: list[tuple[int, str]] = []
        self.headings: dict[str, tuple[int, str]] = {}
        self._sort(lines)
        values = {key: line.partition(":")[2] for key, (_, line) in self.headings.items()}
        self.table = read_table(values, setup, self._bad_heading)
        self.seating = self.table.seating
        self.deck = self.seating.shape.deck
        self.tricks = TrickReader(self.seating, self.deck, self.places)

    def _complain(self, index: int, column: int, text: str) -> None:
        place = place_of(self.places, index)
        # These options are rewritten as lines, so their columns would mislead.
        place += "" if place.startswith(("--holds", "--spades")) else f", column {column + 1}"
        self.mistakes.append((index, column, Mistake(place, text)))

    def _bad_heading(self, key: str, text: str) -> None:
        index, line = self.headings[key]
        self._complain(index, _value_column(line), text)

    def _sort(self, lines: Lines) -> None:
        facts = [each for each in enumerate(map(without_comment, lines.text)) if each[1].strip()]
        if len(facts) > RECORD_LINES:
            raise ScorekeeperError(
                f"a record is one hand, in {RECORD_LINES} lines at most. Split it."
            )
        for index, line in facts:
            key = line.partition(":")[0].strip().lower()
            if len(line) > LINE_LENGTH:
                self._complain(index, 0, f"over {LINE_LENGTH} characters. Write one fact a line.")
            elif key not in HEADINGS:
                self.body.append((index, line))
            elif key in self.headings:
                self._complain(
                    index, 0, f"{key} is given twice, and a record is one hand. Keep one."
                )
            else:
                self.headings[key] = index, line

    def read(self) -> Record:
        entries: list[Entry] = []
        for index, line in self.body:
            if entry := self._entry(index, line, entries):
                entries.append(entry)
            if len(self.mistakes) > MISTAKES_SHOWN:
                break
        if self.mistakes:
            found = [mistake for *_, mistake in sorted(self.mistakes)]
            more = ["and more. Is this a trick record?"] * (len(found) > MISTAKES_SHOWN)
            raise ScorekeeperError(*found[:MISTAKES_SHOWN], *more)
        if all(isinstance(entry, Gap | Spades) for entry in entries):
            raise ScorekeeperError('there is no trick to check. Write one like "N: KH 3H 2S 9H".')
        return Record(self.table, self.deck, entries, self.places)

    def _entry(self, index: int, line: str, above: list[Entry]) -> Entry | None:
        complain = partial(self._complain, index)
        key, colon, value = line.partition(":")
        if is_gap(line):
            return Gap(index)
        if colon and fold(key) == "spades":
            if fold(value) not in _SPADES:
                hint = suggest(value, ("broken", "unbroken"))
                complain(_value_column(line), f"spades cannot be {quote(value.strip())}. {hint}")
            return Spades(index, _SPADES.get(fold(value), False))
        if match := statement(line):
            entry = self._statement(index, match, complain)
            if isinstance(entry, Pass) and any(isinstance(each, Trick) for each in above):
                complain(0, "cards are passed before trick 1. Move this line up.")
            return entry
        return self.tricks.read(index, line, complain)

    def _statement(
        self, index: int, match: re.Match[str], complain: Complain
    ) -> Holding | Pass | None:
        line, verb, start = match.string, fold(match["verb"]), match.end()
        rest, size = fold(line[start:]), self.seating.shape.tricks
        if not fold(match["who"] or ""):
            if (verb, rest) == ("passes", "none"):
                return Pass(index, None, 0)
            complain(0, f'say whose cards, like "{self.seating.players[0]} {verb}: ...".')
            return None
        seat = read_seat(line, *match.span("who"), self.seating, complain)
        if not rest:
            complain(start, f"nothing follows {quote(verb)}. Name the cards or the suit.")
        if verb == "holds no":
            cards = read_suits(line, start, self.deck, complain)
        elif rest in ("none", "nothing") and verb != "holds":
            cards = 0
        elif (cards := read_holding(line, start, self.deck, complain)).bit_count() > size:
            complain(
                start, f"that is {cards.bit_count()} cards, and a hand has {size}. Check them."
            )
        if verb == "passes" and not self.seating.shape.partnerships:
            complain(0, "without partnerships there is nobody to pass to. Remove this line.")
        if seat is None:
            return None
        return (
            Pass(index, seat, cards)
            if verb == "passes"
            else Holding(index, seat, _HOLDINGS[verb], cards)
        )
