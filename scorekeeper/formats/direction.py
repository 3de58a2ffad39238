"""Keeps Hebrew and Arabic names from changing places with the words and figures around them."""

import re

from ..core.words import printable

ISOLATES = "\N{RIGHT-TO-LEFT ISOLATE}\N{POP DIRECTIONAL ISOLATE}"
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
_NAME = re.compile(f"{_LETTER}(?:[-&'\" \u200c\u200d]*{_LETTER})*")
_PHRASE = re.compile(f"{_LETTER}(?:[^()]*{_LETTER})?")
_TO_LAST_ENGLISH = re.compile("(?:.*[A-Za-z0-9])?")


def shown(text: str) -> str:
    """One printable line, with each right-to-left name between Unicode's isolating marks.

    Whatever follows the last English word or figure may be a note, so its commas do not part it.
    """
    text = printable(text)
    if text.isascii():
        return text
    note, isolated = _TO_LAST_ENGLISH.sub("", text, count=1), r"\g<0>".join(ISOLATES)
    return _NAME.sub(isolated, text.removesuffix(note)) + _PHRASE.sub(isolated, note)
