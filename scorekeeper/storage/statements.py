"""TOML text, as data and as statements that can be changed one at a time."""

import re
import tomllib
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..core.errors import Mistake, ScorekeeperError
from ..core.limits import NESTING
from ..core.words import key_word, shorten

# A string or a comment. One that is never closed runs on, so that no text is scanned twice.
_OPAQUE = (
    r'"""(?:[^"\\]|\\[\s\S]|"(?!""))*+"{0,5}'
    r"|'''(?:[^']|'(?!''))*+'{0,5}"
    r'|"(?:[^"\\\n]|\\.)*+"?'
    r"|'[^'\n]*+'?"
    r"|(?<![ \t])[ \t]*+#.*"
)
_TOKEN = re.compile(_OPAQUE + r"|[\[\]{}\n]")
_DEEP_KEY = re.compile(rf"(?:\.[^.,=\n]*+){{{NESTING}}}")
_POSITION = re.compile(r" \(at (?:line (\d+), column (\d+)|end of document)\)$")


def parse_toml(text: str) -> dict[str, Any]:
    too_deep = ScorekeeperError("it is nested too deeply to be a game or rules file.")
    # tomllib takes time and memory by the square of a dotted key's length.
    if _DEEP_KEY.search(re.sub(_OPAQUE, "", text)):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except tomllib.TOMLDecodeError as error:
        raise ScorekeeperError(_syntax_mistake(text, str(error))) from None
    except ValueError:
        raise ScorekeeperError("it has a number with too many digits. Shorten it.") from None


def _syntax_mistake(text: str, message: str) -> Mistake:
    problem = f"this is not valid TOML ({shorten(_POSITION.sub('', message), 80).lower()})"
    position = _POSITION.search(message)
    if not position or not position[1]:
        return Mistake("at the end", f"{problem}. Look for an unclosed quote or bracket.")
    line = text.split("\n")[int(position[1]) - 1].strip()
    if re.search("[“”‘’]", line):  # noqa: RUF001
        mend = 'Use straight quotes (").'
    elif "\r" in line:
        mend = "The lines end in a bare carriage return. Save it with ordinary line ends."
    elif re.search(r"[^\S \t]", line):
        mend = "That line has a non-breaking or other unusual space. Type its spaces again."
    elif "overwrite" in message or "twice" in message or "Duplicate" in message:
        mend = "Give each key once, and start each hand with [[hands]]."
    elif "=" not in line and not line.startswith("["):
        mend = "Write key = value, or start a title or remark with #."
    else:
        mend = 'Words need quotes, like "nil", and so do names with spaces or accents.'
    return Mistake(
        f"line {position[1]}, column {position[2]}", f"{problem}: {shorten(line)}\n{mend}"
    )


class Statement(NamedTuple):
    """A heading, a key with its value, or a line with neither."""

    text: str
    comments: tuple[str, ...] = ()

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    @property
    def is_remark(self) -> bool:
        return self.text.lstrip()[:1] in ("", "#")

    @property
    def path(self) -> list[str]:
        """The keys of a heading, or the first key of an assignment."""
        if bare := re.match(r"\s*(?:\[\[(\w+)\]\]|([\w-]+)\s*=)", self.text):
            return [key_word(bare[1] or bare[2])]
        path, node = [], tomllib.loads(self.text)
        while node:
            key = next(iter(node))
            path.append(key_word(key))
            node = node[key] if self.is_heading and isinstance(node[key], dict) else {}
        return path


def split_statements(text: str) -> Iterator[Statement]:
    """The text must be valid TOML, and end with a newline."""
    start = depth = 0
    comments: list[str] = []
    for match in _TOKEN.finditer(text):
        token = match[0]
        if token == "\n" and not depth:
            yield Statement(text[start : match.end()], tuple(comments))
            start, comments = match.end(), []
        elif token.lstrip().startswith("#"):
            comments.append(token)
        else:
            depth += (token in "[{") - (token in "]}")
