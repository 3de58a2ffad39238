"""The questions of a hand: the next bid or count, with a button for each legal answer."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import NoReturn

from ...actions import hands
from ...actions.turns import Bidding, Counting
from ...core.errors import ScorekeeperError
from ...core.seats import Who
from ...core.words import quote, signed
from ...rules.prices import PenaltyKind
from ...scoring import outlook
from ..grammar.declarations import NotUnderstoodError
from ..questions import Button, Expects, Question
from ..table import Table


def hand_question(table: Table) -> Question[NoReturn]:
    """The next bid or count. Its answer comes as a command, since a line may say much else."""
    so_far = table.so_far
    wanted = "a bid" if isinstance(so_far, Bidding) else "a number of tricks"

    def refuse(text: str) -> NoReturn:
        fault = "wholly understood" if " " in text else wanted
        raise NotUnderstoodError(f"{quote(text)} is not {fault}, so it changes nothing.")

    return Question(
        prompt_for(so_far),
        refuse,
        expects=Expects.BID if isinstance(so_far, Bidding) else Expects.COUNT,
        buttons=cache(lambda: buttons_of(so_far)),
        counts_at_once=_counts_at_once(so_far) if isinstance(so_far, Counting) else (),
    )


def prompt_for(so_far: Bidding | Counting) -> str:
    deal, who = so_far.sheet.game.current, so_far.whose_turn
    assert who is not None
    name = deal.seating.name(who)
    if isinstance(so_far, Bidding):
        return f"Bid for {name}" if who.seat is None else f"{name} bids"
    own_bids = deal.seating.by_seat(deal.hand.bids)
    bid = deal.hand.contract_of(who.side) if who.seat is None else own_bids.get(who.seat)
    prompt = f"{name} took" if bid is None else f"{name} (bid {bid}) took"
    if any(each.price.kind in (PenaltyKind.GIVE, PenaltyKind.LOSE) for each in deal.hand.penalties):
        return f"Count before any books are moved. {prompt}"
    return prompt


def _counts_at_once(so_far: Counting) -> list[int]:
    if so_far.per_player:
        return [1]
    sizes = list(range(1, so_far.unknown + 1))
    if not so_far.answers:
        sizes.append(so_far.sheet.game.current.shape.players)
    return sizes


def buttons_of(so_far: Bidding | Counting) -> list[Button]:
    who = so_far.whose_turn
    assert who is not None
    if isinstance(so_far, Bidding):
        return list(_bid_buttons(so_far, who))
    return list(_count_buttons(so_far, who))


def _bid_buttons(so_far: Bidding, who: Who) -> Iterator[Button]:
    game = so_far.sheet.game
    numbers = range(game.current.shape.tricks + 1)
    bids = ["nil", *map(str, numbers), "blind nil", *(f"blind {each}" for each in numbers[1:])]
    if game.rules.allows_nil:
        bids.remove("0")  # it would be the nil over again
    for bid in bids:
        with suppress(ScorekeeperError):
            told = so_far.told(who, bid)
            # Some rules are about the whole table's bids, so they show only on the last one.
            if told.whose_turn is None:
                hands.check_bids(so_far.sheet, told.entry)
            is_board = who.seat is None and bid == str(game.rules.min_contract)
            is_blind_number = bid.startswith("blind") and bid != "blind nil"
            yield Button(bid, bid, "board" if is_board else "", "Blind" if is_blind_number else "")


def _count_buttons(so_far: Counting, who: Who) -> Iterator[Button]:
    for taken in range(so_far.sheet.game.current.shape.tricks + 1):
        with suppress(ScorekeeperError):
            told = so_far.told(who, str(taken))
            yield Button(str(taken), str(taken), _what_it_scores(told, who, taken))


def _what_it_scores(told: Counting, who: Who, taken: int) -> str:
    """As much of the hand's score as this count settles, and as a button has room for."""
    sheet = told.sheet
    deal = sheet.game.current
    if told.whose_turn is None:
        tricks = told.entry.tricks
        assert isinstance(tricks, tuple)
        points = outlook.points_with(sheet, tricks)
        return " / ".join(map(signed, points)) if len(points) == 2 else signed(points[who.side])
    # Books that are handed over depend on what the other sides took.
    books_move = any(each.price.kind is PenaltyKind.GIVE for each in deal.hand.penalties)
    if who == deal.seating.side(who.side) and not books_move:
        return signed(outlook.points_for(sheet, who.side, taken))
    own_bid = deal.seating.by_seat(deal.hand.bids).get(who.seat) if who.seat is not None else None
    if own_bid and own_bid.nil:
        return "nil failed" if taken else "nil made"
    return ""
