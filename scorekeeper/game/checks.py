"""What must be true of any game, whatever its rules allow a side to bid."""

import re
from collections.abc import Sequence

from ..core import limits
from ..core.errors import ScorekeeperError, within
from ..core.seats import Seating
from ..core.words import fold, listing, quote
from .model import Deal, Game

BETWEEN_NAMES = re.compile(r"[,;]\s*(?:and\s)?|\s(?:and|&|vs\.?)\s", re.IGNORECASE)


def check_game(game: Game) -> None:
    check_names(game.seating, game.teams or ())
    check_hand_count(len(game.hands))
    with within("waiting"):
        _check_queue(game)
    for text in (game.agreement.title, *game.agreement.notes):
        _check_length("the title or a note", text)
    if game.end:
        _check_length("the reason for the end", game.end.reason)
    for deal in game.deals:
        with within(f"hand {deal.number}"):
            _check_deal(deal)
            if deal.hand.substitutes:
                check_names(deal.seating, game.teams or ())
            if deal is not game.current and not deal.hand.complete:
                raise ScorekeeperError(
                    "it has no tricks, and only the last hand may be unfinished. "
                    "Give its tricks, or remove it."
                )


def _check_queue(game: Game) -> None:
    if len(game.waiting) > limits.WAITING:
        raise ScorekeeperError(f"the queue holds {limits.WAITING} names at most.")
    for name in game.waiting:
        if BETWEEN_NAMES.search(name):
            raise ScorekeeperError(f"{quote(name)} reads as two names. List each on its own.")
        if game.current.seating.is_seated(name):
            raise ScorekeeperError(
                f"{quote(name)} is playing now. If this is somebody else, add an initial."
            )
    check_distinct([*(game.teams or ()), *game.waiting])


def check_hand_count(hands: int) -> None:
    if hands > limits.HANDS:
        raise ScorekeeperError(f"a game holds {limits.HANDS} hands at most. Start a new one.")


def check_names(seating: Seating, teams: Sequence[str]) -> None:
    check_distinct([*seating.players, *teams])
    if seating.shape.partnerships and not teams:
        _check_unused(seating.side_names, seating.players)


def check_distinct(names: Sequence[str]) -> None:
    for index, name in enumerate(names):
        if not 0 < len(name.strip()) <= limits.NAME_LENGTH:
            raise ScorekeeperError(
                f"{quote(name)} will not do as a name. Use 1 to {limits.NAME_LENGTH} characters."
            )
        _check_unused([name], names[:index])


def _check_unused(names: Sequence[str], used: Sequence[str]) -> None:
    for name in names:
        if fold(name) in map(fold, used):
            raise ScorekeeperError(f"the name {quote(name)} is used twice. Add an initial to one.")


def _check_length(what: str, text: str) -> None:
    if len(text) > limits.NOTE_LENGTH:
        raise ScorekeeperError(f"{what} is over {limits.NOTE_LENGTH} characters. Shorten it.")


def _check_deal(deal: Deal) -> None:
    hand, seating = deal.hand, deal.seating
    _check_length("the note", hand.note)
    for penalty in hand.penalties:
        _check_length("the penalty's reason", penalty.reason)
    for bonus in hand.bonuses:
        _check_length("the reason for the bonus", bonus.reason)
    if hand.tricks is None:
        return
    taken = sum(map(sum, hand.tricks))
    if taken != seating.shape.tricks:
        raise ScorekeeperError(
            f"the tricks add up to {taken}, not {deal.shape.tricks} "
            f"({seating.echo(hand.tricks)}). Count them again."
        )
    if hand.bids is None:
        if not deal.bids_itself:
            raise ScorekeeperError("it has tricks but no bids. Give the bids too.")
        return
    counted = seating.by_seat(hand.tricks)
    for seat, bid in seating.by_seat(hand.bids).items():
        if bid.nil and seat not in counted:
            partners = seating.members(seating.shape.side_of(seat))
            raise ScorekeeperError(
                f"{seating.players[seat]} bid {bid}, so give the tricks of "
                f"{listing(partners)} separately."
            )
