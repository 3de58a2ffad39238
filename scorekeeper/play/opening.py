"""The questions that start a game."""

import os
from collections.abc import Callable, Sequence
from functools import partial

from ..actions.starting import plan_game
from ..core.errors import ScorekeeperError
from ..core.shape import SEAT_NAMES, SEATS
from ..core.words import whole_number
from ..game.checks import check_distinct, check_game
from ..game.model import Game
from ..notation.names import check_new_name, split_names
from ..reports.rule_sheet import rule_sets
from .prompts import Command, Prompter


class _Opening:
    def __init__(self, prompter: Prompter) -> None:
        self.prompter = prompter
        self.players: tuple[str, ...] = ()
        self.rules, self.settings = "", list[str]()
        self.game = plan_game()

    def _plan(self, rules: str, settings: Sequence[str] = (), dealer: str | None = None) -> Game:
        game = plan_game(players=self.players, rules=rules, settings=settings, dealer=dealer)
        check_game(game)
        return game

    def ask_players(self) -> None:
        def read(so_far: tuple[str, ...], text: str) -> tuple[str, ...]:
            names = split_names(text)
            # Two words with no comma are one name: nobody lists just two players.
            names = (" ".join(names),) if len(names) == 2 and "," not in text else names
            if len(so_far + names) > 4:
                raise ScorekeeperError("that is more than four. Put commas between the names.")
            for seat, name in zip(SEATS[len(so_far) :], names, strict=False):
                check_new_name(name, seat)
            check_distinct(so_far + names)
            return so_far + names

        ask = self.prompter.ask
        players = ask("Players, clockwise", partial(read, ()), ", ".join(SEAT_NAMES), line=True)
        one_by_one = len(players) < 3
        while len(players) < 3:
            players = ask(f"Player {len(players) + 1}", partial(read, players), line=True)
        if one_by_one and len(players) == 3:
            players = ask("Player 4 (Enter for none)", partial(read, players), "", line=True)
        self.players = players

    def ask_rules(self) -> None:
        def read(text: str) -> None:
            name, _, rest = (text, "", "") if os.path.isfile(text) else text.partition(" ")
            self._plan(name)
            self.rules, self.prompter.ahead = name, rest.strip()

        self.prompter.ask(
            "Rules", read, "solo" if len(self.players) == 3 else "standard", line=True
        )

    def ask_target(self) -> None:
        usual = self._plan(self.rules).rules.target

        def read(text: str) -> None:
            settings = [] if whole_number(text) == usual else [f"target={text}"]
            self._plan(self.rules, settings)
            self.settings = settings

        self.prompter.ask("Play to", read, str(usual))

    def ask_dealer(self) -> None:
        self.game = self.prompter.ask(
            "First dealer",
            partial(self._plan, self.rules, self.settings),
            self.players[-1],
            line=True,
        )


def ask_for_game(prompter: Prompter) -> Game:
    opening, screen = _Opening(prompter), prompter.screen
    questions: list[Callable[[], None]] = [
        opening.ask_players,
        opening.ask_rules,
        opening.ask_target,
        opening.ask_dealer,
    ]
    screen.say("A new game. Enter takes the answer in [brackets]. Partners sit opposite.")
    asked = 0
    while asked < len(questions):
        try:
            questions[asked]()
            asked += 1
        except Command as command:
            if command.word == "quit":
                raise
            if command.word in ("back", "undo"):
                asked = max(asked - 1, 0)
            elif command.word == "rules" or (command.word == "help" and asked == 1):
                screen.show([rule_sets()])
            elif command.word == "help":
                prompter.show_help()
            else:
                prompter.slip(f"{command.word} needs a game. Answer these questions first.")
    return opening.game
