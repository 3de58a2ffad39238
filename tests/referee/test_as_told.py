"""Disputes in the order in which people tell them, and the conditions that a verdict names."""

import json
import textwrap

import pytest

from scorekeeper import ScorekeeperError, check
from scorekeeper.referee.deduction.findings import Redress
from scorekeeper.referee.wording.ruling import short_ruling
from scorekeeper.referee.wording.verdict import headline

from ..support import cases, judged

NAMES = "players: Ann, Ben, Cat, Dev\n"
REVOKED, UNDECIDED = "Illegal: Cat revoked.", "Undecided: nothing is proven yet."
IF_HEART_FIRST = "Undecided: nothing is proven, if the heart came before the cut."
EARLY, LEGAL = "Illegal: Cat led a spade too soon.", "Legal: no play here breaks a rule."


@pytest.mark.parametrize("case", cases("disputes-as-told.toml"))
def test_only_the_guilty_are_convicted(case, run):
    ruling = json.loads(run("check - --json", None, typed=case["record"]).out)
    if not (case.get("may_refuse") and "error" in ruling):
        assert "".join(each["seat"] for each in ruling["violations"]) == case["guilty"]


@pytest.mark.parametrize(
    ("told", "verdict"),
    [
        ("After Cat cut hearts, she played a heart", REVOKED),
        ("After cutting hearts Cat played one", REVOKED),
        ("Before she cut hearts, Cat played a heart", UNDECIDED),
        ("Cat played a heart. Before that she cut hearts.", REVOKED),
        ("Cat has just played a heart, she cut hearts before", REVOKED),
        ("Cat cut hearts and now she plays one", REVOKED),
        ("Cat cut hearts then played 7H", REVOKED),
        ("Cat just cut hearts and then played a heart", REVOKED),
        ("Cat played a heart last book / Cat cut hearts three books ago", REVOKED),
        ("Cat cut hearts last book / Cat played a heart three books ago", UNDECIDED),
        ("Cat still holds 7H / Cat cut hearts", REVOKED),
        ("Cat cut hearts / Cat played a heart before that", UNDECIDED),
        ("Cat cut hearts / Cat played a heart earlier", IF_HEART_FIRST),
        ("Ann: KH 3H 2S 9H / Cat played a heart earlier", IF_HEART_FIRST),
        ("Cat played a heart on book 2 and she cut hearts a minute ago", IF_HEART_FIRST),
        ("Cat played 6H / Cat cut hearts earlier", "Illegal: Cat revoked, if the cut came before"),
        (
            "Ben led a heart and she cut hearts, then she played a heart",
            "Illegal: Ben revoked, if it was Ben who did not follow suit",
        ),
        (
            "rules: tournament\nCat cut diamonds and then played a diamond",
            "Illegal: Cat revoked, if the diamond was not 2♦.",
        ),
        (
            "rules: tournament\nCat played a diamond on a spade lead and then played 3S",
            "Illegal: Cat revoked, if the diamond was not 2♦.",
        ),
        ("rules: tournament\nCat cut diamonds and then played 3D", REVOKED),
        ("rules: tournament\nCat cut hearts and then played a heart", REVOKED),
        ("Cat just played a heart\n...\nAnn: KH 3H 2S 9H", REVOKED),
        ("Record: ... / Ann: KH 3H 2S 9H / Cat has 7H", REVOKED),
        ("Cat cut hearts on book 7 with 4S; she played 7H on book 3", UNDECIDED),
        (
            "Cat played a heart on book seven, but she cut hearts in the third trick",
            "Illegal: Cat revoked in trick 3.",
        ),
        ("Cat led a spade before spades were broken and she still has a club", EARLY),
        ("Cat led a spade after spades were broken and she still has a club", LEGAL),
        ("spades haven't been broken yet and Cat led 4S. She has a club", EARLY),
        ("Cat just cut hearts / Cat has no hearts", LEGAL),
        ("Cat cut hearts earlier / Cat has no hearts", UNDECIDED),
        ("Cat still has 7H / Cat played 7H", LEGAL),
        ("Cat cut hearts / Cat has no hearts", "Legal, if Cat has played no heart since."),
        ("Cat cut hearts / Cat played 7H", "Illegal: Cat revoked, if the cut came before 7♥."),
        (
            "Cat played a heart / Cat cut hearts",
            "Undecided: nothing is proven, if the heart came before the cut.",
        ),
        (
            "Cat has no hearts / Cat cut hearts",
            "Legal, if the look at the hand came before the cut.",
        ),
        (
            "Ben played 2S / Cat led a spade / Cat has a heart",
            "Legal, if 2♠ came before the spade lead.",
        ),
        ("Cat: AS / Cat has a heart", "Illegal: Cat led a spade too soon in trick 1, if the rec"),
    ],
)
def test_the_verdict_follows_the_words_of_time_or_names_what_it_rests_on(told, verdict):
    assert headline(judged(NAMES + told)).startswith(verdict)


def test_a_program_is_told_of_the_order_too():
    assumptions = check("S cut hearts\nS played 7H").assumptions
    assert "The order is as written: the cut came before 7♥." in assumptions


@pytest.mark.parametrize(
    ("told", "words"),
    [
        ("Ben says Cat just cut hearts", '"Cat just cut hearts"'),
        ("I think Cat cut hearts last book", '"Cat cut hearts last book"'),
        ("Earlier Cat kut harts", '"Cat cut hearts earlier"'),
        ("Cat played a heart after the cut", '"Cat played a heart after"'),
        ("Cat never played a heart", '"Cat has no hearts"'),
        ("Cat cut hearts earlier Cat played a heart", "one fact a line"),
        ("Cat played a heart. Before she cut hearts.", "needs two facts"),
        ("Cat cut hearts / Ben cut clubs / she played a heart", "could be Cat or Ben"),
        ("She cut hearts", "Name the player"),
        ("Cat cut hearts this book and then played a heart last book", "disagree"),
        ("Cat cut hearts on book 20", "1 to 13"),
        ("Cat has a heart on book 3", "only a play"),
        ("Cat cut hearts\nCat has a heart / Ben has KX", "line 3, column 27"),
    ],
)
def test_what_is_unclear_is_refused_and_a_hint_keeps_the_player_and_the_time(told, words):
    with pytest.raises(ScorekeeperError, match=words):
        check(NAMES + told)


def test_a_player_may_be_named_like_a_word_of_time():
    top = "players: Just, He, Now, Record\n"
    ruling = check(f"{top}Just cut hearts / He played 2H / Now played 3H / Just just played 7H")
    assert [each.player for each in ruling.violations] == ["Just"]
    assert check(f"{top}Record: KH 3H 2H 9H").winners == ("W",)


@pytest.mark.parametrize(
    ("told", "redress"),
    [
        ("Cat just cut hearts and has a heart", Redress.TAKE_BACK),
        ("Cat just cut hearts / Dev just played 2H / Cat has a heart", Redress.TAKE_BACK),
        ("Cat just led a spade / spades: unbroken / Cat has a heart", Redress.TAKE_BACK),
        ("Cat cut hearts and has a heart", Redress.TAKE_BACK_IF_IN_TIME),
        ("Cat cut hearts last book and has a heart", Redress.PENALTY),
        ("Cat cut hearts / Ben then led 2C / Cat has a heart", Redress.PENALTY),
        ("Cat cut hearts and just played a heart", Redress.PENALTY),
    ],
)
def test_a_card_is_taken_back_only_while_its_trick_is_on_the_table(told, redress):
    judgement = judged(NAMES + told)
    assert [each.redress for each in judgement.violations] == [redress]
    lines = [line for each in short_ruling(judgement) for line in textwrap.wrap(each.text, 45)]
    assert len(lines) <= 5


def test_trick_one_under_its_own_rules():
    clubs_first = {"first_trick": "lowest-clubs"}
    assert not judged("S cut hearts on book 1 / S has a heart", **clubs_first).violations
    assert "if it was not trick 1" in headline(judged("S cut hearts / S has 2H", **clubs_first))
    (trumped,) = check("S cut hearts on book 1 / S has a club", rules="books").violations
    assert trumped.kind == "first-trick-spade"
    assert check("2. N: AS\nN holds: 4D").verdict == "undecided"
    assert check("3. N: AS\nN holds: 4D", rules="books").verdict == "undecided"
    assert check("spades: broken\n2. N: AS\nN holds: 4D", rules="books").verdict == "legal"


def test_a_group_is_told_which_books_to_turn_over():
    text = check("1. N: 2H 3C 4D 5C\n2. N: AC 6C 7C 8C\n6. N: KC QC JC TC").group.text
    assert "Turn over books 3 to 5 and 7 onward" in text


@pytest.mark.parametrize(
    ("words", "opening"),
    [
        ('--trick "S led a spade" --spades broken', "Legal"),
        ("Ann cut hearts", "Undecided"),
        ('"Ann cut hearts earlier" "Ann just played 7H"', "Illegal: Ann revoked."),
        ("kh 3h 2s 9h", "2♠ wins"),
        ("Ann: kh 3h", "Ann wins"),
    ],
)
def test_what_check_takes_in_place_of_a_file(words, opening, run):
    run(f"new --players {'Ann,Ben,Cat,Dev' if 'spade' in words else 'Ann,Ben'}")
    assert run(f"check {words}", None).said.startswith(opening)


@pytest.mark.parametrize(
    ("lead", "trumps", "allowed"),
    [("JH", True, 13), ("JH", False, 8), ("JS", False, 13), ("JC", False, 8)],
)
def test_with_no_club_for_a_trick_of_lowest_clubs_no_other_suit_need_be_followed(
    lead, trumps, allowed
):
    record = f"...\n{lead}\nmay play: AT432.AQ84.7432."
    judgement = judged(record, first_trick="lowest-clubs", first_trick_spades=trumps)
    assert len(judgement.may_play.cards) == allowed


def test_with_no_game_one_named_player_is_given_a_seat_but_two_are_not(run):
    assert "Cat revoked" in run("check Cat cut hearts --holds Cat:KH", 1).said
    assert "Look at Cat's hand" in run("check Cat cut hearts").said
    assert "Did you mean South?" in run("check Sout cut hearts", 2).said
    assert "Name the player" in run("check she cut hearts", 2).said
    assert "not a player" in run("check Cat cut hearts --holds S:KH", 2).said
    assert "players: line" in run("check 'Cat cut hearts' 'Ben cut clubs'", 2).said


def test_no_penalty_is_called_for_until_a_guessed_order_is_agreed(run):
    guessed, told = "'Cat cut hearts' 'Cat played 7H'", "Cat played 7H, she had already cut hearts"
    said = run(f"check {guessed}", 1).said
    assert said.endswith("Now: no penalty until the table agrees that the cut came before 7♥.")
    assert "are set" not in said and run(f"check {told}", 1).said.endswith("are set.")
    (unsettled,) = json.loads(run(f"check --json {guessed}", 1).out)["violations"]
    assert (unsettled["penalty"], unsettled["condition"]) == (None, "the cut came before 7♥")
    (settled,) = json.loads(run(f"check --json {told}", 1).out)["violations"]
    assert (settled["penalty"], settled["condition"]) == ("set", None)
    assert run("check Cat played a banana", 2).said.startswith("what you typed")
