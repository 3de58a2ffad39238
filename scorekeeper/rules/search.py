"""Finding a setting by what players call it."""

import re
from collections import Counter
from collections.abc import Sequence

from ..core.synonyms import RULE_WORDS
from ..core.words import fold, nearest
from .settings import SETTINGS

_FILLERS = "a an and for in of on the to we".split()
_SLIP = 0.8  # how alike, from 0 to 1, a misspelling and a known word must be


def _stems(text: str) -> list[str]:
    """Words without their endings, so that `reneging` finds what `renege` does."""
    words = (word for word in re.findall(r"[^\W_]+", fold(text)) if word not in _FILLERS)
    bare = (re.sub("(?<=...)(ing|ed|es|e|s)$", "", word) for word in words)
    return [re.sub(r"([a-z])\1$", r"\1", word) for word in bare]  # "bidd", from "bidding", is "bid"


_SYNONYM_STEMS = {
    stem: _stems(word) for typed, word in RULE_WORDS.items() for stem in _stems(typed)
}


def _usual_stems(stems: list[str]) -> list[str]:
    return [usual for stem in stems for usual in _SYNONYM_STEMS.get(stem, [stem])]


def described(key: str) -> str:
    """The words by which a setting is found: its name, label, help, values and phrases."""
    setting = SETTINGS[key]
    phrases = [phrase.replace("NUMBER", "") for phrase in setting.asked_as]
    return " ".join([key, setting.label, setting.meaning, *setting.values.choices, *phrases])


def best_matches(asked: str, texts: Sequence[str], slip: float = _SLIP) -> tuple[list[int], int]:
    """Find the texts that contain the most words of `asked`, allowing synonyms and misspellings.

    Returns their indexes, and the number of words that each matched.
    """
    stems_of_texts = [_usual_stems(_stems(text)) for text in texts]
    known = {*_SYNONYM_STEMS, *(stem for stems in stems_of_texts for stem in stems)}
    corrected = [nearest(typed, known, slip) or typed for typed in _stems(asked)]
    hits = Counter[int]()
    for wanted in _usual_stems(corrected):
        for index, stems in enumerate(stems_of_texts):
            if any(stem.startswith(wanted) for stem in stems):
                hits[index] += 1
    most = max(hits.values(), default=0)
    return sorted(index for index in hits if hits[index] == most), most


def find_settings(asked: str) -> list[str]:
    """The settings that best match some words, or every setting if no words are given."""
    keys = list(SETTINGS)
    if not asked:
        return keys
    best, _ = best_matches(asked, list(map(described, keys)))
    found = {keys[index] for index in best}
    if len(found) == 1 and asked not in SETTINGS:
        # A word such as "wheels" is declared once, for the first of the settings that it covers.
        found.update(SETTINGS[keys[best[0]]].see_also)
    return [key for key in keys if key in found]
