"""The referee's interview, answered by a simulated witness who tells the truth."""

import pytest

from scorekeeper.play.interview import menus
from scorekeeper.referee.deduction import conditions
from scorekeeper.referee.deduction.findings import Redress
from scorekeeper.referee.reading import prose
from scorekeeper.referee.reading.times import Time

from .witnesses import simulate


@pytest.mark.slow
@pytest.mark.parametrize("first", [0, 150])
def test_no_wrong_verdict_no_wrong_remedy_and_no_hang(first):
    outcomes, wrongs = simulate(range(first, first + 150))
    assert not wrongs, wrongs[0]
    assert len({topic for topic, _ in outcomes}) == 7
    assert {"legal", "undecided", "illegal"} <= {outcome for _, outcome in outcomes}


def every_time_is_now(text):
    return Time(ago=0)


def always_in_time(finding, timeline, story):
    return Redress.TAKE_BACK


def whoever_led(witness, lead):
    return witness.yes("Had anybody led one from a hand of only spades?")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("module", "name", "fault", "complaint"),
    [
        (prose, "read_time", every_time_is_now, "remedy"),
        (conditions, "_redress", always_in_time, "remedy"),
        (menus, "_were_broken", whoever_led, "wrong verdict"),
    ],
)
def test_the_witness_notices_a_planted_fault(module, name, fault, complaint, monkeypatch):
    monkeypatch.setattr(module, name, fault)
    assert any(complaint in wrong for seed in range(300) for wrong in simulate([seed])[1])
