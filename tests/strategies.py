"""Random games under random valid rules."""

import datetime
import random
from contextlib import suppress

from hypothesis import assume
from hypothesis import strategies as st

from scorekeeper import ScorekeeperError
from scorekeeper.core.seats import Who
from scorekeeper.core.shape import SEATS
from scorekeeper.game.bids import BLIND_NIL, NIL, Bid
from scorekeeper.game.checks import check_game
from scorekeeper.game.model import Bonus, Carried, End, Game, Hand, Penalty, Start
from scorekeeper.rules.agreement import Agreement
from scorekeeper.rules.named import RULE_SETS
from scorekeeper.rules.prices import PRICES, points_off
from scorekeeper.rules.settings import SETTINGS, read_setting

NAMES = ["Ann", "Mary Jo", "José", "李雷", 'O"Neil', "a.b", "[x]", "Zoë #2", "back\\slash"]
# Every table: the number of players, and of sides where six have partners.
TABLES = [(4, None), (3, None), (2, None), (5, None), (6, None), (6, 3), (6, 2)]
KINDS = "set set three-tricks three-to-bid give-1 lose-2 lose-game warning".split()
texts = st.text(st.characters(codec="utf-8", exclude_characters="\r"), max_size=12)


TYPED = {
    "removed_cards": ["2C 3C", "3H,3D", "2C", "2C 2D 2H 2S", "3C 3D 3H"],
    "top_trumps": ["BJ LJ 2S 2D", "BJ", "2H 2C 2D 2S", "BJ LJ"],
    "misdeal": ["no-spades no-faces"],
    "penalties": [{"talk": 30}, {"renege": "lose-3", "table talk": "give-1"}],
    "revoke_penalty": [30, "three-tricks"],
}


def random_setting(rng):
    key = rng.choice(list(SETTINGS))
    values = SETTINGS[key].values
    choices = [*values.choices, *TYPED.get(key, ())]
    if values.numbers:
        low, high = values.numbers
        choices += [rng.randint(max(low, -most), min(high, most)) for most in (5, 15, 300)]
    return read_setting(key, rng.choice(choices))


def random_agreement(rng, players, sides=None):
    """Valid for so many players, in so many sides."""
    fit = RULE_SETS if players == 4 else ["solo", "casual", "books", "whiz", "mirror"]
    if sides:
        fit = ["standard", "casual", "tournament", "whiz", "mirror"]
    title, notes = rng.choice([("", ()), ("A <b> Classic", ("No phones.", "#2"))])
    agreement = Agreement(rng.choice(list(fit)), {}, title, notes).for_players(players, sides)
    for _ in range(rng.randint(0, 30)):
        with suppress(ScorekeeperError):
            amended = agreement.amended([random_setting(rng)]).for_players(players, sides)
            shape = amended.rules.shape(players, sides)
            # A stored game of six partners always says how many sides it has.
            if len(shape.sides) == (sides or players) or players == 4:
                agreement = amended
    return agreement


def agreements(players=4, sides=None):
    return st.integers().map(lambda seed: random_agreement(random.Random(seed), players, sides))


@st.composite
def hands(draw, seating, substitute):
    cuts = sorted(draw(st.integers(0, seating.shape.tricks)) for _ in seating.players[1:])
    took = [b - a for a, b in zip([0, *cuts], [*cuts, seating.shape.tricks], strict=True)]
    own = st.sampled_from([NIL, BLIND_NIL, *map(Bid, range(min(8, seating.shape.tricks + 1)))])
    bids, tricks = [], []
    for seats in seating.shape.sides:
        if draw(st.booleans()):
            bids.append(
                (Bid(draw(st.integers(1, seating.shape.tricks)), blind=draw(st.booleans())),)
            )
            tricks.append((sum(took[seat] for seat in seats),))
        else:
            bids.append(tuple(draw(own) for _ in seats))
            tricks.append(tuple(took[seat] for seat in seats))
    seats = st.sampled_from(seating.shape.seats)
    offenders = seats.map(seating.player) | st.just(
        Who(1, None if seating.shape.partnerships else SEATS[1])
    )
    penalties = st.builds(
        Penalty, offenders, st.sampled_from([*map(PRICES.get, KINDS), points_off(25)]), texts
    )
    return Hand(
        bids=tuple(bids),
        tricks=tuple(tricks),
        penalties=tuple(draw(st.lists(penalties, max_size=2))),
        bonuses=tuple(draw(st.lists(st.builds(Bonus, offenders, st.just(50), texts), max_size=1))),
        dealer=draw(st.none() | seats),
        substitutes=draw(st.sampled_from([(), (), (), ((draw(seats), substitute),)])),
        note=draw(texts),
        play=draw(st.sampled_from(["", "N: KH 3H 4H\n# a remark\n"])),
        disputes=draw(st.sampled_from([(), (), ("...\nE: 4C\n",)])),
    )


@st.composite
def games(draw):
    size, sides = draw(st.sampled_from([(4, None), *TABLES]))
    agreement = draw(agreements(size, sides))
    rules = agreement.rules
    players = tuple(draw(st.permutations(NAMES))[:size])
    names = ("Us", "The Others", "Them")[: len(rules.shape(size, sides).sides)]
    teams = draw(st.sampled_from([None, names])) if rules.partnerships else None
    seating = Game(players, 0, agreement, teams, sides=sides).seating
    carried = st.builds(Carried, st.integers(-200, 400), st.integers(0, 9), st.integers(0, 1))
    game = Game(
        players,
        draw(st.sampled_from(SEATS[:size])),
        agreement,
        teams,
        draw(st.sampled_from([None, datetime.date(2026, 12, 25)])),
        draw(
            st.none()
            | st.builds(Start, st.tuples(*[carried] * len(seating.shape.sides)), st.integers(0, 5))
        ),
        tuple(draw(hands(seating, f"Sub {n}")) for n in range(draw(st.integers(0, 6)))),
        draw(st.sampled_from([None, None, End(), End(1, "forfeit")])),
        sides,
        draw(st.sampled_from([(), ("Gus", "<i>Hal")])),
    )
    try:
        check_game(game)
    except ScorekeeperError:
        assume(False)
    return game
