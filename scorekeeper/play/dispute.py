"""`check` at the table: the referee, with this table's names and rules."""

from ..actions import penalties
from ..actions.disputes import rule_on, table_of
from ..actions.records import attach_play
from ..core.errors import ScorekeeperError
from ..core.words import fold
from ..notation.headings import Setup
from ..notation.lines import Lines, compose, is_trick, says_something, without_comment
from ..referee.ruling import Ruling
from ..reports.page import Tone
from ..reports.ruling import ruling_page
from ..reports.verdict import offence
from ..rules.prices import Price
from ..rules.values import Prices, read_price
from .corrections import disputed_hand
from .prompts import Command
from .sitting import Sitting


def _continued(earlier: list[str], typed: list[str], setup: Setup) -> Lines | None:
    """What was typed, after the hand's earlier dispute: together they may prove more."""
    if not earlier:
        return None
    tricks = list(filter(is_trick, typed))
    together = Lines([*earlier, *["..."] * bool(tricks), *typed])
    try:
        rule_on(together, setup)
    except ScorekeeperError:
        if not tricks:  # cards seen in a hand can only be about the earlier dispute
            raise
        return None
    return together


def _alone(typed: list[str]) -> Lines:
    return compose(Lines(typed), mid_hand=True)


def check(sitting: Sitting) -> None:
    prompter, screen, deal = sitting.prompter, sitting.screen, sitting.game.current
    between_hands = bool(sitting.game.hands) and not sitting.sheet.in_play
    setup = Setup(table_of(sitting.game, deal)._replace(hand_over=between_hands))
    earlier = [line for line in deal.hand.play.splitlines() if without_comment(line).strip()]
    first, third = deal.seating.players[0], deal.seating.players[2]
    if not prompter.ahead:
        screen.say("One line a fact, then Enter alone. Like:")
        for example in (
            f"{first}: KH 3H 2S 9H",
            "...   (for tricks in between)",
            f"{third} holds: 7H",
            f"{third} holds no: hearts",
        ):
            screen.say(example, Tone.QUIET, "  ")
        if earlier:
            screen.say(f"So far in this hand: {' / '.join(earlier)}")
    typed: list[str] = []

    def read(line: str) -> str:
        lines = [*typed, line]
        if line and says_something([*earlier, *lines]) and not _continued(earlier, lines, setup):
            rule_on(_alone(lines), setup)
        return line

    while True:
        try:
            line = prompter.ask("Next fact" if typed else "Trick", read, "", line=True)
        except Command as command:
            if command.word != "back" or not typed:
                raise
            screen.say(f"Dropped: {typed.pop()}")
            continue
        if not line:
            break
        typed.append(line)
    if not typed:
        return
    together = _continued(earlier, typed, setup)
    # Two tricks in the wrong order would convict an honest player, so the order is never guessed.
    ask_order = together and any(map(is_trick, typed))
    if ask_order and not prompter.agrees("Was this played after the tricks checked before?"):
        together = None
    _rule(sitting, together or _alone(typed), setup)


def _rule(sitting: Sitting, lines: Lines, setup: Setup) -> None:
    ruling, screen = rule_on(lines, setup), sitting.screen
    screen.say()
    screen.show(ruling_page(ruling, options=False))
    kept = sitting.sheet.in_play
    if kept:
        sitting.take_up(attach_play(sitting.path, lines, sitting.same_hand()).after)
    if ruling.open and not ruling.violations and kept:
        screen.say("When you have looked, check again and add what you saw.")
    if sitting.game.hands or kept:
        _offer_penalties(sitting, ruling)


def _offer_penalties(sitting: Sitting, ruling: Ruling) -> None:
    usual, deal = sitting.game.rules.revoke_penalty, None

    def read(text: str) -> Price | None:
        if fold(text) in ("n", "no"):
            return None
        return (
            usual if fold(text) in ("y", "yes") else read_price("besides y or n, a penalty", text)
        )

    charged = {each.reason for each in sitting.game.current.hand.penalties}
    for player in dict.fromkeys(finding.player for finding in ruling.violations):
        offences = (offence(each) for each in ruling.violations if each.player == player)
        reason = ", ".join(dict.fromkeys(offences))
        if reason in charged:
            sitting.screen.say(f"This hand already has a penalty for: {reason}.")
        sitting.screen.say(
            f"Answer y, n, or another kind: {', '.join(Prices().choices)}, or points.", Tone.QUIET
        )
        if kind := sitting.prompter.ask(f"Penalise {player} ({usual})?", read, "n"):
            deal = deal or disputed_hand(sitting)
            sitting.report(
                penalties.add_penalty(
                    sitting.path,
                    penalties.Charge(player, kind, "", reason),
                    deal.number,
                    sitting.same_hand(),
                )
            )
