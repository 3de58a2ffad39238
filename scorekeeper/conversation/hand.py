"""The questions of a hand, and the figures that answer them."""

from collections.abc import Sequence
from typing import NoReturn

from ..actions import change, hands
from ..actions.turns import Bidding, Counting
from ..core.errors import ScorekeeperError
from ..core.page import BLANK
from ..core.seats import Who
from ..core.shape import Seat
from ..core.words import capital, count, quote
from ..game.bids import bidding_order
from ..notation.hand_figures import number_said, value_said
from ..notation.intents import Intent
from ..notation.replies import pick
from ..notation.told import Figure
from ..reports import effects, scoreboard
from ..rules.prices import PenaltyKind
from . import corrections
from .meanings import bids_meant, count_meant
from .questions import (
    Choice,
    Dialogue,
    Expects,
    Purpose,
    Question,
    agree,
    ask,
    choose,
    rehearse,
    say,
    show,
)
from .table import GameAtTable


def hand_question(table: GameAtTable) -> Question[NoReturn]:
    """The next bid or count. Its answer comes as an intent, since it may say much else."""
    so_far, deal = table.so_far, table.game.current
    who = so_far.whose_turn
    assert who is not None
    name, bidding = deal.seating.name(who), isinstance(so_far, Bidding)

    def refuse(text: str) -> NoReturn:
        wanted = "a bid" if bidding else "a number of tricks"
        fault = "wholly understood" if " " in text else wanted
        raise ScorekeeperError(f"{quote(text)} is not {fault}, so it changes nothing.")

    if isinstance(so_far, Bidding):
        prompt = f"Bid for {name}" if who.seat is None else f"{name} bids"
        return Question(prompt, refuse, expects=Expects.BID)
    own = deal.seating.by_seat(deal.hand.bids)
    bid = deal.hand.contract_of(who.side) if who.seat is None else own.get(who.seat)
    prompt = f"{name} took" if bid is None else f"{name} (bid {bid}) took"
    if any(each.price.kind in (PenaltyKind.GIVE, PenaltyKind.LOSE) for each in deal.hand.penalties):
        prompt = f"Count before any books are moved. {prompt}"
    room = [1] if so_far.per_player else list(range(1, so_far.unknown + 1))
    if not (so_far.answers or so_far.per_player):
        room.append(deal.shape.players)
    return Question(prompt, refuse, expects=Expects.COUNT, room=room)


def hear_figures(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    figures, sheet = intent.figures, table.sheet
    named = [each.who for each in figures if each.who]
    verbs = {each.verb for each in figures}
    if len(set(named)) < len(named) or verbs >= {"bid", "took"}:
        raise ScorekeeperError("give each player or side once, and bids apart from tricks.")
    number = table.game.current.number
    if intent.hand is not None:
        number = corrections.hand_number(table, intent.hand)
    elif len(figures) == 1 and figures[0].afterwards and _between_hands(table):
        asked = f"Is that for the new hand, {number}? No puts hand {number - 1} right."
        if not (yield from agree(asked, "y")):
            number -= 1
    if number != table.game.current.number or (sheet.in_play and "bid" in verbs and named):
        yield from corrections.put_right(table, number, figures)
        return
    change.refuse_if_over(sheet)
    yield from _answer(table, figures)


def _between_hands(table: GameAtTable) -> bool:
    return bool(table.sheet.hands) and not (table.answers or table.sheet.in_play)


def _answer(table: GameAtTable, figures: Sequence[Figure]) -> Dialogue[None]:
    """Record a line's figures as answers. If any of them is refused, none is kept."""
    so_far, deal = table.so_far, table.game.current
    if any(each.verb == "meant" and each.who not in so_far.given for each in figures):
        raise ScorekeeperError('"meant" changes an answer just given. Say "bid" or "took".')
    told: Bidding | Counting
    rest: Sequence[Figure] = ()
    if isinstance(so_far, Bidding):
        told, rest = yield from _bids(table, so_far, figures)
    else:
        told = yield from _counts(table, so_far, figures)
    if told.whose_turn is None:
        if rest:  # the tricks follow the bids, and must be good before the bids are saved
            trial = table.rehearsal()
            rehearse(_save(trial, told))
            if not trial.sheet.in_play:
                raise ScorekeeperError("those bids throw the hand in, so it has no tricks.")
            rehearse(_answer(trial, rest))
        yield from _save(table, told)
        if rest:
            yield from _answer(table, rest)
        return
    table.answers = list(told.answers)
    heard = told.answers[len(so_far.answers) :]
    needs_no_echo = len(figures) == 1 and figures[0] == Figure(value=str(heard[0][1]))
    if table.rehearsing or not needs_no_echo:
        worded = effects.bids_heard if isinstance(told, Bidding) else effects.counts_heard
        yield say(worded(deal, heard))


def _bids(
    table: GameAtTable, so_far: Bidding, figures: Sequence[Figure]
) -> Dialogue[tuple[Bidding, Sequence[Figure]]]:
    """The bids with these added, and any figures that come after the last bid."""
    deal, earlier = table.game.current, len(so_far.answers)
    for index, figure in enumerate(figures):
        who = figure.who or so_far.whose_turn
        # A line that names its first bidder is all bids, unless it says "took".
        may_be_tricks = figure.verb == "took" or not (figure.verb or figures[0].who)
        if who is None or (so_far.whose_turn is None and may_be_tricks):
            return so_far, figures[index:]
        if figure.who and any(who.overlaps(bidder) for bidder, _ in so_far.answers[earlier:]):
            raise ScorekeeperError(f"that line has two bids for {deal.seating.name(who)}.")
        if figure.verb == "took":
            mend = f" For the last one, begin: hand {deal.number - 1}" if table.sheet.hands else ""
            raise ScorekeeperError(f"this hand is not bid yet.{mend}")
        # In "nil and 4" from a side, the nil is the first partner's, and 4 is the next one's.
        followed = index + 1 < len(figures) and figures[index + 1].who is None
        if who.seat is None and followed and "nil" in value_said(figure.value):
            who = so_far.told(who, figure.value).whose_turn or who
        for bidder, bid in (yield from bids_meant(table, deal, who, figure)):
            so_far = yield from _bid(table, so_far, bidder, bid)
    return so_far, ()


def _bid(table: GameAtTable, so_far: Bidding, who: Who, bid: str) -> Dialogue[Bidding]:
    """Add one bid. One partner's "board" usually speaks for the side, so the table is asked."""
    told, seating = so_far.told(who, bid), table.game.current.seating
    side = seating.side(who.side)
    on_nil = any(other.side == who.side and each.nil for other, each in so_far.given.items())
    if "board" not in value_said(bid) or side == who or on_nil:
        return told
    asked = f"Is that {table.game.rules.min_contract} for {seating.name(side)} together?"
    return so_far.told(side, bid) if (yield from agree(asked, "y", assumed="n")) else told


def _counts(table: GameAtTable, so_far: Counting, figures: Sequence[Figure]) -> Dialogue[Counting]:
    deal = table.game.current
    unnamed = [each for each in figures if each.who is None]
    if unnamed and len(unnamed) < len(figures):
        raise ScorekeeperError("it is unclear whose each count is. Name them all, or none.")
    owners = yield from _all_at_once(table, so_far, [each.value for each in unnamed])
    for index, figure in enumerate(figures):
        # The last count is worked out, but may be given too, as a check.
        last = [who for who in so_far.wanted if who not in so_far.given]
        who = figure.who or (owners[index] if owners else so_far.whose_turn)
        if who is None and not len(last) == len(figures) - index == 1:
            mend = "Give one a side, or one a player."
            if table.so_far.answers:
                mend = "Some are given already. Give the next alone, or type undo to start again."
            raise ScorekeeperError(f"{count(len(figures), 'count')} will not do. {mend}")
        who = who or last[0]
        so_far = so_far.told(who, count_meant(deal, who, figure))
    return so_far


def _all_at_once(
    table: GameAtTable, so_far: Counting, counts: Sequence[str]
) -> Dialogue[list[Who]]:
    """The owners of a line that gives every side's or player's count. Empty for other lines."""
    deal = table.game.current
    shape, taken = deal.shape, [number_said(each) or 0 for each in counts]
    if so_far.answers or so_far.per_player or not shape.partnerships:
        return []
    if len(counts) == len(shape.sides) and sum(taken) == shape.tricks:
        return [Who(side, None) for side in so_far.sides]
    if len(counts) != shape.players:
        return []
    if sum(taken) != shape.tricks:
        raise ScorekeeperError(f"those add up to {sum(taken)}, not {shape.tricks}. Count again.")
    first, opener = shape.seats[0], bidding_order(table.game.rules, deal.seating, deal.dealer)[0]
    if taken != taken[opener:] + taken[:opener] and not deal.bids_itself:
        first = yield from _whose_first(table, first, opener)
    return list(map(deal.seating.player, shape.clockwise_from(first)))


def _whose_first(table: GameAtTable, *likely: Seat) -> Dialogue[Seat]:
    seating = table.game.current.seating
    names = [seating.players[seat] for seat in likely]

    def read(text: str) -> Seat:
        if number_said(text) is not None and not seating.find(text):  # it may be the next bid
            raise ScorekeeperError(f"give a name, not {quote(text)}.")
        return seating.shape.seats[pick(text, seating.players)]

    return ask(
        Question(
            f"Whose count is first, {' or '.join(names)}?",
            read,
            [Choice(name, name) for name in names],
            echo=lambda seat: f"{seating.players[seat]} first, and then clockwise",
            own_words=seating.find,
        )
    )


def _save(table: GameAtTable, told: Bidding | Counting) -> Dialogue[None]:
    saved = hands.record_hand(table.stored, told.entry, table.same_hand())
    table.saves.append((saved.after.game, list(told.answers)))
    if saved.before.game != table.game:
        yield say(f"{table.path} was also changed from elsewhere. Both changes stand.")
    if saved.number is None:
        yield say(f"{capital(saved.said)}.")._replace(upsets=True)
    elif table.rehearsing or isinstance(told, Counting):
        # Once they are saved, the standing gives the bids, and any end of the game.
        yield say(effects.hand_recorded(saved, saved.number, with_ending=table.rehearsing))
    if isinstance(told, Counting) and not table.rehearsing:
        yield show([BLANK, *scoreboard.what_changed(saved, correction=False)], Purpose.STANDING)
    yield from table.take_up(saved)
    table.answers, table.ruling = [], []


def _can_go_back(table: GameAtTable) -> bool:
    return bool(table.answers or (table.saves and table.saves[-1][0] == table.game))


def back(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    """Return to the question before, even if that means undoing the last save."""
    if not _can_go_back(table):
        raise ScorekeeperError("there is no question to go back to. Type undo or edit.")
    if not table.answers:
        undone = change.undo(table.path, table.same_game())
        yield say(f"{capital(undone.said)}.")
        yield from table.take_up(undone)
        table.answers, table.announced = table.saves.pop()[1], True
    table.answers.pop()
    while table.answers and table.so_far.whose_turn is None:  # a count that was not needed
        table.answers.pop()


def amend(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    """Hear `oops 8`. Just after a save, it may be the last answer again or the next one."""
    if table.answers:
        trial = table.rehearsal()
        rehearse(back(trial, intent))
        rehearse(_answer(trial, intent.figures))
    else:
        now = hand_question(table).prompt
        said = " ".join(each.value for each in intent.figures)
        readings = [f"{now} {said}", "Nothing"]
        if _can_go_back(table):
            name = table.game.current.seating.name(table.saves[-1][1][-1][0])
            readings.insert(1, f"Change the last answer, for {name}, to {said}")
        chosen = yield from choose("Which do you mean?", readings, assumed="Nothing")
        if readings[chosen] == "Nothing":
            raise ScorekeeperError("nothing changed. Give the answer alone, or type back.")
        if chosen == 0:
            yield from _answer(table, intent.figures)
            return
    yield from back(table, intent)
    yield say("Instead of the last answer:")
    yield from _answer(table, intent.figures)


def undo(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    if table.answers:
        table.answers = []
        yield say("Undone: the answers not yet saved. Undo again to go further back.")
        return
    undone = change.undo(table.path, table.same_game())
    yield from table.report(undone, effects.said_back(undone, f"{capital(undone.said)}."))
