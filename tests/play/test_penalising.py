"""Which hand a penalty or a bonus goes to, when none is named."""

from scorekeeper import load

from .sitting import GAME, US_AND_THEM, sit_down

TWO_HANDS = ("3 3 3 3", "7") * 2


def test_between_hands_a_penalty_is_offered_for_the_hand_just_played():
    sit_down(*TWO_HANDS, "penalty Ben 30 points", "", "y", new=US_AND_THEM)
    assert [len(hand.penalties) for hand in load(GAME).hands] == [0, 1]


def test_between_hands_a_bonus_goes_to_the_hand_just_played():
    sit_down(*TWO_HANDS, "bonus Us 90", "y", new=US_AND_THEM)
    assert [len(hand.bonuses) for hand in load(GAME).hands] == [0, 1]
