import pytest

from scorekeeper import load, score
from scorekeeper.rules.named import CORE

from ..support import cases, sheet_of

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("rules", CORE)
@pytest.mark.parametrize("case", cases("scoring.toml"), ids=lambda case: case["name"])
def test_case(case, rules, run, refused):
    (north, south), took = case["bids"], case["tricks"]
    bids, tricks = f"{north} 1 {south} 1", f"{took[0]} {13 - sum(took)} {took[1]} 0"
    if case[rules] == "refused":
        run(f"new --rules {rules}")
        refused(f'hand --bids "{bids}" --tricks "{tricks}"', "hand 1")
        return
    start = {"Ann": {"bags": case["bags_before"]}}
    sheet = sheet_of(f"{bids} / {tricks}", rules=rules, start=start)
    assert ([sheet.sides[0].score, sheet.sides[0].bags], sheet.warnings) == (case[rules], ())


@pytest.mark.parametrize(
    "case", cases("house-rules.toml") + cases("more-rules.toml"), ids=lambda case: case["name"]
)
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
