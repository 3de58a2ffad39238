"""How plain lines print a question or a message, and read what comes back."""

import io
import os
import sys
from types import SimpleNamespace

import pytest

from scorekeeper import ScorekeeperError, load
from scorekeeper.plain import terminal as plain
from scorekeeper.play.questions import (
    YES_OR_NO,
    Choice,
    Purpose,
    Question,
    ask,
    numbered,
    say,
)


@pytest.fixture
def hold(monkeypatch, capsys):
    """Hold a dialogue at 30 columns. Returns its result and all that was printed."""

    def hold(dialogue, typed):
        monkeypatch.setenv("COLUMNS", "30")
        monkeypatch.setattr(sys, "stdin", io.StringIO(typed))
        return plain.run_dialogue(lambda: dialogue), capsys.readouterr().out

    return hold


def bare(*keys):
    return [Choice(key, key) for key in keys]


@pytest.mark.parametrize(
    ("prompt", "choices", "default", "drawn"),
    [
        ("Who", (), None, "Who> "),
        ("Who", (), "", "Who> "),
        ("Who", (), "Eve", "Who [Eve]> "),
        ("Who", bare("Eve", "Fay"), None, "Eve, Fay\nWho> "),
        ("Eve or Fay", bare("Eve", "Fay"), None, "Eve or Fay> "),
        ("Sure?", YES_OR_NO, "n", "Sure? y/n [n]> "),
        ("Sure?", [*YES_OR_NO, Choice("?", "Don't know")], None, "Sure? y/n/?> "),
        ("Sure?", [*YES_OR_NO, Choice("a", "Away")], None, "a Away\nSure? y/n/a> "),
        ("Sure?", [*YES_OR_NO, Choice("all", "All")], None, "y: Yes  n: No  all: All\nSure?> "),
        ("Sure?", [*YES_OR_NO, *numbered("AB")], None, "y: Yes  n: No  1 A  2 B\nSure?> "),
        ("Who", numbered(["E" * 12, "F" * 12]), None, f"1 {'E' * 12}  2 {'F' * 12}\nWho> "),
        ("Who", numbered(["E" * 12, "F" * 13]), None, f"1 {'E' * 12}\n2 {'F' * 13}\nWho> "),
        ("Eighteen letters..", (), None, "Eighteen letters..> "),
        ("Nineteen letters...", (), None, "Nineteen letters...\n> "),
    ],
)
def test_a_question_lists_its_choices_and_leaves_room_to_type(
    prompt, choices, default, drawn, hold
):
    question = Question(prompt, str, choices, default)
    assert hold(ask(question), " Gus \n") == ("Gus", f"{drawn}Gus\n")


def test_a_byte_order_mark_is_no_part_of_the_first_answer(hold):
    assert hold(ask(Question("Who", str)), "\ufeffGus\n")[0] == "Gus"


def test_choices_are_not_listed_again_after_a_refusal(hold):
    def read(text):
        if text != "1":
            raise ScorekeeperError("pick 1.")
        return text

    question = Question("Who", read, numbered(["Eve"]))
    assert hold(ask(question), "2\n1\n") == ("1", "1 Eve\nWho> 2\nWho> 1\n")


@pytest.mark.parametrize(("typed", "shown"), [("", "Who> \n"), ("\x04\nGus\n", "Who> ")])
def test_the_end_of_input_leaves_a_dialogue(typed, shown, hold):
    result, printed = hold(ask(Question("Who", str)), typed)
    assert result is None and printed.startswith(shown) and "Gus" not in printed


def test_a_dialogue_that_fails_ends_with_status_2(hold):
    def failing():
        yield from ask(Question("Who", str))
        raise ScorekeeperError("no.")

    with pytest.raises(SystemExit, match="2"):
        hold(failing(), "Gus\n")


def test_only_a_person_is_asked_a_question_that_has_an_assumed_answer(hold, monkeypatch):
    question = Question("Sure", str, assumed="assumed")
    assert hold(ask(question), "typed\n") == ("assumed", "")
    monkeypatch.setattr(plain, "is_a_person", lambda: True)
    assert hold(ask(question), "typed\n") == ("typed", "Sure> ")
    assert [plain.habits().per_player, plain.habits(True).per_player] == [False, True]


def test_what_is_to_be_pasted_goes_unwrapped_and_faults_go_to_standard_error(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    note = say("word " * 6 + "last")
    kinds = (Purpose.TO_PASTE, Purpose.NOTE, Purpose.WARNING, Purpose.REFUSAL)
    plain.print_messages(note._replace(purpose=each) for each in kinds)
    out, err = capsys.readouterr()
    assert out == "word " * 6 + "last\n" + "word " * 5 + "word\nlast\n"
    assert err.count("last") == 2


@pytest.mark.skipif(os.name != "posix", reason="asks a pipe what is waiting")
def test_the_lines_that_wait_are_taken_without_waiting_for_more(monkeypatch):
    reading, writing = os.pipe()
    with open(reading, "rb", buffering=0) as waiting, open(writing, "wb", buffering=0) as keys:
        monkeypatch.setattr(sys, "stdin", waiting)
        monkeypatch.setattr(plain, "input", lambda: waiting.readline().strip(), raising=False)
        keys.write(b"3\n4\n")
        assert [plain._typed_ahead(), plain._typed_ahead()] == [[b"3", b"4"], []]


def test_on_windows_the_waiting_keys_are_taken_from_the_console(monkeypatch):
    keys = list("3 4\r8\r")
    console = SimpleNamespace(kbhit=lambda: bool(keys), getwch=lambda: keys.pop(0))
    monkeypatch.setitem(sys.modules, "msvcrt", console)
    monkeypatch.setattr(plain, "sys", SimpleNamespace(platform="win32"))
    assert plain._typed_ahead() == ["3 4", "8"]


def test_the_rest_of_a_paste_is_dropped_after_a_refusal(game, play, monkeypatch):
    monkeypatch.setattr(plain, "_typed_ahead", lambda: ["8"])
    assert play("3 4 22 3/3 4 2 3").out.count('Not used: "8"') == 1
    assert load(game).current.in_play
