"""Small helpers for matching what people type and wording what they read."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

_WHOLE_NUMBER = re.compile(r"[+-]?(\d{1,9}|[1-9]\d{0,2}(,\d{3}){1,2})")  # 1000, or 1,000
# Control characters, direction overrides and stray surrogates can all garble the text around them.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")
_QUOTE_LENGTH = 40


def fold(text: str) -> str:
    """The form in which names and words are compared, ignoring case, spacing and Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def key_word(text: str) -> str:
    """Spell a key as the files do: "Bag limit" and "bag-limit" become "bag_limit"."""
    return fold(text).replace("-", "_").replace(" ", "_")


def hyphenated(text: str) -> str:
    """Spell a value as the files do: "Any time" and "any_time" become "any-time"."""
    return key_word(text).replace("_", "-")


def whole_number(value: object) -> int | None:
    """The number that a TOML value or a typed word stands for, if it is one."""
    if isinstance(value, str):
        text = value.strip().replace("\N{MINUS SIGN}", "-")
        return int(text.replace(",", "")) if _WHOLE_NUMBER.fullmatch(text) else None
    if isinstance(value, bool) or not isinstance(value, int | float):
        return None
    return int(value) if abs(value) < 10**9 and value == int(value) else None


def printable(text: str) -> str:
    """The text as one line, without the characters that could garble a terminal or a page."""
    return _UNPRINTABLE.sub(lambda m: " " if m[0].isspace() else "\ufffd", text)


def shorten(text: str, length: int = _QUOTE_LENGTH) -> str:
    return printable(text if len(text) <= length else text[: length - 3] + "...")


def quote(value: object) -> str:
    """Show a piece of the input in a message, shortened and in quotes if it is text."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a table"
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int):
        return str(value) if abs(value) < 10**18 else "a huge number"
    return f'"{shorten(str(value))}"'


def nearest(word: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    spelled = {fold(choice): choice for choice in known}
    close = get_close_matches(fold(word[:_QUOTE_LENGTH]), spelled, n=1, cutoff=cutoff)
    return spelled[close[0]] if close else None


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence that offers the nearest known word, or else all of them."""
    choices = list(known)
    if close := nearest(word, choices):
        return f"Did you mean {close}?"
    return otherwise or f"Use {listing(choices, 'or')}."


def listing(parts: Iterable[str], last: str = "and") -> str:
    *most, final = list(parts) or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if abs(number) == 1 else 's'}"


def signed(points: int) -> str:
    return f"{points:+}" if points else "0"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]
