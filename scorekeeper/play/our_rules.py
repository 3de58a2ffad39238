"""People know their rules, not our settings. Each plain question here gives some settings."""

from collections.abc import Callable
from typing import NamedTuple

from ..core.errors import ScorekeeperError
from ..core.words import fold, quote
from ..notation.counts import number_said
from ..notation.penalties import read_only_price
from ..rules.settings import Rules
from .choosing import nothing, only_yes_or_no


class Question(NamedTuple):
    words: str
    default: str
    yes: str  # the settings for each answer, with spaces between
    no: str
    other: Callable[[str], str] | None = None
    needs_partners: bool = False
    unless: str = ""  # an earlier answer's setting that makes the question pointless

    def settings(self, answer: str) -> list[str]:
        if only_yes_or_no(answer) or nothing(answer):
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


def _blind(answer: str) -> str:
    only_nil = fold(answer) in ("nil", "blind nil")
    return "" if only_nil else _number("blind_bid_min={}")(fold(answer).removeprefix("blind "))


QUESTIONS = (
    Question(
        "Jokers? y, n, jjd (2♠ too) or jjdd (and 2♦)",
        "n",
        "deck=jokers",
        "",
        lambda answer: f"deck={'-'.join(answer.split())}",
    ),
    Question("Do partners bid as one? y/n", "n", "team_bids=true", "", needs_partners=True),
    Question(
        "Board, a least bid? y (4), n or a number",
        "n",
        "min_contract=4",
        "",
        _number("min_contract={}"),
    ),
    Question(
        "Nil? y (100), n or its points", "y", "", "nil_points=false", _number("nil_points={}")
    ),
    Question(
        "Do bags cost 100? y (at 10), n or at how many",
        "y",
        "",
        "bag_limit=false",
        _number("bag_limit={}"),
    ),
    Question(
        "Blind bids? y (from 6), n, nil only, or the least",
        "nil",
        "blind_bid_min=6",
        "blind_nil_points=false",
        lambda answer: _blind(fold(answer).removesuffix(" only")),
    ),
    Question(
        "Blind only when behind? y (100), n or how far",
        "n",
        "blind_deficit=100",
        "",
        _number("blind_deficit={}"),
        unless="blind_nil_points=false",
    ),
    Question("Ten for 200? y/n", "n", "ten_bid_made=200", ""),
    Question(
        "A renege costs? set, 3 books, 50 points or the game",
        "set",
        "",
        "",
        lambda answer: f"revoke_penalty={read_only_price(answer, Rules())}".replace(
            "revoke_penalty=set", ""
        ),
    ),
)
