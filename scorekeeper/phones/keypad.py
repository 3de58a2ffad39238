"""A question's answers as buttons. The conversation says which there are; this lays them out."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from ..core.words import capital, fold
from ..play.questions import Button, Expects, Question
from ..play.view import Preview, View

# Where these are expected, the buttons cannot hold every answer, so the box for typing is open.
_HINTS = {Expects.NAMES: "Type here", Expects.NUMBER: "Type a number"}
_ALL_BUTTONS = (Expects.BID, Expects.COUNT, Expects.HAND, Expects.YES_OR_NO)
# A prompt may end by saying what a key does, as in "Who sits out (Enter to decide later)".
_ABOUT_A_KEY = re.compile(r" \((?P<key>Enter|\?) (?:for |to )?(?P<meaning>[^()]+)\)$")
_SHORT_LABEL = 4  # characters that fit on a square button
_HALF_WIDTH_LABEL, _TWO_LINE_LABEL = 17, 25
_MOST_WIDE_BUTTONS = 3  # more are put two abreast if they can be, to leave room for what was said
_MOST_IN_TWO_ROWS, _MOST_IN_THREE_ROWS = 8, 13  # tricks whose bids, and both nils, fit in fives


class Keypad(NamedTuple):
    prompt: str
    offers: list[Button]  # what a typed line might have meant
    buttons: list[Button]
    folded: list[Button]  # the less usual answers, which take the others' place on request
    shape: str  # "figures", "squares", "halves" or "rows"
    folded_shape: str
    hand_size: str  # "small", "usual" or "large", which sets the rows and columns of figures
    usual: str | None  # the key of the button that Enter would press
    typing: str  # "open", "folded" or "none"
    hint: str  # shown in the empty box


def _shape(question: Question[Any], buttons: list[Button]) -> str:
    longest = max((max(len(each.label), len(each.detail)) for each in buttons), default=0)
    if question.expects in (Expects.BID, Expects.COUNT):
        return "figures"
    if longest <= _SHORT_LABEL and len(buttons) > 4:
        return "squares"
    may_wrap = len(buttons) > _MOST_WIDE_BUTTONS
    return "halves" if longest <= (_TWO_LINE_LABEL if may_wrap else _HALF_WIDTH_LABEL) else "rows"


def _usual_key(default: str, buttons: list[Button]) -> str | None:
    """The button that gives the default, which may name a choice by its label."""
    for button in buttons:
        if fold(default) in (fold(button.key), fold(button.label)):
            return button.key
    return None


def _typing(question: Question[Any], buttons: list[Button]) -> str:
    if question.expects in _HINTS or not buttons:
        return "open"
    return "none" if question.expects in _ALL_BUTTONS else "folded"


def _hand_size(view: View) -> str:
    """This goes by the hand's size, not by what is legal now, so a number stays where it was."""
    tricks = view.sheet.game.current.shape.tricks if view.sheet else 0
    if tricks <= _MOST_IN_TWO_ROWS:
        return "small"
    return "usual" if tricks <= _MOST_IN_THREE_ROWS else "large"


def _without_keys(prompt: str) -> tuple[str, dict[str, str]]:
    """The prompt less any word of a key, and what it said of that key, to go on its button."""
    about = _ABOUT_A_KEY.search(prompt)
    if about is None:
        return prompt, {}
    return prompt[: about.start()], {about["key"]: about["meaning"]}


def _usable_choices(view: View, preview: Callable[[str], Preview]) -> list[Button]:
    """The choices, less any that would be refused. A bid or a count has none, so is not slowed."""
    question = view.question
    assert question
    choices = [Button(each.key, each.label) for each in question.choices]
    if question.rules_so_far:
        # That choice opens the screen's form. Here, the named sets have buttons of their own.
        choices = [each for each in choices if each.key != "rules"]
    if view.in_dialogue and question.expects is Expects.YES_OR_NO:
        return choices  # A no may end the dialogue with a refusal, and is an answer all the same.
    usable = [each for each in choices if not preview(each.key).refused]
    # Where there would be no way to answer, the choices stay, so that a tap is told the reason.
    return usable if usable or question.expects in _HINTS else choices


def keypad(view: View, preview: Callable[[str], Preview]) -> Keypad:
    question = view.question
    assert question
    choices = _usable_choices(view, preview)
    offers = [Button(each.key, each.label) for each in view.offers]
    # While there are offers, their letters stand for them, and not for any choice.
    taken = {each.key for each in offers}
    every = [each for each in (*question.buttons(), *choices) if each.key not in taken]
    by_key = {(each.key, each.group): each for each in every}
    buttons = [each for each in by_key.values() if not each.group]
    folded = [each for each in by_key.values() if each.group]
    typing = _typing(question, buttons)
    prompt, meanings = _without_keys(question.button_prompt or question.prompt)
    buttons = [each._replace(detail=meanings.get(each.key, each.detail)) for each in buttons]
    default = question.default
    usual = None if default is None else _usual_key(default, buttons)
    if default is not None and usual is None and not (meaning := preview(default)).refused:
        nothing = "Skip" if question.expects is Expects.TEXT else ""
        if label := default or capital(meanings.get("Enter", "")) or meaning.text or nothing:
            usual = default
            buttons.append(Button(default, label))
    return Keypad(
        prompt=prompt,
        offers=offers,
        buttons=buttons,
        folded=folded,
        shape=_shape(question, buttons),
        folded_shape=_shape(question, folded),
        hand_size=_hand_size(view),
        usual=None if question.confirms else usual,
        typing=typing,
        hint=_HINTS.get(question.expects, "Or type the answer"),
    )
