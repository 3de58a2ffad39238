"""What `stats` shows at a terminal while it reads many files."""

import os
from pathlib import Path

import pytest

from ..support import COMMAND

pexpect = pytest.importorskip("pexpect")
pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")

GAME = 'players = ["Ann", "Ben"]\n[[hands]]\nbids = "7 5"\ntricks = "8 5"\n[end]\n'


def test_long_stats_show_progress_and_copies_get_one_warning():
    for number in range(200):
        Path(f"{number:03}.toml").write_text(GAME)
    # A dumb terminal cannot redraw a line, so it would be shown no progress.
    environment = os.environ | {"NO_COLOR": "1", "TERM": "xterm", "PYTHONUTF8": "1"}
    terminal = pexpect.spawn(
        COMMAND[0], [*COMMAND[1:], "stats", "."], encoding="utf-8", env=environment, timeout=20
    )
    shown = " ".join(terminal.read().split())
    assert terminal.wait() == 0
    assert shown.index("Reading games") < shown.index("Standings over 1 game")
    assert shown.count("Warning") == 1 and "and 189 more: the same game as" in shown
