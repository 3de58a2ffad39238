"""The parts of the manual that are written from the declarations. `test_docs.py` puts them in."""

import re

from scorekeeper.rules.named import RULE_SETS
from scorekeeper.rules.settings import SETTINGS, Rules
from scorekeeper.rules.values import Flag, spelled

BLOCK = re.compile(r"(<!-- generated: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)


def sets():
    yield "| set | in short |\n|---|---|"
    for name, each in RULE_SETS.items():
        yield f"| `{name}` | {each.about} |"


def settings():
    yield "| setting and default | meaning |\n|---|---|"
    for key, setting in SETTINGS.items():
        default = spelled(Rules().value(key))
        others = [f"`{word}`" for word in setting.values.choices if word not in (default, "false")]
        has_words = others and not isinstance(setting.values, Flag)
        also = f" Or {', '.join(others)}." if has_words else ""
        yield f"| `{key}={default}` | {setting.meaning}{also} |"


def regenerated(text):
    def fresh(match):
        opening, name, closing = match.groups()
        rows = {"sets": sets, "settings": settings}[name]()
        return "\n".join([opening, *rows, "", closing])

    return BLOCK.sub(fresh, text)
