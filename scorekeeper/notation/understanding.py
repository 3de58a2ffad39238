"""From a line to what it asks for. Nothing here changes anything."""

import re
from collections.abc import Iterator
from difflib import get_close_matches
from functools import cache, partial
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.limits import NAME_LENGTH
from ..core.seats import Seating, Who
from ..core.words import fold
from ..rules.settings import Rules
from . import charges, told
from .charges import Reason
from .intents import AFTER, BEFORE, CONCESSION, OUTCOME, RELEASED, ROWS, Act, Intent, Row, Stage
from .names import is_sentence, read_new_line_up
from .patterns import Matcher, Slot, words_in
from .rules import is_rules_name
from .tokens import PAUSES, SMALL_NUMBERS, Words
from .told import Figure

_LONGEST_NAME = 6  # in words with spaces between them
_LONGEST_NEAR_MISS = 12  # in words; a longer line is talk, not a slip
_NOBODY = ("nobody", "no one", "somebody", "anybody", "everybody", "who", "whos", "whose")
_SHORTENED = re.compile(r"\b(\w|[JS]r)\.$")
_PART_OF_A_GAME = "(of|the|this|that|last)* (hand|round|deal|books|bid|turn)"
_SAMPLE_PLAYERS = ("Ann", "Ben", "Cat")


class Context(NamedTuple):
    """All that the meaning of a line may depend on."""

    stage: Stage
    seating: Seating | None = None
    rules: Rules = Rules()
    us: int | None = None  # the side that "us" stands for, where no side has that name
    waiting: tuple[str, ...] = ()  # who has next


class Ambiguous(NamedTuple):
    options: tuple[Intent, ...]


class Unknown(NamedTuple):
    line: str


def _text(matcher: Matcher, start: int) -> Iterator[tuple[str, int]]:
    """The rest of the line. A mark after a space is kept: it may be a lost card, or a path."""
    words = matcher.words
    if words.at(start - 1) not in PAUSES:
        while words.at(start) in (*PAUSES, ":"):
            if words.at(start) in "?." and not words.touches(start):
                break
            start += 1
        if start < len(words):
            yield words.typed(start), len(words)


def _changes_rules(text: str) -> bool:
    is_a_path = bool(re.search(r"[/\\]|\.\w", text))
    return "=" in text or is_a_path or is_rules_name(text)


def _rules_text(changing: bool, matcher: Matcher, start: int) -> Iterator[tuple[str, int]]:
    for text, end in _text(matcher, start):
        text = text.rstrip("?! ")
        if text and _changes_rules(text) == changing:
            yield text, end


def _line_up(matcher: Matcher, start: int) -> Iterator[tuple[str, int]]:
    for text, end in _text(matcher, start):
        try:
            if len(read_new_line_up(text).players) > 1:
                yield text, end
        except ScorekeeperError:
            return


def _name(longest: int, matcher: Matcher, start: int) -> Iterator[tuple[str, int]]:
    """Words that could be somebody's name. A full stop is part of it only as in `J.R.` or `Jr.`"""
    words = matcher.words
    if words.at(start) in PAUSES or (words.touches(start) and words.at(start - 1) not in "=,"):
        return
    for end in range(start + 1, len(words) + 1):
        name = words.typed(start, end)
        if len(name.split()) > longest or len(name) > 2 * NAME_LENGTH or name[-1] in ",;=:?":
            return
        if name[-1] in PAUSES or words.at(end) == ".":
            is_whole = bool(_SHORTENED.search(name.removesuffix(".") + ".")) == (name[-1] == ".")
        else:
            is_whole = not words.touches(end) or words.at(end) in (*PAUSES, "=")
        if is_whole and name[-1] != "!" and _could_be_a_name(name):
            yield name, end


def _could_be_a_name(name: str) -> bool:
    """A name of several words may hold a word of the patterns only if it has a capital there."""
    first, *others = typed = name.split()
    is_phrase = others and (fold(first) in RELEASED or not _vocabulary().isdisjoint(typed))
    is_nobody = fold(name).replace("'", "") in _NOBODY
    return not (is_phrase or is_nobody or is_sentence(name) or name[0].isdecimal())


def _names(matcher: Matcher, start: int) -> Iterator[tuple[tuple[str, ...], int]]:
    """Newcomers, with "and" or a comma between them. `Eve's` stands for `Eve has`."""
    words = matcher.words
    for found, end in matcher.starting("{name} ({parting} {name})*", start):
        names = [name for key, name in found if key == "name"]
        if words.at(end) in ("got", "next", "in"):
            names[-1] = re.sub(r"['\u2019]s$", "", names[-1])
        yield tuple(names), end


def _parting(matcher: Matcher, start: int) -> Iterator[tuple[None, int]]:
    if matcher.words.at(start) in (",", "and", "&"):
        yield None, start + 1


def _waiting(
    queue: tuple[str, ...], matcher: Matcher, start: int
) -> Iterator[tuple[tuple[str, ...], int]]:
    waiting = set(map(fold, queue))
    return (way for way in matcher.slot("names", start) if waiting >= set(map(fold, way[0])))


def _leavers(matcher: Matcher, start: int) -> Iterator[tuple[tuple[Who, ...], int]]:
    """The players who are named. A side's name stands for all of its players."""
    yield from matcher.slot("players", start)
    seating = matcher.words.seating
    for who, end in matcher.words.names(start):
        if seating and who.seat is None:
            yield tuple(map(seating.player, seating.shape.sides[who.side])), end


def _leaver_is(matcher: Matcher, start: int) -> Iterator[tuple[tuple[Who, ...], int]]:
    return (((who,), end) for who, end in matcher.slot("whose", start) if who.seat is not None)


def _subject(matcher: Matcher, start: int) -> Iterator[tuple[None, int]]:
    """Whoever a question is about. The answer is for the whole table, so it is not kept."""
    anybody = "{who} | i|we|us|you|he|she|they|them|everybody|everyone"
    return ((None, end) for _, end in matcher.starting(anybody, start))


def _why_it_ends(matcher: Matcher, start: int) -> Iterator[tuple[Reason, int]]:
    """The reason in `end it got late`. Words that may name a winner or a hand are no reason."""
    words = matcher.words
    rest = range(start, len(words))
    names_somebody = any(matcher.slot("who", position) for position in rest)
    says_who_won = names_somebody and any(matcher.starting(OUTCOME, each) for each in rest)
    opens_with_a_side = any(who.seat is None for who, _ in matcher.slot("who", start))
    is_no_reason = any(
        words.after_pauses(end) == len(words)
        for _, end in matcher.starting("{who} | {number} | [the] game | please", start)
    )
    misleads = matcher.starting(f"{_PART_OF_A_GAME} | {{who}} (by|on|because)", start)
    doubtful = says_who_won or opens_with_a_side or is_no_reason or misleads
    if not doubtful and words.at(start) not in PAUSES:
        yield Reason(words.typed(start).rstrip("?")), len(words)


def _concession(matcher: Matcher, start: int) -> Iterator[tuple[Reason, int]]:
    for _, end in matcher.starting(CONCESSION, start):
        yield Reason(matcher.words.typed(start, end)), end


def _told(by_name: bool, matcher: Matcher, start: int) -> Iterator[tuple[tuple[Figure, ...], int]]:
    for figures, end in matcher.slot("told", start):
        bare = all(figure == Figure(value=figure.value) for figure in figures)
        if all(figure.who for figure in figures) if by_name else bare:
            yield figures, end


def slots(context: Context) -> dict[str, Slot]:
    return {
        **charges.slots(context.rules),
        **told.SLOTS,
        "told_by_name": partial(_told, True),
        "told_bare": partial(_told, False),
        "whose": lambda matcher, start: matcher.words.names(start, owning=True),
        "subject": _subject,
        "leavers": _leavers,
        "leaver_is": _leaver_is,
        "text": _text,
        "search": partial(_rules_text, False),
        "new_rules": partial(_rules_text, True),
        "line_up": _line_up,
        "name": partial(_name, _LONGEST_NAME),
        "short_name": partial(_name, 1),
        "names": _names,
        "parting": _parting,
        "waiting": partial(_waiting, context.waiting),
        "why_it_ends": _why_it_ends,
        "concession": _concession,
    }


def fitting(pattern: str, act: Act, matcher: Matcher) -> Iterator[Intent]:
    """Each intent that a pattern makes of the whole line."""
    words = matcher.words
    for _, start in matcher.starting(BEFORE, 0):
        for fields, end in matcher.fields(f"({pattern}) {AFTER}", start):
            fields.pop("subject", None)
            if words.after_pauses(end) == len(words):
                yield Intent(act, asked=words.asks, **fields)


def claims(line: str, context: Context, commanding: bool = False) -> dict[Intent, Row]:
    """Every meaning of the line, each with the row that gives it."""
    rows = [row for row in ROWS if context.stage in row.stages]
    for words in Words(line, context.seating, context.us, commanding).readings():
        matcher = Matcher(words, slots(context))
        if found := {each: row for row in rows for each in fitting(row.pattern, row.act, matcher)}:
            return found
    return {}


def understand(
    line: str, context: Context, commanding: bool = False
) -> Intent | Ambiguous | Unknown:
    """What the whole line means. With `commanding`, its first word is never taken for a name."""
    if line.strip() == "?":
        return Intent(Act.HELP)
    meanings = tuple(claims(line, context, commanding))
    if len(meanings) == 1:
        return meanings[0]
    return Ambiguous(meanings) if meanings else Unknown(line)


@cache
def _vocabulary() -> frozenset[str]:
    patterns = [row.pattern for row in ROWS] + [
        told.VOCABULARY,
        OUTCOME,
        "nil board blind points or",
        *SMALL_NUMBERS,
    ]
    return frozenset(words_in(" ".join(patterns)))


def example(row: Row, seating: Seating | None) -> str:
    """The row's example, with this table's players in it."""
    names = dict(zip(_SAMPLE_PLAYERS, 2 * seating.players if seating else (), strict=False))
    return " ".join(names.get(word, word) for word in row.example.split())


def _respelled(typed: list[str], context: Context) -> Iterator[list[str]]:
    """Guesses at a mistyped line: its unknown words respelled, or its one unknown word dropped."""
    seating = context.seating
    names = (*seating.players, *seating.side_names, *context.waiting) if seating else ()
    known = {word: word for word in _vocabulary()} | {fold(name): name for name in names}
    strays = [word for word in typed if word.isalpha() and fold(word) not in known]
    close = {word: get_close_matches(fold(word), known, cutoff=0.7) for word in strays}
    for rank in range(max(map(len, close.values()), default=0)):
        best = {word: known[each[: rank + 1][-1]] for word, each in close.items() if each}
        yield [best.get(word, word) for word in typed]
    if len(strays) == 1 and len(typed) > 1:
        yield [word for word in typed if word not in strays]


def nearest(line: str, context: Context) -> str | None:
    """The nearest thing that can be said: the line respelled, or a like command's example."""
    typed = line.split()
    attempts = list(_respelled(typed, context)) if len(typed) <= _LONGEST_NEAR_MISS else []
    for attempt in map(" ".join, attempts):
        if isinstance(understand(attempt, context), Intent):
            return attempt
    first_words = {fold(words[0]) for words in (typed, *attempts[:1])}
    alike = (
        example(row, context.seating)
        for row in ROWS
        if context.stage in row.stages
        and row.act not in (Act.FIGURES, Act.AMEND)
        and row.example.split()[0] in first_words
    )
    return next(alike, None)
