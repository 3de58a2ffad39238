"""The rule sets, the settings, and one table's rules, for the terminal."""

from itertools import groupby

from ..rules.agreement import Agreement
from ..rules.named import CORE, RULE_SETS
from ..rules.settings import SETTINGS, Rules
from ..rules.values import spelled
from ..rules.wording import clauses
from .screen import Screen


def show_rule_sets(screen: Screen) -> None:
    screen.table([["Rules", "In short"], *([name, each.about] for name, each in RULE_SETS.items())])


def show_differences(screen: Screen) -> None:
    screen.heading("Where the five core sets differ")
    for key in SETTINGS:
        holders: dict[str, list[str]] = {}
        for name in CORE:
            holders.setdefault(spelled(RULE_SETS[name].rules.value(key)), []).append(name)
        if len(holders) > 1:
            usual = max(holders, key=lambda value: len(holders[value]))
            others = (
                f"{value} in {', '.join(names)}"
                for value, names in holders.items()
                if value != usual
            )
            screen.say(f"{key}: {'; '.join(others)}; else {usual}", lead="- ")
    screen.say()
    screen.say("One set in full: scorekeeper rules NAME")
    screen.say("Every setting: scorekeeper rules --settings")


def show_settings(screen: Screen, rules: Rules) -> None:
    for key, setting in SETTINGS.items():
        screen.say(f"{key}={spelled(rules.value(key))}", "bold")
        screen.say(f"{setting.meaning} Takes {setting.values}.", lead="  ")


def show_rules(screen: Screen, agreement: Agreement, players: int = 4) -> None:
    screen.say(f"Spades rules: {agreement.name}", "bold")
    if agreement.departures:
        screen.say(f"* marks a house rule, where we depart from {agreement.name}.")
    for topic, said in groupby(clauses(agreement, players), key=lambda clause: clause.topic):
        screen.heading(topic)
        for clause in said:
            screen.say(clause.text, "bold" if clause.house else "", "* " if clause.house else "- ")
