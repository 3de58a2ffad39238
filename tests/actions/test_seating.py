from dataclasses import replace

import pytest

from scorekeeper.actions.entries import HandEntry
from scorekeeper.actions.hands import record_hand
from scorekeeper.actions.seating import change_seats, rename
from scorekeeper.core.shape import Seat
from scorekeeper.game.model import End
from scorekeeper.scoring.sheet import score_game

from ..support import sheet_of
from .games import BID, FRIDAY, FROM_PAPER, PLAYED, but, refusal, us_and_them


def names(change):
    return [side.name for side in change.after.sides]


def substituted(sheet):
    return record_hand(sheet, HandEntry(substitutes=["Ben=Eve"])).after


def with_record(record, **options):
    game = sheet_of(BID, **options).game
    return score_game(replace(game, hands=(game.hands[0].with_records([record]),)))


def test_a_player_is_renamed_by_name_or_by_seat():
    for old in ("ANN", "north"):
        change = rename(sheet_of(PLAYED), old, " Mary   Ann ")
        assert change.said == "renamed Ann to Mary Ann"
        assert names(change) == ["Mary Ann & Cat", "Ben & Dev"]
    assert names(rename(sheet_of(), "Ann", "ANN")) == ["ANN & Cat", "Ben & Dev"]
    assert names(rename(sheet_of(), "Ann", "North")) == ["North & Cat", "Ben & Dev"]


def test_a_side_is_renamed_and_the_other_follows_its_players():
    assert names(rename(us_and_them(), "them", "Owls")) == ["Us", "Owls"]
    change = rename(sheet_of(), "Ann & Cat", "Owls")
    assert (change.said, names(change)) == ("renamed Ann & Cat to Owls", ["Owls", "Ben & Dev"])
    assert names(rename(change.after, "Ben", "Bo")) == ["Owls", "Bo & Dev"]


def test_a_substitute_and_whoever_left_are_renamed_apart():
    sheet = substituted(sheet_of(PLAYED))
    game = rename(sheet, "Eve", "Evie").after.game
    assert (game.players[1], game.hands[1].substitutes) == ("Ben", ((Seat.EAST, "Evie"),))
    game = rename(sheet, "Ben", "Bo").after.game
    assert (game.players[1], game.hands[1].substitutes) == ("Bo", ((Seat.EAST, "Eve"),))
    assert refusal(rename, sheet, "Ann", "ben") == (
        "ben has played in this game already. Add an initial."
    )


def test_somebody_in_the_queue_is_renamed_there_and_wherever_they_played():
    sheet = but(substituted(sheet_of(PLAYED)), waiting=("Gus", "Ben"))
    change = rename(sheet, "gus", "Angus")
    assert (change.said, change.after.game.waiting) == ("renamed Gus to Angus", ("Angus", "Ben"))
    game = rename(sheet, "Ben", "Bo").after.game
    assert (game.players[1], game.waiting) == ("Bo", ("Gus", "Bo"))
    for old in ("Gus", "Ann"):
        assert refusal(rename, sheet, old, "West").startswith('"West" will not do as a name')


@pytest.mark.parametrize(
    ("old", "record", "renamed"),
    [
        ("Ann", "ann: 2H 3H 4H 5H\nANN holds 6H # Anna", "Zoe: 2H 3H 4H 5H\nZoe holds 6H # Anna"),
        ("Mary Jo", "Mary  Jo: 2H 3H 4H 5H", "Zoe: 2H 3H 4H 5H"),
        ("KH", "1. kh: KH 3H 4H 5H\nkh holds 6H", "1. Zoe: KH 3H 4H 5H\nZoe holds 6H"),
        ("Ann", "no record of Ann at all", "no record of Zoe at all"),
    ],
)
def test_a_record_takes_the_new_name_and_keeps_its_meaning(old, record, renamed):
    sheet = with_record(record, players=[old, "Ben", "Cat", "Dev"])
    assert rename(sheet, old, "Zoe").after.game.hands[0].records == (renamed,)


def test_a_name_that_would_change_a_record_is_refused():
    sheet = with_record(
        "players: KH, Ben, Cat, Dev\nKH: KH 3H", players=["KH", "Ben", "Cat", "Dev"]
    )
    assert refusal(rename, sheet, "KH", "Zoe") == "that name would change the record of hand 1."


def test_seats_change_before_the_first_hand_even_once_its_dealer_is_chosen():
    sheet = substituted(record_hand(but(sheet_of(), date=FRIDAY), HandEntry(dealer="Cat")).after)
    game = change_seats(sheet, "Ann and Eve vs Cat and Dev").after.game
    assert game.players == ("Ann", "Cat", "Eve", "Dev")
    assert (game.current.dealer_name, game.date, game.hands) == ("Cat", FRIDAY, ())


@pytest.mark.parametrize("begun", [sheet_of(BID), FROM_PAPER, but(sheet_of(), end=End())])
def test_seats_do_not_change_once_a_game_has_begun(begun):
    said = refusal(change_seats, begun, "Ann Cat Ben Dev")
    assert said == "seats and partners change only before the first hand. Start a new game."
