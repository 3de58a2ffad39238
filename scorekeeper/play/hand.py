"""The questions of a hand, and the lines that answer them."""

import re
from collections.abc import Sequence

from ..actions import change, hands
from ..actions.answers import Answer, Bidding, Counting
from ..actions.entries import HandEntry
from ..core.errors import ScorekeeperError
from ..core.seats import Who
from ..core.words import capital, fold, quote
from ..game.model import Game
from ..notation.bids import arrange_bids
from ..notation.counts import (
    find_named,
    first_word,
    is_value,
    named_values,
    own_value,
    verbs_in,
)
from ..reports import scoreboard
from .choosing import pick
from .commands import WORDS, Command
from .counts import hear_counts
from .prompts import Takes
from .table import GameAtTable

_PRONOUN = re.compile(r"\b(?:(us|we)|them|they)\b", re.IGNORECASE)
_MADE_IT = re.compile(r"((i|s?he) )?made( (it|(the |my )?nil))?\W*", re.IGNORECASE)
_FAILED_IT = re.compile(
    r"((i|s?he) )?((got )?(bust(ed)?|set)|failed|blew|broke|missed)( (it|(the |my )?nil))?\W*",
    re.IGNORECASE,
)
_MEANT = re.compile(r"\s+meant\s+", re.IGNORECASE)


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
        # "Meant" corrects an answer just given. Of anyone else, it could be a bid or a count.
        meant = _MEANT.search(text) and self._named(_MEANT.sub(" ", text))
        if meant and all(who in so_far.given for who, _ in meant):
            return self._hear_named(so_far, meant, text)
        who, bidding = so_far.waiting, isinstance(so_far, Bidding)
        assert who is not None
        if value := own_value(text, who, bidding) or self._of_the_nil(who, text):
            return self._hear_named(so_far, [(who, value)], value)
        word, rest = first_word(text)
        if not is_value(word) and (named_first := seating.find(word)):
            name = seating.name(named_first)
            like = f"{name} bid 3" + f", or {name} took 3" * (not bidding)
            raise ScorekeeperError(f"{quote(text)} is unclear. Say it like: {like}.")
        if not is_value(word) and word.isalpha() and rest and not is_value(first_word(rest)[0]):
            wanted = "a bid" if bidding else "a number of tricks"
            raise ScorekeeperError(
                f"{quote(text)} is not {wanted}. For a dispute, type referee. For the rest, help."
            )
        if isinstance(so_far, Counting):
            return hear_counts(self.table, so_far, text)
        return self._hear_bids(so_far, text)

    def _of_the_nil(self, who: Who, text: str) -> str | None:
        deal = self.table.game.current
        on_nil = any(bid.nil and w == who for w, bid in deal.seating.owners(deal.hand.bids or ()))
        if on_nil and _FAILED_IT.fullmatch(text):
            raise ScorekeeperError(f"say how many tricks {deal.seating.name(who)} took.")
        return "0" if on_nil and _MADE_IT.fullmatch(text) else None

    def _hear_bids(self, so_far: Bidding, text: str) -> Bidding:
        """A script's bids are taken one at a time. A person's line is taken whole or refused."""
        rest, in_person = text, self.prompter.in_person
        while (who := so_far.waiting) is not None:
            word, rest = first_word(rest)
            so_far = self._bid(so_far, who, word)
            if not (in_person and rest) or fold(first_word(rest)[0]) in WORDS or self._named(rest):
                break
            if not is_value(first_word(rest)[0]):
                raise ScorekeeperError(f"{quote(rest)} is not a bid, so none of that was taken.")
        self.prompter.ahead = rest
        return so_far

    def _bid(self, so_far: Bidding, who: Who, value: str) -> Bidding:
        """One partner's "board" usually speaks for both."""
        told, seating = so_far.told(who, value), self.table.game.current.seating
        if not (fold(value) == "board" and self.prompter.in_person):
            return told
        side = seating.side(who.side)
        if side == who or any(w.side == who.side and bid.nil for w, bid in so_far.given.items()):
            return told
        asked = f"Is that {self.table.game.rules.min_contract} for {seating.name(side)} together?"
        return so_far.told(side, value) if self.prompter.agrees(asked, "y") else told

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
            so_far = (
                self._bid(so_far, who, value)
                if isinstance(so_far, Bidding)
                else so_far.told(who, value)
            )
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
