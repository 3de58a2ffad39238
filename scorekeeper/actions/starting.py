"""Setting up a new game, from answers or from the last one."""

import datetime
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from ..core.errors import ScorekeeperError, within
from ..core.shape import SEAT_NAMES, Seat
from ..game.model import Game
from ..notation.bids import read_start
from ..notation.names import check_new_name, split_names
from ..rules.agreement import Agreement
from ..rules.settings import read_assignment
from ..scoring.sheet import Sheet, score_game
from ..storage.reader import choose_rules
from ..storage.saving import create_game

_PAPER_BAGS = 10


def plan_game(
    *,
    last: Game | None = None,
    players: Sequence[str] | None = None,
    teams: str | None = None,
    dealer: str | None = None,
    rules: str | None = None,
    settings: Sequence[str] = (),
    start: str | None = None,
) -> Game:
    """What is not given comes from the last game, or else from the defaults."""
    game = _rematch(last) if last else Game(SEAT_NAMES, dealer=Seat.WEST)
    agreement: Agreement = game.agreement if rules is None else choose_rules(rules)
    agreement = agreement.amended(map(read_assignment, settings))
    agreement = agreement.for_players(len(game.players if players is None else players))
    if players is not None:
        for seat, name in zip(Seat, players, strict=False):
            check_new_name(name, seat)
        game = Game(tuple(players), dealer=agreement.rules.shape(len(players)).seats[-1])
    team_names = game.teams if agreement.rules.partnerships else None
    if teams is not None:
        team_names = split_names(teams)
        for name in team_names:
            check_new_name(name, None)
    game = replace(game, agreement=agreement, teams=team_names, date=datetime.date.today())
    seating = game.seating
    if dealer is not None:
        with within("the dealer"):
            game = replace(game, dealer=seating.seat(dealer))
    if start is not None:
        with within("the scores so far"):
            carried, limit = read_start(start, seating), game.rules.bag_limit
            if limit and any(side.bags >= limit for side in carried.sides):
                raise ScorekeeperError(
                    f"give only the bags since the last penalty: fewer than {limit}."
                )
        game = replace(game, start=carried)
    return game


def paper_habit(game: Game, start: str) -> str | None:
    """On paper a score's last digit is its bags. Returns the start as it would read that way."""
    rules, sides = game.rules, game.start.sides if game.start else ()
    if "/" in start or rules.overtrick_points != 1 or rules.bag_limit != _PAPER_BAGS:
        return None
    bags = [side.score % _PAPER_BAGS for side in sides]
    pairs = zip(sides, bags, strict=True)
    return " ".join(f"{side.score}/{held}" for side, held in pairs) if any(bags) else None


def _rematch(last: Game) -> Game:
    """The players now seated, and the deal goes on round."""
    return Game(last.current.seating.players, last.current.dealer, last.agreement, last.teams)


def new_game(path: Path, game: Game) -> Sheet:
    create_game(path, game)
    return score_game(game)
