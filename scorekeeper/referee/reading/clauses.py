"""The terms of a spoken line, grouped into clauses that have one verb at most."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...core.words import fold
from .terms import Kind, Term

SUBJECTS = (Kind.PLAYER, Kind.PRONOUN, Kind.SOMEBODY)
VERBS = frozenset(kind for kind in Kind if kind.value.isupper())


@dataclass
class Clause:
    joints: list[Term] = field(default_factory=list)  # those that lead into it
    terms: list[Term] = field(default_factory=list)

    @property
    def verb(self) -> Term | None:
        return next((term for term in self.terms if term.kind in VERBS), None)

    def having(self, *kinds: Kind) -> list[Term]:
        return [term for term in self.terms if term.kind in kinds]

    @property
    def link(self) -> str:
        links = [fold(term.text) for term in self.joints if term.kind is Kind.LINK]
        return links[-1] if links else ""


def _starts_a_clause(term: Term, following: Sequence[Term], clause: Clause) -> bool:
    """Whether a new clause starts here, though no joint says so."""
    if clause.verb is None:
        return False
    ahead = [each.kind for each in following if each.kind not in (Kind.FILLER, Kind.TIME)]
    next_is_verb = bool(ahead) and ahead[0] in VERBS
    if term.kind is Kind.TIME:
        has_own_clause = next_is_verb or (len(ahead) > 1 and ahead[1] in VERBS)
        return has_own_clause and fold(term.text) in ("then", "now")
    if term.kind is Kind.CARD:
        return ahead[:1] == [Kind.WAS_LED]
    return term.kind in VERBS or (term.kind in SUBJECTS and next_is_verb)


def clauses_of(terms: Sequence[Term]) -> list[Clause]:
    clauses = [Clause()]
    for index, term in enumerate(terms):
        is_joint = term.kind in (Kind.JOINT, Kind.LINK)
        if clauses[-1].terms and (
            is_joint or _starts_a_clause(term, terms[index + 1 : index + 8], clauses[-1])
        ):
            clauses.append(Clause())
        (clauses[-1].joints if is_joint else clauses[-1].terms).append(term)
    return [clause for clause in _with_stray_times(clauses) if clause.terms]


def _with_stray_times(clauses: list[Clause]) -> list[Clause]:
    """Join words of time that stand alone to their clause, where there is only one candidate."""
    for index, clause in enumerate(clauses):
        if not clause.having(Kind.TIME) or clause.having(Kind.TIME, Kind.FILLER) != clause.terms:
            continue
        after_a_comma = index > 0 and [each.text for each in clause.joints] == [","]
        is_last = not any(later.terms for later in clauses[index + 1 :])
        if is_last and index > 0:
            clauses[index - 1].terms += clause.terms
        elif not (after_a_comma or is_last):
            clauses[index + 1].terms[:0] = clause.terms
            clauses[index + 1].joints[:0] = clause.joints
        else:
            continue
        clause.terms = []
    return clauses
