"""A ruling as JSON."""

import json

from ..actions.disputes import Checked
from ..referee.ruling import Finding
from .as_json import rules_keys


def _finding_keys(finding: Finding, *more: str) -> dict[str, object]:
    keys = ("kind", "trick", "seat", "player", "card", "text", "rule", *more)
    return {key: getattr(finding, key) for key in keys}


def ruling_json(checked: Checked) -> str:
    """One line. Its keys are a promise: add, but never change."""

    data: dict[str, object] = {"source": checked.source}
    if checked.hand is not None:
        data["hand"] = checked.hand
    if ruling := checked.ruling:
        group, agreement = ruling.group, ruling.course.record.table.agreement
        data |= rules_keys(agreement) | {
            "verdict": ruling.verdict,
            "winners": ruling.winners,
            "assumptions": ruling.assumptions,
            "violations": [
                _finding_keys(each, "correctable")
                | {
                    "legal_cards": each.legal_cards,
                    "penalty": agreement.rules.revoke_penalty.written,
                }
                for each in ruling.violations
            ],
            "open": [_finding_keys(each, "options") for each in ruling.open],
            "group": group and {"seats": [s.letter for s in group.seats], "text": group.text},
        }
    if checked.error:
        data["error"] = str(checked.error)
    return json.dumps(data)
