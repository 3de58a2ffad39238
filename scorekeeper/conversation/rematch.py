"""After a game: the same table again, the winners staying, or a new line-up."""

from collections.abc import Sequence

from ..actions import evenings, waiting
from ..actions.starting import Plan, new_game, plan_game, reseated
from ..core.errors import ScorekeeperError
from ..core.seats import Who
from ..core.words import fold, listing, quote
from ..game.model import Game
from ..notation.intents import Act, Intent, Stage
from ..notation.names import LineUp, read_new_line_up
from ..notation.replies import nothing, pick, yes_or_no
from ..notation.understanding import Context, understand
from ..reports import phrases
from ..scoring.sheet import score_game
from . import players
from .opening import introduce
from .questions import Choice, Dialogue, Expects, Question, agree, ask, numbered, say
from .table import GameAtTable


class Finished(Exception):
    """The table wants no more games."""


def ask_for_rematch(table: GameAtTable) -> Dialogue[None]:
    """Ask for a yes, a no or a line-up. The other choices listed are ordinary commands."""
    game, seating = table.game, table.game.current.seating

    def read(text: str) -> bool | LineUp:
        if (agreed := yes_or_no(text)) is not None:
            return agreed
        line_up = read_new_line_up(text)
        seated = any(map(seating.find, line_up.players)) and len(line_up.players) > 2
        command = isinstance(understand(text, Context(Stage.OVER, seating)), Intent)
        if line_up.sides or (seated and not command):
            reseated(game, line_up)
            return line_up
        raise ScorekeeperError(f"answer y or n, or give a new line-up, not {quote(text)}.")

    def echo(answer: bool | LineUp) -> str:
        if isinstance(answer, LineUp):
            return _next_game(reseated(game, answer))
        return "Play again, with the same players" if answer else "Stop for tonight"

    choices = [Choice("y", "Yes, the same players"), Choice("n", "No")]
    if game.waiting:
        choices += [Choice("winners stay", "Winners stay"), Choice("rotate", "One rotates in")]
    choices += [
        Choice("partners", "Change partners"),
        Choice("picture", "A picture of the game"),
        Choice("recap", "Recap, for a chat"),
    ]
    answer = yield from ask(Question("Rematch?", read, choices, "n", Expects.YES_OR_NO, echo))
    if answer is False:
        raise Finished
    if answer is True:
        yield from _begin(table, plan_game(Plan(last=game)))
        return
    # Any few words could be names, so new ones with no "vs" between them are asked about.
    known = answer.sides or all(map(seating.find, answer.players))
    if known or (yield from agree(f"Are the players {listing(map(quote, answer.players))}?")):
        yield from _begin(table, reseated(game, answer))


def _next_game(game: Game) -> str:
    sides = phrases.line_up(score_game(game))
    return " ".join([f"Next game: {sides}.", *phrases.who_has_next(game)])


def _begin(table: GameAtTable, game: Game) -> Dialogue[None]:
    sheet = score_game(game)
    if table.rehearsing:
        yield say(_next_game(game))
        return
    path = evenings.next_path(table.path)
    new_game(path, game)
    ours = None if table.us is None else set(table.game.current.seating.members(table.us))
    sides = [set(side.players) for side in sheet.sides]
    table.us = sides.index(ours) if ours and ours in sides and table.habits.remembers else None
    table.path, table.sheet, table.announced = path, sheet, False
    table.answers, table.saves, table.ruling = [], [], []
    if table.phones:
        table.phones.follow(path)
    yield from introduce(table)


def rematch(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    game = table.game
    if not intent.topic:
        yield from _begin(table, plan_game(Plan(last=game)))
        return
    if not game.waiting:
        raise ScorekeeperError("nobody is waiting. Say who is, like: Eve and Fay have next.")
    night = [*(each for each in table.earlier if each.game != game), table.sheet]
    next_game = waiting.winners_stay if intent.topic == "winners" else waiting.one_rotates_in
    yield from _begin(table, next_game(night))


def new_seats(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    yield from _begin(table, reseated(table.game, (yield from players.ask_line_up(intent.text))))


def _replace(table: GameAtTable, leaving: Sequence[Who], intent: Intent) -> Dialogue[None]:
    """Begin the next game without some players, seating the queue or asking who sits in."""
    game, seating = table.game, table.game.current.seating
    names = [seating.name(who) for who in leaving]
    arriving = [(yield from players.checked_name(intent.name))] if intent.name else []
    arriving += [name for name in game.waiting if fold(name) not in map(fold, arriving)]
    for old in names[len(arriving) :]:
        new = yield from players.ask_newcomer(f"Who sits in for {old} (Enter for nobody)", (), "")
        if new and not nothing(new):
            arriving.append(new)
    swaps = dict(zip(names, arriving, strict=False))
    line_up = [
        swaps.get(name, name) for name in seating.players if name in swaps or name not in names
    ]
    # Where a queue is kept, whoever gives up a seat and has not left joins the back of it.
    stays = game.waiting and (intent.topic == "waits" or not intent.players)
    queue = [*arriving[len(names) :], *(names if stays else ())]
    yield from _begin(table, reseated(game, line_up, queue))


def sit_out(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    if not players.leavers(intent):
        intent = yield from _ask_who_sits_out(table, None)
    yield from _replace(table, players.leavers(intent), intent)


def _ask_who_sits_out(table: GameAtTable, default: str | None) -> Dialogue[Intent]:
    seating = table.game.current.seating
    context = Context(Stage.OVER, seating, us=table.us)

    def read(text: str) -> Intent:
        said = understand(f"{text} sit out", context)
        if isinstance(said, Intent) and said.act is Act.SUB:
            return said
        chosen = [seating.who(seating.players[pick(text, seating.players)])] if text else []
        return Intent(Act.SUB, "waits", players=tuple(chosen))

    prompt = "Who sits out" if default is None else "Who sits out (Enter to decide later)"
    return ask(Question(prompt, read, numbered(seating.players), default, own_words=seating.find))


def arrive(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    """One newcomer after a game is asked whose seat they take. More join the queue."""
    if intent.topic == "joins" and len(intent.names) == 1 and not table.game.waiting:
        (name,) = intent.names
        if table.game.current.seating.is_seated(name):
            raise ScorekeeperError(f"{quote(name)} is playing already.")
        if leaving := (yield from _ask_who_sits_out(table, "")).players:
            yield from _replace(table, leaving, Intent(Act.SUB, name=name))
            return
    yield from players.queue(table, intent)
