"""The keeper's page in Chromium, on the loopback address."""

import os
import re
from pathlib import Path

import pytest

from scorekeeper import load, score

from ..browser import PHONE, SIDEWAYS, expect
from ..play.sitting import GAME, hands
from ..support import COMMAND
from ..twenty_phones import LINK, LOOPBACK

pytestmark = pytest.mark.slow

SKIP_THE_PAUSE = "document.getAnimations().forEach(each => each.finish())"
SCROLLS = """[document.documentElement.scrollWidth - innerWidth,
    document.documentElement.scrollHeight - innerHeight]"""
HARD_TO_TAP = """[...document.querySelectorAll('#dock button, #dock summary')]
    .filter(each => each.checkVisibility())
    .filter(each => {
        const box = each.getBoundingClientRect();
        const out_of_reach = innerHeight > innerWidth && box.top < innerHeight / 2;
        return Math.min(box.width, box.height) < 44 || out_of_reach
            || each.scrollWidth > each.clientWidth;
    }).map(each => each.innerText)"""


def button(tab, label):
    if label in ("More", "Blind"):
        return tab.locator("summary", has_text=label)
    return tab.get_by_role("button", name=re.compile(rf"^{re.escape(label)}(?!\w)")).first


def tap(tab, *labels):
    """Tap each in turn, and wait for the answer, but not for the pause that follows it."""
    for label in labels:
        tab.evaluate(SKIP_THE_PAUSE)
        button(tab, label).click()
        expect(tab.locator(".sending")).to_have_count(0)


@pytest.fixture
def new_phone(new_tab):
    def new_phone(link, **options):
        tab = new_tab(link, **options)
        tab.evaluate("PAUSE = 200")
        return tab

    return new_phone


@pytest.fixture
def start_play():
    """Start `play --phones` as a process, on a terminal. Returns it, and the keeper's link."""
    import pexpect

    started = []

    def start_play(port=0):
        words = [*COMMAND, "play", "--plain", "--phones", "--host", LOOPBACK, "--port", str(port)]
        terminal = os.environ | {"TERM": "dumb"}
        started.append(play := pexpect.spawn(words[0], words[1:], env=terminal, encoding="utf-8"))
        play.expect(LINK, timeout=60)
        return play, play.after

    yield start_play
    for play in started:
        play.close(force=True)


def hear_no_news(route):
    if route.request.method == "POST":
        route.continue_()
    else:
        route.fulfill(status=304)


def lose_the_answer(route):
    if route.request.method == "POST":
        route.fetch()
    route.abort()


def test_a_whole_evening_by_taps(new_phone, start_play):
    play, link = start_play()
    ann, ben = new_phone(link), new_phone(link, color_scheme="dark")
    ann.get_by_label("Players, clockwise").and_(ann.locator("input")).fill("Ann, Ben, Cat, Dev")
    tap(ann, "Send", "The usual", "200", "Dev")

    # Two phones race. Ben's has not yet heard of Ann's tap when his own is sent.
    expect(ben.locator("#prompt")).to_have_text("Ann bids")
    ben.route(link, hear_no_news)
    tap(ann, "3")
    tap(ben, "5")
    ben.unroute_all(behavior="ignoreErrors")
    expect(ben.locator("#said")).to_contain_text(
        re.compile(r"Ann bids 3\.\s+The question has moved")
    )
    tap(ben, "4", "2", "3", "8")
    expect(ann.locator(".total")).to_have_text(["53", "-70"])
    play.expect(r"From a phone:\s+Ann & Cat took 8")

    # A correction, by tapping the hand's row.
    tap(ann, "Hand 1", "Tricks", "6", "Yes")
    expect(ben.locator(".total")).to_have_text(["51", "70"])

    # The connection drops after a tap has arrived, and before its answer has.
    ann.route(link, lose_the_answer)
    ann.evaluate(SKIP_THE_PAUSE)
    button(ann, "4").click()
    expect(ann.locator("#contact")).to_contain_text("Your last tap may not have arrived")
    expect(ann.locator("main button:enabled")).to_have_count(0)
    ann.unroute_all(behavior="ignoreErrors")
    expect(ann.locator("#prompt")).to_have_text("Cat bids")
    tap(ann, "5")

    # The server is killed, and its half-entered bids are there when it is back.
    play.close(force=True)
    expect(ann.locator("#contact")).to_contain_text("Out of touch")
    expect(ann.locator("main button:enabled")).to_have_count(0)
    _, link = start_play(port=re.search(r":(\d+)/", link)[1])
    expect(ann.locator("#contact")).to_contain_text("This link has ended")
    ann.goto(link)
    tap(ann, "1", "3")
    assert hands()[1] == "Ann 3, Ben 4, Cat 5, Dev 1"

    # A renege, shown by its cards.
    tap(ann, "Referee", "Did someone renege", "Ben", "Hearts", "Hand 2", "Played a heart since")
    expect(ann.get_by_role("img", name="a heart")).to_be_visible()
    tap(ann, "Penalise Ben")

    tap(ann, "3", "2", "5", "2", "8")
    expect(ann.locator(".won")).to_contain_text("Ann & Cat")
    tap(ann, "Recap", "Copy")
    expect(ann.locator(".copy")).to_have_text("Copied")
    tap(ann, "Back to the game", "Yes, the same players")
    expect(ann.locator(".total")).to_have_text(["0", "0"])
    assert [side.score for side in score(load(GAME)).sides] == [211, 61]
    assert Path("game-2.toml").exists()


@pytest.mark.parametrize("scripts", [True, False], ids=["scripts on", "scripts off"])
def test_a_double_tap_a_reload_and_back_count_once(new_tab, game, open_table, scripts):
    laptop, link = open_table()
    tab = new_tab(link, java_script_enabled=scripts)
    button(tab, "3").dblclick()
    expect(tab.locator("#prompt")).to_have_text("Ben bids")
    tab.reload()
    button(tab, "4").click()
    expect(tab.locator("#prompt")).to_have_text("Cat bids")
    tab.go_back()
    tab.go_forward()
    assert [str(bid) for _, bid in laptop.view.answers] == ["3", "4"]


def test_a_new_question_ignores_a_finger_that_was_already_on_its_way(new_phone, game, open_table):
    laptop, link = open_table()
    tab = new_phone(link)
    tab.evaluate("""new MutationObserver(() => {
        const box = document.querySelector('#answers button').getBoundingClientRect();
        window.underTheFinger = document.elementFromPoint(box.x + 20, box.y + 20).tagName;
    }).observe(document.body, {childList: true})""")
    laptop.says("3")
    expect(tab.locator("#prompt")).to_have_text("Ben bids")
    assert tab.evaluate("underTheFinger") == "MAIN"
    expect(tab.get_by_role("status")).to_contain_text("Ann bids 3. Ben bids")


def test_what_is_being_typed_outlasts_other_peoples_taps(new_phone, game, open_table):
    laptop, link = open_table()
    tab = new_phone(link)
    tap(tab, "More")
    tab.get_by_role("textbox").fill("rename Dev to <i>D")
    laptop.says("3")
    expect(tab.locator("#prompt")).to_have_text("Ben bids")
    tab.keyboard.type("ave\n")
    expect(tab.locator("#said")).to_have_text("Dev is now called <i>Dave.")


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_hand_needs_no_scrolling_and_no_stretch(new_phone, run, open_table, players):
    names = [f"{letter}nnabella Jones" for letter in "ABCDEF"[:players]]
    run(["new", "--players", ",".join(names), "--rules", "standard" if players == 4 else "solo"])
    laptop, link = open_table()
    tab = new_phone(link)
    for prompt, bids in (("bids", "2"), ("took", "2 " * (players - 1))):
        laptop.says(bids)
        expect(tab.locator("#said")).to_be_visible()
        expect(tab.locator("#prompt")).to_contain_text(prompt)
        for size in (PHONE, SIDEWAYS):
            tab.set_viewport_size(size)
            assert (tab.evaluate(SCROLLS), tab.evaluate(HARD_TO_TAP)) == ([0, 0], []), size
