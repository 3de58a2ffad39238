"""The ruling: a play is illegal in every deal that fits, legal in all of them, or open."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from ...core.cards import UNKNOWN
from ...core.errors import ScorekeeperError
from ...core.limits import POINTS
from ...game.bids import bid_fault
from ...rules.prices import Offence
from . import proofs
from .card_placements import TooHardError
from .claims import Claim, Lacks, PlayClaim, SpadeCount, bid_claims, play_claims
from .deals import FittingDeals, deals_that_fit, with_winners
from .enquiries import may_play, misdeals
from .exchange import Exchange, settle_exchange
from .findings import (
    BadPass,
    Finding,
    Group,
    Guess,
    Judgement,
    Look,
    Unexcused,
    Verdict,
    WrongLeader,
)
from .following import follow
from .groups import guilty_group
from .readings import other_readings, with_tricks_between
from .record import Gap, Record
from .spade_leads import EarlySpade, follows_an_untrumped_trick
from .timeline import Assumed, Assumption, Played, Timeline, Winner


def judge(record: Record) -> Judgement:
    exchange = settle_exchange(record)
    for hands in exchange.as_dealt:
        # This raises if the hands could not have been dealt as they were before the exchange.
        deals_that_fit(Timeline(record, [*hands]), [record.shape.tricks] * record.shape.players)
    timeline = follow(record._replace(lines=exchange.lines))
    judgement = _as_written_or_with_gaps(timeline, exchange)
    for guess, reading in other_readings(judgement.timeline):
        judgement = _allowing_for(judgement, guess, reading, exchange)
    timeline = judgement.timeline
    return judgement._replace(may_play=may_play(timeline), misdeals=tuple(misdeals(timeline)))


def _as_written_or_with_gaps(timeline: Timeline, exchange: Exchange) -> Judgement:
    """Judge the record as written or, if that cannot be true, with tricks left out between."""
    try:
        return _judge_reading(timeline, exchange)
    except ScorekeeperError:
        if with_gaps := with_tricks_between(timeline):
            with suppress(ScorekeeperError):
                judged = _judge_reading(follow(with_gaps), exchange)
                guess = Assumption(Assumed.TRICKS_BETWEEN)
                return judged._replace(assumptions=(*judged.assumptions, guess))
        raise


def _allowing_for(
    judgement: Judgement, guess: Guess, reading: Record | None, exchange: Exchange
) -> Judgement:
    """The judgement with each violation made open, unless the other reading upholds it too."""
    # Only a doubt about tricks in between can be settled by a look at a hand.
    if guess is not Guess.TRICKS_BETWEEN:
        judgement = judgement._replace(open=tuple(map(_without_a_way_to_settle, judgement.open)))
    if judgement.verdict is not Verdict.ILLEGAL:
        return judgement
    try:
        other = None if reading is None else _judge_reading(follow(reading), exchange)
    except ScorekeeperError:
        return judgement  # The record cannot be read the other way.
    upheld = {_offence_key(other, finding) for finding in other.violations} if other else set()
    kept = [
        f for f in judgement.violations if f.step is None or _offence_key(judgement, f) in upheld
    ]
    cleared = [f._replace(why=guess) for f in judgement.violations if f not in kept]
    group = judgement.group
    other_group = other.group if other else None
    if group and not (other_group and set(other_group.seats) <= set(group.seats)):
        group = None
    return judgement._replace(violations=tuple(kept), open=(*cleared, *judgement.open), group=group)


def _without_a_way_to_settle(finding: Finding) -> Finding:
    if not isinstance(finding.why, Look):
        return finding
    return finding._replace(why=finding.why._replace(example=None, can_clear=False, seen=None))


def _offence_key(judgement: Judgement, finding: Finding) -> object:
    """What stays the same of an offence when the record is read another way."""
    line = None if finding.step is None else judgement.timeline.steps[finding.step].line
    return line, finding.seat, finding.kind is Offence.OUT_OF_TURN


def _judge_reading(timeline: Timeline, exchange: Exchange) -> Judgement:
    deals, winners, losers = with_winners(deals_that_fit(timeline, exchange.sizes))
    plays = play_claims(timeline, winners)
    judged_plays = [_judge_play(deals, claims) for claims in plays]
    judged_bids = [_judge_bid(deals, each) for each in bid_claims(timeline, exchange.spades_gained)]
    bad_passes = [each for each in exchange.findings if isinstance(each.why, BadPass)]
    open_passes = [each for each in exchange.findings if each not in bad_passes]

    violations = list(bad_passes)
    doubts: list[tuple[Claim, Finding]] = []
    for finding, open_claims in [*judged_bids, *judged_plays]:
        if finding and open_claims:
            doubts += [(claim, finding) for claim in open_claims]
        elif finding:
            violations.append(finding)
    violations += _out_of_turn(timeline, losers)
    violations.sort(key=lambda finding: -1 if finding.step is None else finding.step)

    # Plays that could each be legal may not all be legal together.
    group = guilty_group(deals, doubts, unwritten=False) if doubts else None
    if not (group or violations) and _has_unwritten(timeline):
        group = guilty_group(deals, doubts, unwritten=True)
    if group and (alone := _only_suspect(group)):
        doubts = [(claim, finding) for claim, finding in doubts if finding not in group.findings]
        violations, group = [alone], None

    still_open = dict.fromkeys([*open_passes, *(finding for _, finding in doubts)])
    assumed = dict.fromkeys(
        [*timeline.assumptions, *exchange.assumptions, *_assumptions(deals, plays)]
    )
    return Judgement(timeline, tuple(violations), tuple(still_open), group, tuple(assumed))


def _only_suspect(group: Group) -> Finding | None:
    """The offence that a group comes down to, if it is one player with one doubtful play."""
    if not group.unwritten or len(group.seats) > 1 or len(group.findings) != 1:
        return None
    (finding,) = group.findings
    return finding._replace(
        why=Unexcused(finding.why.seen if isinstance(finding.why, Look) else None)
    )


def _judge_bid(deals: FittingDeals, claim: SpadeCount) -> tuple[Finding | None, Sequence[Claim]]:
    verdict = _by_the_deals(deals, claim)
    if verdict is Verdict.LEGAL:
        return None, ()
    if verdict is Verdict.ILLEGAL:
        return proofs.bid_finding(deals, claim, illegal=True), ()
    return proofs.bid_finding(deals, claim, illegal=False), [claim]


def _judge_play(
    deals: FittingDeals, claims: Sequence[PlayClaim]
) -> tuple[Finding | None, Sequence[Claim]]:
    """The finding on one card, if there is one, and the claims that leave it open."""
    unsure = []
    for claim in claims:
        verdict = _by_cards_seen(deals.timeline, claim) or _by_the_deals(deals, claim)
        if verdict is Verdict.ILLEGAL:
            return proofs.proven_finding(deals, claim), ()
        if verdict is Verdict.UNDECIDED and not (isinstance(claim, Lacks) and claim.unwritten):
            unsure.append(claim)
    if not unsure:
        return None, ()
    return proofs.open_finding(deals, unsure), unsure


def _by_cards_seen(timeline: Timeline, claim: PlayClaim) -> Verdict | None:
    """The verdict that the player's own later cards give, with no search of the deals."""
    if any(proofs.seen_later(timeline, claim.step, claim.seat, claim.barred)):
        return Verdict.ILLEGAL
    return Verdict.LEGAL if proofs.shown_without(timeline, claim) else None


def _by_the_deals(deals: FittingDeals, claim: Claim) -> Verdict:
    with suppress(TooHardError):
        if not any(any(claim.broken(each)) for each in deals):
            return Verdict.LEGAL
        if not any(any(claim.kept(each)) for each in deals):
            return Verdict.ILLEGAL
    return Verdict.UNDECIDED


def _out_of_turn(timeline: Timeline, losers: Sequence[Winner]) -> Iterator[Finding]:
    lost = {each.next_step for each in losers}
    for index, trick in timeline.played():
        if trick.leader is not None and (trick.out_of_turn or index in lost):
            why = WrongLeader(trick.due if trick.out_of_turn else ())
            yield Finding(Offence.OUT_OF_TURN, trick.leader, why, index, trick.cards[0])


def _has_unwritten(timeline: Timeline) -> bool:
    """Whether any card has been played that the record does not give."""
    for index, step in enumerate(timeline.steps):
        if isinstance(step, Gap):
            return True
        if isinstance(step, Played):
            stops_short = len(step.cards) < timeline.record.shape.players
            if UNKNOWN in step.cards or (stops_short and not timeline.on_the_table(index)):
                return True
    return False


def _assumptions(deals: FittingDeals, plays: Sequence[Sequence[PlayClaim]]) -> Iterator[Assumption]:
    timeline, table = deals.timeline, deals.timeline.record.table
    rules = table.agreement.rules
    for seats, bids in zip(table.seating.shape.sides, table.bids or (), strict=False):
        # A forbidden bid is noted but not ruled on: the table accepted it, and whether it was
        # allowed can depend on a score that the record does not give.
        if bid_fault(bids, rules, behind=POINTS, tricks=table.seating.shape.tricks):
            yield Assumption(Assumed.ODD_BID, seats[0])
    for claims in plays:
        if any(proofs.shown_without(timeline, claim) for claim in claims):
            yield Assumption(Assumed.NOTHING_PLAYED_SINCE, claims[0].seat)
        last = claims[-1]
        if isinstance(last, EarlySpade) and follows_an_untrumped_trick(timeline, last.step):
            yield Assumption(Assumed.NO_SPADE_ON_TRICK_ONE)
    if _has_unwritten(timeline):
        yield Assumption(Assumed.UNWRITTEN_LEGAL)
    if any(timeline.trick(each.step).winner is None for each in timeline.winners):
        yield Assumption(Assumed.NEXT_LEADER_WON)
    if not deals.layouts.exhaustive or deals.budget.left < 0:
        yield Assumption(Assumed.DIRECT_PROOF_ONLY)
