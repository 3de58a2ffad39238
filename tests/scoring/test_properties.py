"""What holds of any game, under any rules that can be played."""

import random
from collections import Counter
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings

from scorekeeper import ScorekeeperError, load, score
from scorekeeper.actions import ending, hands, penalties
from scorekeeper.actions.change import save_change
from scorekeeper.actions.entries import HandEntry
from scorekeeper.actions.starting import new_game
from scorekeeper.core.shape import Seat
from scorekeeper.game.bids import BLIND_NIL, NIL, Bid, bid_fault
from scorekeeper.game.model import Game
from scorekeeper.reports import comparison, scoreboard
from scorekeeper.rules.choices import BagsAfterPenalty
from scorekeeper.rules.prices import PRICES, points_off
from scorekeeper.rules.wording import rule_sheet
from scorekeeper.scoring.comparison import rescored
from scorekeeper.scoring.sheet import behind, score_game

from ..strategies import TABLES, games, random_agreement

pytestmark = pytest.mark.slow
GAME = Path("game.toml")
PLAYERS = ["Ann", "Ben", "Cat", "Dev", "Eve", "Fay"]
GAMES, STEPS = 6, 14
KINDS = [*map(PRICES.get, "set give-1 give-3 lose-2 three-to-bid warning".split()), points_off(25)]


def random_bids(rng, sheet):
    """Legal for each side, where a few tries can find such."""
    rules, shape = sheet.game.rules, sheet.game.seating.shape

    def attempt(seats):
        if rules.team_bids or rng.random() < 0.3:
            tricks = rng.choice([rng.randint(1, shape.tricks), 10, shape.tricks])
            return (Bid(min(tricks, shape.tricks), blind=rng.random() < 0.3),)
        numbers = map(Bid, range(min(8, shape.tricks + 1)))
        return tuple(rng.choices([NIL, NIL, BLIND_NIL, *numbers], k=len(seats)))

    def for_side(side, seats):
        tries = (attempt(seats) for _ in range(50))
        trailing = behind(sheet.sides, side)
        legal = (each for each in tries if not bid_fault(each, rules, trailing, shape.tricks))
        return next(legal, attempt(seats))

    return tuple(for_side(*each) for each in enumerate(shape.sides))


def random_tricks(rng, shape):
    luck = [rng.random() ** 4 for _ in shape.seats]  # uneven, for nils and Bostons
    took = Counter(rng.choices(shape.seats, luck, k=shape.tricks))
    return tuple(tuple(took[seat] for seat in seats) for seats in shape.sides)


def act(rng, sheet, step):
    game, chance = sheet.game, rng.random()
    if chance < 0.15:
        price = PRICES["lose-game"] if chance < 0.01 else rng.choice(KINDS)
        return penalties.add_penalty(GAME, penalties.Charge(rng.choice(game.players), price), None)
    if chance < 0.2:
        thrown_in = hands.misdeal(sheet)
        save_change(GAME, thrown_in)
        return thrown_in
    if chance < 0.25:
        return penalties.add_bonus(GAME, rng.choice(game.players), 30, "a feat", None)
    if step >= STEPS and not game.end:
        return ending.end_game(GAME, None, None)
    if sheet.in_play:
        return hands.record_hand(GAME, HandEntry(tricks=random_tricks(rng, game.seating.shape)))
    return hands.record_hand(GAME, HandEntry(bids=random_bids(rng, sheet)))


def assert_adds_up(sheet):
    rules = sheet.game.rules
    for index, side in enumerate(sheet.sides):
        total = bags = 0
        for hand in sheet.hands:
            scored = hand.sides[index]
            total += sum(item.points for item in scored.items)
            bags += scored.result.new_bags
            if paid := sum(item.kind == "bag-penalty" for item in scored.items):
                reset = rules.bags_after_penalty is BagsAfterPenalty.RESET
                bags = 0 if reset else bags - paid * rules.bag_limit
            assert (scored.total, scored.bags) == (total, bags)
            assert 0 <= bags < (rules.bag_limit or bags + 1)
        assert (side.score, side.bags) == (total, bags)


@pytest.mark.parametrize(("size", "sides"), TABLES)
@pytest.mark.parametrize("seed", range(GAMES))
def test_a_whole_game_adds_up_and_reads_back(size, sides, seed):
    rng = random.Random(f"{size} {sides} {seed}")
    agreement = random_agreement(rng, size, sides)
    sheet = new_game(GAME, Game(tuple(PLAYERS[:size]), Seat.NORTH, agreement, sides=sides))
    for step in range(10 * STEPS):
        if sheet.finished:
            break
        with suppress(ScorekeeperError):  # a refusal must leave the game as it was
            sheet = act(rng, sheet, step).after
        assert load(GAME) == sheet.game
    assert sheet.finished and score(load(GAME)) == sheet
    assert not [warning for warning in sheet.warnings if "as bid" in warning]
    assert_adds_up(sheet)
    assert list(scoreboard.explained_game(sheet)) and list(rule_sheet.rule_sheet(agreement, size))
    assert list(comparison.comparison(sheet, list(rescored(sheet))))


@settings(max_examples=30)
@given(games())
def test_a_game_with_any_names_and_notes_reads_back_equal(game):
    GAME.unlink(missing_ok=True)
    assert new_game(GAME, game) == score_game(load(GAME))


@pytest.mark.parametrize("size", [2, 3, 4])
@pytest.mark.parametrize("seed", range(2))
def test_random_answers_play_a_game_under_any_rules(run, size, seed):
    rng = random.Random(f"{size} {seed}")
    answers = [*"112233445678", "nil", "nil", "nil", "bn", "b6", "board", "back", "x"]
    new_game(GAME, Game(tuple(PLAYERS[:size]), Seat.NORTH, random_agreement(rng, size)))
    run("play", typed="\n".join(rng.choices(answers, k=60)))
    assert not [warning for warning in score(load(GAME)).warnings if "as bid" in warning]
