import pytest

from scorekeeper.play.prompts import Prompter


@pytest.fixture
def play(run):
    """Lines are parted by slashes."""

    def play(keys, options="", status=0):
        return run(f"play {options}", status, typed=keys.replace("/", "\n") + "\n")

    return play


@pytest.fixture
def in_person(monkeypatch):
    """Plain lines, but asked as of somebody who is there to answer."""
    begin = Prompter.__init__

    def present(self, screen):
        begin(self, screen)
        self.in_person = True

    monkeypatch.setattr(Prompter, "__init__", present)
