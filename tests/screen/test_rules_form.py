"""The rules form, worked by its keys with no terminal."""

import re

import pytest

from scorekeeper.play.view import Preview
from scorekeeper.rules.agreement import Agreement
from scorekeeper.rules.settings import SETTINGS, Rules, read_setting
from scorekeeper.rules.wording.switches import switches
from scorekeeper.screen.rules_form import RulesForm

JARGON = re.compile(r"[a-z]_[a-z]|jjd|give-|lose-|joker-|false|true|None|=")
KEYS = ("up", "down", "left", "right", "space", "enter", "escape", "pagedown")


class Form:
    def __init__(self, name="standard", read=lambda line: Preview("", False)):
        self.sent, self.line = [], ""
        self.form = RulesForm(Agreement(name), 4, read, self.sent.append)

    def press(self, *keys):
        for key in keys:
            if key == "enter":
                self.form.enter(self.line)
                self.line = ""
            elif key in KEYS:
                self.line = self.form.press(key, self.line)
            else:
                self.line += key
            self.reading = self.form.reading(self.line)
        return self

    def shown(self, width=78):
        return "\n".join(row.plain for row in self.form.rows(width, 20, self.line))


@pytest.mark.parametrize(
    ("keys", "line"),
    [
        (["down", "left"], "rules target=450"),
        (["down", "300", "enter"], "rules target=300"),
        (["play to 250", "enter"], "rules target=250"),
        (["first hand bids", "right", "enter"], "rules first_hand_bids_itself=true"),
        (["board", "right", "enter"], "rules min_contract=4"),
        (["nil is", "right", "left", "enter"], ""),
        (["sandbags", "right", "enter"], "rules bag_limit=15"),
        (["score that loses -150", "enter"], "rules losing_score=-150"),
        (["renege", "right", "enter"], "rules revoke_penalty=give-3"),
        (["talk", "right", "enter"], "rules penalties.talk=set"),
        (["misdeal: no", "right", "down", "right", "enter"], "rules misdeal=no-spades,no-faces"),
        (
            ["own top", "right", "BJ LJ 2S", "enter", "down", "space", "2H 2C", "enter"],
            "rules top_trumps=BJ,LJ,2S removed_cards=2H,2C",
        ),
        (["right", "down", "left"], "rules casual target=450"),
        ([], ""),
    ],
)
def test_the_form_answers_with_an_ordinary_line(keys, line):
    assert Form().press(*keys, "enter").sent == [line]


@pytest.mark.parametrize("line", ["5", "=", "=x", "-", "jokers 5", "misdeal: no 5", "qqq 5"])
def test_a_value_that_a_switch_cannot_take_changes_nothing(line):
    assert Form().press(line, "enter", "enter").sent[0] == ""


def test_escape_changes_nothing():
    assert Form().press("down", "left", "escape").sent == [""]


@pytest.mark.parametrize("width", [43, 78, 198])
def test_the_rule_sheet_follows_the_switch(width):
    form = Form()
    assert "Partners bid as one" in form.shown(width)
    assert "* Nil wins or loses 150." in form.press("nil is", "right").shown(width)


def test_what_cannot_be_played_is_refused_in_the_forms_own_words():
    form = Form("whiz").press("partners bid", "right")
    assert form.reading.refused and "Partners bid as one" in form.reading.text
    assert not JARGON.search(form.reading.text)
    assert form.press("enter", "play to 0").reading == Preview("Play to cannot be 0.", True)
    assert form.press("enter", "enter").sent == [""]


def test_changes_that_the_game_refuses_stay_in_the_form():
    form = Form(read=lambda line: Preview("Too late.", True)).press("down", "left", "enter")
    assert form.reading == Preview("Too late.", True) and not form.sent


def test_every_setting_has_a_switch_whose_values_can_be_typed_and_are_shown_in_words():
    rules = Rules()
    assert {each.key for each in switches(rules)} == set(SETTINGS)
    for switch in switches(rules):
        for given in switch.steps(rules, -1):
            key, value = read_setting(*switch.assignment(rules, given))
            words = switch.words(Rules(**{key: value}))
            assert words and not JARGON.search(f"{switch.label} {words}")
