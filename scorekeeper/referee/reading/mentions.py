"""What one clause of a spoken story says, and which of two clauses is said to have come first."""

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from ...core.cards import UNKNOWN, Card, Suit
from ...core.seats import Who
from ...core.shape import Seat
from ...core.words import fold
from .times import read_time


class Says(Enum):
    RENEGED = auto()
    DID_NOT_FOLLOW = auto()
    PLAYED = auto()
    LED = auto()
    HOLDS = auto()
    LACKS = auto()
    HOLDS_ONLY_SPADES = auto()
    BROKEN = auto()
    UNBROKEN = auto()
    TOOK_BACK = auto()


class When(NamedTuple):
    """A clause's words of time. Only some of them can put two plays in order."""

    book: int | None = None
    books_ago: int | None = None  # 0 is the book on the table
    now: bool = False  # this is the player's latest card
    just: bool = False  # this was recent, though another card may be more so
    earlier: bool = False  # than now
    after_that: bool = False  # later than the clause told before it
    before_that: bool = False  # earlier than the clause told before it


class Mention(NamedTuple):
    says: Says
    text: str  # the clause as it was typed
    who: Who | None = None
    called: str = ""  # the word for a player who is not named, such as "she"
    suit: Suit | None = None  # the suit that was not followed, or that the player lacks
    card: Card = UNKNOWN
    when: When = When()
    # Whether the clause was understood whole and is no question. If not, it only hints.
    outright: bool = True
    too_soon: bool = False  # said of a spade lead
    line: int = 0  # counts the lines that were typed in one hearing

    @property
    def seat(self) -> Seat | None:
        return None if self.who is None else self.who.seat

    @property
    def is_about_cards(self) -> bool:
        """Whether this is surely for the referee. "Cat has 4" and "Cat cut the deck" are not."""
        if self.says in (Says.RENEGED, Says.TOOK_BACK, Says.BROKEN, Says.UNBROKEN):
            return True
        if self.says is Says.DID_NOT_FOLLOW:
            return self.outright or self.suit is not None
        return self.suit is not None or self.card != UNKNOWN

    @property
    def is_doubted_play(self) -> bool:
        return self.says in (Says.RENEGED, Says.DID_NOT_FOLLOW)


def read_when(phrases: Sequence[str]) -> When | None:
    """What a clause's words of time say together, or None if they disagree."""
    said = fold(", ".join(phrases))
    if re.search(r"later|next", said):
        # "Two books later" has no number in the sense of "book two", and nothing in it is vague.
        said = re.sub(r"[^,]*(later|next)[^,]*", "then", said)
    said = re.sub(r"a (second|moment) ago|[^,]*at the start|early[^,]*", "earlier", said)
    time = read_time(said)
    if time is None:
        return None
    this_book = bool(re.search(r"this (book|trick)", said))
    is_dated = time.number is not None or time.earlier or bool(time.ago)
    return When(
        book=time.number,
        books_ago=time.ago if time.ago or this_book else None,
        now=not is_dated and (this_book or bool(re.search(r"(?<!just )\bnow\b", said))),
        just=not is_dated and "just" in said,
        earlier=time.earlier and not re.search("minute|second|moment", " ".join(phrases)),
        after_that=time.then,
        before_that=time.before_that,
    )


def came_before(first: Mention, second: Mention, adjacent: bool) -> bool | None:
    """Whether the play that was told first also came first, or None if that was not said outright.

    They are `adjacent` if no other play was told between them, so that "then" can only join them.
    """
    if not (first.outright and second.outright):
        return None
    one, other = first.when, second.when
    votes: set[bool | None] = set()
    if one.book and other.book and one.book != other.book:
        votes.add(one.book < other.book)
    if other.now and (not one.now or first.line != second.line):
        votes.add(True)
    if first.line == second.line:  # Otherwise "now" and "ago" were said at different times.
        if one.books_ago is not None and other.books_ago is not None:
            votes.add(None if one.books_ago == other.books_ago else one.books_ago > other.books_ago)
        if one.now and not (other.now or other.just):
            votes.add(False)
        if one.just and _is_well_past(other):
            votes.add(False)
        if other.just and _is_well_past(one):
            votes.add(True)
    if adjacent and other.after_that:
        votes.add(True)
    if adjacent and other.before_that:
        votes.add(False)
    return votes.pop() if len(votes) == 1 else None


def _is_well_past(when: When) -> bool:
    return when.earlier or (when.books_ago or 0) > 1
