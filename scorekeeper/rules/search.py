"""Finding a setting by what players call it."""

import re

from ..core.words import fold, nearest
from .settings import SETTINGS

# Each of the players' words, and the words of ours that it stands for.
_SYNONYMS = {
    "renege renig reneg cheat foul revoke": "revoke",
    "book": "trick",
    "sandbag overbook overtrick": "bag",
    "wheel 200 10": "ten",
    "board minimum": "least",
    "maximum cap": "most",
    "nello null zero": "nil",
    "cut ruff": "trump",
    "redeal": "thrown misdeal",
    "clock timer timed overtime": "time",
    "exchange pass": "swap",
    "jjd jjdd": "joker",
    "solo cutthroat individual player": "partnerships",
    "team": "side",
    "slam 13 moon": "thirteen boston",
    "bump euchre": "set",
    "win goal": "target win",
    "mercy": "losing",
    "tie": "level",
}
_MEANS = {word: ours.split() for theirs, ours in _SYNONYMS.items() for word in theirs.split()}


def _words(text: str) -> list[str]:
    return [word.removesuffix("s") for word in re.findall(r"[^\W_]+", fold(text))]


def find_settings(asked: str) -> list[str]:
    """Those whose name, help or values have every word asked for, or one that means the same."""
    about = {
        key: _words(f"{key} {setting.meaning} {' '.join(setting.values.choices)}")
        for key, setting in SETTINGS.items()
    }
    known = {*_MEANS, *(word for words in about.values() for word in words)}
    found = list(SETTINGS)
    for typed in _words(asked):
        word = nearest(typed, sorted(known), 0.8) or typed
        starts = tuple(_words(" ".join([word, *_MEANS.get(word, ())])))
        found = [key for key in found if any(each.startswith(starts) for each in about[key])]
    return found
