import pytest

from scorekeeper.lines import plain


@pytest.fixture
def play(run):
    """Lines are parted by slashes."""

    def play(keys, options="", status=0):
        return run(f"play {options}", status, typed=keys.replace("/", "\n") + "\n")

    return play


@pytest.fixture
def in_person(monkeypatch):
    """Plain lines, asked as of somebody who is there to answer, and who types them one by one."""

    def typed(prompt):
        line = input(prompt)
        print(line)
        return line

    monkeypatch.setattr(plain, "is_a_person", lambda: True)
    monkeypatch.setattr(plain, "input", typed, raising=False)
