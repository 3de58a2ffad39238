"""The questions that start a game."""

import os
from collections.abc import Callable
from functools import partial

from ..actions.starting import Plan, plan_game
from ..core.errors import ScorekeeperError
from ..core.shape import FULL_TABLE, SEAT_NAMES, SEATS, Seat
from ..core.words import fold, quote
from ..game.checks import check_distinct
from ..game.model import Game
from ..notation.counts import number_said
from ..notation.headings import Setup
from ..notation.names import check_new_name, names_sides, read_players
from ..reports.page import BLANK
from ..reports.rule_sheet import rule_sets, rule_sheet
from ..rules.values import spelled
from ..storage.reader import names_rules
from . import our_rules
from .asides import say_who_wins
from .commands import DEALS, Command, Interrupted
from .prompts import Prompter, Takes

_Question = Callable[[], None]
_OURS = "For your own rules, type ours. For a list, help."


class _Opening:
    def __init__(self, prompter: Prompter, given: Plan) -> None:
        self.prompter, self.screen, self.given = prompter, prompter.screen, given
        self.players: tuple[str, ...] = ()
        self.rules, self.dealer = given.rules, given.dealer
        self.settings: dict[object, list[str]] = {}  # by the question that gave them
        self.ours = False
        self._whole = False  # whether the first answer named every player

    def plan(self, whole: bool = False) -> Plan:
        settings = [each for some in self.settings.values() for each in some]
        plan = self.given if whole else Plan()
        return plan._replace(
            players=self.players,
            rules=self.rules,
            dealer=self.dealer if whole else None,
            settings=[*settings, *self.given.settings],
        )

    def questions(self) -> list[_Question]:
        """Those that the options leave open."""
        partners, so_far = len(self.players) == FULL_TABLE, self.plan().settings
        ours = [
            each
            for each in our_rules.QUESTIONS
            if self.ours and (partners or not each.needs_partners) and each.unless not in so_far
        ]
        has_target = any(fold(each).startswith("target") for each in self.given.settings)
        return [
            self.ask_players,
            *[self.ask_rules] * (self.given.rules is None),
            *(partial(self.ask_ours, question) for question in ours),
            *[self.ask_target] * (not has_target),
            *[self.ask_dealer] * (self.given.dealer is None),
        ]

    def ask_players(self) -> None:
        def read(so_far: tuple[str, ...], text: str) -> tuple[str, ...]:
            names = read_players(text)
            if len(names) == 2 == len(text.split()) and "," not in text:
                names = (" ".join(names),) if so_far or not self._two_players(text) else names
            if len(so_far + names) > FULL_TABLE:
                raise ScorekeeperError("that is more than four. Put commas between the names.")
            for seat, name in zip(SEATS[len(so_far) :], names, strict=False):
                check_new_name(name, seat)
            check_distinct(so_far + names)
            self._whole = not so_far and (len(names) > 2 or names_sides(text))
            return so_far + names

        ask = self.prompter.ask
        players = ask("Players, clockwise", partial(read, ()), ", ".join(SEAT_NAMES))
        while len(players) < FULL_TABLE and not self._whole:
            prompt = f"Player {len(players) + 1}" + " (Enter for none)" * (len(players) > 1)
            default = "" if len(players) > 1 else None
            more = ask(prompt, partial(read, players), default, is_answer="Q".__eq__)
            if more == players:
                break
            players = more
        self.players = players

    def _two_players(self, text: str) -> bool:
        """To a script, two words with no comma have always been one name."""
        return self.prompter.in_person and self.prompter.agrees(
            f"Is {quote(text)} two players?", "y"
        )

    def ask_rules(self) -> None:
        def read(text: str) -> None:
            name, _, rest = (text, "", "") if names_rules(text) else text.partition(" ")
            ours = fold(name) == "ours" and not os.path.isfile(name)
            rules = None if ours else name
            try:
                plan_game(Plan(players=self.players, rules=rules, settings=self.given.settings))
            except ScorekeeperError as error:
                raise ScorekeeperError(*error.mistakes, _OURS) from None
            self.rules, self.ours, self.settings = rules, ours, {}
            self.prompter.ahead = rest.strip()

        if self.prompter.in_person:
            self.screen.say(_OURS)
        self.prompter.ask("Rules", read, "standard" if len(self.players) == FULL_TABLE else "solo")

    def _set(self, question: object, settings: list[str]) -> None:
        before, self.settings = self.settings, self.settings | {question: settings}
        try:
            plan_game(self.plan())
        except ScorekeeperError:
            self.settings = before
            raise

    def ask_ours(self, question: our_rules.Question) -> None:
        for later in our_rules.QUESTIONS[our_rules.QUESTIONS.index(question) :]:
            self.settings.pop(later, None)  # answered before a `back`
        self.prompter.ask(
            question.words,
            lambda text: self._set(question, question.settings(text)),
            question.default,
        )

    def ask_target(self) -> None:
        self.settings.pop("target", None)
        usual = plan_game(self.plan()).rules.target

        def read(text: str) -> None:
            same = text == spelled(usual) or (usual and number_said(text) == usual)
            self._set("target", [] if same else [f"target={text}"])

        self.prompter.ask("Play to", read, spelled(usual), Takes.WORD)

    def ask_dealer(self) -> None:
        seating = plan_game(self.plan()).seating

        def read(text: str) -> Seat:
            deals = not seating.find(text) and DEALS.fullmatch(text)
            return seating.seat(deals[1] if deals else text)

        seat = self.prompter.ask("First dealer", read, self.players[-1], is_answer=seating.find)
        self.dealer = self.players[seat]


def ask_for_game(prompter: Prompter, given: Plan) -> Game:
    opening, screen = _Opening(prompter, given), prompter.screen
    screen.say("A new game. Enter takes the answer in [brackets]. Partners sit opposite.")
    prompter.overhear = partial(say_who_wins, prompter, Setup())
    prompter.names = lambda: opening.players
    asked = 0
    while asked < len(questions := opening.questions()):
        try:
            questions[asked]()
            asked += 1
        except Interrupted as interrupted:
            command = interrupted.command
            if command is Command.QUIT:
                raise
            if command in (Command.BACK, Command.UNDO, Command.CANCEL):
                asked = max(asked - 1, 0)
            elif command is Command.RULES or (command is Command.HELP and asked == 1):
                screen.show([rule_sets()])
                screen.say("Or a deck (jokers, jjd, jjdd), a rules file, or ours.")
            elif command is Command.HELP:
                screen.say("Name the players as they sit, or like: Ann and Cat vs Ben and Dev.")
                screen.say("back is the question before, and quit stops.")
            else:
                prompter.slip(f"{command.value} needs a game. Answer these questions first.")
    game = plan_game(opening.plan(whole=True))
    if opening.ours:
        screen.show([BLANK, *rule_sheet(game.agreement, len(game.players))])
    return game
