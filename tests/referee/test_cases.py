import json

import pytest

from ..support import cases


def named(finding):
    return f"{finding['kind']} {finding['trick'] or '?'} {finding['seat']} {finding['card']}"


@pytest.mark.parametrize(
    "case", cases("rulings.toml") + cases("rulings-with-jokers.toml"), ids=lambda case: case["name"]
)
def test_ruling(case, run):
    status = {"illegal": 1, "refused": 2}.get(case["verdict"], 0)
    ruling = json.loads(run("check - --json", status, typed=case["record"]).out)
    text = run("check -", status, typed=case["record"])
    if case["verdict"] == "refused":
        assert ruling["error"] == text.err.strip()
        return
    assert ruling["verdict"] == case["verdict"]
    assert text.out.lower().startswith(case["verdict"])
    for key in ("violations", "open"):
        assert list(map(named, ruling[key])) == case[key]
    if "winners" in case:
        assert "".join(seat or "?" for seat in ruling["winners"]) == case["winners"]
