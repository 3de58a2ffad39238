"""The order of the table, and which spellings are one team."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from scorekeeper.scoring.league import FinalScore, League
from scorekeeper.scoring.spellings import near_misses


def table(*games):
    league = League()
    for first, a, second, b in games:
        league.add(FinalScore((first, second), (a, b), None if a == b else int(b > a)))
    return league.table()


def order(games):
    """`A 5 B 3, ...` as each team's place, name and what parted it from the team above."""
    parsed = ((a, int(x), b, int(y)) for a, x, b, y in map(str.split, games.split(",")))
    return ", ".join(
        f"{team.place} {team.name}" + (f" {team.tiebreak.value}" if team.tiebreak else "")
        for team in table(*parsed)
    )


@pytest.mark.parametrize(
    ("games", "expected"),
    [
        ("B 2 A 1, A 900 C 0", "1 B, 2 A head-to-head, 3 C"),
        ("A 2 C 1, B 9 D 1", "1 B, 2 A difference, 3 C, 4 D difference"),
        ("A 2 B 1, B 9 C 1, C 3 A 1", "1 B, 2 A difference, 3 C difference"),
        ("B 1 A 1, C 9 D 1", "1 C, 2 A, 2 B level, 4 D"),
        # Two draws are worth a win.
        ("A 1 C 1, A 1 D 1, B 9 C 1", "1 B, 2 A difference, 3 D, 4 C difference"),
        # A and B are level on difference, so it is back to their own game.
        ("B 4 A 1, A 6 C 1, C 2 B 1", "1 B, 2 A head-to-head, 3 C difference"),
    ],
)
def test_the_order(games, expected):
    assert order(games) == expected


scores = st.integers(-2, 2)
games = st.tuples(st.sampled_from("ABCDE"), scores, st.sampled_from("ABCDE"), scores)


@given(st.lists(games.filter(lambda game: game[0] != game[2])))
def test_the_table_balances_and_ignores_the_order_of_the_rows(games):
    teams = table(*games)
    assert teams == table(*((b, y, a, x) for a, x, b, y in reversed(games)))
    assert sum(team.played for team in teams) == 2 * len(games)
    assert sum(team.won - team.lost for team in teams) == 0 == sum(t.difference for t in teams)


def test_case_and_spaces_make_no_new_team():
    first, _ = table(*((name, 5, "Kings", 3) for name in ("Big Dogs", "bigdogs", "BIG  DOGS")))
    assert first[:7] == ("Big Dogs", 1, 3, 0, 0, 15, 9)


@pytest.mark.parametrize(
    ("usual", "rare", "warned"),
    [
        ("Aces", "Ace", True),
        ("Kings", "Knigs", True),
        ("Spade Invaders", "Spaid Invaders", True),
        ("Night Owls", "The Night-Owls", True),
        ("Zoë's Crew", "Zoes Crew", True),
        ("Ann & Cat", "Cat and Ann", True),
        ("Table 1", "Table 2", False),
        ("Aces A", "Aces B", False),
        ("Team A", "Team B", False),
        ("Ann", "Dan", False),
        ("Aces", "Jokers", False),
        ("♠♠", "♥♥", False),
    ],
)
def test_near_misses(usual, rare, warned):
    teams = table((rare, 1, "X", 0), (usual, 0, "X", 1), (usual, 0, "X", 1))
    assert [(a.name, b.name) for a, b in near_misses(teams)] == [(rare, usual)] * warned


def test_teams_that_have_met_are_no_slip():
    assert not list(near_misses(table(("Kings", 1, "Rings", 0))))
