"""The commands that put a game right, by prompts."""

import re
from collections.abc import Callable
from functools import partial

from ..actions import ending, hands, house_rules, seating
from ..actions.change import Change
from ..actions.entries import HandEntry
from ..core.errors import MovedOnError, SaveError, ScorekeeperError
from ..core.words import fold, quote, whole_number
from ..game.model import Deal, Hand
from ..notation.bids import read_bids, read_tricks
from ..notation.counts import find_named, first_word, number_said
from ..notation.names import read_swap
from ..reports import phrases
from ..reports.page import Paragraph
from ..reports.rule_sheet import rule_sheet, settings
from ..storage.reader import choose_rules, names_rules
from .prompts import Takes
from .table import GameAtTable

_PART_OF_A_GAME = re.compile(r"((of|the|this|that|last) )*(hand|round|deal|trick|book|bid|turn)")
_THIS_HAND = re.compile(r"th(is|at)( one| hand)?", re.IGNORECASE)
_WINS = re.compile(r"\s+(wins?|won)\W*$", re.IGNORECASE)
_LOSES = re.compile(r"\s+(forfeit|conced|resign|los[et]|g[ai]ves? up)\w*\W*$", re.IGNORECASE)


def hand_number(text: str) -> int:
    number = number_said(text)
    if number is None:
        raise ScorekeeperError(f"{quote(text)} is not the number of a hand.")
    return number


def ask_hand(table: GameAtTable, prompt: str, usual: int, find: Callable[[int], Deal]) -> Deal:
    def read(text: str) -> Deal:
        this = _THIS_HAND.fullmatch(text)
        word, table.prompter.ahead = (str(usual), "") if this else first_word(text)
        return find(hand_number(word))

    return table.prompter.ask(prompt, read, str(usual), Takes.ANSWERS)


def recorded_hand(table: GameAtTable, number: int) -> Deal:
    deal = table.game.deal(number)
    if deal.hand == Hand():
        raise table.game.no_such_hand(deal.number)
    return deal


def skip_word(table: GameAtTable, *words: str) -> bool:
    """`edit hand 3` is `edit 3`."""
    first, _, rest = table.prompter.ahead.partition(" ")
    if skipped := fold(first) in words and not table.game.current.seating.find(first):
        table.prompter.ahead = rest.strip()
    return skipped


def edit(table: GameAtTable) -> None:
    if not table.game.hands:
        raise ScorekeeperError("no hand is recorded yet.")
    ask, screen = table.prompter.ask, table.screen
    skip_word(table, "hand")
    deal = ask_hand(table, "Which hand", table.game.last_number, partial(recorded_hand, table))
    hand, seats = deal.hand, deal.seating
    screen.say(f"Hand {deal.number}. Enter keeps a line; remove takes the hand out.")

    def read_new_bids(text: str) -> str | None:
        if text and fold(text) != "remove":
            read_bids(text, seats, table.game.rules, hand.bids)
        return text or None

    screen.say(seats.echo(hand.bids) if hand.bids else "none", lead="Bids: ")
    bids = ask("New bids, in that order", read_new_bids, "")
    if bids and fold(bids) == "remove":
        table.report(hands.remove_hand(table.path, deal.number, table.same_game()))
        return
    clear = bool(hand.penalties) and table.prompter.agrees("Clear its penalties?")
    if saved := _edit_tricks(table, deal, HandEntry(bids, clear_penalties=clear)):
        table.report(saved)
    else:
        screen.say("Nothing changed.")


def _edit_tricks(table: GameAtTable, deal: Deal, entry: HandEntry) -> Change | None:
    def save(text: str) -> Change | ScorekeeperError | None:
        whole = entry._replace(tricks=text or None)
        try:
            return (
                hands.edit_hand(table.path, deal.number, whole, table.same_game())
                if whole.parts
                else None
            )
        except ScorekeeperError as error:
            if text and not isinstance(error, MovedOnError | SaveError):
                raise  # a slip in the tricks: ask again
            return error

    if deal.hand.complete:
        tricks = deal.hand.tricks
        table.screen.say(deal.seating.echo(tricks) if tricks else "none", lead="Tricks: ")
    saved = (
        table.prompter.ask("New tricks, in that order", save, "")
        if deal.hand.complete
        else save("")
    )
    if isinstance(saved, ScorekeeperError):
        raise saved
    return saved


def insert(table: GameAtTable) -> None:
    ask, game = table.prompter.ask, table.game
    skip_word(table, "before")
    skip_word(table, "hand")
    deal = ask_hand(table, "Which hand was it", game.current.number, game.deal)
    seats, bids = deal.seating, None
    if not deal.bids_itself:
        order = ", ".join(seats.players)
        bids = ask(f"Its bids ({order})", lambda text: read_bids(text, seats, game.rules))
    tricks = ask("Its tricks", lambda text: read_tricks(text, seats))
    table.report(
        hands.insert_hand(table.path, deal.number, HandEntry(bids, tricks), table.same_game())
    )


def misdeal(table: GameAtTable) -> None:
    was = table.game.current
    table.take_up(hands.misdeal(table.path, table.sheet, table.same_hand()))
    deal, table.answers = table.game.current, []
    again, back = deal.dealer == was.dealer, " undo brings the bids back." * bool(was.hand.bids)
    table.screen.say(f"Misdeal: {deal.dealer_name} deals{' again' * again}.{back}")


def _record(table: GameAtTable, entry: HandEntry) -> None:
    table.take_up(hands.record_hand(table.path, entry, table.same_hand()))
    table.answers = []


def dealer(table: GameAtTable) -> None:
    seats = table.game.current.seating
    skip_word(table, "is", "was")
    _record(table, HandEntry(dealer=seats.players[table.ask_name("Who deals", seats.seat)]))


def _ask_swap(table: GameAtTable, old: str, new: str) -> tuple[str, str]:
    seats = table.game.current.seating
    was, name = table.ask_name(old, lambda text: read_swap(text, seats))
    return was, name or table.prompter.ask(new, str, None, Takes.TEXT, "Q".__eq__)


def substitute(table: GameAtTable) -> None:
    _record(
        table, HandEntry(substitutes=["=".join(_ask_swap(table, "Who leaves", "Who sits down"))])
    )


def rename(table: GameAtTable) -> None:
    old, new = _ask_swap(table, "Rename whom", "New name")
    table.report(seating.rename(table.path, old, new, table.same_game()))


def seats(table: GameAtTable) -> None:
    players = table.prompter.ask("Players, clockwise, or A and B vs C and D", str)
    table.take_up(seating.change_seats(table.path, players, table.same_game()))
    table.answers = []
    table.screen.say(f"Now {phrases.line_up(table.sheet)}.")


def rules(table: GameAtTable) -> None:
    said, game = re.sub(r"\s*=\s*", "=", table.prompter.rest()), table.game
    if "=" in said:
        changes = re.split(r"\s+(?=\S+=)", said)
        table.report(house_rules.change_rules(table.path, None, changes))
    elif said and names_rules(said):
        table.report(house_rules.change_rules(table.path, choose_rules(said, game.agreement), ()))
    elif said:
        table.screen.show([Paragraph(f"Settings for {quote(said)}:"), *settings(game.rules, said)])
    else:
        table.screen.show(rule_sheet(game.agreement, len(game.players)))


def end(table: GameAtTable) -> None:
    prompter, sides = table.prompter, table.game.current.seating
    said = prompter.rest()
    winner, reason = find_named(_WINS.sub("", said), sides), ""
    if winner is None and (_PART_OF_A_GAME.match(fold(said)) or whole_number(said) is not None):
        raise ScorekeeperError(
            f"{quote(f'end {said}')} changes nothing: a hand ends with its tricks. "
            "To end the game, type end alone."
        )
    if winner is None:
        reason = said
        if find_named(_LOSES.sub("", said), sides):
            winner = table.ask_name("Who wins the game", sides.who)
        elif said and prompter.in_person and not prompter.agrees("End the whole game now?"):
            return
    name = winner and sides.name(winner)
    table.report(ending.end_game(table.path, name, reason or None))
