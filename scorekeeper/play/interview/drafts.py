"""A case while it is being filled in, and the clauses of the story that bear on it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from ...core.cards import SOME, SPADES, UNKNOWN, Cards, Deck
from ...core.shape import Seat
from ...game.cases import Case, Evidence, State
from ...referee.reading.mentions import Mention, Says, came_before
from ...rules.prices import Price


class Point(Enum):
    """Something that is asked once at most, so that "don't know" is not asked again."""

    EARLIER_CASE = auto()
    FIRST_BOOK = auto()
    BROKEN = auto()
    EVIDENCE = auto()
    TOO_LATE = auto()


@dataclass(eq=False)
class Draft:
    """Clauses are known by their index in the hearing's list of mentions."""

    case: Case  # Its suit is None for a spade lead, and also for a renege until that is known.
    is_lead: bool = False
    is_agreed: bool = False  # the table has said outright that the doubted card was played
    doubts_it_stood: bool = False  # the story hints that the card was taken back
    doubted: list[int] = field(default_factory=list)  # the clauses that tell of that card
    weighed: set[int] = field(default_factory=set)  # those that have been tried as evidence
    known_later: set[int] = field(default_factory=set)  # plays that the table has put after it
    looked_for: Cards = 0  # the cards that a look has failed to find
    asked: set[Point] = field(default_factory=set)
    replaces: Case | None = None  # the stored case that this one takes up
    replaces_in: int = 0  # and its hand
    price: Price | None = None  # instead of the table's usual one

    @classmethod
    def of_stored(cls, case: Case, hand: int) -> "Draft":
        draft = cls(case._replace(state=State.OPEN), case.led is None, is_agreed=True)
        draft.take_up(case, hand)
        return draft

    @property
    def accused(self) -> Seat:
        return self.case.accused

    @property
    def needs_suit(self) -> bool:
        return self.case.led is None and not self.is_lead

    def fill(self, **answers: object) -> None:
        self.case = self.case._replace(**answers)  # type: ignore[arg-type]

    def take_up(self, stored: Case, hand: int) -> None:
        """Carry on from a stored case about the same player and suit."""
        self.replaces, self.replaces_in, self.is_agreed = stored, hand, True
        self.asked.add(Point.EARLIER_CASE)
        told = self.case
        self.case = stored._replace(
            state=told.state, penalised_for="", book=told.book or stored.book
        )
        if told.spades_broken is not None:
            self.fill(spades_broken=told.spades_broken)
        if stored.too_late is False:
            self.fill(too_late=None)  # Play has gone on since that was said.
        if stored.state is State.CLEARED:
            self.forget_evidence()

    def forget_evidence(self) -> None:
        self.fill(evidence=Evidence.NOTHING_YET, shown=UNKNOWN, too_late=None)
        self.asked -= {Point.EVIDENCE, Point.TOO_LATE}

    def start_again(self) -> None:
        """Keep only the player and the suit, so that all the rest is asked."""
        self.case = Case(self.accused, self.case.led)
        self.weighed.update(self.doubted)
        self.is_agreed, self.doubted, self.asked = True, [], set()

    def tell_doubted(self, index: int, mention: Mention) -> None:
        self.doubted.append(index)
        if mention.suit is not None:
            self.fill(led=mention.suit)
        # To say that somebody reneged is to claim the doubted card, however it is worded.
        self.is_agreed |= mention.outright or mention.says is Says.RENEGED

    def plays(self, mentions: Sequence[Mention]) -> list[int]:
        """The clauses that describe the doubted card outright, and do not merely accuse."""
        told = [index for index in self.doubted if mentions[index].outright]
        plays = [index for index in told if mentions[index].says is not Says.RENEGED]
        # Beside a cut of hearts, a cut of some suit that is not named may be another card.
        return [index for index in plays if mentions[index].suit is not None] or plays

    def fill_doubted_card(self, mentions: Sequence[Mention], deck: Deck) -> None:
        """Take the card and its book from the story, unless it may be telling of several."""
        plays = self.plays(mentions)
        if len(plays) != 1:
            return
        told = mentions[plays[0]]
        card_suit = deck.suit_of[told.card]
        fits = card_suit is SPADES if self.is_lead else card_suit is not self.case.led
        if self.replaces is None:
            self.fill(card=told.card if fits else UNKNOWN, book=told.when.book or self.case.book)
        elif self.case.card >= SOME and fits and card_suit is deck.suit_of[self.case.card]:
            self.fill(card=told.card)

    def is_later(self, index: int, mentions: Sequence[Mention]) -> bool | None:
        """Whether a play is said outright to have come after the doubted card."""
        if index in self.known_later:
            return True
        play, plays = mentions[index], self.plays(mentions)
        orders = [_is_in_order(doubted, index, mentions) for doubted in plays]
        if True in orders:
            return True
        if self.case.book and play.when.book and not plays and self.case.book != play.when.book:
            return self.case.book < play.when.book
        if plays:
            # A stored case may be about an earlier card than the one that has just been told.
            return None if None in orders or self.replaces else False
        # The doubted card was given by answers, or at an earlier call. "Then" can refer to it.
        others = [each for each in mentions[:index] if each.says is not Says.LED]
        opens_its_line = all(each.line != play.line for each in others)
        follows_a_play = bool(others) and others[-1].says is Says.PLAYED
        says_later = play.when.now or (play.when.after_that and not follows_a_play)
        return True if opens_its_line and says_later else None


def _is_in_order(earlier: int, later: int, mentions: Sequence[Mention]) -> bool | None:
    """Whether one clause is said to have happened before another, whichever was told first."""
    first, second = sorted((earlier, later))
    # The second play's own lead may be told between them.
    # Any other play could be what "then" refers to.
    between = mentions[first + 1 : second]
    adjacent = not between or (
        [each.says for each in between] == [Says.LED] and between[0].when == mentions[second].when
    )
    as_told = came_before(mentions[first], mentions[second], adjacent)
    if as_told is None:
        return None
    return as_told == (first == earlier)
