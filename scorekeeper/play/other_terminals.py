"""Keeping in step with the files, which another terminal or an editor may change at any time."""

from ..core.errors import ScorekeeperError
from ..core.page import Tone
from ..reports import scoreboard
from ..scoring.sheet import score_game
from ..storage.drafts import load_draft, save_draft
from ..storage.files import stamp
from ..storage.reader import load_game
from . import lifetimes
from .questions import Message, Purpose, interrupt, refusal, say, show
from .state import GameState, Habits


def catch_up(state: GameState, habits: Habits) -> tuple[GameState, list[Message]]:
    """The state with any change from elsewhere taken up, and the news of it."""
    state, news = _take_up_the_game(state, habits)
    if habits.remembers and not state.trouble:
        state, more = _take_up_the_draft(state, habits)
        news += more
    return state, news


def _take_up_the_game(state: GameState, habits: Habits) -> tuple[GameState, list[Message]]:
    now = stamp(state.path)
    if now == state.stamp and not state.trouble:
        return state, []
    try:
        game = load_game(state.path)
    except ScorekeeperError as error:
        if state.trouble and str(state.trouble) == str(error):
            return state, []
        return state._replace(trouble=error), [refusal(error)]
    state = state._replace(stamp=now, trouble=None)
    if game == state.sheet.game:
        return state, []
    state, consequences = lifetimes.after_change(state, score_game(game), habits)
    changed = say(f"{state.path} was changed from elsewhere.", Tone.STRONG)
    return state, [changed, *consequences, show([scoreboard.totals(state.sheet)], Purpose.STANDING)]


def _take_up_the_draft(state: GameState, habits: Habits) -> tuple[GameState, list[Message]]:
    """A misdeal may leave no mark in the game's file, but it always empties the draft."""
    draft = load_draft(state.path)
    if draft == state.draft:
        return state, []
    before = state.hand.answers
    state = lifetimes.with_draft(state, draft, habits)
    seating, after = state.sheet.game.current.seating, state.hand.answers
    lost = [each for each in before if each not in after]
    news = lifetimes.not_kept(lost, seating, "the hand was changed from elsewhere")
    if after and after != before:
        news.append(interrupt(f"From another terminal: {lifetimes.in_words(after, seating)}."))
    return state, news


def keep_draft(state: GameState) -> GameState:
    """Put the half-entered answers where they will outlast a closed terminal."""
    wanted = lifetimes.draft_of(state)
    if wanted != load_draft(state.path):
        save_draft(state.path, wanted)
    # It is read back since the save may have failed, which must not pass for somebody's change.
    return state._replace(draft=load_draft(state.path))
