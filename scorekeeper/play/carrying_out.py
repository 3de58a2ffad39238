"""Doing what a dialogue requests. Every change that a speaker makes to the evening is made here.

For a preview, the same steps work out the new evening, but no file is written.
"""

from typing import NamedTuple

from ..actions import change
from ..actions.starting import new_game
from ..core.errors import ScorekeeperError
from ..game.checks import check_game
from ..scoring.sheet import score_game
from ..storage.drafts import forget_answers, load_draft
from ..storage.reader import load_game
from ..storage.rematch_links import link_rematch
from . import lifetimes, requests
from .questions import Message, warnings
from .state import Evening, GameState, SavedAnswers


class Done(NamedTuple):
    evening: Evening
    reply: object = None  # what the dialogue is sent
    messages: tuple[Message, ...] = ()


def carry_out(request: requests.Request, evening: Evening, for_real: bool) -> Done:
    match request:
        case requests.Fetch(read):
            return Done(evening, read())
        case requests.Perform(_, work):
            return Done(evening, work())
        case requests.ShowLinks(_, to_keep_score):
            if evening.links is None:
                raise ScorekeeperError("the score cannot be shared from here.")
            return Done(evening, evening.links.invitation(to_keep_score))
        case requests.EndKeepersLink():
            return Done(evening, evening.links is not None and evening.links.end_keepers_link())
        case requests.Stop():
            return Done(evening._replace(is_over=True))
        case requests.OpenGame():
            return _open(request, evening)
        case requests.StartGame():
            return _start(request, evening, for_real)
    state = evening.game
    assert state, "the other requests are about a game"
    match request:
        case requests.Save() | requests.Undo():
            return _save(request, evening, state, for_real)
        case requests.KeepUs(side):
            return Done(evening._replace(game=state._replace(us=side)))
        case requests.KeepAnswers(answers):
            hand = state.hand._replace(answers=answers)
        case requests.KeepRuling(page):
            hand = state.hand._replace(ruling=tuple(page))
        case requests.DealAgain():
            hand = lifetimes.next_hand(state.hand)
            if for_real:
                forget_answers(state.path)  # so that every other terminal drops them too
    return Done(evening._replace(game=state._replace(hand=hand)))


def _open(request: requests.OpenGame, evening: Evening) -> Done:
    state = GameState(request.path, score_game(load_game(request.path)))
    if evening.habits.remembers:
        state = lifetimes.with_draft(state, load_draft(request.path), evening.habits)
    return Done(evening._replace(game=state), None, tuple(warnings(state.sheet.warnings)))


def _start(request: requests.StartGame, evening: Evening, for_real: bool) -> Done:
    check_game(request.game)
    if for_real:
        new_game(request.path, request.game)
        if request.follows:
            link_rematch(request.follows, request.path)
    state = GameState(request.path, score_game(request.game))
    last = evening.game
    if last and evening.habits.remembers:
        us = lifetimes.us_at(request.game.seating, last.sheet.game.current.seating, last.us)
        state = state._replace(us=us)
    return Done(evening._replace(game=state), None, tuple(warnings(state.sheet.warnings)))


def _save(
    request: requests.Save | requests.Undo, evening: Evening, state: GameState, for_real: bool
) -> Done:
    made = request.change
    if isinstance(request, requests.Undo):
        if for_real:
            made = change.undo(state.path, state.sheet.game)
        saves = tuple(each for each in state.saves if each.game != made.before.game)
        state = state._replace(saves=saves)
    else:
        is_written = made.after.game != made.before.game
        if for_real and is_written:
            state = state._replace(stamp=change.save_change(state.path, made))
        if request.answers:
            saves = (*state.saves, SavedAnswers(made.after.game, request.answers, is_written))
            state = state._replace(saves=saves, hand=lifetimes.next_hand(state.hand))
    state, messages = lifetimes.after_change(state, made.after, evening.habits)
    return Done(evening._replace(game=state, unsaved=False), None, (*request.said, *messages))
