"""What the whole table decides: the rules that it plays by, and when the game ends."""

from ..actions import ending, house_rules
from ..notation.intents import Act, Intent
from ..notation.rules import is_rules_name, split_rules
from ..storage.reader import choose_rules
from .players import ask_side
from .questions import Dialogue, say
from .table import GameAtTable


def change_rules(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    name, settings = split_rules(intent.text or f"target={intent.number}")
    if name and table.rehearsing and not is_rules_name(name):
        yield say(f"Play by the rules in the file {name}.")
        return
    chosen = choose_rules(name, table.game.agreement) if name else None
    yield from table.change(lambda stored: house_rules.change_rules(stored, chosen, settings))


def end(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    who, reason = intent.who, intent.reason and intent.reason.text
    if intent.topic == "conceded":
        who = (yield from ask_side(table, "Who wins the game", Act.END)).who
    winner = who and table.game.current.seating.name(who)
    yield from table.change(lambda stored: ending.end_game(stored, winner, reason or None))
