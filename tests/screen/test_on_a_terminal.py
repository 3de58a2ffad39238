"""The screen in a real pseudo-terminal."""

import os
import re
import shlex
import signal
import subprocess
import sys

import pytest

from scorekeeper import load

from ..support import COMMAND, hear_ctrl_c

pexpect = pytest.importorskip("pexpect")
needs_a_terminal = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
FULL_SCREEN, SCREEN_LEFT = "\x1b[?1049h", "\x1b[?1049l"
COLOUR = re.compile(r"\x1b\[(\d+;)*(3[0-8]|4[0-8]|9\d)[;m]")


def play(*words, ahead="", command=COMMAND, **environment):
    child = pexpect.spawn(
        command[0],
        [*command[1:], "play", *words],
        encoding="utf-8",
        env=os.environ | {"TERM": "xterm-256color", "PYTHONUTF8": "1"} | environment,
        timeout=30,
        preexec_fn=hear_ctrl_c,
    )
    child.send(ahead)
    child.expect_exact("bids> ")
    return child


@needs_a_terminal
def test_a_kill_loses_no_saved_hand_and_starting_loses_no_key(game):
    table = play(ahead="3\r4\r")
    assert FULL_SCREEN in table.before and COLOUR.search(table.before)
    table.send("2\r3\r6\r")
    table.expect_exact("Hand 2")
    table.kill(signal.SIGKILL)
    table.close()
    assert load(game).hands[0].tricks == ((6,), (7,))


@needs_a_terminal
def test_ctrl_c_just_after_enter_leaves_the_score_the_recap_and_the_way_back(run):
    run(["new", "our night.toml", "--players", "Annabelle,Benjamin,Catherine,Devereaux"])
    table = play("our night.toml", NO_COLOR="1", COLUMNS="45")
    assert not COLOUR.search(table.before)
    table.send("3 4 2 3\r6\r\x03")
    table.expect_exact(SCREEN_LEFT)
    table.expect(pexpect.EOF)
    table.close()
    left = table.before.splitlines()
    assert "Spades, after 1 hand: Benjamin & Devereaux 70, Annabelle & Catherine 51." in left
    assert left[-1].endswith("scorekeeper play 'our night.toml'")
    assert table.exitstatus == 0 and "Traceback" not in table.before


@needs_a_terminal
@pytest.mark.parametrize(("words", "term"), [(["--plain"], "xterm"), ([], "dumb")])
def test_plain_lines_where_the_screen_is_not_wanted(game, words, term):
    table = play(*words, TERM=term)
    assert FULL_SCREEN not in table.before
    table.close()


@needs_a_terminal
def test_the_terminal_sets_the_width_and_is_given_back_after_sigterm(game):
    table = play(COLUMNS="40", LINES="10")
    assert "\x1b[>25u" not in table.before  # which asks for every key, even Caps Lock
    table.expect_exact("Ctrl-Q")  # A footer of 40 columns has no room for it.
    table.kill(signal.SIGTERM)
    table.expect_exact(SCREEN_LEFT)
    table.expect_exact("scorekeeper play")
    table.close()


@needs_a_terminal
def test_a_fault_inside_textual_is_an_error_with_no_traceback(game):
    code = (
        "from textual.widgets import Input; from scorekeeper.cli import main;"
        "Input.insert_text_at_cursor = lambda *given: 1 / 0; main()"
    )
    table = play(command=[sys.executable, "-c", code])
    table.send("3")
    table.expect(pexpect.EOF)
    table.close()
    assert table.exitstatus == 2
    assert "ZeroDivisionError" in table.before and "Traceback" not in table.before


@needs_a_terminal
def test_ctrl_z_stops_a_parent_that_waits_for_us_too(game):
    waiting = [sys.executable, "-c", "import subprocess, sys; subprocess.run(sys.argv[1:])"]
    script = f"{shlex.join([*waiting, *COMMAND])} $0; echo the shell is back; fg"
    table = play(command=["bash", "-mc", script])
    table.send("\x1a")
    table.expect_exact(SCREEN_LEFT)
    table.expect_exact("the shell is back")
    table.expect_exact("Ann bids> ")
    table.send("3\r")
    table.expect_exact("Ben bids> ")
    table.close()


def test_no_command_loads_textual_until_the_screen_is_wanted():
    code = "import sys, scorekeeper.cli as cli; cli.build_app(); sys.exit('textual' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
