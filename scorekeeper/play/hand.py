"""The questions of a hand, and the lines that answer them."""

import re
from collections.abc import Sequence
from itertools import takewhile

from ..actions import change, hands
from ..actions.answers import Answer, Bidding, Counting
from ..actions.entries import HandEntry
from ..core.errors import ScorekeeperError
from ..core.seats import Who
from ..core.shape import Seat
from ..core.words import capital, count, fold, quote
from ..game.bids import bidding_order
from ..game.model import Game
from ..notation.bids import arrange_bids
from ..notation.counts import (
    find_named,
    first_word,
    is_value,
    named_values,
    number_said,
    verbs_in,
    words_of,
)
from ..reports import scoreboard
from .choosing import pick
from .commands import WORDS, Command
from .prompts import Takes
from .table import GameAtTable

_PRONOUN = re.compile(r"\b(?:(us|we)|them|they)\b", re.IGNORECASE)


class HandQuestions:
    def __init__(self, table: GameAtTable, per_player: bool) -> None:
        self.table, self.prompter, self.per_player = table, table.prompter, per_player
        # Each save with the answers behind it, so that `back` can reach across one.
        self._saves: list[tuple[Game, list[Answer]]] = []
        self._us: int | None = None

    def _so_far(self) -> Bidding | Counting:
        sheet, answers = self.table.sheet, self.table.answers
        in_play = sheet.game.current.in_play
        return Counting(sheet, answers, self.per_player) if in_play else Bidding(sheet, answers)

    def ask(self) -> None:
        so_far = self._so_far()
        assert so_far.waiting is not None
        prompt = self._prompt(so_far, so_far.waiting)
        told = self.prompter.ask(prompt, self._hear, None, Takes.ANSWERS, self._names_a_player)
        if told and told.waiting is None:
            self._save(told)
        elif told:
            self.table.answers = list(told.answers)

    def _prompt(self, so_far: Bidding | Counting, who: Who) -> str:
        deal = self.table.game.current
        name = deal.seating.name(who)
        if isinstance(so_far, Bidding):
            return f"Bid for {name}" if who.seat is None else f"{name} bids"
        own = deal.seating.by_seat(deal.hand.bids)
        bid = deal.hand.contract_of(who.side) if who.seat is None else own.get(who.seat)
        return f"{name}{'' if bid is None else f' (bid {bid})'} took"

    def _names_a_player(self, text: str) -> bool:
        """`Q 4` is Q's bid. But a script that says `edit 4` means the command, whoever plays."""
        command = WORDS.get(fold(first_word(text)[0]))
        if command is None or not (self.prompter.in_person or command is Command.QUIT):
            return False
        return bool(named_values(text[:100], self.table.game.current.seating))

    def _hear(self, text: str) -> Bidding | Counting | None:
        """The answers with this line's; None if it put a bid right instead."""
        so_far, seating = self._so_far(), self.table.game.current.seating
        if named := self._named(text):
            return self._hear_named(so_far, named, text)
        if isinstance(so_far, Counting):
            return self._hear_counts(so_far, text)
        word, rest = first_word(text)
        if seating.find(word) and not is_value(word):
            raise ScorekeeperError(
                f"{quote(text)} is unclear. Give a name and a bid, like {word} 3."
            )
        self.prompter.ahead = rest
        assert so_far.waiting is not None
        return so_far.told(so_far.waiting, word)

    def _named(self, text: str) -> list[tuple[Who, str]] | None:
        seating = self.table.game.current.seating
        named = named_values(text, seating)
        if named or len(seating.side_names) != 2 or not _PRONOUN.search(text):
            return named

        def with_names(us: int) -> list[tuple[Who, str]] | None:
            def name(word: re.Match[str]) -> str:
                own = find_named(word[0], seating)
                return word[0] if own else seating.side_names[us if word[1] else 1 - us]

            return named_values(_PRONOUN.sub(name, text), seating)

        if self._us is None and with_names(0):
            names = seating.side_names
            self._us = self.prompter.ask(
                f'Who is "us": 1 {names[0]} or 2 {names[1]}', lambda text: pick(text, names)
            )
        return with_names(self._us or 0)

    def _hear_named(
        self, so_far: Bidding | Counting, named: list[tuple[Who, str]], text: str
    ) -> Bidding | Counting | None:
        seating = self.table.game.current.seating
        says_bid, says_took = verbs_in(text, seating)
        if len({who for who, _ in named}) < len(named) or (says_bid and says_took):
            raise ScorekeeperError("give each player or side once, and bids apart from tricks.")
        if isinstance(so_far, Bidding) and says_took:
            raise ScorekeeperError("this hand is not bid yet. For an earlier one, type edit.")
        if says_bid and (number := self._hand_to_put_right(so_far, named, text)):
            self._put_right(number, named)
            return None
        for who, value in named:
            so_far = so_far.told(who, value)
        if so_far.waiting is not None:
            heard = so_far.answers[-len(named) :]
            self.table.screen.say(
                ", ".join(f"{seating.name(w)} {value}" for w, value in heard) + "."
            )
        return so_far

    def _hand_to_put_right(
        self, so_far: Bidding | Counting, named: Sequence[object], text: str
    ) -> int | None:
        sheet = self.table.sheet
        now = sheet.game.current.number
        if isinstance(so_far, Counting):
            return now
        if so_far.answers or not sheet.hands or len(named) > 1 or "bid" not in fold(text).split():
            return None
        asked = f"Is that for the new hand, {now}? No puts hand {now - 1} right."
        return None if self.prompter.agrees(asked, "y") else now - 1

    def _put_right(self, number: int, named: list[tuple[Who, str]]) -> None:
        table = self.table
        deal = table.game.deal(number)
        entry = HandEntry(bids=arrange_bids(named, deal.seating, table.game.rules, deal.hand.bids))
        changed = hands.edit_hand(table.path, number, entry, table.same_game())
        table.report(changed) if deal.hand.complete else table.take_up(changed)

    def _hear_counts(self, so_far: Counting, text: str) -> Counting:
        words, shape = words_of(text), self.table.game.current.shape
        counts = list(takewhile(lambda word: number_said(word) is not None, words))
        alone = len(counts) == len(words) or fold(words[len(counts)]) in WORDS
        if not counts or not (alone or self._runs_on(words[len(counts)])):
            raise ScorekeeperError(
                f"{quote(words[len(counts)])} is not a number of tricks. Give 0 to {shape.tricks}."
            )
        if self.per_player and not self.prompter.in_person:
            counts = counts[:1]  # none is ever spare, and a script may correct the last alone
        told = self._all_at_once(so_far, counts) if alone else None
        if told is None:
            told = self._in_turn(so_far, counts, alone)
        for _ in range(len(told.answers) - len(so_far.answers)):
            text = first_word(text)[1]
        self.prompter.ahead = text
        return told

    def _runs_on(self, word: str) -> bool:
        """A script may go on to the next hand. But a name may be whose count that was."""
        is_name = self.table.game.current.seating.find(word) and not is_value(word)
        return not (self.prompter.in_person or is_name)

    def _all_at_once(self, so_far: Counting, counts: Sequence[str]) -> Counting | None:
        """Two counts that add up are the sides', and four are the players'."""
        deal = self.table.game.current
        shape, total = deal.shape, sum(number_said(word) or 0 for word in counts)
        if so_far.answers or self.per_player or not shape.partnerships:
            return None
        if len(counts) == len(shape.sides) and total == shape.tricks:
            whose = [Who(side, None) for side in range(len(shape.sides))]
        elif len(counts) != shape.players:
            return None
        elif total != shape.tricks:
            raise ScorekeeperError(f"those add up to {total}, not {shape.tricks}. Count again.")
        else:
            whose = list(map(deal.seating.player, shape.clockwise_from(self._whose_first(counts))))
        for who, word in zip(whose, counts, strict=True):
            so_far = so_far.told(who, word)
        return so_far

    def _whose_first(self, counts: Sequence[str]) -> Seat:
        deal, taken = self.table.game.current, list(map(number_said, counts))
        first, opener = (
            deal.shape.seats[0],
            bidding_order(self.table.game.rules, deal.seating, deal.dealer)[0],
        )
        if taken == taken[opener:] + taken[:opener] or deal.bids_itself:
            return first
        players = deal.seating.players

        def read(text: str) -> Seat:
            if number_said(text) is not None:  # a count or a bid, from a script that runs on
                raise ScorekeeperError(f"give a name, not {quote(text)}.")
            return deal.shape.seats[pick(text, players)]

        return self.table.ask_name(
            f"Whose count is first, {players[first]} or {players[opener]}?", read
        )

    def _in_turn(self, so_far: Counting, counts: Sequence[str], alone: bool) -> Counting:
        """Answers to the questions as they would come, and perhaps the count that is left."""
        used = 0
        while used < len(counts) and (who := so_far.waiting) is not None:
            so_far, used = so_far.told(who, counts[used]), used + 1
        spare = counts[used:]
        last = [who for who in so_far.wanted if who not in so_far.given]
        if alone and len(spare) == len(last) == 1:
            return so_far.told(last[0], spare[0])
        if spare and self.prompter.in_person:
            raise ScorekeeperError(
                f"{count(len(counts), 'count')} will not do. Give one a side, or one a player."
            )
        return so_far

    def _save(self, told: Bidding | Counting) -> None:
        table = self.table
        saved = hands.record_hand(table.path, told.entry, table.same_hand())
        self._saves.append((saved.after.game, list(told.answers)))
        if saved.before.game != table.game:
            table.screen.say(f"{table.path} was also changed from elsewhere. Both changes stand.")
        if isinstance(told, Counting):
            table.report(saved, correction=False)
            return
        table.take_up(saved)
        table.answers = []
        if saved.number is None:
            table.screen.say(f"{capital(saved.said)}.")
            self.prompter.drop_rest()
        elif not saved.after.finished:
            table.screen.show(scoreboard.what_next(saved.after))
            table.announced = True

    def back(self) -> None:
        table = self.table
        if not table.answers:
            if not self._saves or self._saves[-1][0] != table.game:
                raise ScorekeeperError("there is no question to go back to. Type undo or edit.")
            undone = change.undo(table.path, table.same_game())
            table.screen.say(f"{capital(undone.said)}.")
            table.take_up(undone)
            table.answers, table.announced = self._saves.pop()[1], True
        table.answers.pop()
        while table.answers and self._so_far().waiting is None:  # a count that was not needed
            table.answers.pop()

    def undo(self) -> None:
        table = self.table
        if table.answers:
            table.answers = []
            table.screen.say("Undone: the answers not yet saved. Undo again to go further back.")
        else:
            table.report(change.undo(table.path, table.same_game()))
