"""A line of trick counts with no names: whose is which."""

from collections.abc import Sequence
from itertools import takewhile

from ..actions.answers import Counting
from ..core.errors import ScorekeeperError
from ..core.seats import Who
from ..core.shape import Seat
from ..core.words import count, fold, quote
from ..game.bids import bidding_order
from ..notation.counts import first_word, is_value, number_said, words_of
from .choosing import pick
from .commands import WORDS
from .table import GameAtTable


def hear_counts(table: GameAtTable, so_far: Counting, text: str) -> Counting:
    words, shape = words_of(text), table.game.current.shape
    counts = list(takewhile(lambda word: number_said(word) is not None, words))
    alone = len(counts) == len(words) or fold(words[len(counts)]) in WORDS
    if not counts or not (alone or _runs_on(table, words[len(counts)])):
        raise ScorekeeperError(
            f"{quote(words[len(counts)])} is not a number of tricks. Give 0 to {shape.tricks}."
        )
    if so_far.per_player and not table.prompter.in_person:
        counts = counts[:1]  # none is ever spare, and a script may correct the last alone
    told = _all_at_once(table, so_far, counts) if alone else None
    if told is None:
        told = _in_turn(table, so_far, counts, alone)
    for _ in range(len(told.answers) - len(so_far.answers)):
        text = first_word(text)[1]
    table.prompter.ahead = text
    return told


def _runs_on(table: GameAtTable, word: str) -> bool:
    """A script may go on to the next hand. But a name may be whose count that was."""
    is_name = table.game.current.seating.find(word) and not is_value(word)
    return not (table.prompter.in_person or is_name)


def _all_at_once(table: GameAtTable, so_far: Counting, counts: Sequence[str]) -> Counting | None:
    """Two counts that add up are the sides', and four are the players'."""
    deal = table.game.current
    shape, total = deal.shape, sum(number_said(word) or 0 for word in counts)
    if so_far.answers or so_far.per_player or not shape.partnerships:
        return None
    if len(counts) == len(shape.sides) and total == shape.tricks:
        whose = [Who(side, None) for side in range(len(shape.sides))]
    elif len(counts) != shape.players:
        return None
    elif total != shape.tricks:
        raise ScorekeeperError(f"those add up to {total}, not {shape.tricks}. Count again.")
    else:
        whose = list(map(deal.seating.player, shape.clockwise_from(_whose_first(table, counts))))
    for who, word in zip(whose, counts, strict=True):
        so_far = so_far.told(who, word)
    return so_far


def _whose_first(table: GameAtTable, counts: Sequence[str]) -> Seat:
    deal, taken = table.game.current, list(map(number_said, counts))
    first, opener = (
        deal.shape.seats[0],
        bidding_order(table.game.rules, deal.seating, deal.dealer)[0],
    )
    if taken == taken[opener:] + taken[:opener] or deal.bids_itself:
        return first
    players = deal.seating.players

    def read(text: str) -> Seat:
        if number_said(text) is not None:  # a count or a bid, from a script that runs on
            raise ScorekeeperError(f"give a name, not {quote(text)}.")
        return deal.shape.seats[pick(text, players)]

    return table.ask_name(f"Whose count is first, {players[first]} or {players[opener]}?", read)


def _in_turn(table: GameAtTable, so_far: Counting, counts: Sequence[str], alone: bool) -> Counting:
    """Answers to the questions as they would come, and perhaps the count that is left."""
    used = 0
    while used < len(counts) and (who := so_far.waiting) is not None:
        so_far, used = so_far.told(who, counts[used]), used + 1
    spare = counts[used:]
    last = [who for who in so_far.wanted if who not in so_far.given]
    if alone and len(spare) == len(last) == 1:
        return so_far.told(last[0], spare[0])
    if spare and table.prompter.in_person:
        raise ScorekeeperError(
            f"{count(len(counts), 'count')} will not do. Give one a side, or one a player."
        )
    return so_far
