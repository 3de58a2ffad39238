"""The sheet to lay on the table, and the rules files that we ship."""

import re

import pytest

from scorekeeper import load, score
from scorekeeper.rules.agreement import Agreement
from scorekeeper.rules.settings import SETTINGS, read_assignment
from scorekeeper.rules.wording.clauses import clauses

from ..support import EXAMPLES
from .test_agreement import agreed


@pytest.mark.parametrize("name", ["standard", "tournament", "solo"])
def test_what_differs_from_the_named_set_is_marked_and_no_setting_is_named(name):
    usual = clauses(Agreement(name), 4)
    for key, setting in SETTINGS.items():
        values = [*setting.values.choices, *(setting.values.numbers or ())]
        for word in {"top_trumps": [*values, "2S"], "cards_each": [1, 13]}.get(key, values):
            agreement = Agreement(name, dict([read_assignment(f"{key}={word}")]))
            said = clauses(agreement, 4)
            assert all(each.house for each in said if key in each.about and each not in usual)
            assert not re.search("[_=]|None|False|True", " ".join(each.text for each in said))


def sheet_text(name, settings=""):
    agreement = Agreement(name).amended(map(read_assignment, settings.split()))
    return " ".join(each.text for each in clauses(agreement, 4))


@pytest.mark.parametrize(
    ("name", "settings", "said", "unsaid"),
    [
        ("tournament", "blind_bid_min=false", "No blind bids.", "counts double|behind"),
        ("tournament", "", "Each overtrick scores nothing.", "[Bb]ag|0 is a"),
        ("tournament", "team_bids=false", "No nil: 0 is a plain bid.", "Nil wins"),
        ("tournament", "set_limit=false", "No number of sets loses the game.", "You lose on"),
        ("standard", "bag_limit=false bags_after_penalty=reset", "No bag penalty.", "paid for"),
        ("standard", "bag_penalty=0", "No bag penalty.", "0 off"),
        ("standard", "blind_set_doubled=false", "Blind nil", "failed blind"),
        ("standard", "target=false must_pass_target=true", "No score ends", "enough|at the top"),
        ("suicide", "", "One partner bids nil", "Two partners' nils"),
        ("standard", "first_trick=lowest-clubs", "club takes it, unless it is trumped.", "No sp"),
        ("books", "first_trick=lowest-clubs", "The highest club takes it.", "trumped"),
    ],
)
def test_the_sheet_says_only_what_is_played(name, settings, said, unsaid):
    text = sheet_text(name, settings)
    assert said in text and not re.search(unsaid, text)


@pytest.mark.parametrize(
    ("settings", "players", "sentences"),
    [
        ("top_trumps=2S,2D", 4, ["The top spades are 2♠ 2♦ A♠.", "Deal 13 cards each."]),
        ("partnerships=false", 3, ["Take out 2♣.", "Deal 17 cards each."]),
        ("partnerships=false", 2, ["Each player draws 13 cards. The rest are never seen."]),
        (
            "partnerships=false exact_table_bid=false",
            None,
            [
                "For 4 players, deal 13 cards each.",
                "For 3 players, take out 2♣ and deal 17 cards each.",
                "The bids may not add up to exactly the number of tricks.",
            ],
        ),
        (
            "misdeal=no-spades,long-suit after_misdeal=next-dealer",
            4,
            [
                "Before bidding, you may throw in a hand with no spades; "
                "or seven or more of one suit.",
                "When a hand is thrown in, the deal passes on.",
            ],
        ),
        (
            "blind_bid_min=6 blind_deficit=100 blind_nil_deficit=0",
            4,
            ["Bid blind only when 100 or more behind.", "Blind nil may be bid at any score."],
        ),
        (
            "target=false",
            4,
            [
                "No score ends the game.",
                "When time is called, stop at once. The highest score wins.",
            ],
        ),
        (
            "penalties.spade-lead=20 penalties.table_talk=give-1",
            4,
            [
                "Leading a spade too soon: the offenders lose 20 points.",
                "Table talk: the offenders give up 1 trick.",
                "For a revoke or any other illegal play, the offenders are set.",
                "Tricks given up count toward the other side's bid, never as overtricks.",
            ],
        ),
    ],
)
def test_what_the_sheet_says(settings, players, sentences):
    said = [clause.text for clause in clauses(agreed(settings), players)]
    assert [text for text in said if text in sentences] == sentences


def test_a_deficit_that_binds_no_bid_is_not_given_as_a_rule():
    said = clauses(agreed("blind_deficit=100 blind_nil_deficit=200"))
    assert [each.text for each in said if "00 or more behind" in each.text] == [
        "Blind nil may be bid only when 200 or more behind."
    ]


def start(run, name, players="Ann,Ben,Cat,Dev"):
    run(["new", "--players", players, "--rules", EXAMPLES / "rules" / f"{name}.toml"])


def standing():
    return [side.score for side in score(load("game.toml")).sides]


@pytest.mark.parametrize("name", ["cookout", "timed-tournament", "two-players", "lowest-clubs"])
def test_the_title_and_notes_go_into_the_game_and_onto_its_sheet(name, run):
    start(run, name, "Ann,Ben" if name == "two-players" else "Ann,Ben,Cat,Dev")
    agreement, sheet = load("game.toml").agreement, run("rules --game game.toml")
    assert agreement.title and sheet.out.splitlines()[0] == agreement.title
    assert agreement.notes and all(note in sheet.said for note in agreement.notes)
    assert "_" not in sheet.out and "*" not in sheet.out


def test_the_cookout(run):
    start(run, "cookout")
    run('hand --tricks "8 5"')
    run('hand --bids "10 board"')
    run("penalty --against Ben --offence renege")
    run('hand --tricks "8 5"')
    assert standing() == [80 + 200, 50 - 40]


def test_the_timed_tournament(run):
    start(run, "timed-tournament")
    assert "Threw in hand 1" in run('hand --bids "5 5"').said
    run("penalty --against Ann --offence table-talk")
    run('hand --bids "7 5"')
    assert "Winner" not in run("end").said
    assert "Winner: Ben & Dev (time called)" in run('hand --tricks "7 6"').said
    assert standing() == [70 - 30, 50]


def test_the_game_for_two(run):
    start(run, "two-players", "Ann,Ben")
    run('hand --bids "nil 8" --tricks "0 13"')
    assert standing() == [50, 80 + 5 - 50]


def test_lowest_clubs_first(run):
    start(run, "lowest-clubs")
    assert "The lowest club leads." in run('hand --bids "3 4 2 3"').said
    run('hand --tricks "6 7"')
    assert standing() == [51, 70]
