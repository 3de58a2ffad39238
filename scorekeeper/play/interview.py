"""The referee's questions. Their answers become ordinary record lines."""

import re
from collections.abc import Callable

from ..core.cards import SPADES, SUIT_SIGNS, SUITS, Suit, face, printed_suit
from ..core.errors import ScorekeeperError
from ..notation.cards import only_cards, read_card
from ..rules.choices import BrokenBy, SpadeLead
from .choosing import nothing
from .witness import Witness

GAP = "..."


def who_wins(witness: Witness) -> list[str]:
    cards = witness.line("The cards, from the lead", lambda text: [GAP, text])
    if cards is None:
        witness.screen.say("Turn the book up, and ask again. Write ? for a card that is lost.")
        return []
    leader = witness.player("Who led? (? if no matter)") if only_cards(cards) else None
    return [GAP, f"{leader}: {cards}" if leader else cards]


def renege(witness: Witness) -> list[str]:
    name = witness.player("Who?")
    suit = None if name is None else witness.suit(f"Which suit did {name} not follow?")
    if name is None or suit is None:
        witness.screen.say(
            "Nothing can be proven yet. Turn the books up in order, find a card that is not of "
            "the suit led, and ask again about whoever played it."
        )
        return []
    for card in witness.shape.deck.top_trumps:
        if face(card)[-1] != "J" and printed_suit(card) is not SPADES:
            witness.screen.say(f"{face(card)} is a spade at this table.")
    one, said = f"a {suit.word}", f"{name} didn't follow {suit.word}s"
    shown = [f"Played {one} since", f"Has {one} in hand", "Nothing yet"]
    proof = witness.choice(f"What shows that {name} had one?", shown)
    if proof == 0:
        return [said, f"{name} played {one}"]

    def look(where: str) -> Suit | bool | None:
        if where.endswith("hand") and proof == 1:
            return suit
        seen = witness.yes(f"Look {where}. Is there {one}?")
        return suit if seen else seen

    return [said, *_after_a_look(witness, name, look, f"{name} has no {suit.word}s", in_time=True)]


def _after_a_look(
    witness: Witness,
    name: str,
    look: Callable[[str], Suit | bool | None],
    cleared: str,
    in_time: bool = False,
) -> list[str]:
    """`look` gives the suit that was seen, or False. `in_time`: the card may yet be taken back."""
    hand_over = witness.table.hand_over
    seen = False if hand_over else look(f"at {name}'s hand")
    if isinstance(seen, Suit):
        late = in_time and witness.yes("Has another trick been led since?")
        return [*[GAP] * bool(late), f"{name} has a {seen.word}"]
    if seen is None:
        return []
    if not hand_over and witness.yes(f"Has {name} played another card since?") is False:
        return [cleared]
    seen = look(f"in the books, at what {name} has played since")
    if isinstance(seen, Suit):
        return [f"{name} played a {seen.word}"]
    return [GAP, cleared] if seen is None else [cleared]


def _broken(witness: Witness) -> bool | None:
    by_any = witness.rules.spades_broken_by is BrokenBy.ANY_SPADE
    spade = "a spade" if by_any else "a spade on another suit"
    broken = witness.yes(f"Has anybody played {spade} before?")
    return witness.yes(f"Look in the books. Is there {spade}?") if broken is None else broken


def spade_lead(witness: Witness) -> list[str]:
    if witness.rules.spade_lead is SpadeLead.ANY_TIME:
        witness.screen.say("Yes: at this table spades may be led at any time.")
        return []
    broken = _broken(witness)
    name = witness.player("Who led it? (? if nobody has yet)")
    if name is None:
        only = "Only from a hand of nothing but spades"
        said = {
            True: "Yes: spades are broken",
            False: only,
            None: f"{only}, unless they are broken",
        }
        witness.screen.say(f"{said[broken]}.")
        return []
    if broken:
        return [GAP, "spades: broken", f"{name} led a spade"]

    def look(where: str) -> Suit | bool | None:
        plain = witness.yes(f"Look {where}. Is there any card but a spade?")
        while plain and (suit := witness.suit("Of which suit?")) is SPADES:
            witness.screen.say("Name a suit other than spades.")
        return suit if plain else plain

    led = [f"{name} led a spade", *["spades: unbroken"] * (broken is False)]
    return [*led, *_after_a_look(witness, name, look, f"{name} has no clubs, diamonds or hearts")]


def may_play(witness: Witness) -> list[str]:
    def on_the_table(text: str) -> list[str]:
        if len(only_cards(text)) >= witness.shape.players:
            raise ScorekeeperError("that trick is complete. Press Enter for a lead.")
        return [GAP, text]

    played = witness.line("Cards on the table (Enter if you lead)", on_the_table, "")
    lines = [GAP, *filter(None, ["?" if played is None else played])]
    hand = witness.line("Your cards", lambda text: [*lines, f"may play: {text}"])
    if hand is None:
        witness.screen.say("Follow suit if you can. If you cannot, you may play any card.")
        return []
    suits = {witness.shape.deck.suit_of[card] for card in only_cards(hand)} or set(SUITS)
    matters = played == "" and SPADES in suits and len(suits) > 1
    if matters and witness.rules.spade_lead is SpadeLead.WHEN_BROKEN:
        broken = _broken(witness)
        lines += [] if broken is None else [f"spades: {'broken' if broken else 'unbroken'}"]
    return [*lines, f"may play: {hand}"]


def misdeal(witness: Witness) -> list[str]:
    if not witness.rules.misdeal:
        witness.screen.say(
            "No: these rules throw in no hand for its cards. A hand with the wrong number of cards "
            "is dealt again, and the table may agree to it for any reason."
        )
        return []
    name, shown, tricks = witness.player("Whose hand?"), "", witness.shape.tricks
    for suit in reversed(SUITS) if name else ():

        def with_suit(text: str, sign: str = SUIT_SIGNS[suit], so_far: str = shown) -> str:
            words = [] if nothing(text) else re.split(r"[\s,]+", text)
            cards = (word if read_card(word) is not None else sign + word for word in words if word)
            return " ".join([so_far, *cards]).strip()

        def lines(text: str) -> list[str]:
            return (
                [f"{name} holds: {with_suit(text)}"]
                if with_suit(text)
                else [f"{name} has no spades"]
            )

        ranks = witness.line(f"{suit.word.title()}s, like KJ4 (Enter for none)", lines, "")
        if ranks is None:
            shown = ""
            break
        shown = with_suit(ranks)
    if not shown:
        witness.screen.say(f"It takes a look at all {tricks} cards of one hand, as dealt.")
    return [f"{name} holds: {shown}"] * bool(shown)


QUESTIONS = {
    "Who wins this trick?": who_wins,
    "Did someone renege?": renege,
    "Could spades be led?": spade_lead,
    "What may I play?": may_play,
    "Is this a misdeal?": misdeal,
}
