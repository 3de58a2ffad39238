"""Read a trick record, collecting every mistake with its line and column."""

import re
from collections.abc import Sequence
from functools import partial

from ..core.cards import SOME, Card, face, mask_of
from ..core.errors import Mistake, ScorekeeperError
from ..core.limits import LINE_LENGTH, MISTAKES_SHOWN, RECORD_LINES
from ..core.shape import FEWEST_PLAYERS, MOST_PLAYERS, PAIR
from ..core.words import fold, quote, suggest
from ..referee.record import Gap, Held, Holding, Line, Pass, Play, Record, Spades, Trick, place_of
from .cards import WORD, Complain, only_cards, read_card
from .headings import Setup, read_table
from .holdings import read_shown
from .lines import (
    MAY_PLAY,
    NUMBER,
    SPADES_SAID,
    STATEMENT,
    Lines,
    fact_lines,
    is_gap,
    looks_like_a_fact,
)
from .names import HEADINGS
from .sentences import VERB, read_holdings, read_sentence, unreadable
from .tricks import TrickReader, name_at, read_columns, read_seat

_SPADES = {"broken": True, "unbroken": False, "not broken": False}
_HELD = {"holds": Held.ALL, "holds no": Held.NONE, "holds only": Held.ONLY}
_NO_RECORD = 'this is not a trick record. One has a fact a line, like "N: KH 3H 2S 9H".'


class NothingToCheckError(ScorekeeperError):
    """Every line can be read, but none is a play or a hand."""


def read_record(lines: Lines, setup: Setup) -> Record:
    return _Reader(lines, setup).read()


def looks_like_record(text: str) -> bool:
    """Whoever the players are, and whatever slips it has."""
    facts = [line[:LINE_LENGTH] for _, line in fact_lines(text.splitlines())][:RECORD_LINES]
    return 2 * sum(map(looks_like_a_fact, facts)) >= len(facts) > 0


def _value_column(line: str) -> int:
    return len(line) - len(line.partition(":")[2].lstrip())


def _column_names(body: Sequence[tuple[int, str]]) -> list[str]:
    """Names that head rows of as many cards."""
    if len(body) < 2 or ":" in body[0][1]:
        return []
    names, row = WORD.findall(body[0][1]), only_cards(NUMBER.sub("", body[1][1], count=1))
    named = all(name.istitle() and read_card(name) is None for name in names)
    return names if named and FEWEST_PLAYERS <= len(names) == len(row) <= MOST_PLAYERS else []


class _Reader:
    def __init__(self, lines: Lines, setup: Setup) -> None:
        self.lines = lines
        self.mistakes: list[tuple[int, int, Mistake]] = []
        self.body: list[tuple[int, str]] = []
        self.headings: dict[str, tuple[int, str]] = {}
        self.may_play: list[Card] = []
        self._sort()
        values = {key: line.partition(":")[2] for key, (_, line) in self.headings.items()}
        self.table = read_table(values, setup, self._bad_heading)
        names = [] if "players" in values else _column_names(self.body)
        if names and all(self.table.seating.find_seat(name) is None for name in names):
            self.headings["players"] = self.body[0]
            self.table = read_table(values | {"players": ",".join(names)}, setup, self._bad_heading)
        self.seating, self.shape = self.table.seating, self.table.seating.shape
        self.tricks = TrickReader(self.seating, lines.places)

    def _complain(self, index: int, column: int, text: str) -> None:
        place = place_of(self.lines.places, index)
        place += "" if place in self.lines.reworded else f", column {column + 1}"
        self.mistakes.append((index, column, Mistake(place, text)))

    def _bad_heading(self, key: str, text: str) -> None:
        index, line = self.headings[key]
        self._complain(index, _value_column(line), text)

    def _sort(self) -> None:
        facts = fact_lines(self.lines.text)
        if len(facts) > RECORD_LINES:
            raise ScorekeeperError(f"a record is one hand, in {RECORD_LINES} lines at most.")
        for index, line in facts:
            key = line.partition(":")[0].strip().lower()
            if len(line) > LINE_LENGTH:
                self._complain(index, 0, f"over {LINE_LENGTH} characters. Write one fact a line.")
            elif key not in HEADINGS:
                self.body.append((index, line))
            elif key in self.headings:
                self._complain(index, 0, f"{key} is given twice, and a record is one hand.")
            else:
                self.headings[key] = index, line

    def read(self) -> Record:
        read: list[Line] = []
        for index, line in self.body:
            if len(self.mistakes) <= MISTAKES_SHOWN:
                read += self._line(index, line, read, partial(self._complain, index))
        if self.mistakes:
            raise self._refusal()
        if not self.may_play and all(isinstance(each, Gap | Spades) for each in read):
            raise NothingToCheckError(
                'there is no trick to check. Write one like "N: KH 3H 2S 9H".'
            )
        return Record(self.table, read, self.lines.places, tuple(self.may_play))

    def _refusal(self) -> ScorekeeperError:
        bad_lines = {index for index, *_ in self.mistakes}
        facts = sum(looks_like_a_fact(line) for _, line in self.body)
        if len(bad_lines) > 1 and 5 * facts < len(self.body) and not self.lines.places:
            return ScorekeeperError(_NO_RECORD)
        found = [mistake for *_, mistake in sorted(self.mistakes)]
        more = ["and more."] * (len(found) > MISTAKES_SHOWN)
        return ScorekeeperError(*found[:MISTAKES_SHOWN], *more)

    def _line(self, index: int, line: str, above: list[Line], complain: Complain) -> Sequence[Line]:
        """A player's name, before a colon, wins over any word of the record's."""
        number = NUMBER.match(line)
        head, colon, _ = line[number.end() if number else 0 :].partition(":")
        led = colon and self.seating.find_seat(head) is not None
        if is_gap(line):
            return [Gap(index)]
        if (said := SPADES_SAID.match(line)) and (not led or fold(head) == "spades"):
            return [self._spades(index, line, said.end(), complain)]
        if statement := STATEMENT.match(line):
            return self._statement(index, statement, above, complain)
        if not led and (asked := MAY_PLAY.match(line)):
            return self._may_play(line, asked.end(), above, complain)
        if not (led or number) and (sentence := self._sentence(index, line, complain)) is not None:
            return sentence
        trick = self.tricks.read(index, line, complain)
        return [trick] if trick else []

    def _spades(self, index: int, line: str, start: int, complain: Complain) -> Spades:
        state, at, lead = fold(line[start:]).partition(" at ")
        if state not in _SPADES:
            hint = suggest(state, ("broken", "unbroken"))
            complain(start, f"spades cannot be {quote(state)}. {hint}")
        if at and read_card(lead) is None:
            complain(start, f'{quote(lead)} is not a card. Name the spade led, like "at AS".')
        return Spades(index, _SPADES.get(state, False), read_card(lead) if at else None)

    def _named_cards(self, line: str, start: int, complain: Complain) -> list[Card]:
        cards, suits = read_shown(line, start, self.shape.deck, complain)
        if suits or not line[start:].strip():
            complain(start, "name each card here, like 7H 2S.")
        elif len(cards) > self.shape.tricks:
            complain(start, f"that is {len(cards)} cards, and a hand has {self.shape.tricks}.")
        return cards

    def _may_play(self, line: str, start: int, above: list[Line], complain: Complain) -> list[Line]:
        self.may_play = self._named_cards(line, start, complain)
        played = {card for each in above if isinstance(each, Trick) for card in each.cards}
        played |= {each.card for each in above if isinstance(each, Play)}
        for card in played.intersection(self.may_play):
            complain(start, f"{face(card)} has been played already. Check the hand.")
        return []

    def _statement(
        self, index: int, match: re.Match[str], above: list[Line], complain: Complain
    ) -> Sequence[Line]:
        line, verb, start = match.string, fold(match["verb"]), match.end()
        rest = fold(line[start:])
        if verb == "passes" and any(isinstance(each, Trick | Play) for each in above):
            complain(0, "cards are passed before trick 1. Move this line up.")
        if not fold(match["who"] or ""):
            if (verb, rest) != ("passes", "none"):
                complain(0, f'say whose cards, like "{self.seating.players[0]} {verb}: ...".')
            return [Pass(index, None, 0)]
        seat = read_seat(line, *match.span("who"), self.seating, complain)
        if not rest:
            complain(start, f"nothing follows {quote(verb)}. Name the cards or the suit.")
        if seat is None or not rest:
            return []
        if verb in _HELD:
            moves = [each for each in above if isinstance(each, Trick | Play)]
            held = Holding(index, seat, _HELD[verb], 0, bool(moves) and isinstance(moves[-1], Play))
            return list(read_holdings(held, line, start, self.shape, complain))
        if not self.shape.partnerships:
            complain(0, "without partnerships there is nobody to pass to. Remove this line.")
        elif self.shape.side_size > PAIR:
            complain(0, "a pass needs exactly one partner to go to. Remove this line.")
        cards = [] if rest in ("none", "nothing") else self._named_cards(line, start, complain)
        return [Pass(index, seat, mask_of(cards))]

    def _sentence(self, index: int, line: str, complain: Complain) -> Sequence[Line] | None:
        """Or a heading of columns, or a title. None if the line is meant for a trick."""
        line = line.rstrip(" \t.!")
        if columns := read_columns(line, self.seating):
            self.tricks.columns = columns
            return []
        start = len(line) - len(line.lstrip())
        named, verbs = name_at(line, start, self.seating), list(VERB.finditer(line))
        verb = next((v for v in verbs if named and not line[named : v.start()].strip()), None)
        if verb and named:
            seat = self.seating.seat(line[start:named])
            if read := read_sentence(index, seat, verb, self.shape, complain):
                for each in read:
                    if isinstance(each, Play) and each.card < SOME:
                        self.tricks.note_played(each.card, index, verb.end(), complain)
            if read is not None:
                return read
        elif ":" in line or _starts_a_trick(line, named or start):
            return None
        if named:
            complain(start, unreadable(line[start:named], line[named:].strip()))
        elif verbs and looks_like_a_fact(line):
            read_seat(line, start, verbs[0].start(), self.seating, complain)
        elif looks_like_a_fact(line):
            return None
        else:
            title = "If it is a title, start it with #."
            complain(0, f"{quote(line.strip())} is not a trick or a fact. {title}")
        return []


def _starts_a_trick(line: str, start: int) -> bool:
    """With a card, or a lone word that may be a slip for one."""
    words = WORD.findall(line, start)
    return bool(words) and (read_card(words[0]) is not None or len(line.split()) == 1)
