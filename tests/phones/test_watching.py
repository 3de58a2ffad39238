"""The page in Chromium, on the loopback address."""

import os
import secrets
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from scorekeeper.phones.scoreboard import Scoreboard

from ..browser import CHROMIUM
from ..twenty_phones import LOOPBACK
from .tab import opened_tab

pytestmark = pytest.mark.skipif(
    CHROMIUM is None or os.name == "nt", reason="needs chromium on PATH, on a POSIX system"
)

TOTALS = "[...document.querySelectorAll('.total')].map(each => each.innerText).join(' ')"
PALE = "getComputedStyle(document.querySelector('main')).opacity < 1"
SPILLING = """[document.documentElement, ...document.querySelectorAll('.side, #details > *')]
    .filter(box => box.scrollWidth > box.clientWidth + 1
        || (innerWidth > innerHeight && box.scrollHeight > box.clientHeight + 1))
    .map(box => box.id || box.className || box.tagName)"""


@pytest.fixture(scope="module")
def tab():
    with opened_tab() as tab:
        yield tab


def says(words):
    return f"document.body.innerText.includes({words!r})"


def test_the_page_follows_the_game_and_outlives_the_server(tab, game, run, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(secrets, "choice", min)  # so that the server can come back at the same link
        with Scoreboard(game, LOOPBACK, 0) as board:
            tab.resize(375, 667)
            tab.open(board.link)
            tab.value("window.neverReloaded = true; PAUSE = 50")
            for line, totals in (
                ('hand --bids "3 2 4 3" --tricks "8 5"', "71 50"),
                ('edit --tricks "6 7"', "-70 52"),
                ("undo", "71 50"),
            ):
                run(line)
                tab.wait_for(TOTALS, totals)
            tab.call("Page.setWebLifecycleState", state="frozen")  # the phone sleeps
            run("end")
            run("new game-2.toml --from game.toml")
            tab.call("Page.setWebLifecycleState", state="active")
            tab.call("Emulation.setFocusEmulationEnabled", enabled=True)  # or it stays hidden
            tab.wait_for("document.visibilityState", "visible")
            tab.wait_for(TOTALS, "0 0")
            tab.wait_for(PALE, False)
        tab.wait_for(says("Out of touch since"))
        assert tab.value(PALE) and tab.value(TOTALS) == "0 0"
        run('hand game-2.toml --bids "3 2 4 3" --tricks "7 6"')
        port = urlsplit(board.link).port
        with Scoreboard(game, LOOPBACK, port):
            tab.wait_for(TOTALS, "70 51")
            assert not tab.value(PALE) and not tab.value(says("Out of touch"))
    with Scoreboard(game, LOOPBACK, port):
        tab.value("PATIENCE = 500")
        tab.wait_for(says("This link has ended"))
    assert tab.value("window.neverReloaded")


def test_names_and_notes_stay_text_and_the_policy_lets_the_page_run(tab, run):
    names = ["</main><b>", "<!--Ben", "{{ x }}", "&lt Zoë"]
    note = "</style></script><script>window.x = 1</script>"
    run(["new", "--players", ",".join(names)])
    with Scoreboard(Path("game.toml"), LOOPBACK, 0) as board:
        tab.open(board.link)
        tab.events.clear()
        run(["hand", "--bids", "3 2 4 3", "--tricks", "8 5", "--note", note])
        tab.wait_for(says(note))
        assert all(tab.value(says(name)) for name in names)
        assert tab.value("typeof window.x") == "undefined"
        assert not [each for each in tab.events if "Content Security Policy" in str(each)]


@pytest.mark.parametrize("sides", [2, 3, 6])
def test_it_fits_a_phone_and_fills_a_television_without_scrolling(tab, run, sides):
    names = [f"{letter}{'w' * 20} {'Featherstonehaugh ' * 2}Jr" for letter in "ABCDEF"[:sides]]
    run(["new", "--players", ",".join(names), "--rules", "solo", "--set", "target=5000"])
    tricks = {2: "1 12", 3: "1 8 8", 6: "1 2 2 1 1 1"}[sides]
    bids = " ".join(["bn", *tricks.split()[1:]])
    hand = f'[[hands]]\nbids = "{bids}"\n'
    with open("game.toml", "a", encoding="utf-8") as game:
        game.write(f'{hand}tricks = "{tricks}"\n' * 12 + f'{hand}note = "{"Pizza. " * 30}"\n')
    with Scoreboard(Path("game.toml"), LOOPBACK, 0) as board:
        tab.open(board.link)
        assert tab.value(TOTALS).startswith("-2") and tab.value(says("Hand 13 bids"))
        for size in ((375, 667), (1920, 1080), (1280, 720)):
            tab.resize(*size)
            tab.wait_for("innerWidth", size[0])
            tab.wait_for(SPILLING, [])
