"""What to ask next in a hand, from the game and the answers so far. Nothing here prints."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from ..actions.entries import HandEntry
from ..core.errors import ScorekeeperError
from ..core.seats import Who
from ..core.words import count
from ..game.bids import NIL, Bid, bid_fault, bidding_order
from ..notation.bids import read_bid, read_trick_count
from ..scoring.sheet import Sheet, behind

# A side that answers "nil" has only said that its partners will bid one by one.
Answer = tuple[Who, Bid | int]


class Question(NamedTuple):
    prompt: str
    read: Callable[[str], Answer]


def next_question(
    sheet: Sheet, answers: Sequence[Answer], per_player: bool
) -> Question | HandEntry:
    """Or the entry to record, once nothing is left to ask."""
    if sheet.game.current.in_play:
        return _tricks(sheet, {who: n for who, n in answers if isinstance(n, int)}, per_player)
    return _bids(sheet, {who: bid for who, bid in answers if isinstance(bid, Bid)})


def _bids(sheet: Sheet, given: dict[Who, Bid]) -> Question | HandEntry:
    deal, rules = sheet.game.current, sheet.game.rules
    seating = deal.seating
    one_by_one = {who.side for who, bid in given.items() if who.seat is None and bid.nil}
    given = {who: bid for who, bid in given.items() if who.seat is not None or not bid.nil}
    waiting = [
        who if not rules.team_bids or who.side in one_by_one else Who(who.side, None)
        for who in map(seating.player, bidding_order(rules, seating, deal.dealer))
        if who not in given and Who(who.side, None) not in given
    ]
    if not waiting:
        return HandEntry(bids=seating.arrange(given.items()))
    who = min(waiting, key=lambda each: each.side not in one_by_one)
    partner = [bid for other, bid in given.items() if other.side == who.side]
    prompt = f"{seating.name(who)} bids" if who.seat is not None else f"Bid for {seating.name(who)}"
    return Question(prompt, partial(_read_bid, sheet, who, partner))


def _read_bid(sheet: Sheet, who: Who, partner: list[Bid], text: str) -> Answer:
    rules, seating = sheet.game.rules, sheet.game.current.seating
    bid, trailing = read_bid(text, rules, seating.shape.tricks), behind(sheet.sides, who.side)
    if bid.blind and not bid.nil and seating.shape.partnerships:
        if partner:
            raise ScorekeeperError(f"{bid} is a whole side's bid, and partner has bid. Type back.")
        who = Who(who.side, None)
    endings: list[list[Bid]] = [partner]
    if seating.shape.partnerships and not partner and (who.seat is not None or bid.nil):
        # Refuse at once what no bid of partner's could make good.
        endings = [[Bid(n) if n or not rules.allows_nil else NIL] for n in range(14)]
    faults = [bid_fault([bid, *ending], rules, trailing) for ending in endings]
    if all(faults):
        raise ScorekeeperError(f"{faults[0]}.")
    return who, bid


def _tricks(sheet: Sheet, given: dict[Who, int], per_player: bool) -> Question | HandEntry:
    deal = sheet.game.current
    seating, bids = deal.seating, deal.seating.by_seat(deal.hand.bids)
    nils = {seat for seat, bid in bids.items() if bid.nil}
    if per_player:
        wanted = list(map(seating.player, seating.shape.seats))
    else:
        wanted = []
        for side, seats in enumerate(seating.shape.sides):
            alone = len(seats) == 1 or bool(nils.intersection(seats))
            # The last one listed is worked out, so a nil's partner goes after the nil.
            order = sorted(seats, key=lambda seat: seat not in nils) if side else list(seats)
            wanted += map(seating.player, order) if alone else [Who(side, None)]
    left = seating.shape.tricks - sum(given.values())
    waiting = [who for who in wanted if who not in given]
    if len(waiting) == (0 if per_player else 1):
        return HandEntry(
            tricks=seating.arrange([*given.items(), *((who, left) for who in waiting)])
        )
    who = waiting[0]

    def read(text: str) -> Answer:
        taken = read_trick_count(text, seating.shape.tricks)
        if taken > left or (len(waiting) == 1 and taken < left):
            so_far = ", ".join(f"{seating.name(each)} {n}" for each, n in given.items())
            raise ScorekeeperError(
                f"that cannot be: {so_far} leaves {count(left, 'trick')}. Type back to correct one."
            )
        return who, taken

    bid = deal.hand.contract_of(who.side) if who.seat is None else bids.get(who.seat)
    return Question(f"{seating.name(who)}{'' if bid is None else f' (bid {bid})'} took", read)
