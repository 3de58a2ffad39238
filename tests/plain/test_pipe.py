"""Where a piped line runs on from one question to the next, and where it must not."""

import pytest

from scorekeeper import load
from scorekeeper.lines import scripts

from .sitting import US_AND_THEM, sit_down
from .test_piped import hands

BID = "Ann 3, Ben 4, Cat 2, Dev 3"
PLAYED = f"{BID} / Us 8, Them 5"


@pytest.mark.parametrize(
    ("keys", "recorded"),
    [
        ("3 4 2 3 8 5", [PLAYED]),
        ("3, 4; 2 and 3 to 8", [PLAYED]),
        ("3-4-2-3-8", [PLAYED]),
        ("3 4 2 3 them 5", [PLAYED]),
        ("3 4 Dev 3, Cat 2", [BID]),
        ("3 1 oops 4 2 1 go back 3", [BID]),
        ("3 1 back 4 2 3 8 undo that 9 undo, 8", [PLAYED]),
        ("score 3 4 summary 2 help 3", [BID]),
        ("1 1 redeal 3 4 2 3", [BID]),
        ("1 1 1 1 misdeal 3 4 2 3 whose deal", [BID]),
        ("3 4 2 3/8 n 3 1", [PLAYED]),
        ("3 4 2 3/8 5 edit 1 remove", []),
        ("1 1 1 1 8/edit hand 1 3 4 2 3/", [PLAYED]),
        ("1 4 2 3 8/fix 1 Ann=3/", [PLAYED]),
        ("1 4 2 3 8/edit/1 Ann bid 3/", [PLAYED]),
        ("insert before hand 1 3 4 2 3/8 5", [PLAYED]),
        ("3 4 2 3/edit 1/score/8", [PLAYED]),
        ("3 4 2 3/edit 1/back/8", [PLAYED]),
        ("3 4 2 3 quit 8/8", [BID]),
    ],
)
def test_values_and_released_commands_run_on(keys, recorded, game, play):
    assert not play(keys).err
    assert hands() == recorded


@pytest.mark.parametrize(
    ("line", "taken"),
    [("2 bags", "Us 7, Them 6"), ("7 no 8", "Us 8, Them 5"), ("9 for Them", "Us 4, Them 9")],
)
def test_a_line_that_was_half_understood_is_heard_as_a_persons(line, taken, game, play):
    assert not play(f"3 4 2 3/{line}").err
    assert hands() == [f"{BID} / {taken}"]


@pytest.mark.parametrize(
    "line", ["8 more or less", "8 no", "8 Ben 4", "8 5?", "undo 8?", "8 undo?", "undo the lot"]
)
def test_nothing_runs_on_from_a_line_that_is_not_wholly_understood(line, game, play):
    play(f"3 4 2 3/{line}")
    assert hands() == [BID]


def test_a_team_whose_name_ends_in_a_number(run, play):
    run('new --players Ann,Ben,Cat,Dev --teams "Team 1,Team 2"')
    play("3 4 2 3/9 for Team 2")
    assert hands() == [f"{BID} / Team 1 4, Team 2 9"]


def test_the_rest_of_a_line_is_dropped_after_a_refusal_and_it_says_so(game, play):
    assert 'Not used: "3 8", meant for later questions.' in play("3 4 22 3 8/2 3").out
    assert hands() == [BID]


def test_a_script_is_asked_for_the_first_sides_tricks_first(run, play):
    run("new --players Ann,Ben,Cat,Dev --teams Us,Them --set team_bids=true --dealer Ann")
    play("8 4/8 5")
    assert hands() == ["Us 4, Them 8 / Us 8, Them 5"]


def test_a_released_command_wins_over_a_player_of_that_name(run, play):
    run("new --players Edit,Q,Bonus,Boston")
    play("1/Q 4/Bonus 2/Boston 3/Boston/8/edit 1/3 4 2 3/")
    assert hands() == ["Edit 3, Q 4, Bonus 2, Boston 3 / Edit & Bonus 8, Q & Boston 5"]


@pytest.mark.parametrize(
    "bids", ["N 3 E 4 S 2 W 3", "n 3 Ben 4/2 3", "Ben 1/Dev 1/Ann 3 Cat 2 Ben 4 Dev 3"]
)
def test_a_scripts_bids_by_name(bids, game, play):
    play(bids)
    assert hands() == [BID]


def test_counts_that_follow_the_bids_may_need_to_know_who_us_is(run, play):
    run("new --players Ann,Ben,Cat,Dev")
    play("3/4 2 3 them 5/1")
    assert hands() == [f"{BID} / Ann & Cat 8, Ben & Dev 5"]


def test_a_script_is_never_asked_for_a_yes(game, play):
    ran = play("3 4 2 3 8/rules target=300/swap hand 1/share/end Them")
    assert "Is that right?" not in ran.out and "To paste" in ran.out
    assert (load(game).rules.target, load(game).end.winner) == (300, 1)
    assert hands() == [f"{BID} / Us 5, Them 8"]


def test_a_rules_file_with_no_ending(game, play):
    game.with_name("club").write_text("[house_rules]\ntarget = 250\n", "utf-8")
    play("rules club?")
    assert load(game).rules.target == 500
    play("rules club")
    assert load(game).rules.target == 250


@pytest.mark.parametrize("reason", ["cancel", "what was that?", "undo", "3 books"])
def test_a_scripts_reason_is_taken_as_it_stands(reason, game, play):
    play(f"3 4 2 3/penalty Ben 30/{reason}")
    assert load(game).hands[0].penalties[0].reason == reason


def test_enter_takes_the_price_as_the_rules_spell_it(run, play):
    run("new --set revoke_penalty=three-tricks")
    play("3 4 2 3/penalty N//rude")
    assert [(str(each.price), each.reason) for each in load("game.toml").hands[0].penalties] == [
        ("three-tricks", "rude")
    ]


def test_a_yes_runs_on_into_the_next_game(run, play):
    run("new --players Ann,Ben,Cat,Dev --set target=50")
    assert "y maybe" in play("3 4 2 3 8/y maybe/y, Ann 1/1 1 1").err
    assert hands("game-2.toml") == ["Ann 1, Ben 1, Cat 1, Dev 1"]


def test_how_questions_are_drawn(play, in_person, monkeypatch):
    monkeypatch.setenv("COLUMNS", "45")
    out = play("Ann Ben Cat Dev/nonsense//50/b/3 4 2 3/4 4 2 3/Ann/end//share/9/1/quit").out
    for expected in (
        "standard: The usual\nours: Our own, by a few plain questions\n",
        "Rules [standard]> nonsense\nRules [standard]> \nPlay to [500]> 50\n",
        "1 Ann  2 Ben  3 Cat  4 Dev\nFirst dealer [Dev]> b\n",
        "4 4 2 3\nWhose count is first, Ann or Cat?> Ann\n",
        "Rematch? [n]> end\n",
    ):
        assert expected in out


AT = {
    "a bid": [],
    "a count": ["3 4 2 3"],
    "a rematch": ["end Us", "y"],
    "a reason": ["3 4 2 3", "penalty Ben 30"],
    "a menu": ["ref"],
}


@pytest.mark.parametrize(
    ("at", "cuts"),
    [
        (
            "a bid",
            {
                "3": "hear 3|",
                "3,4": "hear 3|4",
                "3; 4": "hear 3|4",
                "3-4": "hear 3|4",
                "3/4": "hear 3|4",
                "3 and 4": "hear 3|4",
                "3 to 4": "hear 3|4",
                "3 4?": "hear 3 4?|",
                "3 score": "hear 3|score",
                "3 oops 4": "hear 3|oops 4",
                "3 Ben 4": "hear 3|Ben 4",
                "3 no 4": "hear 3 no 4|",
                "3 banana": "hear 3 banana|",
                "3 whose deal": "hear 3|whose deal",
                "nil and 4": "hear nil and 4|",
                "nil and 4 2": "hear nil|4 2",
                "nil 4": "hear nil|4",
                "n 3 Cat 4": "hear North 3 Cat 4|",
                "n 3": "hear n|3",
                "UNDO": "command UNDO|",
                "undo, 3": "command undo,|3",
                "undo; score": "command undo;|score",
                "undo whose deal": "command undo|whose deal",
                "undo banana": "command undo banana|",
                "undo 3?": "command undo 3?|",
                "undo-3": "hear undo-3|",
                "back": "hear back|",
                "back 3": "hear back|3",
                "oops 3": "hear oops|3",
                "go back 3": "hear go back|3",
                "redeal 3": "command redeal|3",
                "edit 1 banana": "command edit 1|banana",
                "quit now": "command quit|now",
                "quit now?": "command quit now?|",
                "rules bags": "command rules bags|",
            },
        ),
        (
            "a count",
            {
                "8 5": "hear 8 5|",
                "8 5 score": "hear 8 5|score",
                "8 5 3": "hear 8|5 3",
                "8 nil": "hear 8|nil",
                "8 Them 5": "hear 8 Them 5|",
            },
        ),
        (
            "a rematch",
            {
                "y": "hear y|",
                "y 3 4": "hear y|3 4",
                "y, 3": "hear y|3",
                "y; 3": "hear y|3",
                "y 3?": "hear y 3?|",
                "y banana": "hear y banana|",
                "yes please": "hear yes please|",
                "y no 3": "hear y no 3|",
                "banana 3": "hear banana 3|",
            },
        ),
        ("a reason", {"quit": "hear quit|", "undo 3": "answer undo 3|"}),
        ("a menu", {"undo": "command undo|", "undo 3": "hear undo 3|", "2 3": "hear 2 3|"}),
    ],
)
def test_where_a_line_is_cut_and_how_its_first_part_is_heard(at, cuts):
    talk = sit_down(*AT[at], new=US_AND_THEM)

    def cut(line):
        take, part, rest = scripts._cut(talk, talk.question, line)
        return f"{take.__name__} {part}|{rest}"

    assert {line: cut(line) for line in cuts} == cuts
