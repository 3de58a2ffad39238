"""A case as the keys and values of a game file, both ways."""

from collections.abc import Mapping
from enum import Enum
from typing import TypeVar

from ..core.cards import CODES, SUITS, UNKNOWN, Card, Suit, card_spelled
from ..core.errors import ScorekeeperError
from ..core.seats import Seating
from ..core.words import fold, hyphenated, quote, suggest, whole_number
from ..game.cases import OTHER_WORDS, Case, Evidence, State
from ..rules.prices import Offence, offence_name

Choice = TypeVar("Choice", bound=Enum)

CASE_KEYS = ("offence", *Case._fields)
CASE_EXAMPLE = 'Write cases = [{ accused = "Cat", offence = "revoke", led = "hearts" }].'

_WITH_A_CARD = (Evidence.PLAYED_LATER, Evidence.PLAYED_SOMETIME, Evidence.IN_HAND)


def stored_case(case: Case, seating: Seating) -> dict[str, object]:
    """The keys of a case. Those that nobody has answered are left out."""
    keys = {
        "accused": seating.players[case.accused],
        "offence": case.offence.value,
        "led": None if case.led is None else f"{case.led.word}s",
        "card": None if case.card == UNKNOWN else CODES[case.card],
        "book": case.book,
        "after_first_book": case.after_first_book or None,
        "spades_broken": case.spades_broken,
        "evidence": None if case.evidence is Evidence.NOTHING_YET else case.evidence.value,
        "shown": None if case.shown == UNKNOWN else CODES[case.shown],
        "too_late": case.too_late,
        "state": case.state.value,
        "penalised_for": case.penalised_for or None,
        "words": " ".join(case.words) or None,
    }
    return {key: value for key, value in keys.items() if value is not None}


def read_case(keys: Mapping[str, object], seating: Seating) -> Case:
    if "accused" not in keys:
        raise ScorekeeperError(f"each needs the player who is accused. {CASE_EXAMPLE}")
    said = fold(str(keys.get("words", "")))
    case = Case(
        accused=seating.seat(str(keys["accused"])),
        led=_suit_led(keys),
        card=_card(keys, "card"),
        book=_book(keys),
        after_first_book=bool(_true_or_false(keys, "after_first_book")),
        spades_broken=_true_or_false(keys, "spades_broken"),
        evidence=_one_of(keys, "evidence", Evidence.NOTHING_YET),
        shown=_card(keys, "shown"),
        too_late=_true_or_false(keys, "too_late"),
        state=_one_of(keys, "state", State.OPEN),
        penalised_for=str(keys.get("penalised_for", "")),
        words=tuple(word for word in OTHER_WORDS if word in said),
    )
    if case.evidence in _WITH_A_CARD and case.shown == UNKNOWN:
        raise ScorekeeperError('this evidence needs its card. Add one like shown = "xH".')
    return case


def _suit_led(keys: Mapping[str, object]) -> Suit | None:
    offence = offence_name(str(keys.get("offence", Offence.REVOKE)))
    if offence == Offence.SPADE_LEAD and "led" not in keys:
        return None
    if offence != Offence.REVOKE or "led" not in keys:
        raise ScorekeeperError(
            f"each is a revoke with the suit led, or a spade-lead with none. {CASE_EXAMPLE}"
        )
    for suit in SUITS:
        if fold(str(keys["led"])) in (suit.word, f"{suit.word}s", suit.letter.lower()):
            return suit
    raise ScorekeeperError(f"led cannot be {quote(keys['led'])}. Name a suit, like hearts.")


def _card(keys: Mapping[str, object], key: str) -> Card:
    card = card_spelled(str(keys.get(key, "?")).strip())
    if card is None:
        raise ScorekeeperError(f"{key} cannot be {quote(keys[key])}. Write a card like 7H or xH.")
    return card


def _book(keys: Mapping[str, object]) -> int | None:
    if "book" not in keys:
        return None
    number = whole_number(keys["book"])
    if number is None or number < 1:
        raise ScorekeeperError(f"book cannot be {quote(keys['book'])}. Give its number.")
    return number


def _true_or_false(keys: Mapping[str, object], key: str) -> bool | None:
    if key not in keys:
        return None
    word = fold(str(keys[key]))
    if word not in ("true", "false"):
        raise ScorekeeperError(f"{key} cannot be {quote(keys[key])}. Write true or false.")
    return word == "true"


def _one_of(keys: Mapping[str, object], key: str, usual: Choice) -> Choice:
    known = {each.value: each for each in type(usual)}
    word = hyphenated(str(keys.get(key, usual.value)))
    if word not in known:
        raise ScorekeeperError(f"{key} cannot be {quote(keys[key])}. {suggest(word, known)}")
    return known[word]
