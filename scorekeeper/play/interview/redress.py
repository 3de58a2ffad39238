"""Doing what a ruling says: a penalty, a new deal, or nothing. Enter takes the ruling's advice."""

from dataclasses import replace

from ...actions.penalties import Charge, add_penalty, already_charged
from ...core.errors import ScorekeeperError
from ...core.page import Tone
from ...core.words import quote
from ...game.model import Deal
from ...notation.charges import read_charge, read_hand
from ...notation.replies import yes_or_no
from ...referee.deduction.findings import Judgement, Redress
from ...referee.deduction.incidents import Incident
from ...referee.wording.evidence import claimant
from ...referee.wording.verdict import offence
from ..dialogues.confirming import make_change
from ..dialogues.corrections import throw_in
from ..dialogues.penalising import give_penalty
from ..questions import YES_OR_NO, Dialogue, Expects, Message, Question, agree, ask, say, warnings
from ..table import Table
from .witness import Witness, choice_question

_WHAT_NOW = {
    Redress.PLAY_ON: "Play on",
    Redress.REDEAL: "Throw the hand in",
    Redress.PENALTY: "Give a penalty",
}


def after_offences(table: Table, witness: Witness, judgement: Judgement) -> Dialogue[None]:
    """Offer a penalty against each offender. Enter gives it only if nothing is left in doubt."""
    timeline = judgement.timeline
    for player in dict.fromkeys(claimant(each, timeline) for each in judgement.violations):
        own = [each for each in judgement.violations if claimant(each, timeline) == player]
        reason = ", ".join(dict.fromkeys(offence(each, timeline) for each in own))
        in_doubt = any(each.seat == own[0].seat for each in judgement.conditions)
        due = any(each.redress is Redress.PENALTY for each in own) and not in_doubt
        charge = Charge(player, table.game.rules.price_of(own[0].kind), reason=reason)
        if table.sheet.hands or table.sheet.in_play:
            yield from _offer_penalty(table, witness, charge, due)
        elif due:
            yield _bids_first(table.game.current, charge)


def after_misdeal(table: Table, judgement: Judgement | None) -> Dialogue[None]:
    grounds = judgement and any(each.grounds for each in judgement.misdeals)
    possible = (grounds or not table.game.rules.misdeal) and not table.sheet.finished
    if possible and (yield from agree("Throw the hand in?")):
        yield from throw_in(table)


def after_mishap(table: Table, witness: Witness, incident: Incident) -> Dialogue[None]:
    """Ask what to do about a mishap."""
    courses, rules = list(_WHAT_NOW), table.game.rules
    advised = incident.course(witness.story.table)
    question = replace(
        choice_question("What now?", list(_WHAT_NOW.values())),
        default=str(courses.index(advised) + 1),
    )
    chosen = yield from witness.ask(question)
    if chosen == courses.index(Redress.REDEAL):
        yield from throw_in(table)
    elif chosen == courses.index(Redress.PENALTY):
        seat = (
            (yield from witness.player("Against whom?")) if incident.seat is None else incident.seat
        )
        if seat is not None:
            price, reason = rules.price_of(incident.mishap.offence), incident.mishap.words.lower()
            charge = Charge(witness.seating.players[seat], price, reason=reason)
            yield from _offer_penalty(table, witness, charge, due=True)


def _offer_penalty(table: Table, witness: Witness, usual: Charge, due: bool) -> Dialogue[None]:
    def read(text: str) -> Charge | None:
        if (agreed := yes_or_no(text)) is not None:
            return usual if agreed else None
        price, named = read_charge(text, table.game.rules)
        return usual._replace(price=price, offence=named)

    name, reason = usual.against, usual.reason
    lately = table.game.deals[-1 if table.sheet.in_play else -2 :]
    given = [each.number for each in lately if already_charged(each, name, reason)]
    yield from warnings(
        f"hand {n} already has this penalty against {name}: {reason}." for n in given
    )
    yield say("Type why for the proof, or a price: 3 books.", Tone.QUIET)
    question = Question(
        f"Penalise {name} ({usual.price})?",
        read,
        YES_OR_NO,
        "y" if due and not given else "n",
        Expects.YES_OR_NO,
        lambda charge: f"Penalise {name}" if charge else "No penalty",
    )
    if charge := (yield from ask(question)):
        yield from _penalise(table, witness, charge)


def _penalise(table: Table, witness: Witness, charge: Charge) -> Dialogue[None]:
    """Between hands, the offence was in the last hand, or in one whose bids are not typed yet."""
    if table.sheet.in_play or not table.sheet.hands:
        yield from give_penalty(table, charge)
        return
    game, last = table.game, table.sheet.hands[-1].number

    def read(text: str) -> Deal:
        if (said := read_hand(text)) is None:
            raise ScorekeeperError(f"{quote(text)} is not the number of a hand.")
        number = said if isinstance(said, int) else last
        return game.current if number == game.current.number else game.deal(number)

    over = yield from witness.hand_is_over()
    if over is None:
        question = Question("Which hand", read, (), str(last), Expects.WORD)
        deal = yield from ask(replace(question, echo=lambda deal: f"Hand {deal.number}"))
    else:
        deal = game.deal(last) if over else game.current
    if deal.number <= last or (charge.price and charge.price.outlasts_the_hand):
        number = deal.number if deal.number <= last else None
        yield from make_change(add_penalty(table.sheet, charge, number))
    else:
        yield _bids_first(deal, charge)


def _bids_first(deal: Deal, charge: Charge) -> Message:
    return say(f"Type hand {deal.number}'s bids first, and then: penalty {charge.against}")
