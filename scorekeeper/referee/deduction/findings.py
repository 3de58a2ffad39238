"""What the referee finds, as data. An infraction is a finding, not an error."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from ...core.cards import SPADES, Card, Cards
from ...core.shape import Seat
from ...rules.choices import Ground
from ...rules.prices import Offence
from .timeline import Assumption, Played, Timeline


class Seen(NamedTuple):
    """Proof by a card that the player was seen to play or to hold."""

    step: int
    card: Card
    # For a spade lead: an unwritten card might have broken spades, but the cards rule that out.
    after_a_doubt: bool = False


class Counted(NamedTuple):
    """Proof by counting: nobody saw the card, but the player must have held one of these."""

    barred: Cards  # empty if the suit that was led is not known
    # Where a simple count proves it: how many cards the player still had, and the most of them
    # that could have been anything else.
    left: int | None = None
    others: int = 0
    after_a_doubt: bool = False


class WrongLeader(NamedTuple):
    due: Sequence[Seat]  # who should have led; empty if that is not known


class WrongOpening(NamedTuple):
    lowest: Card | None  # None where cards are left undealt, and the lowest may be among them


class SpadesDealt(NamedTuple):
    bid: int
    least: int
    most: int


class PassFault(Enum):
    TOO_MANY = auto()
    NO_NIL = auto()
    SECOND_TIME = auto()
    UNEVEN = auto()


class BadPass(NamedTuple):
    fault: PassFault
    passed: int
    back: int


class Unexcused(NamedTuple):
    """Proof that either this play or an unwritten one by the same player was illegal."""

    seen: Seen | None


Proof = Unexcused | Seen | Counted | WrongLeader | WrongOpening | SpadesDealt | BadPass


class Look(NamedTuple):
    """Where to look, and for what, to settle an open play."""

    cards: Cards  # finding any of these convicts
    if_first: Cards  # these convict too, if the play was in trick 1
    in_hand: bool  # whether one could still be in the player's hand
    in_books: bool  # whether one could be among the player's unwritten cards since
    example: Card | None  # one that the hand could really show
    can_clear: bool  # whether showing a hand with none of them would be enough
    unsure_broken: bool
    seen: Seen | None  # such a card that the record already shows, if something else is in doubt


class Missing(Enum):
    """What a record would have to say for a play to be judged."""

    SUIT_LED = auto()
    WHICH_CLUB = auto()
    LOWER_CLUB = auto()
    SPADES_DEALT = auto()
    BIDS = auto()


class Guess(Enum):
    """Another ordinary way to read the lines."""

    TRICKS_BETWEEN = auto()
    SEAT_COLUMNS = auto()
    FIRST_LEADER = auto()
    PILE = auto()


Doubt = Look | Missing | Guess


class Redress(Enum):
    """What is to be done about an offence or a mishap."""

    PLAY_ON = auto()
    TAKE_BACK = auto()
    TAKE_BACK_IF_IN_TIME = auto()  # nobody has said whether the next trick has been led
    COUNT = auto()  # the hands or the books
    REDEAL = auto()
    PENALTY = auto()


class Finding(NamedTuple):
    kind: Offence
    seat: Seat
    why: Proof | Doubt
    step: int | None = None  # None for a bid or a pass
    card: Card | None = None
    by_side: bool = False
    correctable: bool = False
    legal_cards: tuple[Card, ...] = ()  # those that the player is known to have held
    redress: Redress = Redress.PENALTY  # if it is proven


class Group(NamedTuple):
    """The fewest players of whom one must have broken a rule."""

    seats: tuple[Seat, ...]
    findings: tuple[Finding, ...]
    unwritten: bool  # it may have been with a card that nobody wrote down


class Limit(Enum):
    """Why a hand may not play all its cards, or why it may."""

    FOLLOW = auto()
    VOID = auto()
    LEAD_UNKNOWN = auto()
    FREE_LEAD = auto()
    ONLY_SPADES = auto()
    UNBROKEN = auto()
    UNSURE_BROKEN = auto()
    NO_TRUMPING = auto()
    LOWEST_CLUB = auto()


class MayPlay(NamedTuple):
    cards: tuple[Card, ...]
    limit: Limit
    trick: Played | None  # None for a lead


class Misdeal(NamedTuple):
    seat: Seat
    grounds: tuple[Ground, ...]  # empty if the hand must be played


class Proviso(Enum):
    """Something that a verdict depends on, and that nobody has said."""

    ORDER = auto()  # the two steps came in the order in which they were written
    NONE_PLAYED_SINCE = auto()  # the hand was seen before a card at stake could have left it
    NOT_TRICK_ONE = auto()
    STARTS_AT_TRICK_ONE = auto()
    NOT_PROMOTED = auto()  # a card that was named only by its suit was not one of the top trumps
    SAME_PLAYER = auto()  # "she" or "he" stands for the player who was named before


class Condition(NamedTuple):
    proviso: Proviso
    seat: Seat  # of the play in question
    steps: tuple[int, ...]
    at_stake: Cards = 0


class Verdict(StrEnum):
    ILLEGAL = "illegal"
    UNDECIDED = "undecided"
    LEGAL = "legal"


class Judgement(NamedTuple):
    timeline: Timeline
    violations: tuple[Finding, ...]
    open: tuple[Finding, ...]
    group: Group | None
    assumptions: tuple[Assumption, ...]
    may_play: MayPlay | None = None
    misdeals: tuple[Misdeal, ...] = ()  # one for each whole hand, where there is no trick
    conditions: tuple[Condition, ...] = ()

    @property
    def tricks(self) -> list[Played]:
        """The tricks that have a line of their own, without single cards told in sentences."""
        return [trick for _, trick in self.timeline.played() if not trick.single]

    @property
    def verdict(self) -> Verdict:
        if self.violations or self.group:
            return Verdict.ILLEGAL
        suit_of = self.timeline.record.deck.suit_of
        # A card that needs an excuse cannot be cleared while nobody says whose it was.
        nameless = (trick for trick in self.tricks if not trick.seats)
        unjudged = any(
            trick.led is SPADES or {suit_of[card] for card in trick.cards} - {trick.led, None}
            for trick in nameless
        )
        return Verdict.UNDECIDED if self.open or unjudged else Verdict.LEGAL

    def unsettled(self, seat: Seat) -> list[Condition]:
        """What the table must still agree on, before this player can be penalised."""
        # That a record starts at trick 1 is the notation's own rule, and no guess at its meaning.
        return [
            each
            for each in self.conditions
            if each.seat == seat and each.proviso is not Proviso.STARTS_AT_TRICK_ONE
        ]

    @property
    def rests_on_a_guess(self) -> bool:
        """Whether even who played which card may have been misread."""
        return any(f.why in (Guess.PILE, Guess.SEAT_COLUMNS, Guess.FIRST_LEADER) for f in self.open)

    @property
    def won(self) -> Counter[Seat]:
        """The tricks that each player is known to have taken."""
        return Counter(trick.winner for trick in self.tricks if trick.winner is not None)
