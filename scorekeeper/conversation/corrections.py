"""Putting a hand right: its bids, its tricks, its dealer, or whether it was played at all."""

from collections.abc import Callable, Sequence

from ..actions import hands
from ..actions.entries import HandEntry
from ..core.errors import ScorekeeperError
from ..core.page import Paragraph
from ..core.seats import Who
from ..core.words import fold, quote
from ..game.model import Deal, Hand
from ..notation.bids import arrange_bids, arrange_tricks, read_bids, read_tricks, with_the_rest
from ..notation.charges import read_hand
from ..notation.hand_figures import in_order
from ..notation.intents import Act, Intent
from ..notation.told import Figure
from ..reports.effects import hand_in_brief, said_back
from .meanings import bids_meant, count_meant
from .players import ask_player
from .questions import Dialogue, Expects, Purpose, Question, agree, ask, choose, say, show
from .table import GameAtTable


def hand_number(table: GameAtTable, said: int | str | None) -> int:
    """The number of a hand that was called by its number, or "this" or "last"."""
    now = table.game.current.number
    return said if isinstance(said, int) else now - 1 if said == "last" else now


def ask_hand(prompt: str, usual: int, find: Callable[[int], Deal]) -> Dialogue[Deal]:
    def read(text: str) -> Deal:
        said = read_hand(text)
        if said is None:
            raise ScorekeeperError(f"{quote(text)} is not the number of a hand.")
        return find(said if isinstance(said, int) else usual)

    return ask(Question(prompt, read, (), str(usual), Expects.WORD, hand_in_brief))


def recorded_hand(table: GameAtTable, said: int | str | None) -> Deal:
    """A hand that has something in it. With none named, or "this" between hands, the latest."""
    game = table.game
    deal = game.deal(game.last_number if said in (None, "this") else hand_number(table, said))
    if deal.hand == Hand():
        raise game.no_such_hand(deal.number)
    return deal


def _correct(table: GameAtTable, deal: Deal, entry: HandEntry) -> Dialogue[None]:
    guard = table.same_game()
    yield from table.change(lambda stored: hands.edit_hand(stored, deal.number, entry, guard))


def put_right(table: GameAtTable, number: int, figures: Sequence[Figure]) -> Dialogue[None]:
    """A correction in one line, like `hand 2 we took 7`."""
    deal = recorded_hand(table, number)
    seating, hand, verbs = deal.seating, deal.hand, {each.verb for each in figures}
    owners = [each.who for each in figures if each.who]
    if not owners and len(figures) > 1:
        owners = [who for who, _ in in_order(figures, seating)]
    if len(owners) != len(figures):
        raise ScorekeeperError(
            f"say whose that is, like: hand {number} {seating.players[0]} bid 3."
        )
    are_bids = "bid" in verbs
    if not verbs & {"bid", "took"}:
        parts = ["Its bids", "Its tricks", "Neither"]
        chosen = yield from choose(f"Which part of hand {number}?", parts, assumed="Neither")
        if parts[chosen] == "Neither":
            raise ScorekeeperError('nothing changed. Say "bid" or "took".')
        are_bids = chosen == 0
    given: list[tuple[Who, str]] = []
    for who, figure in zip(owners, figures, strict=True):
        if are_bids:
            given += yield from bids_meant(table, deal, who, figure)
        else:
            given.append((who, count_meant(deal, who, figure)))
    if are_bids:
        entry = HandEntry(bids=arrange_bids(given, seating, table.game.rules, hand.bids))
    else:
        entry = _with_tricks(table, deal, given)
    yield from _correct(table, deal, entry)


def _with_tricks(table: GameAtTable, deal: Deal, given: Sequence[tuple[Who, str]]) -> HandEntry:
    """An entry that changes some counts. If they do not fit the others, say how to give all."""
    try:
        counts = with_the_rest(given, deal.seating)
        entry = HandEntry(tricks=arrange_tricks(counts, deal.seating, deal.hand.tricks))
        hands.edit_hand(table.sheet, deal.number, entry)  # This is a trial, and saves nothing.
    except ScorekeeperError as error:
        mend = f"To give all the counts afresh, type edit {deal.number}."
        raise ScorekeeperError(*error.mistakes, mend) from None
    return entry


def edit(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    if not table.game.hands:
        raise ScorekeeperError("no hand is recorded yet.")
    if intent.hand is None:
        usual = table.game.last_number
        deal = yield from ask_hand("Which hand", usual, lambda n: recorded_hand(table, n))
    else:
        deal = recorded_hand(table, intent.hand)
    hand, seating = deal.hand, deal.seating

    def read_new_bids(text: str) -> str:
        if text and fold(text) != "remove":
            return seating.echo(read_bids(text, seating, table.game.rules, hand.bids))
        return fold(text)

    how = Paragraph(f"Hand {deal.number}. Enter keeps a line; remove takes the hand out.")
    old_bids = Paragraph(seating.echo(hand.bids) if hand.bids else "none", lead="Bids: ")
    yield show([how, old_bids], Purpose.RULING)
    said = yield from ask(
        Question("New bids, in that order", lambda t: (t, read_new_bids(t)), (), "", echo=_new)
    )
    if said[1] == "remove":
        yield from remove(table, intent._replace(hand=deal.number))
        return
    clear = bool(hand.penalties) and (yield from agree("Clear its penalties?"))
    entry = HandEntry(said[0] or None, clear_penalties=clear)
    if hand.complete:
        entry = yield from _new_tricks(table, deal, entry)
    if entry.parts:
        yield from _correct(table, deal, entry)
    else:
        yield say("Nothing changed.")


def _new(said: tuple[str, str]) -> str:
    return {"": "The bids stay", "remove": "Take the hand out"}.get(said[1], said[1])


def _new_tricks(table: GameAtTable, deal: Deal, entry: HandEntry) -> Dialogue[HandEntry]:
    def effect(whole: HandEntry) -> str:
        if not whole.tricks:
            return "The tricks stay"
        return said_back(hands.edit_hand(table.sheet, deal.number, whole))

    def read(text: str) -> HandEntry:
        whole = entry._replace(tricks=text or None)
        effect(whole)  # so that a slip in the tricks is asked again
        return whole

    tricks = deal.seating.echo(deal.hand.tricks) if deal.hand.tricks else "none"
    yield show([Paragraph(tricks, lead="Tricks: ")], Purpose.RULING)
    return (yield from ask(Question("New tricks, in that order", read, (), "", echo=effect)))


def swap(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    deal = recorded_hand(table, "last" if intent.hand is None else intent.hand)
    tricks = deal.hand.tricks
    if tricks is None or [len(each) for each in tricks] != [1, 1]:
        raise ScorekeeperError(
            f"hand {deal.number} does not have just two counts to swap. Type edit {deal.number}."
        )
    yield from _correct(table, deal, HandEntry(tricks=tricks[::-1]))


def remove(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    deal, guard = recorded_hand(table, intent.hand), table.same_game()
    facts = f"{hand_in_brief(deal)} It is taken out."
    yield from table.change(lambda stored: hands.remove_hand(stored, deal.number, guard), facts)


def insert(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    game, guard = table.game, table.same_game()
    if intent.hand is None:
        deal = yield from ask_hand("Which hand was it", game.current.number, game.deal)
    else:
        deal = game.deal(hand_number(table, intent.hand))
    seating, bids = deal.seating, None
    if not deal.bids_itself:
        prompt = f"Its bids ({', '.join(seating.players)})"
        bids = yield from ask(
            Question(prompt, lambda text: read_bids(text, seating, game.rules), echo=seating.echo)
        )
    prompt = f"Its tricks ({', '.join(seating.side_names)})"
    tricks = yield from ask(
        Question(prompt, lambda text: read_tricks(text, seating), echo=seating.echo)
    )
    number, entry = deal.number, HandEntry(bids, tricks)
    facts = f"{hand_in_brief(deal._replace(hand=Hand(bids, tricks)))} It is put in."
    yield from table.change(lambda stored: hands.insert_hand(stored, number, entry, guard), facts)


def misdeal(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    if intent.topic != "unsure" or (yield from agree("Throw the hand in?", assumed="y")):
        yield from throw_in(table)


def throw_in(table: GameAtTable) -> Dialogue[None]:
    was = table.game.current
    yield from table.take_up(hands.misdeal(table.stored, table.sheet, table.same_hand()))
    deal, table.answers = table.game.current, []
    again = " again" if deal.dealer == was.dealer else ""
    bids = " The bids are cleared: undo brings them back." if was.hand.bids else ""
    yield say(f"Misdeal: {deal.dealer_name} deals{again}.{bids}")


def dealer(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    who = intent.who or (yield from ask_player(table, "Who deals", Act.DEALER)).who
    assert who
    now, guard = table.game.current, table.same_hand()
    entry = HandEntry(dealer=now.seating.name(who))
    if intent.hand is not None and (number := hand_number(table, intent.hand)) != now.number:
        yield from _correct(table, table.game.deal(number), entry)
    elif (yield from table.change(lambda stored: hands.record_hand(stored, entry, guard))):
        table.answers = []
