import os
from pathlib import Path

import pytest

from scorekeeper.actions import outputs
from scorekeeper.actions.outputs import check_output, save_report

from .games import refusal

ANOTHER = "Choose another name."


def test_a_report_may_replace_an_earlier_one():
    path, other = Path("summary.md"), Path("other.md")
    other.touch()
    for data in (b"first", b"second"):
        check_output(path, [Path("gone.csv"), other])
        save_report(path, data)
        assert path.read_bytes() == data


@pytest.mark.parametrize(
    ("name", "kind"), [("new.TOML", "a game or rules file"), ("new.undo", "an undo history")]
)
def test_a_report_never_takes_the_ending_of_a_game(name, kind):
    said = refusal(check_output, Path(name))
    assert said == f"{name}: a report never overwrites {kind}, or takes its ending. {ANOTHER}"


@pytest.mark.parametrize(
    ("text", "kind"), [('players = ["Ann"]', "a game file"), ("hello", "a file that it reads")]
)
def test_a_report_never_overwrites_an_input(text, kind):
    path = Path("notes.txt")
    path.write_text(text)
    said = refusal(check_output, path, [path.resolve()])
    assert said == f"notes.txt: a report never overwrites {kind}. {ANOTHER}"


def test_a_report_needs_an_ordinary_file_in_a_folder_that_exists():
    Path("out").mkdir()
    said = refusal(check_output, Path("out"))
    assert said == "out: this is not an ordinary file. Name one to write."
    assert refusal(save_report, Path("gone/a.md"), b"").startswith(f"{Path('gone/a.md')}: ")


def test_a_file_that_cannot_be_read_is_not_overwritten(monkeypatch):
    Path("a.md").touch()
    monkeypatch.setattr(outputs.os, "access", lambda path, mode: mode != os.R_OK)
    said = refusal(check_output, Path("a.md"))
    assert said == f"a.md: it cannot be read, so it may be a game. {ANOTHER}"
