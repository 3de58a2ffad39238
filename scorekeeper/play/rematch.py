"""The question after a game: the same table again, or a new line-up."""

import re
from collections.abc import Sequence
from functools import partial

from ..actions.starting import Plan, plan_game, reseated
from ..core.errors import ScorekeeperError
from ..core.words import fold, listing, quote
from ..game.model import Game
from ..notation.names import names_sides, read_players, read_swap
from .choosing import nothing, yes_or_no
from .commands import LEAVES, Command, phrase
from .prompts import Takes
from .table import GameAtTable

_ARRIVES = re.compile(
    r"(.+?)(?:['\u2019]s)?\s+(?:(?:got|has|is) next|(?:(?:is|sits|comes) )?in)\W*", re.IGNORECASE
)


def ask_for_rematch(table: GameAtTable) -> Game | None:
    prompter, last = table.prompter, table.game
    seating = last.current.seating

    def read(text: str) -> Game | None:
        agreed, rest = yes_or_no(text)
        if agreed is not None and not (rest and names_sides(text)):
            prompter.ahead = rest
            return plan_game(Plan(last=last)) if agreed else None
        called = phrase(text)
        if fold(text) in ("swap", "switch", "new") or (called and called[0] is Command.SEATS):
            prompter.ahead = called[1] if called else ""
            return prompter.ask(
                "Players, clockwise, or A and B vs C and D", partial(reseated, last)
            )
        if line_up := _one_change(table, text) or _line_up(table, text):
            return reseated(last, line_up)
        raise ScorekeeperError(f"answer y or n, or give a new line-up, not {quote(text)}.")

    if prompter.in_person:
        table.screen.say(f'For a change, type partners, or "{seating.players[1]} sits out".')
    return prompter.ask(
        "Rematch? y/n", read, "n", Takes.ANSWERS, lambda text: _is_line_up(text, table)
    )


def _is_line_up(text: str, table: GameAtTable) -> bool:
    seated = table.game.current.seating.find(text.partition(" ")[0])
    return bool(seated and (names_sides(text) or LEAVES.fullmatch(text)))


def _line_up(table: GameAtTable, text: str) -> Sequence[str] | None:
    """Any few words could be names, so new ones with no "vs" between them are asked about."""
    names = read_players(text)
    seated = [table.game.current.seating.find(name) for name in names]
    if names_sides(text) or (len(names) > 2 and all(seated)):
        return names
    asked = f"Are the players {listing(map(quote, names))}?"
    return names if len(names) > 2 and any(seated) and table.prompter.agrees(asked) else None


def _one_change(table: GameAtTable, text: str) -> list[str] | None:
    seating = table.game.current.seating
    leaves, arrives = LEAVES.fullmatch(text), _ARRIVES.fullmatch(text)
    if arrives and seating.find(arrives[1]):
        raise ScorekeeperError(f"{quote(arrives[1])} is playing already.")
    if arrives:
        old, new = (
            table.ask_name("Who sits out", lambda name: read_swap(name, seating))[0],
            arrives[1],
        )
    elif leaves or "=" in text or " for " in text:
        old, new = read_swap(leaves[1] if leaves else text, seating)
    else:
        return None
    new = new or table.prompter.ask(
        "Who sits in (Enter for nobody)", lambda name: "" if nothing(name) else name, "", Takes.TEXT
    )
    seat = seating.seat(old)
    return [each for each in (*seating.players[:seat], new, *seating.players[seat + 1 :]) if each]
