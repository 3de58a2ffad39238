"""The ruling: a play is illegal in every deal that fits, legal in all of them, or open."""

from collections.abc import Iterator, Sequence
from itertools import chain, combinations, groupby, pairwise

from ..core.cards import SOME, UNKNOWN
from ..game.bids import bid_fault
from . import evidence
from .claims import Claim, SpadeCount, bid_claims, play_claims
from .deals import Deals
from .exchange import settle_exchange
from .facts import Fit
from .record import Gap, Record, Table
from .ruling import Finding, Group, Ruling
from .tricks import Course, Played, follow

# Several unknown leads multiply the cases. Past this many, the plays are left open.
_MOST_CASES = 20_000


def judge(record: Record) -> Ruling:
    exchange = settle_exchange(record)
    course = follow(record, exchange.entries)
    tricks = [step for step in course.steps if isinstance(step, Played)]
    cards = list(chain.from_iterable([trick.cards for trick in tricks]))
    whole = len(cards) == record.deck.cards.bit_count()
    claims: list[Claim] = [*bid_claims(course, exchange.spades_gained), *play_claims(course, whole)]
    # A whole hand, every card named, is its own deal: there is nothing to share out.
    settled = whole and len(tricks) == len(course.steps) and max(cards) < SOME
    fit = (
        None
        if settled and all(_refuted(course, c) for c in claims)
        else Fit(course, exchange.sizes)
    )

    violations = list(exchange.violations)
    doubts: list[tuple[Claim, Finding]] = []
    for _, on_one_card in groupby(claims, key=_play):
        answers = [(claim, _answer(course, claim, fit)) for claim in on_one_card]
        if guilty := [claim for claim, answer in answers if answer == "illegal"]:
            violations.append(evidence.proven(course, guilty[0], fit))
        elif unsure := [claim for claim, answer in answers if answer == "open"]:
            finding = evidence.in_doubt(course, unsure[0], fit)
            doubts += [(claim, finding) for claim in unsure]
    for index, step in enumerate(course.steps):
        if isinstance(step, Played) and step.leader not in step.due:
            violations.append(evidence.out_of_turn(course, index))
    violations.sort(key=lambda finding: -1 if finding.step is None else finding.step)

    assumptions = [*course.assumptions, *exchange.assumptions, *_odd_bids(record.table)]
    if not settled:
        assumptions += _presumptions(course, fit)

    group = _guilty_group(fit, doubts) if fit and doubts else None
    unsettled = dict.fromkeys(exchange.open + [finding for _, finding in doubts])
    return Ruling(course, tuple(violations), tuple(unsettled), group, tuple(assumptions))


def _odd_bids(table: Table) -> Iterator[str]:
    """The bidding was accepted at the table, and the score may not be known, so this only notes."""
    rules = table.agreement.rules
    for name, bids in zip(table.seating.side_names, table.bids or (), strict=False):
        if fault := bid_fault(bids, rules, behind=rules.blind_deficit):
            yield f"The bid of {name} is taken as written, though {fault}."


def _presumptions(course: Course, fit: Fit | None) -> Iterator[str]:
    steps = course.steps
    if any(isinstance(s, Gap) or (isinstance(s, Played) and UNKNOWN in s.cards) for s in steps):
        yield "Plays that nobody wrote down are presumed legal."
    moves = [step for step in steps if isinstance(step, Played | Gap)]
    if any(
        isinstance(a, Played) and isinstance(b, Played) and a.winner is None
        for a, b in pairwise(moves)
    ):
        yield "Where the cards do not say who won a trick, the next leader is taken to have."
    if fit and not fit.exhaustive:
        yield "With so many gaps, only direct proof was sought. Number some tricks."


def _play(claim: Claim) -> tuple[int | None, int]:
    return None if isinstance(claim, SpadeCount) else claim.step, claim.seat


def _refuted(course: Course, claim: Claim) -> bool:
    """Whether the player's own later card is proof, with no counting needed."""
    if isinstance(claim, SpadeCount) or not claim.barred:
        return False
    if claim.kind == "first-trick-spade" and course.trick(claim.step).number is None:
        return False
    return any(True for _ in evidence.seen_later(course, claim.step, claim.seat, claim.barred))


def _answer(course: Course, claim: Claim, fit: Fit | None) -> str:
    if fit is None or _refuted(course, claim):
        return "illegal"
    if not fit.exhaustive:
        return "open"
    if not any(any(claim.broken(deals)) for deals in fit):
        return "legal"
    return "open" if any(any(claim.kept(deals)) for deals in fit) else "illegal"


def _could_all_hold(fit: Fit, claims: Sequence[Claim]) -> bool:
    # Claims with one case go first, so that the search branches as late as it can. Counts of
    # spades must go last: they treat places as alike that the other claims tell apart.
    ordered = sorted(claims, key=lambda c: 2 if isinstance(c, SpadeCount) else not c.barred)
    cases_left = _MOST_CASES

    def holds(deals: Deals, done: int) -> bool:
        nonlocal cases_left
        cases_left -= 1
        if done == len(ordered) or cases_left < 0:
            return True
        return any(holds(case, done + 1) for case in ordered[done].kept(deals))

    return not fit.exhaustive or any(holds(deals, 0) for deals in fit)


def _guilty_group(fit: Fit, doubts: Sequence[tuple[Claim, Finding]]) -> Group | None:
    """Open plays that cannot all be legal, by as few players as possible."""

    def clash(some: Sequence[tuple[Claim, Finding]]) -> bool:
        return not _could_all_hold(fit, [claim for claim, _ in some])

    if not clash(doubts):
        return None
    seats = sorted({claim.seat for claim, _ in doubts})
    groups = (group for size in range(len(seats)) for group in combinations(seats, size + 1))
    needed = next(filter(clash, ([d for d in doubts if d[0].seat in group] for group in groups)))
    for doubt in reversed(needed.copy()):
        if clash(rest := [each for each in needed if each is not doubt]):
            needed = rest
    findings = list(dict.fromkeys(finding for _, finding in needed))
    return evidence.group_of(fit.course, [claim for claim, _ in needed], findings)
