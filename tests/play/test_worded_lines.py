"""Lines in words. Each must do what was meant or nothing, and most must be at most a key away.

To see how each line of a file fares: python -m tests.play.test_worded_lines fresh-lines.toml
"""

import shlex
import sys
import tempfile
from collections import Counter
from contextlib import chdir
from dataclasses import replace
from pathlib import Path

import pytest
from typer.testing import CliRunner

from scorekeeper import load
from scorekeeper.cli import build_app

from ..support import cases
from .sitting import sit_down

BID = "3 4 2 3"
SITUATIONS = {
    "first bid": {},
    "third bid": {"before": ["3 4"]},
    "last bid": {"before": ["3 4 2"]},
    "side bid": {"flags": "--set team_bids=true --set min_contract=4"},
    "tricks": {"before": [BID]},
    "nil tricks": {"before": ["4 nil 3 4", "8"]},
    "after a hand": {"before": [BID, "6"]},
    "rematch": {"flags": "--set target=50", "before": [BID, "8"]},
    "players": {"new": True, "after": ["", "", ""]},
    "target": {"new": True, "before": ["Ann, Ben, Cat, Dev", ""], "after": [""]},
    "dealer": {"new": True, "before": ["Ann, Ben, Cat, Dev", "", ""]},
}
DONE, ONE_KEY, NOT_OFFERED, WRONG = "done", "one key away", "not offered", "acted on wrongly"


def command(words):
    assert CliRunner().invoke(build_app(words[0]), words).exit_code == 0


def sit_down_to(case):
    for path in Path().iterdir():
        path.unlink()
    if not case.get("new"):
        flags = shlex.split(case.get("flags", ""))
        command(["new", "--players", "Ann,Ben,Cat,Dev", "--teams", "Us,Them", *flags])
    return sit_down(*case.get("before", ()))


def what_counts(hand):
    """A hand without its penalties' reasons, or the partners' own counts where nobody bid nil."""
    has_a_nil = any(bid.nil for bids in hand.bids or () for bid in bids)
    tricks = hand.tricks if has_a_nil else [sum(side) for side in hand.tricks or ()]
    return hand._replace(tricks=tricks, penalties=[each[:2] for each in hand.penalties])


def without_reasons(game):
    return replace(
        game, hands=tuple(map(what_counts, game.hands)), end=game.end and game.end.winner
    )


def outcome(case, talk, commands=()):
    """The games and the half-entered figures, once the case's last lines are typed."""
    if talk.view.in_dialogue:
        talk.hear("cancel")
    talk.says(*case.get("after", ()))
    for line in commands:
        command(shlex.split(line))
    games = [without_reasons(load(path)) for path in sorted(Path().glob("*.toml"))]
    return games, dict(talk.view.answers), talk.question is None


def what_was_meant(case):
    talk = sit_down_to(case)
    for line in case.get("means", ()):
        talk.hear(line)
        assert not talk.view.offers, f"{line} is no plain way to say it"
    if talk.question and talk.question.confirms:
        talk.hear("y")
    if talk.question and talk.question.prompt == "Which hand":
        talk.says("", "y")
    return outcome(case, talk, case.get("commands", ()))


def after_keys(case, *keys):
    talk = sit_down_to(case)
    talk.says(case["line"], *keys)
    return talk


def how_it_fares(case):
    case = SITUATIONS.get(case.get("at"), {}) | case
    talk = after_keys(case)
    keys = [offer.key for offer in talk.view.offers]
    if talk.question and (talk.view.in_dialogue or talk.question.prompt.startswith("Are the")):
        keys += [choice.key for choice in talk.question.choices]
    is_asking = talk.view.sheet is None and bool(keys)
    heard = None if is_asking else outcome(case, talk)
    has_a_meaning = "means" in case or "commands" in case
    meant = what_was_meant(case)
    if heard == meant:
        return DONE if has_a_meaning else None
    if heard not in (None, outcome(case, sit_down_to(case))):
        return WRONG
    if not has_a_meaning:
        return None
    if any(outcome(case, after_keys(case, key)) == meant for key in keys):
        return ONE_KEY
    return NOT_OFFERED


@pytest.mark.parametrize("case", cases("lines.toml"), ids=lambda case: case["line"])
def test_a_sample_is_done_or_one_key_away_and_never_misread(case):
    assert how_it_fares(case) in ((DONE, ONE_KEY) if "means" in case else (None,))


@pytest.mark.parametrize("case", cases("said-at-the-table.toml"), ids=lambda case: case["line"])
def test_a_worked_line(case):
    allowed = [DONE, ONE_KEY, None, *([NOT_OFFERED] if case.get("may_refuse") else [])]
    assert how_it_fares(case) in allowed


@pytest.mark.slow
def test_five_in_six_fresh_lines_are_done_or_one_key_away():
    fared = {case["line"]: how_it_fares(case) for case in cases("fresh-lines.toml")}
    assert [line for line, how in fared.items() if how == WRONG] == []
    tally = Counter(filter(None, fared.values()))
    assert 6 * (tally[DONE] + tally[ONE_KEY]) >= 5 * tally.total()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, chdir(folder):
        results = [(how_it_fares(case), case) for case in cases(sys.argv[1])]
        for how, case in results:
            if how in (WRONG, NOT_OFFERED):
                full = SITUATIONS.get(case.get("at"), {}) | case
                print(how, case, sit_down_to(full).says(case["line"]), sep="\n    ")
    print(dict(Counter(how or "no meaning" for how, _ in results)))
