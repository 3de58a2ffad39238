"""A ruling in a sentence, and as JSON."""

from ..core.cards import SPELLINGS, SUIT_NAMES, face
from ..core.words import count, listing
from ..referee.ruling import Finding, Ruling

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
    return ruling.course.record.table.agreement.rules.revoke_penalty.words
