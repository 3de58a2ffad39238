"""Plain questions about how a table plays, and the settings that each answer stands for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from ...core.errors import ScorekeeperError
from ...core.words import fold, quote
from ...notation.charges import read_only_price
from ...notation.hand_figures import number_said
from ...notation.replies import nothing, yes_or_no
from ...rules.settings import Rules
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


HOUSE_RULES = (
    HouseRule(
        "Jokers?",
        "n",
        _either(
            "Yes",
            Choice("deuce", "Yes, and the 2♠ ranks next"),
            Choice("both deuces", "Yes, and the 2♦ and 2♠ rank next"),
        ),
        "deck=jokers",
        "",
        _deck,
    ),
    HouseRule("Do partners bid as one?", "n", _either(), "team_bids=true", "", needs_partners=True),
    HouseRule(
        "Board, a least bid? Or type it",
        "n",
        _either("Yes, 4"),
        "min_contract=4",
        "",
        _number("min_contract={}"),
    ),
    HouseRule(
        "Nil? Or type its points",
        "y",
        _either("Yes, for 100"),
        "",
        "nil_points=false",
        _number("nil_points={}"),
    ),
    HouseRule(
        "Do bags cost 100? Or type at how many",
        "y",
        _either("Yes, at 10 bags"),
        "",
        "bag_limit=false",
        _number("bag_limit={}"),
    ),
    HouseRule(
        "Blind bids? Or type the least",
        "nil",
        _either("Yes, from 6", Choice("nil", "Only blind nil")),
        "blind_bid_min=6",
        "blind_nil_points=false",
        _blind,
    ),
    HouseRule(
        "Blind only when behind? Or type how far",
        "n",
        _either("Yes, by 100"),
        "blind_deficit=100",
        "",
        _number("blind_deficit={}"),
        unless="blind_nil_points=false",
    ),
    HouseRule("Ten for 200?", "n", _either(), "ten_bid_made=200", ""),
    HouseRule(
        "A renege costs?",
        "set",
        [
            Choice("set", "The side is set"),
            Choice("3 books", "Three books"),
            Choice("50 points", "Fifty points"),
            Choice("the game", "The game"),
        ],
        "",
        "",
        _revoke,
    ),
)
