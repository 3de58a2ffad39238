from dataclasses import replace

import pytest

from scorekeeper import score
from scorekeeper.game.model import End
from scorekeeper.league.careers import Careers

from ..support import sheet_of

SEATS = ["North", "East", "South", "West"]


def careers_of(sheet, **changes):
    careers = Careers()
    careers.add(score(replace(sheet.game, **changes)))
    return careers


def test_a_forfeit_before_any_hand_is_a_game_for_everyone():
    careers = careers_of(sheet_of(), end=End(1, "forfeit"))
    assert [each[:4] for each in careers.partnerships] == [
        ("Ben & Dev", 1, 1, 0),
        ("Ann & Cat", 1, 0, 0),
    ]


@pytest.mark.parametrize(
    ("players", "teams", "pairs"),
    [
        (SEATS, None, ["North & South", "East & West"]),
        (SEATS, ("Us", "Them"), ["Us", "Them"]),
        (["North", "Ben", "Cat", "Dev"], ("Us", "Them"), ["Cat & North", "Ben & Dev"]),
    ],
)
def test_a_pair_goes_by_its_team_only_when_nobody_is_named(players, teams, pairs):
    careers = careers_of(sheet_of("7 5 / 7 6", players=players), teams=teams)
    assert [each.name for each in careers.partnerships] == pairs


def test_a_player_with_no_partner_is_counted_once():
    careers = careers_of(sheet_of("7 5 / 7 6", players=["Ann", "Ben"]))
    assert [(each.name, each.hands, each.points) for each in careers.players] == [
        ("Ann", 1, 70),
        ("Ben", 1, 51),
    ]
    assert careers.partnerships == []
