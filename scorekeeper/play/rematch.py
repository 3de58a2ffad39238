"""The question after a game: the same table again, or a new line-up."""

from functools import partial

from ..actions.starting import Plan, plan_game, reseated
from ..core.errors import ScorekeeperError
from ..core.words import fold, quote
from ..game.model import Game
from ..notation.names import names_sides, read_players, read_swap
from .commands import Command, phrase
from .prompts import NO, YES, Takes
from .table import GameAtTable


def ask_for_rematch(table: GameAtTable) -> Game | None:
    prompter, last = table.prompter, table.game
    seating = last.current.seating

    def read(text: str) -> Game | None:
        word, _, rest = text.partition(" ")
        if fold(word) in YES + NO and not (rest and names_sides(text)):
            prompter.ahead = rest.strip()
            return plan_game(Plan(last=last)) if fold(word) in YES else None
        called = phrase(text)
        if fold(text) in ("swap", "switch", "new") or (called and called[0] is Command.SEATS):
            prompter.ahead = called[1] if called else ""
            return prompter.ask(
                "Players, clockwise, or A and B vs C and D", partial(reseated, last)
            )
        if sitting_out := _sitting_out(table, text):
            return reseated(last, sitting_out)
        names = read_players(text)
        if names_sides(text) or (len(names) > 2 and any(map(seating.find, names))):
            return reseated(last, text)
        raise ScorekeeperError(f"answer y or n, or give a new line-up, not {quote(text)}.")

    if prompter.in_person:
        table.screen.say(f'For a change, type partners, or "{seating.players[1]} sits out".')
    return prompter.ask(
        "Rematch? y/n", read, "n", Takes.ANSWERS, lambda text: _is_line_up(text, table)
    )


def _is_line_up(text: str, table: GameAtTable) -> bool:
    first, _, rest = text.partition(" ")
    return bool(table.game.current.seating.find(first)) and (
        names_sides(text) or rest.endswith("out")
    )


def _sitting_out(table: GameAtTable, text: str) -> list[str] | None:
    seating, name = table.game.current.seating, text
    for ending in (" sits out", " is out", " sitting out", " out", " leaves"):
        name = name[: -len(ending)] if fold(name).endswith(ending) else name
    if name == text and not any(sign in text for sign in ("=", " for ")):
        return None
    old, new = read_swap(name, seating)
    new = new or table.prompter.ask("Who sits in (Enter for nobody)", str, "", Takes.TEXT)
    seat = seating.seat(old)
    return [each for each in (*seating.players[:seat], new, *seating.players[seat + 1 :]) if each]
