"""Sentences that several reports share."""

from collections.abc import Iterator

from ..core.words import count, listing
from ..game.bids import bidding_order, first_leaders
from ..game.model import Deal, Game
from ..rules.choices import FirstLead
from ..scoring import outlook
from ..scoring.sheet import Sheet


def totals(sheet: Sheet) -> str:
    return ", ".join(f"{side.name} {side.score}" for side in sheet.sides)


def carried_over(sheet: Sheet) -> str:
    opening = sheet.before(sheet.game.first_number)
    carried = (f"{side.name} {side.score} with {count(side.bags, 'bag')}" for side in opening)
    return f"Carried over: {', '.join(carried)}."


def result(sheet: Sheet) -> str:
    if sheet.outcome is None:
        return f"In progress after {count(sheet.game.current.number - 1, 'hand')}: {totals(sheet)}."
    winner = f"Winner: {sheet.winner}" if sheet.winner else "A draw"
    return f"{winner} ({sheet.outcome.reason}). Final score: {totals(sheet)}."


def line_up(sheet: Sheet) -> str:
    def side(name: str, players: tuple[str, ...]) -> str:
        return name if name == " & ".join(players) else f"{name} ({' & '.join(players)})"

    parted = " v " if sheet.game.rules.partnerships else ", "
    return parted.join(side(each.name, each.players) for each in sheet.sides)


def who_deals(game: Game) -> str:
    deal = game.current
    if deal.bids_itself:
        return f"Hand {deal.number}: {deal.dealer_name} deals. This hand bids itself."
    first = deal.seating.player(bidding_order(game.rules, deal.seating, deal.dealer)[0])
    bidder = deal.seating.name(first._replace(seat=None) if game.rules.team_bids else first)
    return f"Hand {deal.number}: {deal.dealer_name} deals, {bidder} to bid first."


def who_leads(game: Game) -> str:
    deal, rules = game.current, game.rules
    if rules.first_lead is FirstLead.LOWEST_CLUB:
        return "The lowest club leads."
    leaders = first_leaders(rules, deal.seating, deal.dealer, deal.hand.bids)
    if deal.bids_itself:
        leaders = [deal.shape.left_of(deal.dealer)]
    return (
        f"{deal.seating.players[leaders[0]]} leads."
        if len(leaders) == 1
        else "The highest bidder leads."
    )


def slack(deal: Deal) -> str:
    loose = outlook.loose_tricks(deal)
    bid = f"{deal.shape.tricks - loose} bid"
    if loose < 0:
        return f"{bid}: overbid by {-loose}."
    return f"{bid}: {count(loose, 'trick') if loose else 'no tricks'} loose."


def prospects(sheet: Sheet) -> Iterator[str]:
    """Who is near a penalty or a loss, and what it takes to go out."""
    rules, ways = sheet.game.rules, []
    for index, side in enumerate(sheet.sides):
        if room := outlook.bags_to_penalty(sheet, index):
            yield f"Bags: {room} more will cost {side.name} {rules.bag_penalty}."
        limits = ((side.sets, rules.set_limit), (side.sets_running, rules.sets_in_a_row))
        if any(sets and sets + 1 == limit for sets, limit in limits):
            yield f"Sets: one more loses the game for {side.name}."
        if way := outlook.way_out(sheet, index):
            parts = [str(way.bid)] * bool(way.bid) + ["a nil"] * way.with_nil
            ways.append(f"{side.name} must bid {listing(parts)}")
    if ways:
        yield f"To go out, {'; '.join(ways)}."


def penalties(deal: Deal) -> Iterator[str]:
    for against, price, reason in deal.hand.penalties:
        why = f" ({reason})" if reason else ""
        yield f"penalty against {deal.seating.name(against)}{why}: {price.words}."


def substitutions(game: Game, deal: Deal) -> Iterator[str]:
    before = game.deal(deal.number - 1).seating if deal.number > game.first_number else game.seating
    for seat, name in deal.hand.substitutes:
        yield f"{name} sits in for {before.players[seat]}."
