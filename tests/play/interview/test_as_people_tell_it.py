"""Disputes in people's own words, after which the table answers each question truthfully."""

import re

import pytest

from scorekeeper import load, score
from scorekeeper.game.cases import State

from ...support import cases
from ..sitting import GAME
from .at_the_table import AtTheTable, seated

BEFORE = {
    "hand 1 in play": "3 3 3 3",
    "hand 1 just scored": "3 3 3 3/7",
    "hand 2 in play": "3 3 3 3/7/3 3 3 3",
}


class TruthfulTable:
    """It never corrects a case that it is shown, and agrees to every penalty that is called for."""

    def __init__(self, case):
        self.case, self.plays = case, case["plays"]
        self.play = self.plays[0] if self.plays else {}
        seated(before=BEFORE[case["when"]])
        self.table = AtTheTable(GAME)

    def settle(self):
        """Returns how many times the table had to go to the menu, as its words were not enough."""
        for line in self.case["lines"]:
            self.table.say(line)
        self._answer_all()
        unheard = [each for each in self.plays if each["who"] in self._unpunished()]
        for self.play in unheard:
            self.table.say("ref")
            self.table.say("2" if "led" in self.play else "3")
            self._answer_all()
        return len(unheard)

    def _unpunished(self):
        game = self.table.game
        heard = [case for hand in game.hands for case in hand.cases]
        done = {game.players[e.accused] for e in heard if e.state is not State.WITHDRAWN}
        return set(self.case["guilty"]) - done

    def _answer_all(self):
        for _ in range(30):
            if not self.table.in_dialogue:
                return
            self.table.say(self._answer(self.table.question))
        raise AssertionError("\n".join(self.table.transcript))

    def _answer(self, question):
        words = f"{question.prompt} {question.choices[0].label if question.choices else ''}"
        named = re.findall("Ann|Ben|Cat|Dev", words)
        if named and not words.startswith("Who"):
            self.play = next((each for each in self.plays if each["who"] == named[0]), {})
        play = self.play
        doubted = f"follow {play['led']}" if "led" in play else "lead a spade"
        is_about_it = bool(play) and doubted in words
        suit = re.search(r"What shows .* had a (\w+)", words)
        answers = {
            "^Number": "2" if "led" in play else "3",
            "^Who": play.get("who", "?"),
            "^Which suit": play.get("led", "?"),
            "which hand": str(self.case["hand"]),
            "another time too": False,
            "take that card back": "taken_back" in play,
            "^Did .* before playing": is_about_it and "played" in play,
            "^Did": is_about_it,
            "ad anybody": "broken" in play,
            "came first": "1" if "played" in play else "2",
            "What shows": self._what_shows(suit),
            "Of which suit": play.get("played") or play.get("held"),
            "'s hand": "held" in play,
            "another card since|another (book|trick)": "late" in play,
            "in the (books|tricks)": "played" in play,
            "Does that correct|Is that instead": True,
            "^Penalise": "" if question.default else "y",
        }
        answer = next((each for asks, each in answers.items() if re.search(asks, words)), "cancel")
        return {True: "y", False: "n"}.get(answer, answer)

    def _what_shows(self, suit):
        if not self.play or (suit and not self.play.get("led", "").startswith(suit[1])):
            return "never mind"  # There was no such play.
        if "taken_back" in self.play:
            return "2"
        return "1" if "played" in self.play else "2" if "held" in self.play else "3"


@pytest.mark.parametrize(
    "case", cases("disputes-in-fresh-words.toml"), ids=lambda case: case["lines"][0][:30]
)
def test_only_the_guilty_are_penalised_and_in_the_right_hand(case):
    table = TruthfulTable(case)
    before = [(hand.bids, hand.tricks) for hand in load(GAME).hands]
    from_the_menu, game = table.settle(), load(GAME)
    said = "\n".join(table.table.transcript)
    penalised = [
        (deal.number, deal.seating.name(each.against))
        for deal in game.deals
        for each in deal.hand.penalties
    ]
    assert sorted(penalised) == [(case["hand"], name) for name in sorted(case["guilty"])], said
    assert [(hand.bids, hand.tricks) for hand in game.hands if hand.bids] == before, said
    assert not from_the_menu, said


@pytest.mark.parametrize("case", cases("disputes-at-the-table.toml"))
def test_enter_alone_penalises_only_what_was_told_outright(case):
    talk, said = seated(*case.get("flags", "").split()[1:], before=""), ""
    for line in case["lines"]:
        if line != "...":
            said += talk.says(line)
        while line == "..." and talk.view.in_dialogue and talk.question.default is not None:
            said += talk.says("")
    game = load(GAME)
    assert not any(game.deal(number).hand.penalties for number in case.get("safe_hands", ()))
    assert "never" not in case or case["never"] not in said
    if "standing" in case:
        assert [[side.score, side.bags] for side in score(game).sides] == case["standing"]
