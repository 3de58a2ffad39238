"""What goes wrong beyond illegal plays: what the cards show, and what can still be put right."""

from collections.abc import Iterator
from enum import Enum

from ..core.shape import Shape
from ..core.words import count
from ..rules.prices import Offence
from ..rules.settings import Rules
from .page import Block, Paragraph, strong

REDEAL = "The deal was wrong. Deal again."


class Mishap(Enum):
    """Each with the name by which a table prices it."""

    WRONG_COUNT = "wrong-count", "A card too many or too few"
    TWO_CARDS = "two-cards", "Two cards on one trick"
    OUT_OF_TURN = Offence.OUT_OF_TURN.value, "A play out of turn"
    EXPOSED_CARD = "exposed-card", "An exposed card"
    WRONG_GATHERING = "wrong-gathering", "The wrong side took the book"
    FALSE_ACCUSATION = "false-accusation", "A false accusation"

    def __init__(self, offence: str, words: str) -> None:
        self.offence, self.words = offence, words


def wrong_count(name: str, held: int | None, played: int | None, shape: Shape) -> tuple[str, str]:
    books = f"Count each book: it has {shape.players} cards."
    if held is None or played is None:
        return f"{name} should hold {shape.tricks} cards, less one for each trick played.", books
    due = shape.tricks - played
    if held == due:
        return f"{name} holds the right number: {due}.", "Count the other hands."
    shown = f"{name} should hold {due}, so has {count(abs(held - due), 'card')} too "
    if not played:
        return shown + ("many." if held > due else "few."), REDEAL
    if held > due:
        mend = f"If one is short, {name} missed it and can add a legal card, which wins nothing."
        return f"{shown}many.", f"{books} {mend} If none is, the deal was wrong."
    mend = f"If one is over, {name} played twice to it and can take a card back."
    return f"{shown}few.", f"{books} {mend} If none is, look on the floor and in the other hands."


def two_cards(name: str, in_time: bool | None) -> tuple[str, str]:
    shown = f"{name} has played one card too many, and will end a card short."
    mend = f"{name} leaves one legal card on the trick, and takes the other back."
    late = f"Give {name} back the spare card. If it was of a suit since led, check for a renege."
    return shown, _by_time(in_time, mend, late)


def out_of_turn(name: str, in_time: bool | None) -> tuple[str, str]:
    shown = "The winner of a trick leads the next, and play goes clockwise."
    mend = f"{name} takes the card back, and so does anybody who played after it."
    return shown, _by_time(in_time, mend, "The trick stands: it is too late to put right.")


def exposed_card(name: str, before_play: bool | None) -> tuple[str, str]:
    shown = f"A card that was only shown is not played. It is still {name}'s."
    mend = "Nothing has been played, so a new deal puts it right."
    late = f"{name} keeps the card. What was seen cannot be put right."
    return shown, mend if before_play else late


def wrong_gathering(scored: bool) -> tuple[str, str]:
    shown = "A book belongs to whoever played its winning card, whoever picked it up."
    return shown, "Correct that hand's tricks." if scored else "Move it to the winner's pile now."


def false_accusation(name: str) -> tuple[str, str]:
    shown = f"{name} called an offence that the cards do not show."
    return shown, "The accused pays nothing. Put the books back as they were, and play on."


def _by_time(in_time: bool | None, mend: str, late: str) -> str:
    if in_time is None:
        return f"If the next trick has not been led: {mend} If it has: {late}"
    return mend if in_time else late


def mishap_page(mishap: Mishap, findings: tuple[str, str], rules: Rules) -> Iterator[Block]:
    shown, mend = findings
    yield from (strong(shown), Paragraph(mend))
    if price := rules.listed_price(mishap.offence):
        yield strong(f"This table's penalty: {price.words}.")
    elif mishap is Mishap.OUT_OF_TURN:
        yield strong(
            f"These rules price only illegal play as a whole: {rules.revoke_penalty.words}."
        )
    else:
        yield strong("The rules in force are silent on a penalty for this. The table decides.")
