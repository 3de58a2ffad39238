"""Penalties, by prompts."""

from ..actions.penalties import Charge, add_penalty, already_charged
from ..core.errors import ScorekeeperError
from ..core.words import listing
from ..formats.terminal import warn
from ..game.model import Deal
from ..notation.counts import find_named
from ..notation.penalties import Said, read_penalty
from ..reports.page import Tone
from ..rules.prices import Offence, PenaltyKind
from .choosing import pick, yes_or_no
from .corrections import ask_hand, skip_word
from .prompts import Takes
from .table import GameAtTable

_LONGEST_NAME = 30  # words
_MAY_BE_BOOKS = 5


def disputed_hand(table: GameAtTable) -> Deal:
    """The hand in play or, between hands, the one that the table names."""
    game, sheet = table.game, table.sheet
    if sheet.in_play or not sheet.hands:
        return game.current
    return ask_hand(table, "Which hand", sheet.hands[-1].number, game.deal)


def penalty(table: GameAtTable) -> None:
    prompter, seating = table.prompter, table.game.current.seating

    def read_offender(text: str) -> tuple[str, str]:
        """A name may hold spaces, and the other answers may follow it."""
        words = text.split()
        lengths = range(min(len(words), _LONGEST_NAME), 0, -1)
        for length in lengths:
            if who := find_named(" ".join(words[:length]).rstrip(",:"), seating):
                return seating.name(who), " ".join(words[length:])
        return seating.name(seating.who(text)), ""

    skip_word(table, "against", "on", "to", "for")
    against, rest = table.ask_name("Penalty against", read_offender)
    deal = disputed_hand(table)
    prompter.ahead = rest or prompter.ahead
    why = _unpriced_offence(table) if skip_word(table, "for") else ""
    said = _ask_price(table)
    prompter.ahead = f"{why} {said.rest}".strip()
    reason = prompter.ask("Reason", str, "", Takes.TEXT) if said.bare else prompter.rest()
    charge = Charge(against, said.price, said.offence, reason)
    table.report(add_penalty(table.path, charge, deal.number, table.same_hand()))


def _unpriced_offence(table: GameAtTable) -> str:
    """What follows "for" is only the reason, unless it says what the penalty is."""
    try:
        read_penalty(table.prompter.ahead, table.game.rules)
    except ScorekeeperError:
        return table.prompter.rest()
    return ""


def _ask_price(table: GameAtTable) -> Said:
    prompter, rules = table.prompter, table.game.rules
    if not prompter.ahead:
        own = [f"{name} ({price})" for name, price in (rules.penalties or {}).items()]
        if own:
            table.screen.say(f"This table's offences: {listing(own)}.")
        table.screen.say("Kinds: set, 3 books, 30 points, or the game.")
    usual = str(rules.price_of(Offence.REVOKE))
    said = prompter.ask("Kind", lambda text: read_penalty(text, rules), usual, Takes.ANSWERS)
    price = said.price
    few = price and price.kind is PenaltyKind.POINTS and price.amount <= _MAY_BE_BOOKS
    if price and few and said.bare and prompter.in_person:
        units = ("points", "books")
        unit = prompter.ask(f"{price} points, or books", lambda text: units[pick(text, units)])
        return said._replace(price=read_penalty(f"{price} {unit}", rules).price)
    return said


def offer_penalty(table: GameAtTable, player: str, offence: str, reason: str) -> None:
    rules = table.game.rules
    usual = rules.price_of(offence)

    def read(text: str) -> Said | None:
        agreed, rest = yes_or_no(text)
        if agreed is not None:
            table.prompter.ahead = rest
            return Said(usual, "", "", True) if agreed else None
        said = read_penalty(text, rules)
        table.prompter.ahead = said.rest * (not said.offence)
        return said

    lately = table.game.deals[-1 if table.sheet.in_play else -2 :]
    for deal in (each for each in lately if already_charged(each, player, reason)):
        warn([f"hand {deal.number} already has this penalty against {player}: {reason}."])
    table.screen.say("Answer y, n, or another: 3 books, 30 points.", Tone.QUIET)
    if said := table.prompter.ask(f"Penalise {player} ({usual})?", read, "n", Takes.ANSWERS):
        charge, deal = Charge(player, said.price, said.offence, reason), disputed_hand(table)
        table.report(add_penalty(table.path, charge, deal.number, table.same_hand()))
