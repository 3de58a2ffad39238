"""What somebody typed for a hand, and the game with that filled in."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from ..core.errors import within
from ..core.seats import BySide
from ..core.words import listing
from ..game import changes
from ..game.bids import Bid
from ..game.model import Deal, Game, Hand
from ..notation.bids import read_bids, read_tricks
from ..notation.names import read_substitute

if TYPE_CHECKING:
    from ..referee.reading.lines import Lines


class HandEntry(NamedTuple):
    """The parts of a hand to fill in. A part that is None is left as it is."""

    bids: str | BySide[Bid] | None = None
    tricks: str | BySide[int] | None = None
    dealer: str | None = None
    note: str | None = None
    substitutes: Sequence[str] = ()
    play: "Lines | None" = None
    clear_penalties: bool = False  # this clears the bonuses too

    @property
    def parts(self) -> str:
        """The parts that were given, like "bids and tricks", or an empty string."""
        names = ("bids", "tricks", "dealer", "note", "substitutes", "play", "penalties")
        given = (value not in (None, False, (), []) for value in self)
        return listing(name for name, is_given in zip(names, given, strict=True) if is_given)


def with_entry(game: Game, number: int, entry: HandEntry, correcting: bool = False) -> Game:
    """The game with an entry filled in.

    In a correction, whoever is not named keeps their bid and their tricks.
    """
    hand = game.deal(number).hand

    def put(hand: Hand) -> tuple[Game, Deal]:
        changed = changes.put_hand(game, number, hand)
        return changed, changed.deal(number)

    with within(f"hand {number}"):
        seated = dict(hand.substitutes)
        seated.update(
            read_substitute(each, game.deal(number).seating) for each in entry.substitutes
        )
        hand = hand._replace(substitutes=tuple(sorted(seated.items())))
        _, reseated = put(hand)
        seating, bids, tricks = reseated.seating, entry.bids, entry.tricks
        earlier = hand if correcting else Hand()
        if isinstance(bids, str):
            with within("bids"):
                bids = read_bids(bids, seating, game.rules, earlier.bids)
        if isinstance(tricks, str):
            with within("tricks"):
                tricks = read_tricks(tricks, seating, earlier.tricks)
        changed, deal = put(
            hand._replace(
                bids=bids or hand.bids,
                tricks=tricks or hand.tricks,
                dealer=hand.dealer if entry.dealer is None else seating.seat(entry.dealer),
                note=hand.note if entry.note is None else entry.note.replace("\r\n", "\n"),
                penalties=() if entry.clear_penalties else hand.penalties,
                bonuses=() if entry.clear_penalties else hand.bonuses,
            )
        )
        if entry.play is not None:
            with within("the play"):
                changed, _ = put(_with_play(changed, deal, entry.play))
    return changed


def _with_play(game: Game, deal: Deal, play: "Lines") -> Hand:
    """The hand with a trick record added, and any bids, tricks or dealer that only it gives."""
    # The referee is slow to load, and most hands have no record.
    from ..referee import stored_records as disputes

    ruling = disputes.rule_on_hand(play, game, deal)
    disputes.check_agrees(ruling, deal)
    hand, table = disputes.keeping(deal.hand, play), ruling.timeline.record.table
    return hand._replace(
        bids=hand.bids or table.bids,
        tricks=hand.tricks or disputes.counted_tricks(ruling, deal),
        dealer=hand.dealer if table.dealer == deal.dealer else table.dealer,
    )
