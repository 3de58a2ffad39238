import datetime
import os
from pathlib import Path

import pytest

from scorekeeper.actions import evenings
from scorekeeper.storage.rematch_links import link_rematch

from ..support import sheet_of
from .games import FRIDAY, PLAYED, but, saved, won

FIRST = Path("game.toml")
ON, OVER = sheet_of(PLAYED), won()


@pytest.mark.parametrize(
    ("there", "given", "following"),
    [
        ("", "game", "game-2"),
        ("game game-2 game-4", "game", "game-3"),
        ("game game-2", "game-2", "game-3"),
        ("game game-night", "game-night", "game-night-2"),
        ("2026-12-25", "2026-12-25", "2026-12-25-2"),
        ("2026-12-25 2026-12-25-2", "2026-12-25-2", "2026-12-25-3"),
        ("7", "7", "7-2"),
    ],
)
def test_the_next_game_takes_the_first_free_number(there, given, following):
    for stem in there.split():
        Path(f"{stem}.toml").touch()
    assert evenings.next_path(Path(f"{given}.toml")) == Path(f"{following}.toml")


def changed_in_order(*paths):
    for seconds, path in enumerate(paths):
        os.utime(path, (10**9 + seconds,) * 2)


def test_a_run_is_the_games_numbered_after_its_first_and_any_named_rematch():
    for name in "game.toml game-2.toml game-10.toml game-9.toml game-x.toml 11.toml".split():
        saved(ON, name)
    Path("game-3.toml").write_text('rules = "casual"')
    link_rematch(Path("game-10.toml"), saved(ON, "final.toml"))
    link_rematch(saved(ON, "final-2.toml"), FIRST)
    stems = ["game", "game-2", "game-9", "game-10", "final", "final-2"]
    assert [each.stem for each in evenings.run_of_games(Path("game-9.toml"))] == stems
    assert evenings.run_of_games(Path("gone/game.toml")) == []


LAST_WEEK = but(ON, date=FRIDAY - datetime.timedelta(days=7))


@pytest.mark.parametrize(
    ("sheets", "changed_last", "current"),
    [
        ([OVER, ON], 2, 2),
        ([OVER, OVER], 2, 2),
        ([OVER, ON], 1, 2),  # a slip in the first game was corrected
        ([ON, ON], 1, 1),  # the first game was opened again
        ([ON, ON], 2, 2),  # the first game was left for a new one
        ([ON, OVER], 2, 2),
        ([OVER, LAST_WEEK], 1, 1),
        ([OVER, LAST_WEEK, OVER], 3, 3),
    ],
)
def test_the_current_game(sheets, changed_last, current):
    paths = [FIRST, Path("game-2.toml"), Path("game-3.toml")][: len(sheets)]
    for sheet, path in zip(sheets, paths, strict=True):
        saved(sheet if sheet is LAST_WEEK else but(sheet, date=FRIDAY), path)
    changed_in_order(*paths, paths[changed_last - 1])
    assert evenings.current_game(FIRST) == paths[current - 1]


def test_a_game_that_cannot_be_read_is_never_passed_over():
    second = Path("game-2.toml")
    second.write_text("players = [")
    for order in ((saved(OVER), second), (second, FIRST)):
        changed_in_order(*order)
        assert evenings.current_game(FIRST) == second


def test_a_folders_only_run_stands_in_for_the_usual_one():
    assert evenings.usual_run(FIRST) == FIRST
    saved(OVER, "friday.toml")
    link_rematch(saved(OVER, "friday-2.toml"), saved(ON, "final.toml"))
    assert evenings.usual_run(FIRST) == Path("friday.toml")
    saved(ON, "sunday.toml")
    assert evenings.usual_run(FIRST) == FIRST


def test_the_game_last_played_is_the_one_that_changed_last():
    assert evenings.last_played(FIRST) is None
    Path("rules.toml").write_text('rules = "casual"')
    for seconds, path in enumerate(
        [saved(OVER, "z.toml"), saved(ON, "m.toml"), Path("rules.toml")]
    ):
        os.utime(path, (10**9 + 10 * seconds,) * 2)
    os.utime(saved(OVER, "a.toml"), (10**9,) * 2)
    assert evenings.last_played(FIRST) == (Path("m.toml"), ON)


@pytest.mark.parametrize(
    ("day", "hour", "minute", "counted"),
    [(25, 23, 0, 3), (26, 0, 30, 3), (26, 5, 59, 3), (26, 6, 0, 1), (26, 19, 0, 1)],
)
def test_an_evening_lasts_until_six_the_next_morning(day, hour, minute, counted):
    saved(but(OVER, date=FRIDAY))
    saved(but(OVER, date=FRIDAY), "game-2.toml")
    last = saved(but(OVER, date=FRIDAY), "game-3.toml")
    now = datetime.datetime(2026, 12, day, hour, minute)
    assert len(evenings.finished_tonight(last, now)) == counted


def test_tonights_games_are_the_finished_ones_of_tonight_in_order():
    games = [
        but(OVER, date=FRIDAY - datetime.timedelta(days=7)),
        but(OVER, date=FRIDAY, teams=("Us", "Them")),
        but(OVER, date=None),
        but(OVER, date=FRIDAY),
        but(ON, date=FRIDAY),
    ]
    for number, sheet in enumerate(games, 1):
        last = saved(sheet, f"game-{number}.toml" if number > 1 else "game.toml")
    now = datetime.datetime(2026, 12, 25, 22)
    assert evenings.finished_tonight(last, now) == [games[1], games[3]]
