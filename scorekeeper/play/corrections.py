"""The commands that put a game right, by prompts."""

from ..actions import ending, hands, penalties
from ..actions.change import Change
from ..actions.entries import HandEntry
from ..core.errors import MovedOnError, ScorekeeperError
from ..core.words import fold, quote, whole_number
from ..game.model import Deal, Hand
from ..notation.bids import read_bids, read_tricks
from ..rules.values import Prices, read_price
from .sitting import Sitting


def read_hand_number(sitting: Sitting, text: str) -> Deal:
    number = whole_number(text)
    if number is None:
        raise ScorekeeperError(f"{quote(text)} is not the number of a hand.")
    if sitting.game.deal(number).hand == Hand():
        raise sitting.game.no_such_hand(number)
    return sitting.game.deal(number)


def _ask_hand(sitting: Sitting) -> Deal:
    if not sitting.game.hands:
        raise ScorekeeperError("no hand is recorded yet.")
    return sitting.prompter.ask(
        "Which hand", lambda text: read_hand_number(sitting, text), str(sitting.game.last_number)
    )


def edit(sitting: Sitting) -> None:
    deal, ask, screen = _ask_hand(sitting), sitting.prompter.ask, sitting.screen
    hand, seating, guard = deal.hand, deal.seating, sitting.same_game()
    screen.say(f"Hand {deal.number}. Enter keeps a line; remove takes the hand out.")

    def read_new_bids(text: str) -> str | None:
        if text and fold(text) != "remove":
            read_bids(text, seating, sitting.game.rules)
        return text or None

    screen.say(seating.echo(hand.bids) if hand.bids else "none", lead="Bids: ")
    bids = ask("New bids, in that order", read_new_bids, "", line=True)
    if bids and fold(bids) == "remove":
        sitting.report(hands.remove_hand(sitting.path, deal.number, guard))
        return
    clear = bool(hand.penalties) and sitting.prompter.agrees("Clear its penalties?")

    def save(text: str) -> Change | ScorekeeperError | None:
        entry = HandEntry(bids, read_tricks(text, seating) if text else None, clear_penalties=clear)
        try:
            return hands.edit_hand(sitting.path, deal.number, entry, guard) if entry.parts else None
        except ScorekeeperError as error:
            if text and not isinstance(error, MovedOnError):
                raise  # a slip in the tricks: ask again
            return error

    if hand.complete:
        screen.say(seating.echo(hand.tricks) if hand.tricks else "none", lead="Tricks: ")
    saved = ask("New tricks", save, "", line=True) if hand.complete else save("")
    if isinstance(saved, ScorekeeperError):
        raise saved
    if saved:
        sitting.report(saved)
    else:
        screen.say("Nothing changed.")


def disputed_hand(sitting: Sitting) -> Deal:
    """The hand in play or, between hands, the one that the table names."""
    return sitting.game.current if sitting.sheet.in_play else _ask_hand(sitting)


def penalty(sitting: Sitting) -> None:
    ask, seating = sitting.prompter.ask, sitting.game.current.seating

    def read_offender(text: str) -> tuple[str, str]:
        """A name may hold spaces, and the other answers may follow it."""
        words = text.split()
        length = next(
            (n for n in range(min(len(words), 30), 0, -1) if seating.find(" ".join(words[:n]))),
            len(words),
        )
        return seating.name(seating.who(" ".join(words[:length]))), " ".join(words[length:])

    against, rest = ask("Penalty against", read_offender, line=True)
    deal = disputed_hand(sitting)
    sitting.prompter.ahead = rest or sitting.prompter.ahead
    if not sitting.prompter.ahead:
        sitting.screen.say(f"Kinds: {', '.join(Prices().choices)}, or a number of points.")
    usual = str(sitting.game.rules.revoke_penalty)
    kind = ask("Kind", lambda text: read_price("a penalty", text), usual)
    reason = ask("Reason", str, "", line=True)
    sitting.report(
        penalties.add_penalty(
            sitting.path,
            penalties.Charge(against, kind, "", reason),
            deal.number,
            sitting.same_hand(),
        )
    )


def misdeal(sitting: Sitting) -> None:
    deal = sitting.game.current
    sitting.take_up(hands.misdeal(sitting.path, sitting.sheet, sitting.same_hand()).after)
    sitting.answers, sitting.announced = [], False
    sitting.screen.say(f"Misdeal: {deal.dealer_name} deals again.")


def _record(sitting: Sitting, entry: HandEntry) -> None:
    sitting.take_up(hands.record_hand(sitting.path, entry, sitting.same_hand()).after)
    sitting.answers = []


def dealer(sitting: Sitting) -> None:
    seating = sitting.game.current.seating
    seat = sitting.prompter.ask("Who deals", seating.seat, line=True)
    _record(sitting, HandEntry(dealer=seating.players[seat]))


def substitute(sitting: Sitting) -> None:
    ask = sitting.prompter.ask
    swap = ask("Who leaves", str, line=True)
    swap += "" if "=" in swap else "=" + ask("Who sits down", str, line=True)
    _record(sitting, HandEntry(substitutes=[swap]))


def end(sitting: Sitting) -> None:
    reason = sitting.prompter.rest() or None
    sitting.report(ending.end_game(sitting.path, None, reason))
