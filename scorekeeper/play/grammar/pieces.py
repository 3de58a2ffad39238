"""The numbers, bids and names that a line holds, when the line as a whole is not understood.

Nothing is ever done on the strength of these. They only suggest what to offer.
"""

import re
from difflib import get_close_matches
from typing import NamedTuple

from ...core.seats import Who
from ...core.words import fold
from ...notation.hand_figures import number_said
from ...notation.names import is_no_name, is_sentence
from ...notation.patterns import Matcher
from ...notation.tokens import SMALL_NUMBERS, Words
from .declarations import Context
from .slots import slots, vocabulary

_MOST_WORDS = 40  # a longer line is not an answer to anything
_DENIALS = ("not", "wasnt", "isnt", "aint", "of")  # as in "7, not 6" and "7 instead of 6"
_SECOND_THOUGHTS = """
    no nah wait sorry oops whoops actually rather mean meant scratch wrong mistake bad not
    change changed fix correct correction should typo hold make
"""
_SIDE_WORDS = ("team", "side", "them", "partner")  # as in "Ann's team" and "Ben and them"
_PRONOUNS = {"our": "us", "ours": "us", "their": "them", "theirs": "them", "em": "them"}
_LOOSE_VALUES = {
    word: value
    for value, words in {
        "0": "zip zilch nada goose donut",
        "1": "single once uno lone",
        "2": "couple pair twice deuce dos",
        "3": "trey tres",
        "board": "minimum min",
    }.items()
    for word in words.split()
}
_BEFORE_A_THING = ("that", "this", "last", "next", "which")  # "one" after these is no number
# Everyday words, which are passed over in the search for a newcomer's name.
_EVERYDAY = frozenset(
    """
    about across after again alright already always an any around back bad because been before
    being between but clockwise come coming could didnt dont down else even fine first from get goin
    gonna good gotta hang head heading here hes his hold honey if instead jump jumping know last
    left like lol looks man might mine name named need needs new now off oh opposite our over put
    really right round said same seat see shes should sit sitting some spell spelled spelling spells
    spelt spot step stepping still sure table take takes taking team teams tell than then there
    think thats though time told tonight too took try usual wait waiting want wants way well went
    will would wrong yeah yes yet
    """.split()
)


def is_everyday(word: str) -> bool:
    return fold(word).replace("'", "") in _EVERYDAY


class Value(NamedTuple):
    """A bid or a count."""

    text: str
    who: Who | None  # whose it seems to be
    position: int

    @property
    def number(self) -> int | None:
        return number_said(self.text)


class Pieces:
    def __init__(self, line: str, context: Context) -> None:
        self.line, self.context = line, context
        self.words = Words(line, context.seating, context.us).with_short_names()
        self.matcher = Matcher(self.words, slots(context))
        self.people: list[Who] = []  # the players and sides that it names, in order
        self.values: list[Value] = []  # those that the line itself denies are left out
        self.hand: int | str | None = None
        self.unknown: list[int] = []  # the positions of words that mean nothing here
        if len(self.words) <= _MOST_WORDS:
            self._scan()

    def says(self, cues: str) -> bool:
        """Whether the line has any of these words, which have spaces between them."""
        return not set(cues.split()).isdisjoint(self.words.texts)

    @property
    def has_second_thoughts(self) -> bool:
        return self.says(_SECOND_THOUGHTS)

    @property
    def denies(self) -> bool:
        return self.says("not no never didnt aint nothing none")

    @property
    def numbers(self) -> list[int]:
        return [each.number for each in self.values if each.number is not None]

    @property
    def players(self) -> list[Who]:
        return [who for who in dict.fromkeys(self.people) if who.seat is not None]

    @property
    def strangers(self) -> list[str]:
        """Words that may be a newcomer's name, the likeliest first."""
        found = []
        for position in self.unknown:
            word = re.sub(r"['\u2019]s$", "", self.words.typed(position, position + 1))
            everyday = self.words.at(position) in _EVERYDAY or is_everyday(word)
            if word.isalpha() and not (everyday or is_no_name(word) or is_sentence(fold(word))):
                found.append(word)
        waiting = set(map(fold, self.context.waiting))
        # A capital says more if it does not open the line.
        found.sort(key=lambda word: (fold(word) not in waiting, word.islower(), self._opens(word)))
        return list(dict.fromkeys(word.title() if word.islower() else word for word in found))

    @property
    def names_in_order(self) -> list[str]:
        """The players and the likely newcomers, in the order of the line."""
        seating = self.context.seating
        names = [seating.name(who) for who in self.players] if seating else []
        has_capitals = not self.line.islower()
        names += [name for name in self.strangers if name in self.line or not has_capitals]
        return sorted(names, key=lambda name: fold(self.line).find(fold(name.split()[-1])))

    def _opens(self, word: str) -> bool:
        return self.line.startswith(word)

    def _scan(self) -> None:
        """Go through the line. A value goes with the name before it, or else with a `for` name."""
        position, owner = 0, None
        while position < len(self.words):
            if hand := self._longest("hand", position):
                self.hand, position = hand
            elif person := self._person(position):
                owner, position = person
                self.people.append(owner)
            elif value := self._value(position):
                text, end = value
                if self.words.at(end) in ("for", "to") and (after := self._person(end + 1)):
                    owner, end = after
                    self.people.append(owner)
                if not self._is_denied(position, end):
                    self.values.append(Value(text, owner, position))
                    owner = None
                position = end
            else:
                word = self.words.at(position)
                if word[0].isalnum() and word not in vocabulary(self.context.commands):
                    self.unknown.append(position)
                position += 1
        # A name that comes last, with no value of its own, is whose the only value is.
        if owner and len(self.values) == 1 and self.values[0].who is None:
            self.values[0] = self.values[0]._replace(who=owner)

    def _longest(self, slot: str, position: int) -> tuple[str, int] | None:
        return max(self.matcher.slot(slot, position), key=lambda way: way[1], default=None)

    def _value(self, position: int) -> tuple[str, int] | None:
        """The bid or number that begins here, however loosely it is put, and where it ends."""
        word = self.words.at(position)
        if word in _LOOSE_VALUES:
            return _LOOSE_VALUES[word], position + 1
        if word == "one" and self.words.at(position - 1) in _BEFORE_A_THING:
            return None
        if word in SMALL_NUMBERS[1:10]:  # "two fifty" is 250
            tens = [way for way in self.words.numbers(position + 1) if 20 <= way[0] < 100]
            if tens:
                return str(100 * SMALL_NUMBERS.index(word) + tens[-1][0]), tens[-1][1]
        return self._longest("value", position)

    def _is_denied(self, start: int, end: int) -> bool:
        before = self.words.at(start - 1)
        is_only_and = self.words.typed(start, end) == "n" and start > 0  # as in "Ben n Dev"
        return is_only_and or (before in _DENIALS and bool(self.values or before != "of"))

    def _person(self, position: int) -> tuple[Who, int] | None:
        """The player or side that is named here, however loosely, and where the name ends."""
        seating = self.context.seating
        if seating is None or position >= len(self.words):
            return None
        ways = [*self.matcher.slot("who", position), *self.matcher.slot("whose", position)]
        # A lone letter may be a seat, but in loose talk it is hardly ever meant for one.
        if len(self.words.at(position)) == 1:
            ways = [
                way for way in ways if seating.name(way[0]) == self.words.typed(position, way[1])
            ]
        if not ways:
            ways = [(who, position + 1) for who in self._loosely_named(self.words.at(position))]
        if not ways:
            return None
        who, end = max(ways, key=lambda way: way[1])
        after = end + 1 if self.words.at(end) in ("and", "n") else end
        if who.seat is not None and self.words.at(after) in _SIDE_WORDS:
            return seating.side(who.side), after + 1
        return who, end

    def _loosely_named(self, word: str) -> list[Who]:
        seating = self.context.seating
        assert seating
        if word in _PRONOUNS:
            return [who for who, _ in Words(_PRONOUNS[word], seating, self.context.us).names(0)]
        if word in _EVERYDAY or word in vocabulary(self.context.commands) or len(word) < 3:
            return []
        names = {fold(name): name for name in seating.players}
        close = get_close_matches(word, names, cutoff=0.85)
        close += [name for name in names if name.startswith(word)]
        return [seating.who(names[name]) for name in close[:1]]
