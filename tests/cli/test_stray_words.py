import pytest


@pytest.mark.parametrize(
    ("line", "advice"),
    [
        ("explain 1", "explain --hand 1"),
        ("explain hand 2", "explain --hand 2"),
        ("explain game.toml 2", "explain --hand 2"),
        ("score 3", "explain --hand 3"),
        ("edit 2 --tricks '7 6'", "edit --hand 2"),
        ("hand 3 4 2 3", "hand --bids"),
        ("end Us", "end --winner"),
        ("summary friday.pdf", "summary --output friday.pdf"),
    ],
)
def test_a_value_without_its_flag_is_pointed_to_the_flag(line, advice, run, refused):
    run("new")
    assert "Start a game" not in refused(line, advice).said


@pytest.mark.parametrize("line", ["explain", "explain friday.toml", "explain --hand 1"])
def test_a_missing_game_is_still_to_be_started(line, refused):
    refused(line, "Start a game")
