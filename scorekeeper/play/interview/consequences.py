"""What a penalty does to the hand and to the score, in words."""

from collections.abc import Sequence

from ...actions.change import Change
from ...actions.records import Decision
from ...core.words import capital, listing
from ...game.cases import State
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


def cost_in_words(change: Change) -> str:
    """Said before the table agrees to the penalties, and again once it has."""
    assert change.number is not None
    before, after = change.before, change.after
    was, now = before.game.deal(change.number), after.game.deal(change.number)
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
    if now.hand.complete and not was.hand.complete:
        said.append(f"That closes hand {now.number}, with no more cards played.")
    elif was.hand.complete and not now.hand.complete:
        said.append(f"Hand {now.number} is in play again.")
    scores = [
        f"{side.name} {side.score}" + (f" (was {old.score})" if old.score != side.score else "")
        for old, side in zip(before.sides, after.sides, strict=True)
    ]
    if [side.score for side in before.sides] != [side.score for side in after.sides]:
        said.append(f"Score: {', '.join(scores)}.")
    elif new:
        said.append("No score changes." if now.hand.complete else "It counts when the hand ends.")
    if after.finished and phrases.result(after) != phrases.result(before):
        said.append(f"That ends the game. {phrases.result(after)}")
    elif before.finished and not after.finished:
        said.append("The game is open again.")
    return " ".join(said)


def report_decisions(
    change: Change, decisions: Sequence[Decision], were_asked: bool, wording: TableWords
) -> list[Message]:
    """What to say once it is saved. If the table was not asked, the ruling has said most of it."""
    if cost := cost_in_words(change):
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
