"""Advice for a word that was meant for a flag, as in `explain 1`, but taken for a game."""

from collections.abc import Sequence
from pathlib import PurePath

from ..core.errors import Remedy, ScorekeeperError

# What to type instead, for each command that people give a value without its flag.
_WITH_ITS_FLAG = {
    "explain": "To see one hand: scorekeeper explain --hand {hand}",
    "score": "To see one hand: scorekeeper explain --hand {hand}",
    "edit": 'To correct a hand: scorekeeper edit --hand {hand} --tricks "7 6"',
    "undo": "To take a hand out: scorekeeper edit --hand {hand} --remove",
    "hand": 'To record a hand: scorekeeper hand --bids "3 4 2 3" --tricks "7 6"',
    "penalty": "To give a penalty: scorekeeper penalty --against NAME",
    "bonus": "To give a bonus: scorekeeper bonus --to NAME --points 50",
    "end": "To name the winner: scorekeeper end --winner SIDE",
    "summary": "To write a file: scorekeeper summary --output {file}",
    "compare": "To read a set of rules: scorekeeper rules NAME",
    "scoreboard": "To choose a port: scorekeeper scoreboard --port N",
}


def advice(typed: Sequence[str]) -> str | None:
    """How to use the command that was typed, with the number or file that was given to it."""
    command, *words = typed
    if command not in _WITH_ITS_FLAG:
        return None
    numbers = [word for word in words if word.isascii() and word.isdecimal()]
    files = [word for word in words if PurePath(word).suffix not in ("", ".toml")]
    hand = numbers[0] if numbers else "N"
    file = files[0] if files else "spades.pdf"
    if " " in file:
        file = f'"{file}"'
    return _WITH_ITS_FLAG[command].format(hand=hand, file=file)


def with_advice(error: ScorekeeperError, typed: Sequence[str]) -> ScorekeeperError:
    """Point to the right flag, if the error is that a word unlike a game's name names no game."""
    if error.remedy is not Remedy.START_GAME:
        return error
    missing = error.mistakes[0].place
    if missing not in typed or missing.lower().endswith(".toml"):
        return error
    if instead := advice(typed):
        return ScorekeeperError(*error.mistakes, instead)
    return error
