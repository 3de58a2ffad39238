"""The questions behind each line of the referee's menu. They leave their facts with the witness."""

import re
from collections.abc import Callable
from functools import partial

from ...core.cards import CLUBS, SOME, SPADES, SUIT_SIGNS, SUITS, UNKNOWN, Suit
from ...core.errors import ScorekeeperError
from ...core.shape import Seat
from ...notation.replies import nothing
from ...referee.deduction.findings import Proviso
from ...referee.deduction.incidents import Incident, Mishap
from ...referee.deduction.record import Held, Holding, Pass, Play, Spades, Trick
from ...referee.reading.cards import only_cards, read_card
from ...referee.reading.lines import Lines
from ...referee.reading.record import read_story
from ...referee.stored_records import rule_on
from ...referee.wording import card_questions
from ...rules.choices import BrokenBy, FirstLead, FirstTrick, SpadeLead
from ..questions import Dialogue, say
from .witness import DONT_KNOW, Witness

# Asks the table to look somewhere for a card that convicts. It returns that card's suit, False if
# there is no such card, or None if they cannot say.
_Look = Callable[[str], Dialogue[Suit | bool | None]]

_GAP = "..."
_BREAKS = {
    BrokenBy.ANY_SPADE: "played a spade",
    BrokenBy.NON_LEAD: "cut with a spade, or followed a spade lead with one",
    BrokenBy.OFF_SUIT: "cut with a spade, or led one from a hand of only spades",
}


def _is_trick_one(witness: Witness, matters: bool) -> Dialogue[bool | None]:
    if not matters:
        return False
    first = yield from witness.yes("Was it the first trick of the hand?", assumed=DONT_KNOW)
    if first is False:
        witness.confirm(Proviso.NOT_TRICK_ONE)
    return first


def who_wins(witness: Witness) -> Dialogue[None]:
    cards = yield from witness.cards(
        "The cards, from the lead", lambda text: rule_on(Lines([_GAP, text]), witness.setup)
    )
    if cards is None:
        yield say("Turn the book up, and ask again. Write ? for a card that is lost.")
        return
    leader = (yield from witness.player("Who led? (? if no matter)")) if only_cards(cards) else None
    if leader is None:
        witness.story = read_story(Lines([_GAP, cards]), witness.setup)
        return
    trick = Trick(0, None, leader, tuple(only_cards(cards)))
    notation = f"{witness.seating.players[leader]}: {cards}"
    if (yield from _is_trick_one(witness, witness.rules.first_trick is FirstTrick.LOWEST_CLUBS)):
        witness.note(trick._replace(number=1), f"1. {notation}")
    else:
        witness.note_gap()
        witness.note(trick, notation)


def renege(witness: Witness, accused: Seat | None, suit: Suit | None = None) -> Dialogue[None]:
    seat = (yield from witness.player("Who?")) if accused is None else accused
    name = "" if seat is None else witness.seating.players[seat]
    if name and suit is None:
        suit = yield from witness.suit(f"Which suit did {name} not follow?")
    if seat is None or suit is None:
        yield say(
            "Nothing can be proven yet. Turn the books up in order, find a card that is not of "
            "the suit led, and ask again about whoever played it."
        )
        return
    yield from map(say, card_questions.which_are_spades(witness.shape.deck))
    clubs_first = witness.rules.first_trick is FirstTrick.LOWEST_CLUBS
    if (yield from _is_trick_one(witness, clubs_first and suit is not CLUBS)):
        witness.note(Play(0, seat, UNKNOWN, not_following=suit, number=1))
        return
    witness.note(Play(0, seat, UNKNOWN, not_following=suit))
    one = f"a {suit.word}"

    def look(where: str) -> Dialogue[Suit | bool | None]:
        seen = yield from witness.yes(f"Look {where}. Is there {one}?")
        return suit if seen else seen

    shown = [f"Played {one} since", f"Has {one} in hand", "Nothing yet"]
    proof = yield from witness.choice(f"What shows that {name} had one?", shown)
    if proof == 0:
        witness.note(Play(0, seat, SOME + suit))
        return
    if proof == 1:
        witness.note_hand_goes_on()
        witness.note(Holding(0, seat, Held.ONE, witness.shape.deck.suits[suit], vague=True))
    if proof == 1 or (yield from _search(witness, seat, look, witness.shape.deck.suits[suit])):
        witness.asked_if_in_time = True
        late = yield from witness.yes("Has another trick been led since?")
        witness.story = witness.story.dated(0, late)


def _search(witness: Witness, seat: Seat, look: _Look, at_stake: int) -> Dialogue[bool]:
    """Have the table look for a card that convicts: in the hand, then among those played since.

    What they see is noted. Returns whether such a card is still in the player's hand.
    """
    name, suits = witness.seating.players[seat], witness.shape.deck.suits
    if (over := (yield from witness.hand_is_over())) is None:
        return False  # The cards now in the player's hand may belong to another deal.
    seen = False if over else (yield from look(f"at {name}'s hand"))
    if isinstance(seen, Suit):
        witness.note(Holding(0, seat, Held.ONE, suits[seen], vague=True))
    if seen is not False:
        return seen is not None
    if over or (yield from witness.yes(f"Has {name} played another card since?")) is not False:
        seen = yield from look(f"in the books and on the table, at what {name} has played since")
    if isinstance(seen, Suit):
        witness.note(Play(0, seat, SOME + seen))
        return False
    if seen is None:
        witness.note_gap()
    witness.confirm(Proviso.NONE_PLAYED_SINCE)
    witness.note(Holding(0, seat, Held.NONE, at_stake, vague=True))
    return False


def _were_broken(witness: Witness, lead: str) -> Dialogue[bool | None]:
    breaks = _BREAKS[witness.rules.spades_broken_by]
    broken = yield from witness.yes(f"Before {lead}, had anybody {breaks}?")
    if broken is None:
        broken = yield from witness.yes(f"Look in the books before {lead}. Had anybody {breaks}?")
    return broken


def spade_lead(witness: Witness) -> Dialogue[None]:
    rules = witness.rules
    by_clubs = (
        rules.first_trick is FirstTrick.LOWEST_CLUBS or rules.first_lead is FirstLead.LOWEST_CLUB
    )
    first = yield from _is_trick_one(witness, by_clubs)
    if rules.spade_lead is SpadeLead.ANY_TIME and not first:
        yield say(card_questions.may_spades_be_led(rules, None, first))
        return
    yield from map(say, card_questions.which_are_spades(witness.shape.deck))
    broken = False if first else (yield from _were_broken(witness, "the lead in question"))
    seat = yield from witness.player("Who led it? (? if nobody has yet)")
    if seat is None:
        yield say(card_questions.may_spades_be_led(rules, broken, first))
        return
    lead = Play(0, seat, SOME + SPADES, is_lead=True, number=1 if first else None)
    if broken:
        witness.note_gap()
        witness.note(Spades(0, broken=True))
        witness.note(lead)
        return
    witness.note(lead)
    if broken is False:
        witness.note(Spades(0, broken=False))

    def look(where: str) -> Dialogue[Suit | bool | None]:
        plain = yield from witness.yes(f"Look {where}. Is there any card but a spade?")
        while plain and (suit := (yield from witness.suit("Of which suit?"))) is SPADES:
            yield say("Name a suit other than spades.")
        return suit if plain else plain

    yield from _search(witness, seat, look, witness.shape.deck.plain)


def may_play(witness: Witness) -> Dialogue[None]:
    def check_trick(text: str) -> None:
        if len(only_cards(text)) >= witness.shape.players:
            raise ScorekeeperError("that trick is complete. Press Enter for a lead.")
        rule_on(Lines([_GAP, text]), witness.setup)

    played = yield from witness.cards("Cards on the table (Enter if you lead)", check_trick, "")
    table = [_GAP] if played == "" else [_GAP, played or "?"]
    hand = yield from witness.cards(
        "All your cards", lambda text: rule_on(Lines([*table, f"may play: {text}"]), witness.setup)
    )
    if hand is None:
        yield say("Follow suit if you can. If you cannot, you may play any card.")
        return
    asked = read_story(Lines([*table, f"may play: {hand}"]), witness.setup)
    witness.story = asked._replace(statements=asked.statements[:-1])
    suits = {witness.shape.deck.suit_of[card] for card in only_cards(hand)} or set(SUITS)
    mixed = SPADES in suits and len(suits) > 1
    if played == "" and mixed and witness.rules.spade_lead is SpadeLead.WHEN_BROKEN:
        yield from map(say, card_questions.which_are_spades(witness.shape.deck))
        if (broken := (yield from _were_broken(witness, "your lead"))) is not None:
            witness.note(Spades(0, broken))
    told = witness.story.statements
    witness.story = asked._replace(statements=[*told, asked.statements[-1].numbered(len(told))])


def misdeal(witness: Witness) -> Dialogue[Incident | None]:
    """Ask for one hand as it was dealt. Returns an incident if it has too few cards."""
    if not witness.rules.misdeal:
        yield say(card_questions.NO_MISDEALS)
        return None
    seat, tricks = (yield from witness.player("Whose hand?")), witness.shape.tricks
    while seat is not None and (hand := (yield from _whole_hand(witness, seat))):
        held, name = hand.cards.bit_count(), witness.seating.players[seat]
        if held == tricks:
            if witness.rules.nil_exchange:
                witness.note(Pass(0, None, 0), "passes: none")
            witness.note(hand)
            return None
        yield say(f"That is {held} of {tricks} cards.")
        all_told = yield from witness.yes(f"Is that all that {name} was dealt?", assumed=DONT_KNOW)
        if all_told:
            return Incident(Mishap.WRONG_COUNT, seat, held=held, played=0)
        if all_told is None:
            break
    yield say(f"It takes a look at all {tricks} cards of one hand, as dealt.")
    return None


def _whole_hand(witness: Witness, seat: Seat) -> Dialogue[Holding | None]:
    shown: list[str] = []

    def read(words: list[str]) -> Holding:
        line = f"{witness.seating.players[seat]} holds: {' '.join(words)}"
        held = read_story(Lines([line]), witness.setup).record().lines[0]
        if not isinstance(held, Holding) or held.kind is not Held.ALL:
            raise ScorekeeperError("name each card, like KJ4.")
        return held

    def cards(sign: str, text: str) -> list[str]:
        words = [] if nothing(text) else filter(None, re.split(r"[\s,]+", text))
        return [word if read_card(word) is not None else sign + word for word in words]

    def check(sign: str, text: str) -> None:
        if more := cards(sign, text):
            read([*shown, *more])

    for suit in reversed(SUITS):
        prompt, sign = f"{suit.word.title()}s, like KJ4 (Enter for none)", SUIT_SIGNS[suit]
        ranks = yield from witness.cards(prompt, partial(check, sign), "")
        if ranks is None:
            return None
        shown.extend(cards(sign, ranks))
    return read(shown) if shown else None


def something_else(witness: Witness) -> Dialogue[Incident | None]:
    chosen = yield from witness.choice("Which?", [each.words for each in Mishap])
    if chosen is None:
        yield say("Stop play, and count every hand and every book. Then ask again.")
        return None
    mishap = list(Mishap)[chosen]
    if mishap is Mishap.WRONG_GATHERING:
        yield from who_wins(witness)
    asked = {Mishap.WRONG_GATHERING: "Who picked it up?", Mishap.FALSE_ACCUSATION: "Who accused?"}
    seat = yield from witness.player(asked.get(mishap, "Who?"))
    incident, tricks = Incident(mishap, seat), witness.shape.tricks
    name = "that player" if seat is None else witness.seating.players[seat]
    match mishap:
        case Mishap.WRONG_COUNT:
            held = yield from witness.number(f"How many cards does {name} hold?", 2 * tricks)
            played = yield from witness.number(f"How many tricks has {name} played to?", tricks)
            return incident._replace(held=held, played=played)
        case Mishap.TWO_CARDS | Mishap.OUT_OF_TURN:
            late = yield from witness.hand_is_over()
            if late is False:
                late = yield from witness.yes("Has another trick been led since?")
            return incident._replace(in_time=None if late is None else not late)
        case Mishap.EXPOSED_CARD:
            return incident._replace(
                in_time=(yield from witness.yes("Is it before the first lead?"))
            )
        case Mishap.WRONG_GATHERING:
            return incident._replace(in_time=(yield from witness.hand_is_over()) is False)
    return incident
