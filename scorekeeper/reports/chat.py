"""A game in about five plain lines, to paste into a chat."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..core.page import BLANK, Block, Page, Paragraph, quiet, strong
from ..core.words import capital, count, signed
from ..scoring.ending import SideTotal, leader
from ..scoring.sheet import Sheet
from . import figures
from .marks import marks, with_marks

_COMEBACK = 50  # points: any less is made up in one ordinary hand
_KINDS_OF_NIL = {  # by whether it was made, and whether it was blind
    (True, True): "Blind nils made",
    (True, False): "Nils made",
    (False, True): "Blind nils failed",
    (False, False): "Nils failed",
}


def introduced(side: SideTotal) -> str:
    """A side with its players, as "Us (Ann & Cat)"."""
    players = " & ".join(side.players)
    return side.name if side.name == players else f"{side.name} ({players})"


def placed(sheet: Sheet) -> list[SideTotal]:
    """The sides in finishing order. The winner is first, even with fewer points than another."""
    return sorted(sheet.sides, key=lambda side: (side.name != sheet.winner, -side.score))


def _result(sheet: Sheet) -> str:
    first, *others = sides = placed(sheet)
    scores = ", ".join(f"{introduced(side)} {side.score}" for side in sides)
    if not sheet.finished:
        return f"Spades, after {count(sheet.game.current.number - 1, 'hand')}: {scores}."
    if sheet.winner is None:
        return f"A draw at Spades: {scores}."
    if len(others) > 1:
        return f"{first.name} won at Spades: {scores}."
    beaten = f"{introduced(others[0])} at Spades, {first.score} to {others[0].score}"
    return f"{introduced(first)} beat {beaten}."


def _lead(sheet: Sheet) -> Iterator[str]:
    """How the leader came to lead. Nothing is said if another side won in spite of it."""
    ahead = leader(sheet.sides)
    if ahead is None or (sheet.outcome and sheet.outcome.winner != ahead):
        return
    name = sheet.sides[ahead].name
    gaps = [max(scores) - scores[ahead] for scores in zip(*figures.race(sheet), strict=True)]
    if not any(gaps):
        yield f"{name} never trailed{' on this sheet' if sheet.game.start else ''}."
        return
    taken = next(hand for hand in reversed(sheet.hands) if leader(hand.before) != ahead)
    if max(gaps) >= _COMEBACK:
        yield f"{name} came from {max(gaps)} behind, and led from hand {taken.number}."
    else:
        yield f"{name} led from hand {taken.number}."


def _biggest_swing(sheet: Sheet) -> Iterator[str]:
    hand = max(sheet.hands, key=figures.swing)
    if figures.swing(hand):
        points = (with_marks(f"{s.name} {signed(s.points)}", marks(s)) for s in hand.sides)
        yield f"Biggest swing, hand {hand.number}: {', '.join(points)}."


def _nils_and_bags(sheet: Sheet) -> Iterator[str]:
    players: dict[tuple[bool, bool], Counter[str]] = defaultdict(Counter)
    for hand in sheet.hands:
        for nil, is_blind in figures.nils(hand):
            players[nil.made, is_blind][nil.player] += 1
    for (made, is_blind), label in _KINDS_OF_NIL.items():
        names = [
            player if times == 1 else f"{player} ({times})"
            for player, times in players[made, is_blind].items()
        ]
        if names:
            yield f"{label}: {', '.join(names)}."
    if lost := figures.lost_to_bags(sheet):
        yield f"Lost to bags: {lost}."


def story(sheet: Sheet) -> Iterator[str]:
    """What decided the game."""
    if sheet.outcome:
        yield f"{capital(sheet.outcome.reason).removesuffix('.')}."
    if start := sheet.game.start:
        carried = zip(sheet.sides, start.sides, strict=True)
        scores = ", ".join(f"{side.name} {paper.score}" for side, paper in carried)
        yield f"Taken over from paper at {scores}."
    if sheet.hands:
        yield from (*_lead(sheet), *_biggest_swing(sheet))
    if line := " ".join(_nils_and_bags(sheet)):
        yield line


def chat(sheet: Sheet) -> Iterator[Block]:
    yield strong(_result(sheet))
    yield from map(Paragraph, story(sheet))


def offered_to_paste(lines: Page) -> list[Block]:
    return [BLANK, quiet("To paste into a chat:"), *lines]


def to_paste(sheet: Sheet) -> list[Block]:
    return offered_to_paste(chat(sheet))
