"""What each release wrote and read. These fixtures are never edited."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from scorekeeper import load, score

from .support import ROOT

SENTENCES = ("notes", "reason", "text", "rule")


@pytest.fixture(params=["1.0", "1.1"])
def release(request):
    return ROOT / f"tests/fixtures/release-{request.param}"


def figures(text):
    """A summary's JSON, less what may be reworded."""
    return json.loads(text, object_hook=lambda d: {k: d[k] for k in d if k not in SENTENCES})


def facts(game):
    """A game, less its date and the sentences in which the referee wrote a dispute down."""
    hands = tuple(hand._replace(play="recorded" if hand.play else "") for hand in game.hands)
    return replace(game, date=None, hands=hands)


def has_all_of(old, new):
    if isinstance(old, dict):
        return all(key in new and has_all_of(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(has_all_of, old, new))
    return old == new


def test_its_game_scores_the_same(release, run):
    now = run(["summary", release / "game.toml", "--format", "json"]).out
    assert has_all_of(figures((release / "summary.json").read_text("utf-8")), figures(now))


def test_its_history_undoes_to_the_new_game(release, run):
    shutil.copy(release / "game.toml", ".")
    shutil.copy(release / "game.undo", ".game.toml.undo")
    for _ in json.loads((release / "game.undo").read_bytes()):
        run("undo")
    run("undo", 2)
    game = load("game.toml")
    assert (game.hands, game.end, game.rules.bag_limit) == ((), None, 10)


def test_its_piped_evening_and_rules_file_give_the_same_games(release, run):
    """The players' names are words that were given a meaning later."""
    for rules in release.glob("rules.toml"):
        shutil.copy(rules, ".")
    errors = run("play", typed=(release / "play.txt").read_text("utf-8")).err.splitlines()
    assert not [line for line in errors if not line.startswith("Warning:")]
    for name in ("game.toml", "game-2.toml"):
        then, now = (facts(load(folder / name)) for folder in (release, Path()))
        assert now == then
        assert score(now).sides == score(then).sides
