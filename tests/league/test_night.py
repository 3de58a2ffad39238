from dataclasses import replace
from pathlib import Path

from rich.cells import cell_len

from scorekeeper import load, score
from scorekeeper.formats.as_text import text
from scorekeeper.game.model import End
from scorekeeper.league.night import night_and_season, night_picture

from ..support import sheet_of


def ended(players, hand="7 5 / 8 5", **changes):
    game = sheet_of(hand, players=players.split()).game
    return score(replace(game, end=End(), **changes))


def said(page):
    drawn = text(page, 45)
    assert max(map(cell_len, drawn.splitlines())) <= 45
    return " ".join(drawn.replace("─", "").split())


def test_a_night_has_each_result_then_wins_and_losses_by_side_and_by_player():
    tonight = [
        ended("Ann Ben Cat Dev"),
        ended("Cat Eve Ann Fay", "7 5 / 6 7"),
        sheet_of("7 5 / 8 5"),
        sheet_of(),
    ]
    assert said(night_picture(tonight)) == (
        "A night of Spades 3 games Game Side Score "
        "1 Ann & Cat 71 won Ben & Dev 50 "
        "2 Eve & Fay 52 won Cat & Ann -70 "
        "3 Ann & Cat 71 in play Ben & Dev 50 "
        "Side Won Lost Eve & Fay 1 0 Ann & Cat 1 1 Ben & Dev 0 1 "
        "Player Won Lost Eve 1 0 Fay 1 0 Ann 1 1 Cat 1 1 Ben 0 1 Dev 0 1"
    )


def test_us_and_them_go_by_their_players_once_they_change():
    first, second = (ended(each, teams=("Us", "Them")) for each in ("A B C D", "A C B D"))
    assert "Lost Us 2 0 Them 0 2" in said(night_picture([first, first]))
    assert "A & B 1 0" in said(night_picture([first, second]))


def test_players_on_their_own_are_listed_once():
    page = said(night_picture([ended("A B C D G", "2 2 2 2 2 / 4 2 2 1 1")]))
    assert page.count("Won Lost") == 1 and page.endswith("A 1 0 B 0 1 C 0 1 D 0 1 G 0 1")


def test_every_side_that_drew_is_marked():
    page = said(night_picture([ended("A B C", "6 6 5 / 6 6 5")]))
    assert "1 A 60 drawn B 60 drawn C 50 Player" in page


def test_the_season_is_the_games_beside_this_one(run):
    Path("old").mkdir()
    Path("pyproject.toml").write_text("[project]\n")
    for name, winner in (("game.toml", "Ann"), ("old/a.toml", "Ann"), ("may.toml", "Ben")):
        run(f"new {name} --players Ann,Ben")
        run(f"end {name} --winner {winner}")
        page = said(night_and_season([score(load("game.toml"))], Path("game.toml")))
        assert ("The season" in page) == (name == "may.toml")
    assert page.endswith("The season: 2 games Player Won Lost Ann 1 1 Ben 1 1")
