"""A table's rules in a few plain words: their name, a change to them, and a price."""

import re
from collections.abc import Collection

from ...core.words import count
from ..agreement import Agreement
from ..named import RULE_SETS
from ..prices import PenaltyKind, Price
from ..settings import Rules
from .clauses import every_clause

_NUMBER = re.compile(r"([-+]?\d+)")
_ROOM_IN_A_NAME = 60  # characters; house rules that need more are only counted


def rules_name(agreement: Agreement) -> str:
    """`Cookout Spades`, `standard (play to 300)` or `standard with 5 house rules`."""
    if agreement.title or not agreement.departures:
        return agreement.in_short
    changes = rule_changes(RULE_SETS[agreement.name].rules, agreement.rules, contrast=False)
    house = "; ".join(each[0].lower() + each[1:].removesuffix(".") for each in changes)
    fits = 0 < len(house) <= _ROOM_IN_A_NAME and "." not in house
    return f"{agreement.name} ({house})" if fits else agreement.in_short


def setting_words(rules: Rules, key: str, players: int | None = None) -> str:
    """What one setting means as it stands. It is empty if other settings leave it no effect."""
    return " ".join(each.text for each in every_clause(rules, players) if key in each.about)


def rule_changes(
    old: Rules,
    new: Rules,
    players: int | None = None,
    only: Collection[str] | None = None,
    contrast: bool = True,
) -> list[str]:
    """A sentence for each rule that plays differently, like `Play to 300, not 500.`

    `only` limits it to some settings, and without `contrast` the old figures are left out.
    """
    changed = {key for key in new.differences(old) if only is None or key in only}
    before = [each.text for each in every_clause(old, players)]
    return [
        _contrasted(each.text, before) if contrast else each.text
        for each in every_clause(new, players)
        if changed.intersection(each.about) and each.text not in before
    ]


def _contrasted(sentence: str, before: list[str]) -> str:
    """The sentence with the old figure beside each new one, if only its figures have changed."""
    parts = _NUMBER.split(sentence)  # words and figures, by turns
    old = next((each for each in map(_NUMBER.split, before) if each[::2] == parts[::2]), parts)
    for index in range(1, len(parts), 2):
        if parts[index] != old[index]:
            is_last = parts[index + 1] == "."
            parts[index] += f", not {old[index]}" if is_last else f" (not {old[index]})"
    return "".join(parts)


def price_words(price: Price, sides: int = 2) -> str:
    """A price as a choice in a list: `3 books to the other side`."""
    books = count(price.amount, "book")
    return {
        PenaltyKind.SET: "the side is set",
        PenaltyKind.GIVE: f"{books} to the other side" if sides == 2 else f"{books} taken away",
        PenaltyKind.LOSE: f"{books} added to the bid",
        PenaltyKind.LOSE_GAME: "the game is lost",
        PenaltyKind.POINTS: f"{count(price.amount, 'point')} off",
        PenaltyKind.WARNING: "a warning",
    }[price.kind]
