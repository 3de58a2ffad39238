"""What the whole table decides: the rules that it plays by, and when the game ends."""

from collections.abc import Iterator

from ...actions import ending, house_rules
from ...notation.rules import is_rules_name, split_rules
from ...notation.tokens import Words
from ...rules.settings import SETTINGS
from ...storage.reader import choose_rules
from ..grammar.declarations import BEFORE_THE_END, Command, HelpGroup, Intent, Phrase
from ..grammar.pieces import Pieces
from ..grammar.slots import WINS
from ..questions import Dialogue, fetch
from ..table import Table
from .confirming import make_change
from .which_player import ask_side

_ABOUT_A_RULE = "rule rules worth play playing make"
_LEAST_TARGET = 100  # a smaller number in a loose line is more likely a bid or a penalty


def names_a_file(text: str) -> bool:
    """Whether some rules, as they were typed, would be looked for in a file."""
    name, _ = split_rules(text)
    return bool(name) and not is_rules_name(name)


def change_rules(table: Table, intent: Intent) -> Dialogue[None]:
    name, settings = split_rules(intent.text or f"target={intent.number}")
    agreement, chosen = table.game.agreement, None
    if name:
        chosen = yield from fetch(lambda: choose_rules(name, agreement))
    change = house_rules.change_rules(table.sheet, chosen, settings)
    # The rules form sends such a line, and Enter must not then throw its changes away.
    yield from make_change(change, is_spelled_out=bool(intent.text))


def end(table: Table, intent: Intent) -> Dialogue[None]:
    who = intent.who
    if intent.topic == "conceded":
        who = (yield from ask_side(table, "Who wins the game", END)).who
    winner = table.game.current.seating.name(who) if who else None
    reason = intent.reason.text if intent.reason else None
    yield from make_change(ending.end_game(table.sheet, winner, reason))


def _guess_rules(table: Table, pieces: Pieces) -> Iterator[Intent]:
    """A setting whose label the line holds, with a value that it holds too; or a new target."""
    said = set(pieces.words.texts)
    for key, setting in SETTINGS.items():
        label = set(Words(setting.label).texts)
        if label <= said and (len(label) > 1 or pieces.says(_ABOUT_A_RULE)):
            switched = "false" if pieces.denies or pieces.says("off without") else "true"
            for value in [*map(str, pieces.numbers), switched]:
                yield Intent(CHANGE_RULES, text=f"{key}={value}")
    if not pieces.people or (pieces.says("to game target") and not pieces.players):
        targets = (number for number in pieces.numbers if number >= _LEAST_TARGET)
        yield from (Intent(CHANGE_RULES, number=number) for number in targets)


def _guess_end(table: Table, pieces: Pieces) -> Iterator[Intent]:
    if pieces.says("forfeit forfeits concede concedes resign resigns"):
        yield Intent(END, "conceded")
    game_over = any(
        pieces.matcher.starting("(game|games) [is] over", position)
        for position in range(len(pieces.words))
    )
    if (game_over or pieces.says("time times done end finish call")) and not pieces.values:
        yield Intent(END)


CHANGE_RULES = Command(
    "Change the rules",
    change_rules,
    [
        Phrase("play to 300", "play to {number} [points]"),
        Phrase("rules books", "rules {text:new_rules}"),
    ],
    help_group=HelpGroup.PUT_RIGHT,
    guesses=_guess_rules,
)
RULES_FROM_A_FILE = Command(
    "Play by the rules in a file",
    change_rules,
    [Phrase("rules ours.toml", "rules {text:rules_file}")],
    on_phones=False,
)
END = Command(
    "End the game",
    end,
    [
        Phrase("end", "end [[the] game] | end {reason:why_it_ends}"),
        Phrase(
            "end Ann wins",
            f"end {{who}} [{WINS} [the game]] [(by|on|because) {{reason:why_it_ends}}]",
        ),
        Phrase("end Ben forfeits", "end {reason:concession} <topic=conceded>"),
    ],
    BEFORE_THE_END,
    help_group=HelpGroup.TABLE,
    menu="End the game now",
    guesses=_guess_end,
)
COMMANDS = (CHANGE_RULES, RULES_FROM_A_FILE, END)
