"""Finding a setting by what players call it."""

import re
from collections import Counter
from collections.abc import Sequence

from ..core.words import fold, nearest
from .settings import SETTINGS

# Players' words on the left stand for the words on the right, which the settings' help uses.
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
_SLIP = 0.8  # how alike, from 0 to 1, a misspelling and a known word must be


def _stems(text: str) -> list[str]:
    """Words without their endings, so that `reneging` finds what `renege` does."""
    words = (word for word in re.findall(r"[^\W_]+", fold(text)) if word not in _FILLERS)
    bare = (re.sub("(?<=...)(ing|ed|es|e|s)$", "", word) for word in words)
    return [re.sub(r"([a-z])\1$", r"\1", word) for word in bare]  # "bidd", from "bidding", is "bid"


_MEANS = {word: _stems(ours) for theirs, ours in _SYNONYMS.items() for word in _stems(theirs)}


def described(key: str) -> str:
    """The words by which a setting is found: its name, its help and its values."""
    return " ".join([key, SETTINGS[key].meaning, *SETTINGS[key].values.choices])


def best_matches(asked: str, texts: Sequence[str], slip: float = _SLIP) -> tuple[list[int], int]:
    """Find the texts that contain the most words of `asked`, allowing synonyms and misspellings.

    Returns their indexes, and the number of words that each matched.
    """
    about = list(map(_stems, texts))
    known = {*_MEANS, *(word for words in about for word in words)}
    hits = Counter[int]()
    for typed in _stems(asked):
        word = nearest(typed, known, slip) or typed
        starts = (word, *_MEANS.get(word, ()))
        hits.update(i for i, words in enumerate(about) if any(w.startswith(starts) for w in words))
    most = max(hits.values(), default=0)
    return sorted(index for index in hits if hits[index] == most), most


def find_settings(asked: str) -> list[str]:
    """The settings that best match some words, or every setting if no words are given."""
    keys = list(SETTINGS)
    found, _ = best_matches(asked, list(map(described, keys)))
    return [keys[index] for index in found] if asked else keys
