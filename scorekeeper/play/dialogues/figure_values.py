"""The bid or count that a figure stands for in a given hand, as with `set by one` or `boston`."""

from ...core.errors import ScorekeeperError
from ...core.seats import Who
from ...game.model import Deal
from ..grammar.spoken_figures import Figure
from ..questions import Dialogue, choose


def _check_speaker(deal: Deal, who: Who, figure: Figure) -> None:
    if figure.own and who.seat is None:
        raise ScorekeeperError(
            f"that is one player's, and the question is for {deal.seating.name(who)}. Say whose."
        )


def bids_meant(deal: Deal, who: Who, figure: Figure) -> Dialogue[list[tuple[Who, str]]]:
    """Each bid in a figure. A side's `4 with a nil` is one for each partner."""
    _check_speaker(deal, who, figure)
    if figure.result == "boston":
        return [(who, str(deal.shape.tricks))]
    if not figure.value:
        raise ScorekeeperError("that is a result, not a bid.")
    if not figure.with_nil:
        return [(who, figure.value)]
    partners = list(map(deal.seating.player, deal.shape.sides[who.side]))
    if len(partners) != 2 or figure.nil_of not in (None, *partners):
        raise ScorekeeperError("give each player's own bid, with their name.")
    on_nil = figure.nil_of
    if on_nil is None and figure.who and figure.who.seat is not None:
        on_nil = next(each for each in partners if each != who)
    if on_nil is None:
        names = [deal.seating.name(each) for each in partners]
        on_nil = partners[(yield from choose("Who goes nil?", names))]
    return [(each, "nil" if each == on_nil else figure.value) for each in partners]


def count_meant(deal: Deal, who: Who, figure: Figure) -> str:
    """The tricks that a figure stands for. Raises if words like `made it` fit several counts."""
    _check_speaker(deal, who, figure)
    if figure.verb == "bid" or figure.with_nil:
        raise ScorekeeperError("the bids are in. To put one right, say whose it is.")
    if figure.value:
        return figure.value
    bids = deal.hand.bids[who.side] if deal.hand.bids else ()
    own = deal.seating.by_seat(deal.hand.bids).get(who.seat) if who.seat is not None else None
    is_a_side = who == deal.seating.side(who.side)
    if figure.result == "boston" and is_a_side:
        return str(deal.shape.tricks)
    if figure.result == "made" and own and own.nil:
        return "0"
    # With a nil or a penalty, tables differ on which tricks count towards the bid.
    plain = bids and not deal.hand.penalties and not any(bid.nil for bid in bids)
    if figure.over is not None and is_a_side and plain:
        return str(sum(bid.tricks for bid in bids) + figure.over)
    raise ScorekeeperError(f"say how many tricks {deal.seating.name(who)} took.")
