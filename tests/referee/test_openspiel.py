import random

import pytest

from scorekeeper import check

from ..openspiel import random_hand
from ..support import SEATS, scores

pyspiel = pytest.importorskip("pyspiel", reason="needs the openspiel extra")


@pytest.mark.slow
def test_its_hands_are_legal_with_the_same_winners_and_scores():
    spades, rng = pyspiel.load_game("spades"), random.Random(4)
    for _ in range(500):
        hand = random_hand(spades, rng)
        ruling = check(hand.record, rules="classic")
        assert ruling.verdict == "legal", hand.record
        assert list(ruling.winners[:12]) == hand.winners
        assert [ruling.winners.count(seat) for seat in SEATS] == hand.tricks
        figures = " ".join(map(str, [*hand.bids, "/", *hand.tricks]))
        assert scores(figures, rules="classic") == hand.points, figures
