"""What still holds when the game changes, and what must go. Nothing here touches a file."""

from collections.abc import Sequence
from contextlib import suppress

from ..actions.turns import Answer
from ..core.errors import ScorekeeperError
from ..core.page import Paragraph, Tone
from ..core.seats import Seating, Who
from ..game.sameness import hand_identity, same_hand, same_seats
from ..scoring.sheet import Sheet
from ..storage.drafts import Draft
from .questions import Message, Purpose, say, warnings
from .state import GameState, Habits, HandState
from .table import round_of


def next_hand(hand: HandState, answers: tuple[Answer, ...] = ()) -> HandState:
    return HandState(hand.serial + 1, answers)


def in_words(answers: Sequence[Answer], seating: Seating) -> str:
    return ", ".join(f"{seating.name(who)} {said}" for who, said in answers)


def not_kept(answers: Sequence[Answer], seating: Seating, why: str) -> list[Message]:
    if not answers:
        return []
    text = f"Not kept, as {why}: {in_words(answers, seating)}."
    return [Message(Purpose.WARNING, [Paragraph(text, Tone.WARNING)], drops_typeahead=True)]


def _still_good(
    sheet: Sheet, answers: Sequence[tuple[Who, object]], habits: Habits
) -> tuple[Answer, ...]:
    """Those answers that the game would take if they were given now, with the same meaning."""
    so_far = round_of(sheet, (), habits)
    for who, said in answers:
        with suppress(ScorekeeperError):
            longer = so_far.told(who, str(said))
            # A bid of 0 turns into a nil once nil is played. The answer that completes a round
            # saves it, which must not happen unseen.
            means_the_same = str(longer.answers[-1][1]) == str(said)
            if means_the_same and longer.whose_turn is not None:
                so_far = longer
    return tuple(so_far.answers)


def us_at(new: Seating, old: Seating, us: int | None) -> int | None:
    """Which side is "us" in a new line-up: the one with the same players, if there is one."""
    if us is None:
        return None
    for side in range(len(new.side_names)):
        if set(new.members(side)) == set(old.members(us)):
            return side
    return None


def after_change(state: GameState, sheet: Sheet, habits: Habits) -> tuple[GameState, list[Message]]:
    """The state once the game has become this sheet, and what the table must be told of it."""
    was, now = state.sheet.game.current.seating, sheet.game.current.seating
    messages = warnings(each for each in sheet.warnings if each not in state.sheet.warnings)
    us = state.us
    if not same_seats(was.players, now.players) or was.shape.sides != now.shape.sides:
        us = us_at(now, was, us)
    answers = state.hand.answers
    if sheet.finished != state.sheet.finished or not same_hand(state.sheet.game, sheet.game):
        hand = next_hand(state.hand)
        messages += not_kept(answers, was, "the hand has changed")
    else:
        kept = _still_good(sheet, answers, habits)
        hand = state.hand._replace(answers=kept)
        if kept:
            messages.append(say(f"Kept: {in_words(kept, now)}."))
        lost = [each for each in answers if each not in kept]
        messages += not_kept(lost, now, "it no longer fits")
    return state._replace(sheet=sheet, hand=hand, us=us), messages


def draft_of(state: GameState) -> Draft:
    if not state.hand.answers and state.us is None:
        return Draft()
    game = state.sheet.game
    answers = tuple((who.side, who.seat, str(said)) for who, said in state.hand.answers)
    return Draft(game.current.seating.players, hand_identity(game), answers, state.us)


def with_draft(state: GameState, draft: Draft, habits: Habits) -> GameState:
    """The state with whatever the draft says of this table and this hand, in place of its own."""
    sheet = state.sheet
    seating = sheet.game.current.seating
    sides = range(len(seating.side_names))
    us, answers = None, tuple[Answer, ...]()
    if same_seats(draft.players, seating.players):
        us = draft.us if draft.us in sides else None
        if draft.hand == hand_identity(sheet.game) and not sheet.finished:
            everybody = [*map(seating.player, seating.shape.seats), *(Who(n, None) for n in sides)]
            known: dict[object, Who] = {(who.side, who.seat): who for who in everybody}
            said = [(known[each[:2]], each[2]) for each in draft.answers if each[:2] in known]
            answers = _still_good(sheet, said, habits)
    hand = state.hand if answers == state.hand.answers else next_hand(state.hand, answers)
    return state._replace(hand=hand, us=us, draft=draft)
