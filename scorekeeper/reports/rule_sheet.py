"""The rule sets, the settings, and one table's rules."""

from collections.abc import Iterator
from itertools import groupby

from ..rules.agreement import Agreement
from ..rules.named import CORE, RULE_SETS
from ..rules.settings import SETTINGS, Rules
from ..rules.values import spelled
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


def settings(rules: Rules) -> Iterator[Block]:
    for key, setting in SETTINGS.items():
        yield strong(f"{key}={spelled(rules.value(key))}")
        yield Paragraph(f"{setting.meaning} Takes {setting.values}.", lead="  ")


def rule_sheet(agreement: Agreement, players: int) -> Iterator[Block]:
    yield strong(f"Spades rules: {agreement.name}")
    if agreement.departures:
        yield Paragraph(f"* marks a house rule, where we depart from {agreement.name}.")
    for topic, said in groupby(clauses(agreement, players), key=lambda clause: clause.topic):
        yield Heading(topic)
        yield Bullets([Paragraph(c.text, Tone.STRONG, "* ") if c.house else c.text for c in said])
