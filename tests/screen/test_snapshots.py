"""The whole screen as text. To accept a change: REFRESH=1 pytest tests/screen/test_snapshots.py"""

import os
from pathlib import Path

import pytest

from .test_window import at_the_screen, piloted

SNAPSHOTS = Path(__file__).parent / "snapshots"
SIZES = [(45, 24), (80, 24), (200, 50)]
# The players, two hands' bids and tricks, and a third's. No two sides have the same figures.
TABLES = {
    "two": ("Ann,Ben", "2 5/10 3", "4 nil/12 1", "6 5/7 6"),
    "three": ("Ann,Ben,Cat", "2 5 4/10 3 4", "4 nil 7/7 1 9", "6 5 4/6 7 4"),
    "four": ("Ann,Ben,Cat,Dev", "1 4 1 1/10 3", "2 nil 2 6/4 1 3 5", "3 4 2 3/6 7"),
    "five": (
        "Ann,Ben,Cat,Dev,Eve",
        "1 2 3 nil 2/4 2 3 0 1",
        "2 3 1 2 nil/2 1 3 3 1",
        "1 2 3 2 1/1 2 4 3 0",
    ),
    "six": (
        "Ann,Ben,Cat,Dev,Eve,Fay",
        "1 2 nil 1 2 1/3 2 0 1 1 1",
        "2 1 1 nil 1 2/2 0 1 1 1 3",
        "1 1 2 1 1 1/1 2 2 1 1 1",
    ),
    "three-pairs": (
        "Ann and Dev vs Ben and Eve vs Cat and Fay",
        "2 1 1 1 2 1/4 1 3",
        "nil 2 1 3 1 1/0 2 1 3 2 0",
        "1 1 2 1 1 2/2 1 5",
    ),
}


async def at_every_size(keeper, moment):
    shown = []
    for width, height in SIZES:
        await keeper.pilot.resize_terminal(width, height)
        await keeper.rests()
        shown += [f"===== {moment}, {width} by {height}", *map(str.rstrip, keeper.rows)]
    return shown


@pytest.mark.parametrize("table", TABLES)
@piloted
async def test_the_screen_during_a_hand_and_at_the_end(table, run):
    players, *hands = TABLES[table]
    *earlier, (last_bids, last_tricks) = (hand.split("/") for hand in hands)
    run(["new", "--players", players, "--set", "target=250", "--set", "hand_limit=3"])
    for bids, tricks in earlier:
        run(["hand", "--bids", bids, "--tricks", tricks])
    run(["hand", "--bids", last_bids])
    async with at_the_screen() as keeper:
        shown = await at_every_size(keeper, "during a hand")
        assert "Winner" in await keeper.says(last_tricks)
        shown += await at_every_size(keeper, "at the end")
    snapshot, text = SNAPSHOTS / f"{table}.txt", "".join(f"{row}\n" for row in shown)
    if os.environ.get("REFRESH"):
        snapshot.write_text(text, "utf-8")
    assert text == snapshot.read_text("utf-8")
