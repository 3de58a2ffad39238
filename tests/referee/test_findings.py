"""Short records, and all that is found in each.

To accept a change: REFRESH=1 pytest -n 0 tests/referee/test_findings.py
"""

import os
import tomllib
from pathlib import Path

import pytest
import tomli_w

from scorekeeper import ScorekeeperError
from scorekeeper.cli.record_flags import options
from scorekeeper.referee.wording.ruling import answers_in
from scorekeeper.referee.wording.verdict import charge, worded

from ..support import judged

FOLDER = Path(__file__).parent / "findings"


def told(judgement):
    ruling, timeline = worded(judgement), judgement.timeline
    won = zip(ruling.winners, ruling.winning_cards, strict=True)
    yield ruling.verdict + "".join(f", {seat or '?'} wins {card or '?'}" for seat, card in won)
    yield from answers_in(judgement)
    for finding, each in zip(judgement.violations, ruling.violations, strict=True):
        legal = f" Legal: {' '.join(each.legal_cards)}." * bool(each.legal_cards)
        yield f"{charge(finding, timeline)} {each.text}{legal}{' In time.' * each.correctable}"
    for finding, each in zip(judgement.open, ruling.open, strict=True):
        offered = " | ".join(options(judgement, finding)).replace('"', "'")
        play = " ".join(map(str, filter(None, (each.kind, each.trick, each.player, each.card))))
        yield f"Open: {play}. {each.text} {offered}".strip()
    if ruling.group:
        yield ruling.group.text
    for kind, seat, line in judgement.assumptions:
        about = [seat.letter] if seat is not None else [] if line is None else [f"line {line + 1}"]
        yield " ".join(["Assumed:", kind.name.lower().replace("_", " "), *about])


def found_in(case):
    """A slash parts the lines of a record, and a bar comes after any settings."""
    settings, _, record = case.rpartition(" | ")
    try:
        house = dict(each.split("=") for each in settings.split())
        return list(told(judged(record.replace(" / ", "\n"), **house)))
    except ScorekeeperError as error:
        return [f"refused: {error}"]


def all_cases():
    for path in sorted(FOLDER.glob("*.toml")):
        cases = tomllib.loads(path.read_text("utf-8"))
        if os.environ.get("REFRESH"):
            cases = {case: found_in(case) for case in cases}
            path.write_text(tomli_w.dumps(cases), "utf-8")
        for number, each in enumerate(cases.items(), 1):
            yield pytest.param(*each, id=f"{path.stem}-{number}")


@pytest.mark.parametrize(("case", "found"), list(all_cases()))
def test_what_is_found(case, found):
    assert found_in(case) == found
