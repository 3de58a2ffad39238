import pytest

from scorekeeper.actions.house_rules import change_rules
from scorekeeper.game.model import End
from scorekeeper.rules.agreement import Agreement

from ..support import sheet_of
from .games import BID, FROM_PAPER, PLAYED, but, refusal, totals, us_and_them

SIX = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay"]


def test_a_new_rule_scores_the_hands_already_played_again():
    change = change_rules(us_and_them(PLAYED), None, ["overtrick_points=5"])
    assert change.said == "changed the rules to standard with 1 house rule"
    assert (totals(change), change.after.game.teams) == ([75, 50], ("Us", "Them"))


def test_house_rules_stay_on_top_of_another_set_and_settings_on_top_of_all():
    sheet = but(sheet_of(), agreement=Agreement("books", {"target": 300}, "Ours", ("No gum",)))
    after = change_rules(sheet, Agreement("casual"), []).after
    assert after.game.agreement == Agreement("casual", {"target": 300}, "Ours", ("No gum",))
    theirs = Agreement("casual", {"bag_limit": 5, "nil_points": 50}, "Theirs", ("No phones",))
    after = change_rules(sheet, theirs, ["bag_limit=7"]).after
    house = {"target": 300, "bag_limit": 7, "nil_points": 50}
    assert after.game.agreement == Agreement("casual", house, "Theirs", ("No phones",))


def test_the_rules_are_fitted_to_the_table():
    three = sheet_of(rules="solo", players=SIX[:3])
    assert not change_rules(three, Agreement("casual"), []).after.game.rules.partnerships
    pairs = but(sheet_of(rules="solo", players=SIX), agreement=Agreement(), sides=3)
    assert len(change_rules(pairs, None, ["target=300"]).after.sides) == 3
    alone = change_rules(pairs, None, ["partnerships=false"]).after
    assert (alone.game.sides, len(alone.sides)) == (None, 6)


def test_team_names_go_with_the_partnerships():
    after = change_rules(us_and_them(), None, ["partnerships=false"]).after
    assert (after.game.teams, len(after.sides)) == (None, 4)


@pytest.mark.parametrize(
    "begun",
    [sheet_of(PLAYED), FROM_PAPER, but(sheet_of(), end=End())],
)
def test_partnerships_do_not_change_once_a_game_has_begun(begun):
    said = refusal(change_rules, begun, None, ["partnerships=false"])
    assert said == "partnerships cannot change once a game has begun. Start a new one."


def test_the_size_of_a_hand_changes_only_until_tricks_are_counted():
    after = change_rules(sheet_of(BID), None, ["cards_each=12"]).after
    assert after.game.seating.shape.tricks == 12
    said = refusal(change_rules, sheet_of(PLAYED), None, ["cards_each=12"])
    assert said == "that makes a hand 12 tricks, but this game has hands of 13. Start a new one."


def test_sides_of_three_stay_so_under_new_rules():
    threes = but(sheet_of(rules="solo", players=SIX), agreement=Agreement(), sides=2)
    assert len(change_rules(threes, None, ["target=300"]).after.sides) == 2
