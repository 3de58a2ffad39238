"""The rule sets, the settings, and one table's rules."""

from collections.abc import Iterator
from itertools import groupby

from ..core.words import quote
from ..rules.agreement import Agreement
from ..rules.named import CORE, RULE_SETS
from ..rules.search import find_settings
from ..rules.settings import SETTINGS, Rules
from ..rules.values import assignments, spelled
from .clauses import clauses
from .page import Block, Bullets, Heading, Paragraph, Table, Tone, strong


def rule_sets() -> Table:
    return Table(["Rules", "In short"], [[name, each.about] for name, each in RULE_SETS.items()])


def _differences() -> Iterator[str]:
    for key in SETTINGS:
        holders: dict[str, list[str]] = {}
        for name in CORE:
            holders.setdefault(spelled(RULE_SETS[name].rules.value(key)), []).append(name)
        usual = max(holders, key=lambda value: len(holders[value]))
        del holders[usual]
        if holders:
            others = (f"{value} in {', '.join(names)}" for value, names in holders.items())
            yield f"{key}: {'; '.join(others)}; else {usual}"


def differences() -> list[Block]:
    return [Heading("Where the five core sets differ"), Bullets(list(_differences()))]


def settings(rules: Rules, search: str | None = None) -> Iterator[Block]:
    keys = find_settings(search or "")
    if not keys:
        yield Paragraph(f"No setting speaks of {quote(search)}. Try another word, or none for all.")
    for topic, group in groupby(keys, key=lambda key: SETTINGS[key].topic):
        yield Heading(topic.value)
        for key in group:
            yield from map(Paragraph, assignments(key, rules.value(key)))
            yield Paragraph(
                f"{SETTINGS[key].meaning} Takes {SETTINGS[key].values}.", Tone.QUIET, "  "
            )


def rules_on(agreement: Agreement, players: int, *topics: str) -> list[str]:
    """The sheet's sentences on the settings that have any of these in their names."""
    return [
        clause.text
        for clause in clauses(agreement, players)
        if any(topic in key for topic in topics for key in clause.about)
    ]


def rule_sheet(agreement: Agreement, players: int | None = None) -> Iterator[Block]:
    """With no number of players, it is for any number that can share the deck."""
    said = clauses(agreement, players)
    yield strong(agreement.title or f"Spades rules: {agreement.name}")
    if agreement.departures:
        yield Paragraph(f"* marks a house rule, where we depart from {agreement.name}.")
    for topic, group in groupby(said, key=lambda clause: clause.topic):
        yield Heading(topic)
        yield Bullets([Paragraph(c.text, Tone.STRONG, "* ") if c.house else c.text for c in group])
