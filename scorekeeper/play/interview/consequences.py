"""What a penalty does to the hand and to the score, in words."""

from collections import Counter
from collections.abc import Sequence

from ...actions.change import Change
from ...actions.records import Decision
from ...core.words import capital, listing
from ...game.cases import State
from ...game.model import Deal
from ...referee.wording.table_words import TableWords
from ...reports import phrases
from ...rules.wording.in_brief import price_words
from ..dialogues.confirming import new_totals
from ..questions import Audience, Message, say, warnings

_WITHOUT_A_PENALTY = {
    State.TAKEN_BACK: "Noted: the card is taken back. Play on.",
    State.DECLINED: "Noted: no penalty. Play on.",
    State.OPEN: "No penalty for now. The case stays open.",
}


def _deals(change: Change) -> tuple[Deal, Deal]:
    """The penalised hand, before the change and after it."""
    assert change.number is not None
    return change.before.game.deal(change.number), change.after.game.deal(change.number)


def penalties_in_words(change: Change) -> str:
    """The penalties that are given, and any that are taken off."""
    was, now = _deals(change)
    said = []
    new = list(now.hand.penalties)
    for penalty in was.hand.penalties:
        if penalty in new:
            new.remove(penalty)
        else:
            said.append(f"The penalty against {was.seating.name(penalty.against)} is taken off.")
    for price in dict.fromkeys(penalty.price for penalty in new):
        names = dict.fromkeys(now.seating.name(e.against) for e in new if e.price == price)
        cost = price_words(price, len(now.seating.side_names))
        each = "each of " if len(names) > 1 else ""
        said.append(f"Penalty against {each}{listing(names)}: {cost}.")
    return " ".join(said)


def _scores(change: Change, old_is: str) -> str:
    """The new totals, with each old one that differs. It is empty if none does."""
    pairs = list(zip(change.before.sides, change.after.sides, strict=True))
    if all(old.score == new.score for old, new in pairs):
        return ""
    return ", ".join(
        f"{new.name} {new.score}" + (f" ({old_is} {old.score})" if old.score != new.score else "")
        for old, new in pairs
    )


def _adds_a_penalty(was: Deal, now: Deal) -> bool:
    return bool(Counter(now.hand.penalties) - Counter(was.hand.penalties))


def _has_a_new_result(change: Change) -> bool:
    return change.after.finished and phrases.result(change.after) != phrases.result(change.before)


def what_would_follow(change: Change) -> str:
    """Said while the table is still being asked, so none of it may sound as if it were done."""
    was, now = _deals(change)
    said = []
    if now.hand.complete and not was.hand.complete:
        said.append(f"That would close hand {now.number}, with no more cards played.")
    elif was.hand.complete and not now.hand.complete:
        said.append(f"Hand {now.number} would be in play again.")
    if scores := _scores(change, "now"):
        said.append(f"The score would be {scores}.")
    elif _adds_a_penalty(was, now):
        is_over = now.hand.complete
        said.append("No score would change." if is_over else "It would count when the hand ends.")
    if _has_a_new_result(change):
        winner = change.after.winner
        said.append(f"{winner} would win the game." if winner else "The game would be a draw.")
    elif change.before.finished and not change.after.finished:
        said.append("The game would be open again.")
    return " ".join(said)


def _what_was_done(change: Change) -> str:
    was, now = _deals(change)
    said = [penalties_in_words(change)]
    if now.hand.complete and not was.hand.complete:
        said.append(f"That closes hand {now.number}, with no more cards played.")
    elif was.hand.complete and not now.hand.complete:
        said.append(f"Hand {now.number} is in play again.")
    if scores := _scores(change, "was"):
        said.append(f"Score: {scores}.")
    elif _adds_a_penalty(was, now):
        said.append("No score changes." if now.hand.complete else "It counts when the hand ends.")
    if _has_a_new_result(change):
        said.append(f"That ends the game. {phrases.result(change.after)}")
    elif change.before.finished and not change.after.finished:
        said.append("The game is open again.")
    return " ".join(said).strip()


def report_decisions(
    change: Change, decisions: Sequence[Decision], were_asked: bool, wording: TableWords
) -> list[Message]:
    """What to say once it is saved. If the table was not asked, the ruling has said most of it."""
    if cost := _what_was_done(change):
        # A count that was typed ahead for a hand that is now closed would be taken for a bid.
        closes = change.after.game.current.number != change.before.game.current.number
        done = say(wording.text(f"Done. {cost}"))._replace(drops_typeahead=closes)
        # Where two partners are set, each penalty is idle by itself, but that needs no warning.
        cautions = change.cautions if change.before.sides == change.after.sides else ()
        return [done, *warnings(cautions), *new_totals(change)]
    states = [each.case.state for each in decisions]
    noted = [said for state, said in _WITHOUT_A_PENALTY.items() if state in states]
    told = [say(noted[0], to=Audience.SPEAKER)] if were_asked and noted else []
    return [*told, say(f"{capital(change.said)}.", to=Audience.OTHERS)]
