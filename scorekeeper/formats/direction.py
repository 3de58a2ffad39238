"""Keeps Hebrew and Arabic names from changing places with the words and figures around them."""

import re
from unicodedata import bidirectional

from ..core.words import printable

ISOLATES = "\N{RIGHT-TO-LEFT ISOLATE}\N{POP DIRECTIONAL ISOLATE}"
_LETTER = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# These stay as text until they are needed, because compiling them would slow every command.
_NAME = f"{_LETTER}(?:[-&'\" \u200c\u200d]*{_LETTER})*"
_PHRASE = f"{_LETTER}(?:[^()]*{_LETTER})?"


def shown(text: str) -> str:
    """One printable line, with each right-to-left name between Unicode's isolating marks.

    Whatever follows the last English word or figure may be a note, so its commas do not part it.
    """
    text = printable(text)
    if text.isascii() or not any(bidirectional(each) in ("R", "AL") for each in text):
        return text
    note, isolated = re.sub("^.*[A-Za-z0-9]", "", text), r"\g<0>".join(ISOLATES)
    return re.sub(_NAME, isolated, text.removesuffix(note)) + re.sub(_PHRASE, isolated, note)
