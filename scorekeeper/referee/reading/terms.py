"""A spoken sentence cut into terms: players, cards, verbs, words of time, and the rest.

This is the vocabulary of the interview. Unlike a written record, a sentence there need not be read
whole: a word that is not listed here is shown to the table, and whatever it touches is asked about.
"""

import re
from collections.abc import Iterator
from enum import Enum
from functools import cache
from typing import NamedTuple

from ...core.cards import SOME, SPADES, UNKNOWN, Card
from ...core.seats import Seating, Who
from ...core.words import fold
from .cards import SUIT_WORD, read_card, read_suit
from .times import time_words


class Kind(Enum):
    """Each kind has a letter, so that the shape of a clause can be matched as text.

    The capitals are the verbs.
    """

    PLAYER = "p"  # or a side
    PRONOUN = "h"  # she or he
    SOMEBODY = "s"  # a word that could stand for anybody, such as "I" or "they"
    CARD = "c"  # or a suit
    ONE = "1"  # as in "played one"
    IT = "i"  # as in "cut it"
    ON = "o"
    WITH = "w"
    RENEGED = "R"
    CUT = "X"
    DID_NOT_FOLLOW = "F"
    THREW_OFF = "T"
    PLAYED = "P"
    LED = "L"
    WAS_LED = "M"
    HAS = "H"
    HAD = "D"
    LACKS = "N"
    LACKED = "V"
    HAS_ONLY = "Q"
    BROKEN = "B"
    UNBROKEN = "U"
    TOOK_BACK = "K"
    TOO_SOON = "e"
    TIME = "t"
    HAND = "d"
    JOINT = ","
    LINK = "<"  # "after" or "before", between two clauses
    WITHDRAWAL = "!"
    CORRECTION = "~"
    DOUBT = "?"  # a word that denies or hedges what is said near it
    FILLER = "_"
    OTHER = "x"


class Term(NamedTuple):
    kind: Kind
    text: str
    start: int
    who: Who | None = None
    card: Card = UNKNOWN


_NOT = r"\s*n[o']?t"
_RANK = "ace|king|queen|jack|ten|nine|eight|seven|six|five|four|10|[4-9]"
_LOW_RANK = "deuce|two|trey|three|[23]"  # "two hearts" is a count, so these need their "of"
_BOOKS = "(?:book|trick)s?"
_FEW = r"(?:a |an )?(?:few|couple(?: of)?|one|two|three|four|five|six|\d)"
_SPADES_ARE = "(?:(?:spades|trumps?|they)(?:'re|'ve)? )?"
_NOBODY = "(?:nobody|no one)(?:'?s| had| has)?"
_BE = "(?:are|were|is|was|have|has|had|ai)"  # the last is for "ain't"

# The first phrase that fits is taken, so a longer one comes before any that it starts with.
_PHRASES = (
    (
        Kind.WITHDRAWAL,
        "(?:scratch|forget|strike|withdraw|drop) (?:that|it|the case)|never ?mind|nvm|false alarm"
        "|withdrawn?|i take (?:it|that) back|i was wrong",
    ),
    (
        Kind.HAND,
        r"(?:(?:in|on|from|during) )?(?:(?:the )?(?:last|previous|this|current) (?:hand|deal)"
        r"|hand (?:number )?\d{1,4})",
    ),
    (Kind.UNBROKEN, rf"{_SPADES_ARE}(?:{_BE}{_NOT}|{_BE} never|not)(?: even| yet| been)* broken?"),
    (
        Kind.UNBROKEN,
        rf"{_SPADES_ARE}(?:{_BE} )?(?:still )?unbroken|before {_SPADES_ARE}were broken?",
    ),
    (Kind.UNBROKEN, rf"{_NOBODY} (?:broken?(?: spades| them)?|cut|trumped)(?: yet|(?=[.,]|$))"),
    (Kind.BROKEN, rf"{_SPADES_ARE}(?:{_BE} )?(?:already |been )*broken"),
    (Kind.TOO_SOON, "too (?:soon|early)|illegally"),
    (
        Kind.TOOK_BACK,
        "(?:took|takes|taken|picked|picks|pulled) (?:it|that|the card|(?:her|his|my|the) \\w+) "
        "(?:right )?back(?: up)?|(?:was|got) taken back"
        "|(?:corrected|fixed|switched|swapped) it|pick(?:ed)? it (?:back )?up",
    ),
    (Kind.RENEGED, "ren[ei]g+(?:ue|e)?(?:s|d|ed|ing)?|revok(?:e|es|ed|ing)|did (?:too|the same)"),
    (
        Kind.DID_NOT_FOLLOW,
        rf"(?:(?:did|does|could){_NOT}|failed to|not) follow(?:ing)?(?: suit)?"
        r"|show(?:ed|s) out(?: of)?|(?:played|went) off[- ]?suit",
    ),
    (
        Kind.THREW_OFF,
        "(?:threw|throws|throwing) (?:off|away)|(?:discard|slough|sluff|pitch|dump)(?:ed|s)?",
    ),
    (Kind.CUT, "cut(?:s|ting)?|(?:trump|ruff|spad)(?:ed|ing)(?: in)?|ruffs?"),
    (Kind.WAS_LED, "(?:(?:were|was|got|are|is|gets?|being) )(?:led|lead)|(?:was|is) the lead"),
    (Kind.LED, "led(?: with| out)?|lead(?:s|ing)(?: with)?|(?<=to )lead|opened(?: the hand)? with"),
    (
        Kind.PLAYED,
        "(?:has |had |have )?(?:play(?:ed|s|ing)?|follow(?:ed|s|ing)(?: suit)?(?: with)?)"
        "|threw(?: down| out)?|throws|dropped|drops|(?:put|puts|laid|lays)(?: down)?",
    ),
    (
        Kind.LACKS,
        rf"(?:has|have|holds) (?:got )?no(?: more|:)?|(?:is|am|'s|'m) (?:all )?(?:out of|void in)"
        rf"|do(?:es)?{_NOT} have(?: any)?(?: more)?",
    ),
    (Kind.LACKED, rf"had no(?: more)?|was (?:out of|void in)|did{_NOT} have(?: any)?(?: more)?"),
    (Kind.HAS_ONLY, "(?:has|have|holds) (?:only:?|nothing but)|only (?:has|have|holds)"),
    (Kind.FILLER, "(?:has|have|had|'s)(?= (?:just |already |now )?(?:cut|led|played|trumped|ren))"),
    (Kind.HAS, "(?:has|have|'s|'ve)(?: still)? got|got(?= an? )|has|have|holds:?|holding"),
    (Kind.HAD, "had|held|found"),
    (Kind.CORRECTION, "no,? wait|wait,? no|wait|sorry|oops|actually|i meant?|(?:it|that) was"),
    (Kind.LINK, r"(?:after|before|since)(?= (?!that\b|then\b|and\b|but\b)[^\W\d])"),
    (
        Kind.TIME,
        rf"(?:{_FEW}|a) {_BOOKS} later|(?:the )?(?:very )?next time|(?:on )?the very next {_BOOKS}"
        r"|a (?:second|moment) ago|(?:way )?back at the start|early on|early in the hand",
    ),
    (Kind.JOINT, "and|but|yet|so|when|because|though|although|while"),
    (Kind.PRONOUN, "s?he(?:s(?= ))?"),
    (Kind.SOMEBODY, "i(?! think)|you|we|they|somebody|someone|(?:my|her|his|your|their) partner"),
    (Kind.ON, "on|onto|to|in(?! (?:her |his |my |their )?hand)"),
    (Kind.WITH, "with"),
    (Kind.ONE, "one|some"),
    (Kind.IT, "it|them|'?em"),
    (Kind.DOUBT, r"\w+n't|not|no|never|if|unless|or|maybe|might|thought|whether|almost|either"),
    (
        Kind.FILLER,
        "(?:in )?(?:her |his |my |their )?hand|i think|the|an?|my|her|his|our|your|their|another"
        "|low|small|little|high|big|lead|suit|card|left|too|also|is|was|'s|did|just now|again"
        "|hey|yo|ok|okay|um|uh|well|look|ref|referee|please|definitely|totally|clearly|even"
        "|both|as well|been|like|that|very|does|lol|oh",
    ),
)
_CARD = (
    rf"(?:{_RANK}|{_LOW_RANK}|[jqka]) of {SUIT_WORD}|(?:{_RANK}|deuce) {SUIT_WORD}"
    r"|(?:big|high|little|small|low)[- ]joker"
)


@cache
def _patterns() -> list[tuple[Kind, re.Pattern[str]]]:
    """Compiled late, since most evenings never call the referee."""
    phrases = [(Kind.CARD, _CARD), *_PHRASES]
    return [(kind, re.compile(rf"(?:{words})(?!\w)", re.IGNORECASE)) for kind, words in phrases]


def _name_at(line: str, start: int, seating: Seating, exact: bool) -> Term | None:
    sides = seating.side_names if seating.shape.partnerships else ()
    for name in sorted((*seating.players, *sides), key=len, reverse=True):
        typed = line[start : start + len(name)]
        is_whole = not line[start + len(name) :][:1].isalnum()
        if is_whole and (typed == name if exact else fold(typed) == fold(name)):
            return Term(Kind.PLAYER, typed, start, seating.find(name))
    return None


def _phrase_at(line: str, start: int) -> Term | None:
    time = time_words().match(line, start)
    for kind, pattern in _patterns():
        found = pattern.match(line, start)
        if found and (time is None or found.end() >= time.end() or kind is Kind.LINK):
            card = read_card(found[0]) if kind is Kind.CARD else None
            return Term(kind, found[0], start, card=UNKNOWN if card is None else card)
    return Term(Kind.TIME, time[0].rstrip(","), start) if time else None


def _word_at(line: str, start: int, seating: Seating) -> Term:
    """One word that is no phrase: a card, a suit, a seat, a mark, or something unknown."""
    found = re.compile(r"[\w♠♥♦♣♤♡♢♧\ufe0e\ufe0f]+|.").match(line, start)
    assert found
    word = found[0]
    if word in ",.;:!?/-()\N{EM DASH}":
        return Term(Kind.JOINT, word, start)
    suit = read_suit(word) if len(word) > 1 or not word.isalpha() else None
    if fold(word) in ("trump", "trumps", "joker"):
        suit = SPADES
    if suit is not None:
        return Term(Kind.CARD, word, start, card=SOME + suit)
    if word != "as" and (card := read_card(word)) is not None:
        return Term(Kind.CARD, word, start, card=card)
    if re.fullmatch(f"{_RANK}|{_LOW_RANK}", fold(word)):
        return Term(Kind.CARD, word, start)  # a rank, of a suit that is not said
    if not word.isdecimal() and (seat := seating.find_seat(word)) is not None:
        return Term(Kind.PLAYER, word, start, seating.player(seat))
    return Term(Kind.OTHER, word, start)


def terms_of(line: str, seating: Seating) -> Iterator[Term]:
    """The terms of a line that has single spaces and plain apostrophes."""
    start = 0
    while start < len(line):
        # A player may be called Cut or Just. Spelled just as it is written, a name comes first.
        term = _name_at(line, start, seating, exact=True) or _phrase_at(line, start)
        if term is None or term.kind is Kind.IT:  # A side may be called Them.
            term = _name_at(line, start, seating, exact=False) or term
        term = term or _word_at(line, start, seating)
        start += len(term.text)
        if term.kind is Kind.PLAYER and re.match(
            r"'s (?!got|still|been|cut|lead|out|holding|just|play)", line[start:]
        ):
            # In "Cat cut Ben's ace", Ben does nothing.
            term, start = Term(Kind.FILLER, line[term.start : start + 2], term.start), start + 2
        yield term
        start += line[start : start + 1] == " "
