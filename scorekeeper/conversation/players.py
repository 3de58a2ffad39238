"""Who is at the table: substitutes, names, seats, and who has next."""

from collections.abc import Sequence

from ..actions import hands, seating
from ..actions.entries import HandEntry
from ..actions.waiting import set_waiting
from ..core.errors import ScorekeeperError
from ..core.seats import Who
from ..core.words import fold, listing, quote
from ..notation.intents import Act, Intent, Stage
from ..notation.names import LineUp, is_sentence, looks_like_talk, read_new_line_up
from ..notation.replies import pick
from ..notation.understanding import Context, understand
from ..reports import phrases
from .questions import Choice, Dialogue, Expects, Question, agree, ask, numbered, say
from .table import GameAtTable


def _ask_name(table: GameAtTable, prompt: str, names: Sequence[str], act: Act) -> Dialogue[Intent]:
    """Ask for a name. The answer may also be the rest of the command, like `Eve for Ben`."""
    seats = table.game.current.seating
    context = Context(Stage.ASIDE, seats, table.game.rules, table.us)

    def read(text: str) -> Intent:
        said = understand(f"{act.name} {text}", context, commanding=True)
        by_initial = any(fold(name).startswith(fold(text)) for name in names)
        if isinstance(said, Intent) and said.who and not (by_initial and len(text) == 1):
            return said
        return Intent(act, who=seats.who(names[pick(text, names)]))

    def echo(said: Intent) -> str:
        return seats.name(said.who) if said.who else ""

    return ask(Question(prompt, read, numbered(names), echo=echo, own_words=seats.find))


def ask_who(table: GameAtTable, prompt: str, act: Act) -> Dialogue[Intent]:
    """Ask for a player or a side."""
    seats = table.game.current.seating
    return _ask_name(table, prompt, list(dict.fromkeys(seats.players + seats.side_names)), act)


def ask_side(table: GameAtTable, prompt: str, act: Act) -> Dialogue[Intent]:
    return _ask_name(table, prompt, table.game.current.seating.side_names, act)


def ask_player(table: GameAtTable, prompt: str, act: Act) -> Dialogue[Intent]:
    return _ask_name(table, prompt, table.game.current.seating.players, act)


def ask_newcomer(
    prompt: str, offered: Sequence[str] = (), default: str | None = None
) -> Dialogue[str]:
    def read(text: str) -> str:
        if is_sentence(text):
            raise ScorekeeperError(f"{quote(text)} does not read as a name. Give the name alone.")
        return text

    choices = [Choice(name, name) for name in offered]
    question = Question(prompt, read, choices, default, Expects.TEXT, own_words="Q".__eq__)
    return (yield from checked_name((yield from ask(question))))


def checked_name(name: str) -> Dialogue[str]:
    """Ask about a name like `Eve tonight`, whose uncapitalised word may be no part of it."""
    doubtful = len(name.split()) > 1 and not all(word[0].isupper() for word in name.split())
    if doubtful and not (yield from agree(f"Is the name {quote(name)}?", assumed="y")):
        raise ScorekeeperError("nothing changed. Give the name alone.")
    return name


def _new_name(said: Intent, prompt: str, offered: Sequence[str] = ()) -> Dialogue[str]:
    return checked_name(said.name) if said.name else ask_newcomer(prompt, offered)


def leavers(intent: Intent) -> Sequence[Who]:
    return [intent.who] if intent.who else intent.players


def substitute(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    if not leavers(intent):
        intent = yield from ask_player(table, "Who leaves", Act.SUB)
    seats, guard = table.game.current.seating, table.same_hand()
    swaps: dict[str, str] = {}
    for old in map(seats.name, leavers(intent)):
        offered = [name for name in table.game.waiting if name not in swaps.values()]
        swaps[old] = yield from _new_name(intent, f"Who sits down for {old}", offered)
    entry = HandEntry(substitutes=[f"{old}={new}" for old, new in swaps.items()])
    keeps_a_queue = bool(table.game.waiting)
    yield from table.change(lambda stored: hands.record_hand(stored, entry, guard))
    if keeps_a_queue and intent.topic == "waits":
        yield from queue(table, Intent(Act.NEXT, "joins", names=tuple(swaps)))


def rename(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    if not intent.who:
        intent = yield from ask_who(table, "Rename whom", Act.RENAME)
    (old,), guard = map(table.game.current.seating.name, leavers(intent)), table.same_game()
    new = yield from _new_name(intent, f"New name for {old}")
    yield from table.change(lambda stored: seating.rename(stored, old, new, guard))


def line_up_in_words(line_up: LineUp) -> str:
    players, sides = line_up
    if sides and sides < len(players):
        return " v ".join(" & ".join(players[side::sides]) for side in range(sides))
    return f"{listing(players)}, clockwise"


def check_line_up(text: str, assumed: str = "y") -> Dialogue[bool]:
    """Whether a line really is the players' names, where it reads more like talk."""
    if not looks_like_talk(text):
        return True
    names = listing(map(quote, read_new_line_up(text).players))
    return (yield from agree(f"Are the players {names}?", assumed=assumed))


def ask_line_up(text: str = "") -> Dialogue[LineUp]:
    def read(text: str) -> str:
        if len(read_new_line_up(text).players) < 2:
            raise ScorekeeperError("name every player, clockwise.")
        return text

    prompt = "Players, clockwise, or A and B vs C and D"
    question = Question(prompt, read, echo=lambda text: line_up_in_words(read_new_line_up(text)))
    while not (text and (yield from check_line_up(text))):
        text = yield from ask(question)
    return read_new_line_up(text)


def seats(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    line_up = yield from ask_line_up(intent.text)
    yield from table.take_up(seating.change_seats(table.stored, line_up, table.same_game()))
    table.answers, table.us = [], None
    yield say(f"Now {phrases.line_up(table.sheet)}.")


def queue(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    """Newcomers join the back of the queue. Naming all who wait puts them in that order."""
    named = set(map(fold, intent.names))
    names = [name for name in table.game.waiting if fold(name) not in named]
    if intent.topic == "nobody":
        names = []
    elif intent.topic == "joins":
        spelled = {fold(name): name for name in table.game.waiting}
        for name in intent.names:
            if table.game.current.seating.is_seated(name):
                raise ScorekeeperError(f"{quote(name)} is playing already.")
            yield from checked_name(name)
        # Somebody who is waiting already, and is now said to be next, moves to the front.
        joining = [spelled.get(fold(name), name) for name in intent.names]
        names = [*joining, *names] if named & set(spelled) else [*names, *joining]
    guard, announced = table.same_game(), table.announced
    yield from table.change(lambda stored: set_waiting(stored, names, guard))
    table.announced = announced
