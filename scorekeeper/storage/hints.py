"""Advice for the mistakes that people make when they type TOML.

Each mend is tried on the faulty text, and its advice is given only if the result then parses. The
mended text is only for that trial: it is never read as a game, or saved.
"""

import re
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

# Any valid string will do for a trial. Each holds its own offset, because keys must all differ.
_ANY_STRING = '"{at}"'


class _Mend(NamedTuple):
    fault: str  # a pattern, which is looked for outside strings and comments
    mended: str  # what replaces each match
    advice: str

    def applied_to(self, text: str, to_skip: str) -> str:
        def mend(match: re.Match[str]) -> str:
            return match[0] if match[1] is None else self.mended.format(match[1], at=match.start())

        return re.sub(f"({self.fault})|{to_skip}", mend, text, flags=re.MULTILINE)


# If several mends would work, the first is advised. A pair of mends is tried in this order too.
_MENDS = (
    _Mend(
        r"""[“”„][^“”"\n]*[“”"]|"[^“”"\n]*[“”]|[‘’][^‘’'\n]*[‘’']""",  # noqa: RUF001
        _ANY_STRING,
        'Use straight quotes (").',
    ),
    _Mend(
        r"[^\S \t\n]|[\u200b\ufeff]",
        " ",
        "That line has a non-breaking or other unusual space. Type its spaces again.",
    ),
    _Mend(r"\A[ \t]*(?i:date)[ \t]*=.*", "date = 0", "Write the date like 2026-12-25."),
    _Mend(r"\A[ \t]*[^\s\[=][^=\n]*$", "", "Write key = value, or start a title or remark with #."),
    _Mend(r"(?<=\s)(?:\(|//|;|--).*", "", "Start a remark with #."),
    _Mend(r"=[ \t]*(?:#.*)?$", "= 0", "Give it a value, or take the line out."),
    _Mend(r":", "=", "Put = between a key and its value, not a colon."),
    _Mend(r"[ \t]*(?:#.*)?\n(?=[^{}]*\})", " ", "Keep all from { to } on one line."),
    _Mend(r",(?=\s*\}|[ \t]*$)", "", "Drop the last comma."),
    _Mend(
        r"(?<=\d),(?=\d{3}\b)|(?<![\w.-])0+(?=\d)",
        "",
        "Write a number with no comma in it and no 0 in front.",
    ),
    _Mend(
        r"""(?<==)[ \t]*[^\s"'\[{#“”][^"#\n]*(?=#|$)""",
        _ANY_STRING,
        'Put all that follows = in quotes, like rules = "classic" or bids = "3 4 2 3".',
    ),
    _Mend(r"(?<==)[^#\n=]*,[^#\n=]*", "[{}]", 'Put a list in brackets, like ["Ann", "Ben"].'),
    _Mend(
        r"""(?<=[\w"'}])\s+(?=[\w"'{])(?=[^\[\]]*\]|[^{}]*\})""",
        ", ",
        "Put commas between the items.",
    ),
    _Mend(
        r"""(?:^|(?<=[=\[,{]))[ \t]*[^\W\d][^=,\[\]{}"#\n]*""",
        _ANY_STRING,
        'Words need quotes, like "nil", and so do names with spaces or accents.',
    ),
    _Mend(r'(?<!")"[^"\n]+$', _ANY_STRING, "Close the quotes on the same line."),
    _Mend(
        r'"[^"\n,=]*"[^"\n,=]+".*"$',
        _ANY_STRING,
        "For quotes within quotes, use the 'single' kind.",
    ),
)


def mendings(text: str, to_skip: str) -> Iterator[tuple[str, str]]:
    """The text after each single mend, and then after each pair, with the advice for it.

    `to_skip` is a pattern for the strings and comments that mends must leave alone.
    """
    tried = [
        (mend, mended) for mend in _MENDS if (mended := mend.applied_to(text, to_skip)) != text
    ]
    for mend, mended in tried:
        yield mended, mend.advice
    for (first, mended), (second, _) in combinations(tried, 2):
        yield second.applied_to(mended, to_skip), f"{first.advice} {second.advice}"
