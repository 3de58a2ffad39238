"""Parse TOML text, explain its mistakes, and split it into statements for the editor."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..core.errors import Mistake, ScorekeeperError
from ..core.limits import NESTING
from ..core.words import key_word, shorten
from .hints import mendings

# Matches a string or a comment, inside which brackets and newlines mean nothing. A string with no
# closing quote matches too: otherwise a bad file would be scanned again and again, and slowly.
_STRING_OR_COMMENT = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|(?<![ \t])[ \t]*+#.*"
)
_TOKEN = re.compile(_STRING_OR_COMMENT + r"|[\[\]{}\n]")
_BARE_KEY = re.compile(r"\s*(?:\[\[(\w+)\]\]|([\w-]+)\s*=)")
_DEEP_KEY = re.compile(rf"(?:\.[^.,=\n]*+){{{NESTING}}}")
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")
_MOST_TO_MEND = 3_000  # characters, so that a refusal is quick


class Statement(NamedTuple):
    """A heading, a key with its value, or a line that is blank or only a comment."""

    text: str
    comments: tuple[str, ...] = ()

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    @property
    def is_blank_or_comment(self) -> bool:
        return self.text.lstrip()[:1] in ("", "#")

    @property
    def keys(self) -> list[str]:
        """The keys of a heading, or the first key of an assignment, as typed."""
        if bare := _BARE_KEY.match(self.text):
            return [bare[1] or bare[2]]
        keys, node = [], tomllib.loads(self.text)
        while node:
            key = next(iter(node))
            keys.append(key)
            node = node[key] if self.is_heading and isinstance(node[key], dict) else {}
        return keys

    def sets(self, key: object) -> bool:
        return not (self.is_heading or self.is_blank_or_comment) and key_word(self.keys[0]) == key


def split_statements(text: str) -> Iterator[Statement]:
    """Split text into statements. Any after a bracket that is never closed are left out."""
    start = depth = 0
    comments: list[str] = []
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n" and not depth:
            yield Statement(text[start : match.end()], tuple(comments))
            start, comments = match.end(), []
        elif token.lstrip().startswith("#"):
            comments.append(token)
        elif token in ("[", "{"):
            depth += 1
        elif token in ("]", "}"):
            depth -= 1


def parse_toml(text: str) -> dict[str, Any]:
    if text.startswith("{\\rtf"):
        raise ScorekeeperError(
            "this is rich text (RTF). Save it as plain text: in TextEdit, Format > Make Plain Text."
        )
    too_deep = ScorekeeperError("it is nested too deeply to be a game or rules file.")
    # A very long dotted key, a.b.c..., would cost tomllib time and memory by its length squared.
    if _DEEP_KEY.search(re.sub(_STRING_OR_COMMENT, "", text)):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise ScorekeeperError(_mistake(text.replace("\r\n", "\n"), str(error))) from None
    except ValueError:
        raise ScorekeeperError("it has a number with too many digits. Shorten it.") from None


def _mistake(text: str, message: str) -> Mistake:
    """Turn tomllib's error message into a mistake that quotes the line and gives advice."""
    problem = f"this is not valid TOML ({shorten(_POSITION.sub('', message), 80).lower()})"
    position = _POSITION.search(message)
    if position and position[1]:
        *above, line = text.split("\n")[: int(position[1])]
        at = sum(map(len, above)) + len(above) + int(position[2]) - 1
        place = f"line {position[1]}, column {position[2]}"
        problem += f": {shorten(line.strip())}"
    else:
        at, place, problem = len(text), "at the end", f"{problem}."
    return Mistake(place, f"{problem}\n{_advice(text, at, message)}".rstrip())


def _advice(text: str, at: int, message: str) -> str:
    """How to mend the statement at offset `at`, or an empty string if no known mend works."""
    if re.search("overwrite|twice|Duplicate|mutate", message):
        return "Give each key once, and start each hand with [[hands]]."
    if re.search("Unescaped|hex value", message):
        return "Between double quotes, write a backslash as two."
    if text[at : at + 1] == "\r":
        return "The lines end in a bare carriage return. Save it with ordinary line ends."
    start = sum(len(statement.text) for statement in split_statements(text[:at]))
    rest = text[start:] + "\n"
    statement = next(split_statements(rest), None)
    for mended, advice in mendings(
        (statement.text if statement else rest)[:_MOST_TO_MEND], _STRING_OR_COMMENT
    ):
        with suppress(StopIteration, ValueError, RecursionError):
            tomllib.loads(next(split_statements(mended)).text)
            return advice
    if statement is None:
        line = text.count("\n", 0, start) + 1
        return f"A quote or bracket has no partner. Look from line {line} on."
    return ""
