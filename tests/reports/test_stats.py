import json
import shutil
from pathlib import Path

from ..support import EXAMPLES

HAND = 'hand --bids "3 2 4 2" --tricks "8 5"'


def test_stats_count_what_they_can_read(run, game):
    run('hand --bids "3 nil 4 2" --tricks "4 0 5 4"')
    run(f"{HAND} --substitute Ben=Eve")
    run("end")
    run("new other.toml --players cat,Dev,ANN,Ben")
    run('hand other.toml --bids "9 2" --tricks "8 5"')
    shutil.copy(EXAMPLES / "rules/club.toml", ".")
    Path("torn.toml").write_text("players = [")
    ran = run("stats . game.toml --format json", 2)
    stats = json.loads(ran.out)
    assert (stats["games"], stats["unreadable"]) == (2, ["torn.toml"]) and "torn.toml" in ran.err
    rows = {row.pop("name"): list(row.values()) for row in stats["players"] + stats["partnerships"]}
    assert rows["Ann"] == rows["Ann & Cat"] == [2, 0, 3, 53, 3, 2, 0, 0, 3, 17.7]
    assert rows["Ben"] == [2, 1, 2, 145, 2, 2, 1, 1, 5, 72.5]
    assert rows["Eve"] == [1, 1, 1, 41, 1, 1, 0, 0, 1, 41.0]
    assert "player,Eve,1,1,1,41,1,1,0,0,1,41.0" in run("stats game.toml --format csv").out
