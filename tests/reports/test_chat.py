import pytest

from scorekeeper.reports.chat import chat

from ..support import EXAMPLES, sheet_of


def lines(*hands, **options):
    return [line.text for line in chat(sheet_of(*hands, **options))]


def test_five_plain_lines_that_are_never_wrapped(run, monkeypatch):
    monkeypatch.setenv("COLUMNS", "30")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert run(["summary", EXAMPLES / "finished.toml", "--format", "chat"]).out.splitlines() == [
        "Us (Ann & Cat) beat Them (Ben & Dev) at Spades, 522 to 496.",
        "Reached 500 in hand 12.",
        "Us came from 243 behind, and led from hand 12.",
        "Biggest swing, hand 5: Us -138 (set, nil failed), Them +62.",
        "Blind nils made: Ann. Nils made: Ben. Nils failed: Cat. Lost to bags: Us 100.",
    ]


def test_a_winner_with_fewer_points_comes_first_and_is_not_said_to_have_led():
    assert lines("10 1 / 10 3", "4 1 / 3 10", set_limit=1) == [
        "Ben & Dev beat Ann & Cat at Spades, -69 to 60.",
        "Ann & Cat lost on 1 set.",
        "Biggest swing, hand 1: Ann & Cat +100, Ben & Dev +12.",
        "Lost to bags: Ben & Dev 100.",
    ]


def test_the_lead_dates_from_the_last_time_it_was_taken():
    said = lines("7 6 / 7 6", "5 8 / 5 8", "7 6 / 7 6", "7 6 / 7 6", "7 6 / 7 6")
    assert said[:2] == [
        "Spades, after 5 hands: Ann & Cat 330, Ben & Dev 320.",
        "Ann & Cat led from hand 5.",
    ]


def test_nils_are_counted_by_player():
    said = lines(*["nil 4 4 4 / 0 4 5 4"] * 2, "4 nil 4 4 / 4 1 4 4")
    assert said[-1] == "Nils made: Ann (2). Nils failed: Ben."


def test_a_blind_nil_is_called_one():
    said = lines("bn 4 nil 4 / 0 7 0 6", "nil bn 4 4 / 0 1 6 6")
    assert said[-1].startswith("Blind nils made: Ann. Nils made: Cat, Ann. Blind nils failed: Ben.")


@pytest.mark.parametrize(
    ("ending", "said"),
    [
        ("end", "A draw at Spades: Us (Ann & Cat) 0, Them (Ben & Dev) 0. Time called."),
        (
            "end --winner Them --reason forfeit",
            "Them (Ben & Dev) beat Us (Ann & Cat) at Spades, 0 to 0. Forfeit.",
        ),
    ],
)
def test_a_game_with_no_hands(ending, said, run, game):
    run(ending)
    assert run("summary --format chat").said == said


def test_three_players_are_placed(run):
    said = run(["summary", EXAMPLES / "three-players.toml", "--format", "chat"]).said
    assert said.startswith("Cat won at Spades: Cat 243, Ann 132, Ben 120.")
