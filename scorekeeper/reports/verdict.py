"""A ruling in a sentence, and as JSON."""

from typing import TYPE_CHECKING

from ..core.cards import SPELLINGS, SUIT_NAMES, face
from ..core.words import count, listing
from ..referee.ruling import Finding, Ruling
from ..rules.wording import penalty_words

if TYPE_CHECKING:
    from ..actions.disputes import Checked

_OFFENCES = {
    "revoke": "revoked",
    "spade-lead": "led a spade too soon",
    "first-trick-spade": "trumped the first trick",
    "out-of-turn": "led out of turn",
    "opening-lead": "did not open with the lowest club",
    "exchange": "passed cards against the rules",
    "bid": "made a false bid",
}


def offence(finding: Finding) -> str:
    """As a penalty's reason: `revoked in trick 4`."""
    numbered = finding.trick and finding.kind not in ("first-trick-spade", "opening-lead")
    return _OFFENCES[finding.kind] + (f" in trick {finding.trick}" if numbered else "")


def play_words(ruling: Ruling, finding: Finding) -> str:
    """`2♠ on a heart lead`, or the like."""
    if finding.card is None or finding.step is None:
        return "bid" if finding.kind == "bid" else "pass"
    card, course = face(SPELLINGS[finding.card]), ruling.course
    if finding.kind not in ("revoke", "first-trick-spade"):
        return f"{card} lead"
    led = course.record.deck.suit_of[course.trick(finding.step).cards[0]]
    return f"{card} on {'an unknown' if led is None else f'a {SUIT_NAMES[led]}'} lead"


def charge(ruling: Ruling, finding: Finding) -> str:
    play = f" ({play_words(ruling, finding)})" if finding.card else ""
    return f"{finding.player} {offence(finding)}{play}."


def headline(ruling: Ruling) -> str:
    if len(ruling.violations) == 1:
        return f"Illegal: {ruling.violations[0].player} {offence(ruling.violations[0])}."
    if ruling.violations:
        names = listing(dict.fromkeys(finding.player for finding in ruling.violations))
        return f"Illegal: {count(len(ruling.violations), 'infraction')}, by {names}."
    if ruling.group:
        return f"Illegal: {ruling.group.text}"
    if ruling.open:
        return f"Undecided: nothing is proven, with {count(len(ruling.open), 'play')} left open."
    return "Legal: every play written here is within the rules."


def table_penalty(ruling: Ruling) -> str:
    return penalty_words(ruling.course.record.table.agreement.rules.revoke_penalty)


def _finding_keys(finding: Finding, *more: str) -> dict[str, object]:
    keys = ("kind", "trick", "seat", "player", "card", "text", "rule", *more)
    return {key: getattr(finding, key) for key in keys}


def ruling_json(checked: "Checked") -> str:
    """One line. Its keys are a promise: add, but never change."""
    import json

    from ..core.seats import SEAT_LETTERS
    from .as_json import rules_keys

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
                | {"legal_cards": each.legal_cards, "penalty": agreement.rules.revoke_penalty}
                for each in ruling.violations
            ],
            "open": [_finding_keys(each, "options") for each in ruling.open],
            "group": group
            and {"seats": [SEAT_LETTERS[s] for s in group.seats], "text": group.text},
        }
    if checked.error:
        data["error"] = str(checked.error)
    return json.dumps(data)
