import random
import tempfile
from pathlib import Path

from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from scorekeeper import load, score
from scorekeeper.game.model import Game
from scorekeeper.storage.saving import create_game

from ..strategies import agreements, games
from ..support import PLAYERS


@given(games())
def test_items_add_up_to_totals(game):
    sheet = score(game)
    for index, side in enumerate(sheet.sides):
        total, bags = game.start.sides[index][:2] if game.start else (0, 0)
        for hand in sheet.hands:
            scored = hand.sides[index]
            total += sum(item.points for item in scored.items)
            paid = sum(item.kind == "bag-penalty" for item in scored.items)
            bags += scored.result.new_bags - paid * (game.rules.bag_limit or 0)
            assert (scored.total, scored.bags) == (total, bags)
        assert (side.score, side.bags) == (total, bags)


@given(games())
def test_a_saved_game_reads_back_equal(game):
    with tempfile.TemporaryDirectory() as folder:
        create_game(Path(folder, "game.toml"), game)
        assert load(Path(folder, "game.toml")) == game


@settings(max_examples=15, phases=[Phase.generate])  # to shrink an evening takes minutes
@given(agreements(), st.integers())
def test_random_answers_play_a_game_under_any_rules(run, agreement, seed):
    rng = random.Random(seed)
    answers = [*"112233445678", "nil", "nil", "nil", "bn", "b6", "board", "back", "x"]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "game.toml")
        create_game(path, Game(tuple(PLAYERS), 3, agreement))
        run(["play", path], typed="\n".join(rng.choices(answers, k=60)))
        assert not [warning for warning in score(load(path)).warnings if "as bid" in warning]
