import datetime
import os
from pathlib import Path

import pytest

from scorekeeper.actions import evenings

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


def test_rematches_are_listed_by_number_with_the_latest_first():
    for name in "game.toml game-2.toml game-10.toml game-9.toml game-3.txt game-x.toml".split():
        Path(name).touch()
    Path("11.toml").touch()
    assert [each.stem for each in evenings.rematches(FIRST)] == ["game-10", "game-9", "game-2"]
    assert evenings.rematches(Path("game-9.toml")) == [Path("game-10.toml")]
    assert evenings.rematches(Path("gone/game.toml")) == []


def test_the_latest_rematch_is_the_last_that_can_be_read():
    saved(OVER)
    assert evenings.latest_rematch(FIRST) is None
    second = saved(OVER, "game-2.toml")
    Path("game-3.toml").write_text("not a game")
    assert evenings.latest_rematch(FIRST) == second


def test_the_game_to_resume_is_the_first_unless_that_is_over_or_gone():
    assert evenings.to_resume(FIRST) == FIRST
    second, third = saved(ON, "game-2.toml"), saved(OVER, "game-3.toml")
    assert evenings.to_resume(FIRST) == second
    assert evenings.to_resume(saved(ON)) == FIRST
    FIRST.unlink()
    assert evenings.to_resume(saved(OVER)) == second
    assert evenings.to_resume(third) == third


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
