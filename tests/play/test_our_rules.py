from scorekeeper.play.dialogues.our_rules import HOUSE_RULES
from scorekeeper.rules.settings import COMMON, read_assignment

from .sitting import sit_down


def test_every_common_rule_can_be_changed_by_a_listed_choice():
    changed = {"target"}  # Every new game is asked for this.
    for rule in HOUSE_RULES:
        for choice in rule.choices:
            changed.update(read_assignment(each)[0] for each in rule.settings(choice.key))
    assert changed == set(COMMON)


def test_the_first_hand_may_bid_itself():
    talk = sit_down("Ann, Ben, Cat, Dev", "ours")
    while "bids itself" not in talk.question.prompt:
        talk.says("")
    talk.says("y", "", "")
    assert talk.view.sheet.game.current.bids_itself
