from scorekeeper.actions.ending import end_game, reopen_game
from scorekeeper.game.model import End

from ..support import sheet_of
from .games import BID, PLAYED, refusal, won


def test_calling_time_gives_the_game_to_the_leader():
    after = end_game(sheet_of(PLAYED), None, None).after
    assert (after.game.end, after.winner) == (End(None, "time called"), "Ann & Cat")
    assert not reopen_game(after).after.finished


def test_a_game_is_awarded_to_a_players_side():
    change = end_game(sheet_of(PLAYED), "dev", None)
    assert (change.said, change.after.winner) == ("ended the game", "Ben & Dev")
    assert change.after.game.end == End(1, "awarded by the table")
    assert end_game(sheet_of(), "Ann", "rain\r\nand wind").after.game.end == End(
        0, "rain\nand wind"
    )


def test_once_time_is_called_only_a_winner_can_be_named():
    called = end_game(sheet_of(PLAYED, BID, when_time_is_called="finish-hand"), None, None).after
    said = refusal(end_game, called, None, None)
    assert said == "time is already called. Play the hand, or name a winner."
    assert end_game(called, "Ben", None).after.winner == "Ben & Dev"


def test_a_game_that_was_played_out_is_neither_ended_nor_reopened():
    assert refusal(end_game, won(), "Ben", None) == "the game is over (reached 60 in hand 1)."
    said = refusal(reopen_game, won())
    assert said == "nobody called this game off, so there is no end to take back."
