"""The start of an evening: which game to open, or what table to begin a new one with."""

import os
from contextlib import suppress
from pathlib import Path

from ..actions import evenings
from ..actions.starting import Plan, new_game, plan_game, reseated, start_with_bags
from ..core.errors import ScorekeeperError
from ..core.page import BLANK, Heading
from ..core.shape import USUAL_PLAYERS
from ..core.words import fold, quote
from ..game.model import Game
from ..notation.names import read_new_line_up
from ..notation.replies import pick, yes_or_no
from ..reports import phrases, scoreboard
from ..rules.wording.in_brief import rules_name
from ..rules.wording.rule_sheet import rules_on
from ..scoring.sheet import score_game
from ..storage.reader import load_game
from ..storage.saving import check_can_save
from .new_game import NewGame, who_plays
from .questions import (
    YES_OR_NO,
    Choice,
    Dialogue,
    Purpose,
    Question,
    WentBack,
    agree,
    ask,
    numbered,
    say,
    show,
    warnings,
)
from .table import GameAtTable, Habits


class Opening:
    """Opens or makes the first game. `named` is whether the user typed the path."""

    def __init__(self, path: Path, named: bool, plan: Plan, habits: Habits) -> None:
        self.path, self.named, self.plan, self.habits = path, named, plan, habits
        self.new_game = NewGame(plan)

    def run(self) -> Dialogue[GameAtTable]:
        default, bare = self.path, self.plan == Plan()
        if not self.named:
            self.path = evenings.to_resume(default)
            if evenings.is_over(self.path) and (self.habits.remembers or not bare):
                self.path = evenings.next_path(default)
        if os.path.exists(self.path) and not bare:
            raise ScorekeeperError(
                f"{self.path} has begun, and those options are for a new game. "
                "Leave them out to go on with it, or name a new file."
            )
        game = None
        while game is None and not os.path.exists(self.path):
            check_can_save(self.path)
            with suppress(WentBack):
                game = yield from self._set_up()
        if game:
            new_game(self.path, game)
            if with_bags := start_with_bags(game, self.plan.start or ""):
                yield from warnings([phrases.no_bags(with_bags, str(self.path))])
        table = GameAtTable(self.path, score_game(load_game(self.path)), self.habits)
        yield from warnings(table.sheet.warnings)
        yield from introduce(table)
        if not game:
            yield from table.recall_draft()
        return table

    def _set_up(self) -> Dialogue[Game | None]:
        """The new game; or None, with `path` moved to an unfinished one to go on with."""
        plan = self.plan
        if isinstance(plan.players, str):
            line_up = read_new_line_up(plan.players)
            if plan.teams is None:
                line_up, waiting = yield from who_plays(line_up)
                plan = plan._replace(waiting=waiting or None)
            return plan_game(plan._replace(players=line_up))
        if plan.last:
            return plan_game(plan)
        if plan == Plan() and self.habits.remembers and (last := evenings.last_played(self.path)):
            path, sheet = last
            lines = [f"{path}: {phrases.line_up(sheet)}.", phrases.result(sheet)]
            lines += [
                *phrases.who_has_next(sheet.game),
                f"Rules: {rules_name(sheet.game.agreement)}.",
            ]
            yield say(" ".join(lines))._replace(purpose=Purpose.RULING)
            if not (self.named or sheet.finished) and (yield from agree("Go on with it?", "y")):
                self.path = path
                return None
            if game := (yield from _same_table(sheet.game)):
                return game
            self.new_game.last = sheet.game
        return (yield from self.new_game.ask())


def _same_table(last: Game) -> Dialogue[Game | None]:
    choices = [*YES_OR_NO, Choice("a", "All but one, who is away")]

    def read(text: str) -> bool | None:
        if (agreed := yes_or_no(text)) is None and fold(text) not in ("a", "away"):
            raise ScorekeeperError(f"answer y, n or a, not {quote(text)}.")
        return agreed

    same = yield from ask(Question("A new game, with the same table?", read, choices, "y"))
    if same is not None:
        return plan_game(Plan(last=last)) if same else None
    seated, queue = last.current.seating.players, last.waiting
    names = [*seated, *queue]

    def without(text: str) -> Game:
        away = names[pick(text, names)]
        waiting = [name for name in queue if name != away]
        stand_in = waiting[:1] if away in seated else []
        line_up = [name for each in seated for name in (stand_in if each == away else [each])]
        return reseated(last, line_up, waiting[len(stand_in) :])

    def echo(game: Game) -> str:
        return " ".join([f"{phrases.line_up(score_game(game))}.", *phrases.who_has_next(game)])

    return (yield from ask(Question("Who is away?", without, numbered(names), echo=echo)))


def introduce(table: GameAtTable) -> Dialogue[None]:
    """Say what game this is, and how to deal it if that is not as usual."""
    game, shape = table.game, table.game.current.shape
    yield show([Heading(f"{table.path}: {phrases.line_up(table.sheet)}")], Purpose.STANDING)
    yield say(f"Rules: {rules_name(game.agreement)}. Type help at any prompt.")
    if not game.hands and (shape.deck.removed or shape.unseen or shape.players != USUAL_PLAYERS):
        dealing = rules_on(game.agreement, shape.players, "removed_cards", "dealing", "cards_each")
        yield say(" ".join(dealing))
    if (game.hands or game.start) and not table.sheet.finished:
        yield show([BLANK, scoreboard.totals(table.sheet)], Purpose.STANDING)
