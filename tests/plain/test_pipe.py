"""A pipe: the same conversation, with nobody there to ask."""

import pytest

from scorekeeper import load

from ..play.sitting import hands

BID = "Ann 3, Ben 4, Cat 2, Dev 3"
PLAYED = f"{BID} / Us 8, Them 5"


@pytest.mark.parametrize(
    ("keys", "recorded"),
    [
        ("3 4 2 3 8", [PLAYED]),
        ("3 4 2 3 8 5", [PLAYED]),
        ("3, 4; 2 three 8", [PLAYED]),
        ("3 4 2 3/8 3 4 2 3 8", [PLAYED, "Ann 3, Ben 3, Cat 4, Dev 2 / Us 8, Them 5"]),
        ("3 4 Dev 3, Cat 2", [BID]),
        ("3 1 back 4 2 3 9 undo, 8", [PLAYED]),
        ("score 3 4 summary 2 3", [BID]),
        ("1 1 redeal 3 4 2 3", [BID]),
        ("1 1 1 1 misdeal 3 4 2 3", [BID]),
        ("3 4 2 3 8/explain 1", [PLAYED]),
        ("1 1 1 1 8/edit 1/3 4 2 3/", [PLAYED]),
        ("3 4 2 3 quit 8/8", [BID]),
        ("I got three/Ben 4/2 no 1/make that 2/3/they got set by two", [PLAYED]),
    ],
)
def test_bare_values_and_one_word_commands_run_on(keys, recorded, game, pipe):
    assert not pipe(keys).err
    assert hands() == recorded


@pytest.mark.parametrize(
    "line", ["8 more or less", "8 no", "8 Ben 4", "8 5?", "undo 8?", "8 undo?", "8 6", "we went 8"]
)
def test_nothing_runs_on_from_a_line_that_is_not_wholly_understood(line, game, pipe):
    pipe(f"3 4 2 3/{line}")
    assert hands() == [BID]


@pytest.mark.parametrize(
    "line",
    [
        *("2-3", "Cat bid 3", "hand 1 Ann 5", "penalty Ben 3 on hand 1", "sub Eve tonight for Ben"),
        *("3 and a possible", "Put Eve in for Ben", "sub An for Ben"),
    ],
)
def test_where_a_person_would_be_asked_what_they_meant_a_pipe_is_refused(line, game, pipe):
    pipe("3 4 2 3 8")
    before = game.read_bytes()
    ran = pipe(f"{line}/a/y/")
    assert game.read_bytes() == before
    assert ran.err and ran.out.count("Ben bids>") == 5


def test_the_rest_of_a_line_is_dropped_after_a_refusal_and_it_says_so(game, pipe):
    assert 'Not used: "3 8", meant for later questions.' in pipe("3 4 22 3 8/2 3").out
    assert hands() == [BID]


def test_tricks_come_in_the_sides_order(run, pipe):
    run("new --players Ann,Ben,Cat,Dev --teams Us,Them --set team_bids=true --dealer Ann")
    pipe("8 4/8 5")
    assert hands() == ["Us 4, Them 8 / Us 8, Them 5"]


def test_nothing_is_said_back_for_a_yes(game, pipe):
    ran = pipe("3 4 2 3 8/rules target=300/swap hand 1/sub Eve for Ben/Fay has next/share/end Them")
    assert "Is that right?" not in ran.out and "To paste" in ran.out
    now = load(game)
    assert (now.rules.target, now.end.winner, now.waiting) == (300, 1, ("Fay",))
    assert now.current.seating.players[1] == "Eve" and hands() == [f"{BID} / Us 5, Them 8"]


def test_the_opening_has_the_same_questions_whatever_the_names(pipe):
    pipe("Ann Ben Cat Dev Eve/casual 300/Ben/1 2 3 2 1")
    game = load("game.toml")
    assert (len(game.players), game.rules.target, game.dealer) == (5, 300, 1)
    assert game.current.in_play


def test_a_yes_runs_on_into_the_next_game(run, pipe):
    run("new --players Ann,Ben,Cat,Dev --set target=50")
    assert "y maybe" in pipe("3 4 2 3 8/y maybe/y 1 1 1 1").err
    assert hands("game-2.toml") == ["Ann 1, Ben 1, Cat 1, Dev 1"]


def test_a_start_with_no_slash_has_no_bags(pipe):
    pipe("", '--players Ann,Ben,Cat,Dev --start "137 94"')
    assert [side[:2] for side in load("game.toml").start.sides] == [(137, 0), (94, 0)]
