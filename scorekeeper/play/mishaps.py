"""The referee's questions about everything that is not a matter of which card was legal."""

from typing import NamedTuple, assert_never

from ..reports import mishaps
from ..reports.mishaps import Mishap
from .interview import who_wins
from .witness import Witness


class Trouble(NamedTuple):
    mishap: Mishap
    name: str | None  # of whoever did it
    findings: tuple[str, str]
    lines: list[str]  # for the referee, where the cards have a say


def something_else(witness: Witness) -> Trouble | None:
    chosen = witness.choice("Which?", [each.words for each in Mishap])
    if chosen is None:
        witness.screen.say("Stop play, and count every hand and every book. Then ask again.")
        return None
    mishap = list(Mishap)[chosen]
    lines = who_wins(witness) if mishap is Mishap.WRONG_GATHERING else []
    asked = {Mishap.WRONG_GATHERING: "Who picked it up?", Mishap.FALSE_ACCUSATION: "Who accused?"}
    name = witness.player(asked.get(mishap, "Who?"))
    return Trouble(mishap, name, _findings(witness, mishap, name or "That player"), lines)


def _findings(witness: Witness, mishap: Mishap, name: str) -> tuple[str, str]:
    def in_time() -> bool | None:
        late = witness.table.hand_over or witness.yes("Has the next trick been led?")
        return None if late is None else not late

    match mishap:
        case Mishap.WRONG_COUNT:
            tricks = witness.shape.tricks
            held = witness.number(f"How many cards does {name} hold?", 2 * tricks)
            played = witness.number(f"How many tricks has {name} played to?", tricks)
            return mishaps.wrong_count(name, held, played, witness.shape)
        case Mishap.TWO_CARDS:
            return mishaps.two_cards(name, in_time())
        case Mishap.OUT_OF_TURN:
            return mishaps.out_of_turn(name, in_time())
        case Mishap.EXPOSED_CARD:
            return mishaps.exposed_card(name, witness.yes("Is it before the first lead?"))
        case Mishap.WRONG_GATHERING:
            return mishaps.wrong_gathering(witness.table.hand_over)
        case Mishap.FALSE_ACCUSATION:
            return mishaps.false_accusation(name)
    assert_never(mishap)
