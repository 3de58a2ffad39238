"""A ruling as JSON. Its keys are a promise: add, but never change."""

import json

from ..core.shape import SEATS
from ..referee.deduction.findings import Finding, Judgement
from ..referee.stored_records import Checked
from ..referee.wording.ruling import Options
from ..referee.wording.verdict import WordedFinding, condition_words, worded
from .as_json import rules_keys


def _keys(finding: WordedFinding, *more: str) -> dict[str, object]:
    keys = ("kind", "trick", "seat", "player", "card", "text", "rule", *more)
    return {key: getattr(finding, key) for key in keys}


def _consequence(finding: Finding, judgement: Judgement) -> dict[str, object]:
    """The penalty for a violation, or else the condition that must be settled first."""
    timeline = judgement.timeline
    if unsettled := judgement.unsettled(finding.seat):
        return {"penalty": None, "condition": condition_words(unsettled, timeline)}
    return {"penalty": timeline.record.rules.price_of(finding.kind).written, "condition": None}


def _ruling(judgement: Judgement, options: Options) -> dict[str, object]:
    ruling, agreement = worded(judgement), judgement.timeline.record.table.agreement
    group, opens = ruling.group, zip(ruling.open, judgement.open, strict=True)
    return rules_keys(agreement) | {
        "verdict": ruling.verdict,
        "winners": ruling.winners,
        "assumptions": ruling.assumptions,
        "violations": [
            _keys(each, "correctable", "legal_cards") | _consequence(finding, judgement)
            for each, finding in zip(ruling.violations, judgement.violations, strict=True)
        ],
        "open": [_keys(each) | {"options": options(finding)} for each, finding in opens],
        "group": group and {"seats": [SEATS[s].letter for s in group.seats], "text": group.text},
        "winning_cards": ruling.winning_cards,
        "may_play": ruling.may_play,
        "misdeal": [{"seat": seat, "ground": ground} for seat, ground in ruling.misdeal],
    }


def ruling_json(checked: Checked, options: Options) -> str:
    """One record's ruling or error, as one line of JSON."""
    data: dict[str, object] = {"source": checked.source}
    if checked.hand is not None:
        data["hand"] = checked.hand
    if checked.case:
        data["state"] = checked.case.state.value
    if checked.judgement:
        data |= _ruling(checked.judgement, options)
    if checked.error:
        data["error"] = str(checked.error)
    return json.dumps(data)
