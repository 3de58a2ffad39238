"""What release 1.0 wrote and read. These fixtures are never edited."""

import json
import shutil
from dataclasses import replace
from pathlib import Path

from scorekeeper import load, score

from .support import ROOT

RELEASE = ROOT / "tests/fixtures/release-1.0"
SENTENCES = ("notes", "reason", "text", "rule")


def figures(text):
    """A summary's JSON, less what may be reworded."""
    return json.loads(text, object_hook=lambda d: {k: d[k] for k in d if k not in SENTENCES})


def has_all_of(old, new):
    if isinstance(old, dict):
        return all(key in new and has_all_of(value, new[key]) for key, value in old.items())
    if isinstance(old, list):
        return len(old) == len(new) and all(map(has_all_of, old, new))
    return old == new


def test_its_game_scores_the_same(run):
    now = run(["summary", RELEASE / "game.toml", "--format", "json"]).out
    assert has_all_of(figures((RELEASE / "summary.json").read_text("utf-8")), figures(now))


def test_its_history_undoes_to_the_new_game(run):
    shutil.copy(RELEASE / "game.toml", ".")
    shutil.copy(RELEASE / "game.undo", ".game.toml.undo")
    for _ in json.loads((RELEASE / "game.undo").read_bytes()):
        run("undo")
    run("undo", 2)
    game = load("game.toml")
    assert (game.hands, game.end, game.rules.bag_limit) == ((), None, 10)


def test_its_piped_evening_and_rules_file_give_the_same_games(run):
    """The players' names are words that were given a meaning later."""
    shutil.copy(RELEASE / "rules.toml", ".")
    assert not run("play", typed=(RELEASE / "play.txt").read_text("utf-8")).err
    for name in ("game.toml", "game-2.toml"):
        then, now = (replace(load(folder / name), date=None) for folder in (RELEASE, Path()))
        assert now == then
        assert score(now).sides == score(then).sides
