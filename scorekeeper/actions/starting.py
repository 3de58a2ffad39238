"""Setting up a new game, from answers or from the last one."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..core.errors import ScorekeeperError, within
from ..core.shape import FULL_TABLE, SEAT_NAMES, Seat
from ..game.checks import check_game
from ..game.model import Game
from ..notation.bids import read_start
from ..notation.names import check_new_name, names_sides, read_players, split_names
from ..rules.agreement import Agreement
from ..rules.settings import read_assignment
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import choose_rules
from ..storage.saving import create_game

_PAPER_BAGS = 10


class Plan(NamedTuple):
    """What is not given comes from the last game, or else from the defaults."""

    last: Game | None = None
    players: str | Sequence[str] | None = None
    teams: str | None = None
    dealer: str | None = None
    rules: str | None = None
    settings: Sequence[str] = ()
    start: str | None = None


def plan_game(plan: Plan) -> Game:
    game = _rematch(plan.last) if plan.last else Game(SEAT_NAMES, Seat.WEST)
    agreement = game.agreement if plan.rules is None else choose_rules(plan.rules)
    game = replace(game, agreement=agreement.amended(map(read_assignment, plan.settings)))
    if plan.players is not None:
        game = _seated(game, plan.players)
    agreement = game.agreement.for_players(len(game.players))
    teams = game.teams if agreement.rules.partnerships else None
    if plan.teams is not None:
        teams = split_names(plan.teams)
        for name in teams:
            check_new_name(name, None)
    game = replace(game, agreement=agreement, teams=teams, date=datetime.date.today())
    check_game(game)
    if plan.dealer is not None:
        with within("the dealer"):
            game = replace(game, dealer=game.seating.seat(plan.dealer))
    return game if plan.start is None else _carried_over(game, plan.start)


def _rematch(last: Game) -> Game:
    """The players now seated, and the deal goes on round."""
    return Game(last.current.seating.players, last.current.dealer, last.agreement, last.teams)


def _seated(game: Game, given: str | Sequence[str]) -> Game:
    players = read_players(given) if isinstance(given, str) else tuple(given)
    for seat, name in zip(Seat, players, strict=False):
        check_new_name(name, seat)
    agreement = game.agreement.for_players(len(players))
    back_to_four = len(game.players) < FULL_TABLE == len(players)
    if back_to_four and isinstance(given, str) and names_sides(given):
        agreement = _with_partners(agreement)
    return Game(players, agreement.rules.shape(len(players)).seats[-1], agreement)


def _with_partners(agreement: Agreement) -> Agreement:
    house = {key: value for key, value in agreement.house.items() if key != "partnerships"}
    return replace(agreement, name=agreement.name.replace("solo", "standard"), house=house)


def reseated(game: Game, players: str | Sequence[str]) -> Game:
    """A new game for a new line-up. The dealer and a side's name stay with their players."""
    was, new = game.current.seating, plan_game(Plan(last=game, players=players))
    sides = range(len(new.seating.side_names))
    named = {frozenset(was.members(side)): name for side, name in enumerate(game.teams or ())}
    teams = tuple(named.get(frozenset(new.seating.members(side)), "") for side in sides)
    dealer = game.current.dealer_name
    return replace(
        new,
        teams=teams if all(teams) else None,
        dealer=new.seating.seat(dealer) if dealer in new.players else new.dealer,
    )


def _carried_over(game: Game, start: str) -> Game:
    with within("the scores so far"):
        carried, limit = read_start(start, game.seating), game.rules.bag_limit
        if limit and any(side.bags >= limit for side in carried.sides):
            raise ScorekeeperError(
                f"give only the bags since the last penalty: fewer than {limit}."
            )
    return replace(game, start=carried)


def paper_habit(game: Game, start: str) -> str | None:
    """On paper a score's last digit is its bags. Returns the start as it would read that way."""
    rules, sides = game.rules, game.start.sides if game.start else ()
    if "/" in start or rules.overtrick_points != 1 or rules.bag_limit != _PAPER_BAGS:
        return None
    bags = [side.score % _PAPER_BAGS for side in sides]
    pairs = zip(sides, bags, strict=True)
    return " ".join(f"{side.score}/{held}" for side, held in pairs) if any(bags) else None


def new_game(path: Path, game: Game) -> Sheet:
    create_game(path, game)
    return score_game(game)
