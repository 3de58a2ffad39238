"""Name the few facts that make a record impossible."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from ...core.cards import SOME, cards_in, face, faces
from ...core.errors import Mistake, ScorekeeperError
from ...core.words import listing
from .card_placements import SearchBudget
from .facts import Fact, FactKind, placements_that_fit
from .layouts import Layout
from .timeline import Played, Timeline

_SAMPLE_SIZE = 12
_UNLIMITED = 10**9


def _card_by_card(facts: Sequence[Fact]) -> Iterator[Fact]:
    for fact in facts:
        if fact.kind in (FactKind.HAS, FactKind.SIDE_HAS):
            yield from (fact._replace(cards=1 << card) for card in cards_in(fact.cards))
        else:
            yield fact


def direct_contradiction(timeline: Timeline, facts: Sequence[Fact]) -> ScorekeeperError | None:
    """The error for two facts that contradict each other however long the gaps were."""
    for first, then in combinations(_card_by_card(facts), 2):
        if _contradicts(first, then):
            return _error_naming(timeline, [first, then])
    return None


def _contradicts(first: Fact, then: Fact) -> bool:
    """Whether the later fact gives a player a card that the earlier one rules out."""
    if then.kind not in (FactKind.PLAYS, FactKind.HAS, FactKind.HAS_ONE):
        return False
    if first.kind is FactKind.SIDE_HAS:
        return False
    if first.kind is FactKind.LACKS:
        lacked_them_all = not then.cards & ~first.cards
        return first.seat == then.seat and lacked_them_all and not then.early
    same_card = first.cards == then.cards and first.cards.bit_count() == 1
    cannot_have_it = first.seat != then.seat or first.kind is FactKind.PLAYS
    return same_card and cannot_have_it


def smallest_contradiction(
    timeline: Timeline, facts: Sequence[Fact], layouts: Sequence[Layout]
) -> ScorekeeperError:
    """The error for a record that no deal fits, naming as few of its facts as will show it.

    Each fact is dropped in turn, and stays out if the rest still cannot be true. That is tested on
    a sample of the layouts for speed, and the result is then checked against all of them.
    """

    def fit(some: Sequence[Fact], among: Sequence[Layout]) -> bool:
        shape = timeline.record.shape
        return any(
            placements_that_fit(shape, layout, some, SearchBudget(_UNLIMITED)) for layout in among
        )

    sample = layouts[:: len(layouts) // _SAMPLE_SIZE + 1]
    needed = list(dict.fromkeys(_card_by_card(facts)))
    for fact in sorted(needed, key=lambda each: each.kind is FactKind.PLAYS):
        rest = [each for each in needed if each != fact]
        if not fit(rest, sample):
            needed = rest
    return _error_naming(timeline, facts if fit(needed, layouts) else needed)


def _error_naming(timeline: Timeline, facts: Sequence[Fact]) -> ScorekeeperError:
    merged: dict[Fact, int] = {}
    for fact in facts:
        key = fact._replace(cards=0)
        merged[key] = merged.get(key, 0) | fact.cards
    said = [_words(timeline, key._replace(cards=cards)) for key, cards in merged.items()]
    if len(said) == 2:
        text = f"{said[0]}, but {said[1]}. Both cannot be true: correct one."
    else:
        text = f"no deal fits all of this: {'; '.join(said)}. Correct one of them."
    return ScorekeeperError(
        Mistake(timeline.record.place(timeline.steps[facts[-1].step].line), text)
    )


def _words(timeline: Timeline, fact: Fact) -> str:
    record, step = timeline.record, timeline.steps[fact.step]
    suits = listing((suit.word for suit in record.deck.suits_in(fact.cards)), "or")
    if isinstance(step, Played):
        card = step.card_of(fact.seat)
        shown = face(card) if card is not None and card < SOME else f"a {suits}"
        said = f"plays {shown}" + (f" in trick {step.number}" if step.number else "")
    elif fact.left is not None:
        said = f"holds only {' '.join(faces(record.deck.cards & ~fact.cards)) or 'nothing'}"
    elif fact.kind in (FactKind.LACKS, FactKind.HAS_ONE):
        said = f"holds {'no' if fact.kind is FactKind.LACKS else 'a'} {suits}"
    else:
        said = f"holds {' '.join(faces(fact.cards))}"
    return f"{record.name(fact.seat)} {said} ({record.place(step.line)})"
