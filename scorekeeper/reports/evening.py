"""What `play` shows of an evening: its tally of games, and the line under the prompt."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ..core.seats import Who
from ..core.words import count, fold
from ..scoring.sheet import Sheet
from .page import Block, strong


def tally(sheets: Sequence[Sheet]) -> Iterator[Block]:
    """By side while the sides have stayed the same, and else by player."""
    line_ups = {frozenset(frozenset(map(fold, s.players)) for s in sheet.sides) for sheet in sheets}
    wins, names = Counter[object](), dict[object, str]()
    for sheet in sheets:
        for side in sheet.sides:
            whole = {frozenset(map(fold, side.players)): side.name}
            entrants = (
                whole if len(line_ups) == 1 else {frozenset([fold(p)]): p for p in side.players}
            )
            names.update(entrants.items())
            wins.update(dict.fromkeys(entrants, int(side.name == sheet.winner)))
    if sheets:
        won = ", ".join(f"{names[key]} {games}" for key, games in wins.most_common())
        yield strong(f"Games won tonight: {won}.")


def status_lines(sheet: Sheet, bids: Sequence[tuple[Who, object]]) -> Iterator[str]:
    """The score, the bags and this hand's bids, each way shorter than the last."""
    seating = sheet.game.current.seating
    sides = [side.name for side in sheet.sides]
    players = [seating.name(who) for who, _ in bids]
    bags = [str(side.bags) for side in sheet.sides]
    in_words = [count(side.bags, "bag") for side in sheet.sides] if len(sides) == 2 else bags
    for side_names, bidders, carried in (
        (sides, players, in_words),
        (sides, _shortened(players), bags),
        (_shortened(sides), _shortened(players), bags),
    ):
        each = zip(side_names, sheet.sides, carried, strict=True)
        scores = " ".join(f"{name} {side.score} ({held})" for name, side, held in each)
        said = " ".join(f"{name} {bid}" for name, (_, bid) in zip(bidders, bids, strict=True))
        yield f"{scores} | {said}" if said else scores
    yield f"{scores}|{' '.join(str(bid) for _, bid in bids)}"


def _shortened(names: Sequence[str]) -> list[str]:
    initials = ["&".join(part[0] for part in name.split(" & ")) for name in names]
    return initials if len(set(initials)) == len(names) else [name[:3] for name in names]
