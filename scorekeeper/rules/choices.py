"""The words that each multiple-choice setting takes."""

from enum import Enum


class Choice(Enum):
    """One word that a setting takes. As a plain Enum, it lets mypy catch a comparison with text."""

    def __str__(self) -> str:
        return str(self.value)


class FirstBidder(Choice):
    LEFT_OF_DEALER = "left-of-dealer"
    DEALER = "dealer"


class BidRule(Choice):
    FREE = "free"
    WHIZ = "whiz"
    MIRROR = "mirror"
    SUICIDE = "suicide"

    @property
    def counts_spades(self) -> bool:
        """Whether a player's bid must be the number of spades that they hold."""
        return self in (BidRule.WHIZ, BidRule.MIRROR)


class SetPointsPer(Choice):
    TRICK_BID = "trick-bid"
    TRICK_SHORT = "trick-short"


class FailedNilTricks(Choice):
    BAGS = "bags"
    CONTRACT = "contract"
    UNSCORED_BAGS = "unscored-bags"
    IGNORED = "ignored"


class BothNil(Choice):
    SEPARATE = "separate"
    ALL_OR_NOTHING = "all-or-nothing"
    JOINT = "joint"


class FirstLead(Choice):
    LEFT_OF_DEALER = "left-of-dealer"
    HIGHEST_BIDDER = "highest-bidder"
    LOWEST_CLUB = "lowest-club"


class SpadeLead(Choice):
    WHEN_BROKEN = "when-broken"
    ANY_TIME = "any-time"


class BrokenBy(Choice):
    ANY_SPADE = "any-spade"
    NON_LEAD = "non-lead"
    OFF_SUIT = "off-suit"


class Prize(Choice):
    WIN = "win"


class DeckName(Choice):
    STANDARD = "standard"
    JOKERS = "jokers"
    JOKER_JOKER_DEUCE = "joker-joker-deuce"
    JOKER_JOKER_DEUCE_DEUCE = "joker-joker-deuce-deuce"


class Ground(Choice):
    """A reason for which a player may throw the hand in."""

    NO_SPADES = "no-spades"
    ONE_SPADE = "one-spade"
    NO_FACES = "no-faces"
    NO_HONOURS = "no-honours"
    NO_SPADES_NO_FACES = "no-spades-no-faces"
    LONG_SUIT = "long-suit"


class AfterMisdeal(Choice):
    SAME_DEALER = "same-dealer"
    NEXT_DEALER = "next-dealer"


class ExchangeAfter(Choice):
    ANY_NIL = "any-nil"
    BLIND_NIL = "blind-nil"


class FirstTrick(Choice):
    FREE = "free"
    LOWEST_CLUBS = "lowest-clubs"


class BagsAfterPenalty(Choice):
    CARRY = "carry"
    RESET = "reset"


class AtTime(Choice):
    STOP = "stop"
    FINISH_HAND = "finish-hand"


class TieAtTime(Choice):
    DRAW = "draw"
    PLAY_ON = "play-on"
