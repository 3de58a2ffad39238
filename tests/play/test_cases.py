import json

import pytest

from ..support import cases


@pytest.mark.parametrize("case", cases("at-the-table.toml"), ids=lambda case: case["name"])
def test_case(case, run):
    if not case.get("new"):
        settings = [word for each in case.get("set", ()) for word in ("--set", each)]
        run(["new", "--players", "Ann,Ben,Cat,Dev", "--teams", "Us,Them", *settings])
    run("play", typed="\n".join(case["typed"]) + "\n")
    summary = json.loads(run("summary --format json").out)
    assert [[side["score"], side["bags"]] for side in summary["sides"]] == case["standing"]
    assert [side["players"] for side in summary["sides"]] == [["Ann", "Cat"], ["Ben", "Dev"]]
    assert summary["house_rules"].items() >= case.get("house_rules", {}).items()
    assert not summary["finished"]
