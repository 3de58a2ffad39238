"""Finding a setting by what players call it."""

import re
from collections import Counter

from ..core.words import fold, nearest
from .settings import SETTINGS

# Each of the players' words, and the words of ours that it stands for.
_SYNONYMS = {
    "renege renig cheat foul": "revoke",
    "book": "trick",
    "sandbag overbook overtrick": "bag",
    "wheel bubble 200 10": "ten",
    "board minimum": "least",
    "maximum cap": "most",
    "nello null zero": "nil",
    "double": "blind",
    "cut ruff": "trump",
    "redeal underbid": "thrown misdeal",
    "clock timer overtime": "time",
    "exchange pass": "swap",
    "jjd jjdd deuce": "joker",
    "solo cutthroat individual player": "partnerships",
    "team": "side",
    "round": "hand",
    "slam 13 moon": "thirteen boston",
    "bump euchre": "set",
    "win goal": "target",
    "mercy": "losing",
    "tie": "level",
}
_FILLERS = "a an and for in of on the to".split()
_SLIP = 0.8  # how like one of our words a misspelling must be


def _stems(text: str) -> list[str]:
    """Words without their endings, so that `reneging` finds what `renege` does."""
    words = (word for word in re.findall(r"[^\W_]+", fold(text)) if word not in _FILLERS)
    bare = (re.sub("(?<=...)(ing|ed|es|e|s)$", "", word) for word in words)
    return [re.sub(r"([a-z])\1$", r"\1", word) for word in bare]  # bidding, not bidd


_MEANS = {word: _stems(ours) for theirs, ours in _SYNONYMS.items() for word in _stems(theirs)}


def find_settings(asked: str) -> list[str]:
    """Those whose name, help or values answer to the most of the words asked for."""
    about = {
        key: _stems(" ".join([key, setting.meaning, *setting.values.choices]))
        for key, setting in SETTINGS.items()
    }
    known = [*_MEANS, *(word for words in about.values() for word in words)]
    hits = Counter[str]()
    for typed in _stems(asked):
        word = nearest(typed, known, _SLIP) or typed
        starts = (word, *_MEANS.get(word, ()))
        hits.update(key for key in about if any(each.startswith(starts) for each in about[key]))
    if asked and not hits:
        return []
    return [key for key in SETTINGS if hits[key] == max(hits.values(), default=0)]
