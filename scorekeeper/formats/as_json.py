"""Results as JSON. Its keys are a promise: add, but never change."""

import json

from ..reports.summary import Summary
from ..rules.agreement import Agreement
from ..rules.values import stored
from ..scoring.sheet import ScoredHand, as_first_named


def rules_keys(agreement: Agreement) -> dict[str, object]:
    house = {key: stored(agreement.house[key]) for key in agreement.departures}
    return {"rules": agreement.name, "house_rules": house}


def _hand(hand: ScoredHand) -> dict[str, object]:
    facts = hand.deal.hand
    sides = [
        {
            "name": side.name,
            "bid": facts.contract_of(index),
            "tricks": facts.taken_by(index),
            "points": side.points,
            "total": side.total,
            "bags": side.bags,
            "items": [item._asdict() for item in side.items],
        }
        for index, side in enumerate(hand.sides)
    ]
    return {"number": hand.number, "dealer": hand.dealer, "note": facts.note, "sides": sides}


def summary_json(summary: Summary) -> str:
    sheet = as_first_named(summary.sheet)
    data = {
        "finished": sheet.finished,
        "winner": sheet.winner,
        "reason": sheet.outcome.reason if sheet.outcome else None,
        "date": str(sheet.game.date) if sheet.game.date else None,
        **rules_keys(sheet.game.agreement),
        "sides": [
            {"name": s.name, "players": s.players, "score": s.score, "bags": s.bags}
            for s in sheet.sides
        ],
        "hands": [_hand(hand) for hand in sheet.hands],
        "notes": summary.remarks + summary.rulings,
    }
    return json.dumps(data, indent=2) + "\n"
