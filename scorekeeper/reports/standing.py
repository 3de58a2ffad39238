"""At the table: the standing, a hand's points with their reasons, and what a change did."""

from typing import TYPE_CHECKING

from ..core.words import capital, count, signed
from ..game.model import Deal
from ..scoring.sheet import ScoredHand, Sheet
from . import phrases
from .screen import Cell, Screen

if TYPE_CHECKING:
    from ..actions.operations import Change

_GAUGE = 10


def _gauge(bags: int, limit: int | None) -> str:
    if limit is None:
        return str(bags)
    cells = min(limit, _GAUGE)
    full = min(bags * cells // limit, cells)
    return f"{'●' * full}{'○' * (cells - full)} {bags}"


def show_totals(screen: Screen, sheet: Sheet) -> None:
    rules = sheet.game.rules
    columns = 4 if rules.set_limit or rules.sets_in_a_row else 3
    rows: list[list[Cell]] = [[f"To {rules.target}", "Score", "Bags", "Sets"]]
    for side in sheet.sides:
        rows.append(
            [
                side.name,
                (str(side.score), "bold"),
                _gauge(side.bags, rules.bag_limit),
                str(side.sets),
            ]
        )
    screen.table([row[:columns] for row in rows], right=(1, 3))


def show_bids(screen: Screen, sheet: Sheet) -> None:
    deal = sheet.game.current
    screen.say(f"Hand {deal.number} bids: {deal.seating.echo(deal.hand.bids or ())}.", "bold")
    screen.say(f"{phrases.slack(deal)} {phrases.who_leads(sheet.game)}")


def show_next(screen: Screen, sheet: Sheet) -> None:
    """Where the game stands, and what the table wants to know about the hand to come."""
    game, deal = sheet.game, sheet.game.current
    if sheet.finished:
        screen.say(phrases.result(sheet), "bold")
        return
    if deal.hand.bids:
        show_bids(screen, sheet)
    else:
        screen.say(phrases.who_deals(game), "bold")
        if deal.bids_itself:
            screen.say(phrases.who_leads(game))
    for line in (
        *phrases.substitutions(game, deal),
        *map(capital, phrases.penalties(deal)),
        *phrases.prospects(sheet),
    ):
        screen.say(line)


def show_standing(screen: Screen, sheet: Sheet) -> None:
    show_totals(screen, sheet)
    screen.say()
    show_next(screen, sheet)


def _show_facts(screen: Screen, sheet: Sheet, deal: Deal) -> None:
    screen.say(f"Hand {deal.number}, dealt by {deal.dealer_name}", "bold")
    for line in phrases.substitutions(sheet.game, deal):
        screen.say(line)
    if deal.hand.bids:
        screen.say(deal.seating.echo(deal.hand.bids), lead="Bids:   ")
    if deal.hand.tricks:
        screen.say(deal.seating.echo(deal.hand.tricks), lead="Tricks: ")
    if deal.hand.note:
        screen.say(deal.hand.note, lead="Note:   ")


def show_hand(screen: Screen, sheet: Sheet, hand: ScoredHand) -> None:
    _show_facts(screen, sheet, hand.deal)
    for side in hand.sides:
        screen.say(
            f"{side.name}: {signed(side.points)}, now {side.total} with {count(side.bags, 'bag')}",
            "bold",
        )
        for item in side.items:
            screen.say(
                f"{item.text} ({item.rule})",
                "red" if item.points < 0 else "",
                f"{signed(item.points):>6}  ",
            )


def show_explanation(screen: Screen, sheet: Sheet, number: int | None) -> None:
    game = sheet.game
    if number is None and game.start:
        carried = (
            f"{side.name} {side.score} with {count(side.bags, 'bag')}"
            for side in sheet.before(game.first_number)
        )
        screen.say(f"Carried over: {', '.join(carried)}.")
        screen.say()
    for deal in game.deals[: len(game.hands)] if number is None else [game.deal(number)]:
        if hand := sheet.scored(deal.number):
            show_hand(screen, sheet, hand)
        else:
            _show_facts(screen, sheet, deal)
            for line in phrases.penalties(deal):
                screen.say(capital(line))
            screen.say(
                f"Not scored: {'the game was over' if sheet.finished else 'its tricks are not in'}."
            )
        if number is None:
            screen.say()
    if number is None:
        screen.say(phrases.result(sheet), "bold")


def show_change(screen: Screen, change: "Change", correction: bool) -> None:
    """Everything but what comes next. A correction shows the totals before and after."""
    before, after = change.before, change.after
    hand = None if change.number is None else after.scored(change.number)
    if correction or not hand:
        screen.say(capital(change.said) + ".")
    if hand:
        show_hand(screen, after, hand)
    elif change.number is not None and after.finished:
        _show_facts(screen, after, after.game.deal(change.number))
    if correction and phrases.totals(before) != phrases.totals(after):
        screen.say(phrases.totals(before), lead="Before: ")
        screen.say(phrases.totals(after), lead="After:  ")
    if before.finished and not after.finished:
        screen.say("The game is open again.")
    screen.say()
    show_totals(screen, after)
