"""A plain question for each of the common rules, and the settings that each answer stands for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...core.errors import ScorekeeperError
from ...core.words import fold, quote
from ...notation.charges import read_only_price
from ...notation.hand_figures import number_said
from ...notation.replies import nothing, yes_or_no
from ...rules.settings import COMMON, SETTINGS, Rules
from ...rules.values import spelled
from ..questions import Choice


class HouseRule(NamedTuple):
    words: str
    default: str
    choices: Sequence[Choice]
    yes: str  # the settings for each answer, with spaces between
    no: str
    other: Callable[[str], str] | None = None
    needs_partners: bool = False
    unless: str = ""  # an earlier answer's setting that makes the question pointless
    assumed: str | None = None  # the answer that a pipe takes without being asked

    def settings(self, answer: str) -> list[str]:
        if yes_or_no(answer) or nothing(answer):
            return (self.no if nothing(answer) else self.yes).split()
        if self.other is None:
            raise ScorekeeperError(f"answer y or n, not {quote(answer)}.")
        return self.other(answer).split()


def _number(settings: str) -> Callable[[str], str]:
    def read(answer: str) -> str:
        number = number_said(answer)
        if number is None:
            raise ScorekeeperError(f"answer y, n or a number, not {quote(answer)}.")
        return settings.format(number)

    return read


def _deck(answer: str) -> str:
    spelled = {"deuce": "jjd", "both deuces": "jjdd"}.get(fold(answer), answer)
    return f"deck={'-'.join(spelled.split())}"


def _blind(answer: str) -> str:
    said = fold(answer).removesuffix(" only").removeprefix("blind ")
    return "" if said == "nil" else _number("blind_bid_min={}")(said)


def _revoke(answer: str) -> str:
    price = read_only_price(answer, Rules())
    return "" if price == Rules().revoke_penalty else f"revoke_penalty={price}"


def _either(yes: str = "Yes", *others: Choice) -> list[Choice]:
    return [Choice("y", yes), Choice("n", "No"), *others]


def _usual(key: str) -> str:
    return f"{key}={spelled(SETTINGS[key].usual or True)}"


def _numbers(key: str, label: str, *others: int) -> list[Choice]:
    """Yes for the usual number, no, and the other numbers that are often played."""
    numbers = (Choice(str(number), label.format(number)) for number in others)
    return _either(label.format(SETTINGS[key].usual), *numbers)


def _from_its_label(key: str) -> HouseRule:
    """The question for a common rule that has no wording of its own below."""
    question = f"{SETTINGS[key].label}?"
    if Rules().value(key):
        return HouseRule(question, "y", _either(), yes="", no=f"{key}=false", assumed="y")
    return HouseRule(question, "n", _either(), yes=_usual(key), no="", assumed="n")


_WORDED = {
    "deck": HouseRule(
        "Jokers?",
        default="n",
        choices=_either(
            "Yes",
            Choice("deuce", "Yes, and the 2♠ ranks next"),
            Choice("both deuces", "Yes, and the 2♦ and 2♠ rank next"),
        ),
        yes="deck=jokers",
        no="",
        other=_deck,
    ),
    "team_bids": HouseRule(
        "Do partners bid as one?",
        default="n",
        choices=_either(),
        yes=_usual("team_bids"),
        no="",
        needs_partners=True,
    ),
    "min_contract": HouseRule(
        "Board, a least bid? Or type it",
        default="n",
        choices=_numbers("min_contract", "Yes, {}", 3, 5),
        yes=_usual("min_contract"),
        no="",
        other=_number("min_contract={}"),
    ),
    "nil_points": HouseRule(
        "Nil? Or type its points",
        default="y",
        choices=_numbers("nil_points", "Yes, for {}", 50),
        yes="",
        no="nil_points=false",
        other=_number("nil_points={}"),
    ),
    "bag_limit": HouseRule(
        "Do bags cost 100? Or type at how many",
        default="y",
        choices=_numbers("bag_limit", "Yes, at {} bags", 5),
        yes="",
        no="bag_limit=false",
        other=_number("bag_limit={}"),
    ),
    "blind_bid_min": HouseRule(
        "Blind bids? Or type the least",
        default="nil",
        choices=[*_numbers("blind_bid_min", "Yes, from {}", 7), Choice("nil", "Only blind nil")],
        yes=_usual("blind_bid_min"),
        no="blind_nil_points=false",
        other=_blind,
    ),
    "blind_deficit": HouseRule(
        "Blind only when behind? Or type how far",
        default="n",
        choices=_numbers("blind_deficit", "Yes, by {}", 150, 200),
        yes=_usual("blind_deficit"),
        no="",
        other=_number("blind_deficit={}"),
        unless="blind_nil_points=false",
    ),
    "ten_bid_made": HouseRule(
        "Ten for 200?", default="n", choices=_either(), yes=_usual("ten_bid_made"), no=""
    ),
    "revoke_penalty": HouseRule(
        "A renege costs?",
        default="set",
        choices=[
            Choice("set", "The side is set"),
            Choice("3 books", "Three books"),
            Choice("50 points", "Fifty points"),
            Choice("the game", "The game"),
        ],
        yes="",
        no="",
        other=_revoke,
    ),
}
# Every new game is asked its target, and the question about blind bids covers blind nil too.
_ASKED_ELSEWHERE = ("target", "blind_nil_points")

HOUSE_RULES = tuple(
    _WORDED.get(key) or _from_its_label(key) for key in COMMON if key not in _ASKED_ELSEWHERE
)
