import json
from pathlib import Path

import pytest

from ..support import cases


def named(finding):
    return f"{finding['kind']} {finding['trick'] or '?'} {finding['seat']} {finding['card']}"


def each_of(*names):
    found = [case for name in names for case in cases(name)]
    # pytest escapes a suit sign once more on each run in one process, and mutmut loses the test.
    names = [case["name"].encode("ascii", "ignore").decode() for case in found]
    return pytest.mark.parametrize("case", found, ids=names)


@each_of("rulings.toml", "rulings-with-jokers.toml")
def test_ruling(case, run):
    status = {"illegal": 1, "refused": 2}.get(case["verdict"], 0)
    ruling = json.loads(run("check - --json", status, typed=case["record"]).out)
    text = run("check -", status, typed=case["record"])
    if case["verdict"] == "refused":
        assert ruling["error"] == text.err.strip()
        return
    assert ruling["verdict"] == case["verdict"]
    assert text.out.startswith("Illegal") == (case["verdict"] == "illegal")
    for key in ("violations", "open"):
        assert list(map(named, ruling[key])) == case[key]
    if "winners" in case:
        assert "".join(seat or "?" for seat in ruling["winners"]) == case["winners"]


@each_of("disputes.toml", "disputes-under-house-rules.toml")
def test_dispute(case, run):
    Path("record.txt").write_text(case.get("record", ""), "utf-8")
    words = ["check", *["record.txt"] * ("record" in case), *case.get("args", ())]
    ran = run([*words, "--json"], None)
    ruling = json.loads(ran.out)
    assert ran.status == run(words, None).status == (ruling["verdict"] == "illegal")
    found = ruling | {
        "guilty": "".join(dict.fromkeys(each["seat"] for each in ruling["violations"])),
        "winners": "".join(seat or "?" for seat in ruling["winners"]),
        "misdeal": [f"{each['seat']} {each['ground']}" for each in ruling["misdeal"]],
    }
    expected = {key: case[key] for key in case.keys() & found.keys()}
    assert expected and {key: found[key] for key in expected} == expected
