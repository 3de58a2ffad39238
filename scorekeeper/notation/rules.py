"""Rules by name: a named set, or a deck."""

import re

from ..core.words import fold, hyphenated
from ..rules.agreement import Agreement
from ..rules.choices import DeckName
from ..rules.decks import SHORT_NAMES
from ..rules.named import RULE_SETS, rule_set_name

_DECKS = {str(deck): deck for deck in DeckName if str(deck) not in RULE_SETS} | SHORT_NAMES


def is_rules_name(name: str) -> bool:
    return fold(name) in RULE_SETS or hyphenated(name) in _DECKS


def named_rules(name: str, played: Agreement | None = None) -> Agreement:
    """A deck changes only the cards: of the rules `played`, or else of the standard ones."""
    if deck := _DECKS.get(hyphenated(name)):
        return Agreement((played or Agreement()).name, {"deck": deck})
    return Agreement(rule_set_name(name))


def split_rules(text: str) -> tuple[str, list[str]]:
    """Part `casual target=300` into the name of a set or a file, if any, and some settings."""
    name, *settings = re.split(r"(?:^|\s+)(?=\S+=)", re.sub(r"\s*=\s*", "=", text.strip()))
    return name, settings
