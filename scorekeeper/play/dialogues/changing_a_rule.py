"""Changing one of the common rules during a game, by choosing from lists."""

from contextlib import suppress
from functools import cache

from ...actions import house_rules
from ...actions.change import Change
from ...core.errors import ScorekeeperError
from ...core.words import capital, whole_number
from ...reports.effects import describe_change
from ...rules.settings import COMMON, SETTINGS, Rules
from ...rules.wording.switches import Switch, switches
from ..grammar.declarations import Command, Intent, Phrase
from ..questions import Button, Dialogue, Expects, Question, ask, choose
from ..table import Table
from .confirming import make_change

_NEAREST = 4  # numbers on each side of the present one


def _likely_values(switch: Switch, rules: Rules) -> list[str]:
    """Every other value of a rule or, for a number, the nearest ones and on or off."""
    if not SETTINGS[switch.key].values.numbers:
        return switch.steps(rules, 1)
    now = whole_number(switch.value(rules)) or 0
    steps = {*switch.steps(rules, 1), *switch.steps(rules, -1)}
    numbers = sorted(each for each in map(whole_number, steps) if each)
    lower = [each for each in numbers if each < now][-_NEAREST:]
    higher = [each for each in numbers if each > now][:_NEAREST]
    nearest = map(str, [*lower, *higher] if now else [])
    return list(dict.fromkeys([*switch.steps(rules, 0)[:1], *nearest]))


def change_a_rule(table: Table, intent: Intent) -> Dialogue[None]:
    sheet, rules = table.sheet, table.game.rules
    common = [each for each in switches(rules) if each.key in COMMON]
    labels = [f"{each.label}: {each.words(rules)}" for each in common]
    chosen = yield from choose("Change which rule?", labels)
    switch = common[chosen]

    def read(text: str) -> Change:
        return house_rules.change_rules(sheet, None, [f"{switch.key}={text}"])

    @cache
    def buttons() -> list[Button]:
        playable = []
        for value in _likely_values(switch, rules):
            with suppress(ScorekeeperError):
                playable.append(Button(value, capital(switch.words(read(value).after.game.rules))))
        return playable

    prompt = f"{labels[chosen]}. Change it to"
    question = Question(prompt, read, expects=Expects.WORD, echo=describe_change, buttons=buttons)
    yield from make_change((yield from ask(question)))


CHANGE_A_RULE = Command(
    "Change a rule", change_a_rule, [Phrase("change a rule", "change a rule")], menu="Change a rule"
)
COMMANDS = (CHANGE_A_RULE,)
