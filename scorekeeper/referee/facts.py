"""Turn a record's lines into facts about places, and name the ones that clash."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from ..core.cards import SOME, SUIT_NAMES, UNKNOWN, Cards, Deck, cards_in, face, faces
from ..core.errors import Mistake, ScorekeeperError
from ..core.shape import Seat
from ..core.words import listing
from .deals import Deals, Layout, share_out
from .layouts import MOST_LAYOUTS, layouts, yet_to_play
from .record import Holding
from .tricks import Course, Played

_TOO_LOOSE = "no deal was found to fit, and there are too many gaps to say why. Number some tricks."


class Fact(NamedTuple):
    step: int
    seat: Seat
    kind: Literal["plays", "has", "side-has", "lacks"]
    cards: Cards
    # Where the holding starts, if not simply after the tricks above it.
    left: int | None = None
    early: bool = False

    def places(self, layout: Layout) -> range:
        row = layout.rows[self.seat]
        if self.left is not None:
            return row[len(row) - self.left :]
        return row[layout.at[self.step] - self.early :]


def suit_words(cards: Cards, deck: Deck) -> list[str]:
    return [name for name, suit in zip(SUIT_NAMES, deck.suits, strict=True) if cards & suit]


def _facts(course: Course) -> Iterator[Fact]:
    deck = course.record.deck
    for index, step in enumerate(course.steps):
        if isinstance(step, Played):
            for seat, card in course.plays(step):
                if card != UNKNOWN:
                    yield Fact(index, seat, "plays", deck.could_be[card])
        elif isinstance(step, Holding):
            short = yet_to_play(course, index, step.seat)
            if step.kind == "only":
                left = step.cards.bit_count()
                yield Fact(index, step.seat, "lacks", deck.cards & ~step.cards, left)
            elif step.kind == "no":
                # A short trick that play has moved on from may have been finished already.
                early = short is not None and course.on_the_table(short)
                yield Fact(index, step.seat, "lacks", step.cards, early=early)
            elif step.kind == "side":
                yield Fact(index, step.seat, "side-has", step.cards)
            else:
                yield Fact(index, step.seat, "has", step.cards, early=short is not None)


def _deals(deck: Deck, layout: Layout, facts: Sequence[Fact]) -> Deals | None:
    could_be = [deck.cards] * layout.rows[-1].stop
    for fact in facts:
        if fact.kind == "plays":
            could_be[layout.place(fact.seat, fact.step)] &= fact.cards
            continue
        barred: Sequence[int] = fact.places(layout)
        if fact.kind != "lacks":
            partner = layout.rows[fact.seat - 2] if fact.kind == "side-has" else ()
            barred = [p for p in range(len(could_be)) if p not in barred and p not in partner]
        for place in barred:
            could_be[place] &= ~fact.cards
    # Setting the named cards aside makes more places alike, and searches shorter.
    named = sum({cards for cards in could_be if cards.bit_count() == 1})
    could_be = [cards if cards.bit_count() == 1 else cards & ~named for cards in could_be]
    return share_out(layout, could_be, [0] * len(could_be))


class Fit:
    """Every deal that fits a record, worked out a layout at a time, as far as it is needed."""

    def __init__(self, course: Course, sizes: Sequence[int]) -> None:
        self.course, self.facts = course, list(_facts(course))
        self.layouts = layouts(course, sizes)
        self.exhaustive = len(self.layouts) <= MOST_LAYOUTS
        self._worked: dict[int, Deals | None] = {}
        if not any(self):
            raise self._clash() if self.exhaustive else ScorekeeperError(_TOO_LOOSE)

    def __iter__(self) -> Iterator[Deals]:
        for index, layout in enumerate(self.layouts):
            if index not in self._worked:
                self._worked[index] = _deals(self.course.record.deck, layout, self.facts)
            if deals := self._worked[index]:
                yield deals

    def _clash(self) -> ScorekeeperError:
        deck, record = self.course.record.deck, self.course.record
        facts = [
            part
            for fact in self.facts
            for part in (
                [fact._replace(cards=1 << card) for card in cards_in(fact.cards)]
                if fact.kind in ("has", "side-has")
                else [fact]
            )
        ]
        # Drop every fact that the clash does not need, judging by a spread of the layouts.
        sample = self.layouts[:: len(self.layouts) // 12 + 1]
        needed = list(dict.fromkeys(facts))
        for fact in sorted(needed, key=lambda each: each.kind == "plays"):
            rest = [each for each in needed if each != fact]
            if not any(_deals(deck, layout, rest) for layout in sample):
                needed = rest
        if any(_deals(deck, layout, needed) for layout in self.layouts):
            needed = facts
        merged: dict[Fact, list[Fact]] = {}
        for fact in needed:
            merged.setdefault(fact._replace(cards=0), []).append(fact)
        said = [
            self._words(key._replace(cards=sum({each.cards for each in alike})))
            for key, alike in merged.items()
        ]
        if len(said) == 2:
            text = f"{said[0]}, but {said[1]}. Both cannot be true: correct one."
        else:
            text = f"no deal fits all of this: {'; '.join(said)}. Correct one of them."
        return ScorekeeperError(
            Mistake(record.place(self.course.steps[needed[-1].step].line), text)
        )

    def _words(self, fact: Fact) -> str:
        record, step = self.course.record, self.course.steps[fact.step]
        if isinstance(step, Played):
            card = self.course.card(step, fact.seat) or 0
            shown = face(card) if card < SOME else f"a {SUIT_NAMES[card - SOME]}"
            said = f"plays {shown}" + (f" in trick {step.number}" if step.number else "")
        elif fact.left is not None:
            said = f"holds only {' '.join(faces(record.deck.cards & ~fact.cards)) or 'nothing'}"
        elif fact.kind == "lacks":
            said = f"holds no {listing(suit_words(fact.cards, record.deck), 'or')}"
        else:
            said = f"holds {' '.join(faces(fact.cards))}"
        return f"{record.name(fact.seat)} {said} ({record.place(step.line)})"
