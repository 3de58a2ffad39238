"""The program as a shell sees it."""

import os
import subprocess
import sys

import pytest
from rich.cells import cell_len

import scorekeeper
from scorekeeper import cli

from ..support import COMMAND, EXAMPLES

FINISHED, REVOKE = EXAMPLES / "finished.toml", EXAMPLES / "records/revoke.txt"
NAMES = [
    command.name or command.callback.__name__ for command in cli.build_app().registered_commands
]


def spawned(*words, **environment):
    command = [*COMMAND, *map(str, words)]
    return subprocess.run(command, capture_output=True, env=os.environ | environment, check=False)


def test_version():
    assert spawned("--version").stdout.split() == [b"scorekeeper", scorekeeper.__version__.encode()]


@pytest.mark.parametrize("name", NAMES)
def test_help_has_an_example(name, run):
    assert f"Example: scorekeeper {name}" in run(f"{name} --help").said


@pytest.mark.parametrize(
    ("line", "offer"),
    [("new --set bag_l", b"bag_limit="), ("new --rules tou", b"tournament"), ("sum", b"summary")],
)
def test_completion(line, offer):
    words = {"COMP_WORDS": f"scorekeeper {line}", "COMP_CWORD": str(len(line.split()))}
    assert spawned(_SCOREKEEPER_COMPLETE="complete_bash", **words).stdout.split() == [offer]


@pytest.mark.parametrize("columns", [50, 80])
def test_everything_fits_with_wide_names(columns, run, monkeypatch):
    monkeypatch.setenv("COLUMNS", str(columns))
    names = "山田太郎,Bartholomew Fitzgerald,Ζωή,محمد"
    lines = [f'new --players "{names}"', *['hand --bids "bn 3 4 3" --tricks "1 4 4 4"'] * 2]
    lines += ["score", "explain", "summary", "compare", "stats", "rules", "rules --settings"]
    for line in [*lines, 'check --trick "N: KH 3C 2S 9D"']:
        assert max(map(cell_len, run(line).out.splitlines())) <= columns, line


def test_a_terminal_without_unicode(run):
    ran = spawned("check", REVOKE, PYTHONIOENCODING="ascii")
    assert (ran.returncode, ran.stderr) == (1, b"") and b"4S on a club lead" in ran.stdout
    run("new --players Zoë,李雷,Cat,Dev")
    ran = spawned("score", PYTHONIOENCODING="ascii")
    assert (ran.returncode, ran.stderr) == (0, b"") and b"Zo? & Cat" in ran.stdout


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX pipes")
@pytest.mark.parametrize(
    ("words", "status"),
    [
        (["new"], 0),
        (["summary", FINISHED, "--format", "json"], 0),
        (["check", REVOKE], 1),
        (["check", "--json", REVOKE], 1),
    ],
)
def test_a_closed_pipe_is_quiet_and_the_status_stays_true(words, status):
    reading, writing = os.pipe()
    os.close(reading)
    command = [*COMMAND, *words]
    ran = subprocess.run(command, stdout=writing, stderr=subprocess.PIPE, check=False)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (status, b"")


def test_colour_only_on_a_terminal_that_wants_it():
    assert b"\x1b" not in spawned("check", REVOKE).stdout
    assert b"\x1b[" in spawned("check", REVOKE, FORCE_COLOR="1", TERM="xterm").stdout
    assert (
        b"\x1b" not in spawned("check", REVOKE, FORCE_COLOR="1", TERM="xterm", NO_COLOR="1").stdout
    )


def test_a_crash_is_status_2_with_no_traceback(monkeypatch, capsys):
    monkeypatch.setattr("scorekeeper.cli.games.score_game", lambda game: 1 / 0)
    with pytest.raises(SystemExit) as stopped:
        cli.build_app()(["score", str(FINISHED)])
    assert stopped.value.code == 2
    assert capsys.readouterr().err.startswith("A fault in scorekeeper")


def test_a_command_loads_only_what_it_needs():
    command = [sys.executable, "-X", "importtime", *COMMAND[1:], "score", FINISHED]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert not [
        name for name in ("jinja2", "filelock", "typst", "prompt_toolkit") if name in imported
    ]
