import json

import pytest

from scorekeeper import load, score
from scorekeeper.rules.named import CORE

from ..support import cases

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("rules", CORE)
@pytest.mark.parametrize("case", cases("scoring.toml"), ids=lambda case: case["name"])
def test_case(case, rules, run, refused):
    run(f'new --rules {rules} --start "0/{case["bags_before"]} 0/0"')
    (north, south), took = case["bids"], case["tricks"]
    hand = f'hand --bids "{north} 1 {south} 1" --tricks "{took[0]} {13 - sum(took)} {took[1]} 0"'
    if case[rules] == "refused":
        refused(hand, "hand 1")
        return
    run(hand)
    side = json.loads(run("summary --format json").out)["sides"][0]
    assert [side["score"], side["bags"]] == case[rules]


@pytest.mark.parametrize("case", cases("house-rules.toml"), ids=lambda case: case["name"])
def test_house_rule(case, run, refused):
    options = case.get("new", "")
    table = "" if "--players" in options else "--players Ann,Ben,Cat,Dev --teams Us,Them"
    run(f"new {table} {options}")
    for command in case["commands"]:
        (refused if command.startswith("!") else run)(command.removeprefix("!"))
    sheet = score(load("game.toml"))
    standing = [[side.score, side.bags] for side in sheet.sides]
    assert standing == case.get("standing", standing)
    assert (sheet.winner, sheet.finished) == (case.get("winner"), "winner" in case)
    assert not sheet.warnings
