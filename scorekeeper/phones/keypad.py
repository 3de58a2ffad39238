"""A question's answers as buttons. The conversation says which there are, and this lays them out."""

from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.words import fold
from ..play.questions import Button, Expects, Question
from ..play.view import Preview, View

# Where these are expected, the buttons cannot hold every answer, so the box for typing is open.
_NEEDS_TYPING = (Expects.NAMES, Expects.NUMBER)
_ALL_BUTTONS = (Expects.BID, Expects.COUNT, Expects.HAND, Expects.YES_OR_NO)
_SHORT_LABEL = 4  # characters that fit on a square button
_HALF_WIDTH_LABEL = 17


class Keypad(NamedTuple):
    prompt: str
    offers: list[Button]  # what a typed line might have meant
    buttons: list[Button]
    blind_bids: list[Button]  # folded away, or they would double the size of the keypad
    shape: str  # "squares", "halves" or "rows"
    usual: str | None  # the key of the button that Enter would press
    typing: str  # "open", "folded" or "none"
    is_a_number: bool


def _shape(question: Question[Any], buttons: list[Button]) -> str:
    longest = max((len(each.label) for each in buttons), default=0)
    if question.expects in (Expects.BID, Expects.COUNT):
        return "squares"
    if longest <= _SHORT_LABEL and len(buttons) > 4:
        return "squares"
    return "halves" if longest <= _HALF_WIDTH_LABEL else "rows"


def _usual_key(default: str, buttons: list[Button]) -> str | None:
    """The button that gives the default, which may name a choice by its label."""
    for button in buttons:
        if fold(default) in (fold(button.key), fold(button.label)):
            return button.key
    return None


def _typing(question: Question[Any], buttons: list[Button]) -> str:
    if question.expects in _NEEDS_TYPING or not buttons:
        return "open"
    return "none" if question.expects in _ALL_BUTTONS else "folded"


def _is_blind_number(button: Button) -> bool:
    return button.key.startswith("blind ") and button.key[-1].isdecimal()


def keypad(view: View, preview: Callable[[str], Preview]) -> Keypad:
    question = view.question
    assert question
    choices = [Button(each.key, each.label) for each in question.choices]
    if view.sheet and not view.in_dialogue:
        # After a game, "No" leaves the evening, which only the computer may do.
        choices = [each for each in choices if not preview(each.key).refused]
    offers = [Button(each.key, each.label) for each in view.offers]
    # While there are offers, their letters stand for them, and not for any choice.
    taken = {each.key for each in offers}
    by_key = {each.key: each for each in (*question.buttons(), *choices) if each.key not in taken}
    buttons = list(by_key.values())
    typing, usual = _typing(question, buttons), None
    if question.default is not None:
        usual = _usual_key(question.default, buttons)
        if usual is None and not preview(question.default).refused:
            usual = question.default
            buttons.append(Button(usual, usual or preview("").text or "Skip"))
    return Keypad(
        prompt=question.prompt,
        offers=offers,
        buttons=[each for each in buttons if not _is_blind_number(each)],
        blind_bids=list(filter(_is_blind_number, buttons)),
        shape=_shape(question, buttons),
        usual=None if question.confirms else usual,
        typing=typing,
        is_a_number=question.expects is Expects.NUMBER,
    )
