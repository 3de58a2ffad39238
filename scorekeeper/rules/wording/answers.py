"""A question about the rules, answered from this table's rule sheet.

Yes or no is said only if the whole question fits a form in `_yes_or_no`, so a stray "not",
"without" or "must" can never flip an answer. Any other question gets the rules' own sentences.
"""

import re
from collections.abc import Iterator
from functools import cache

from ...core.cards import BIG_JOKER, LITTLE_JOKER
from ...core.limits import LINE_LENGTH
from ...core.synonyms import rule_word
from ...core.words import fold
from ..agreement import Agreement
from ..choices import BidRule, FailedNilTricks, FirstBidder, Prize, SpadeLead
from ..search import best_matches, described
from ..settings import SETTINGS, Rules
from .clauses import Clause, every_clause, has_bag_penalty

SILENT = "These rules have nothing on that."
_MOST_SENTENCES = 3
_SLIP = 0.9  # stricter than the search for settings, which would take "talk" for "take"

# Turns of phrase, each with what stands for it in the patterns below. They are replaced in this
# order, after each word has been replaced by its usual synonym.
_SAME = {
    "books": "trick",
    "bags": "bag",
    "broken(?= nil)": "failed",
    "pass(?= .*cards?)": "swap",
    "(have|has|need|needs|got) to": "must",
    "does": "do",
    "am|is": "are",
    "you": "we",
    "were|youre|im|hes|shes|theyre": "we are",
    "i|he|she": "they",  # not "we": "is she playing nil" asks about the hand, not the rules
    "are (we|they) allowed to|(can|could|may) (we|they)": "can we",
    "still(?= get)|the|an?|tonight|here|so|wait|please": "",
    "they(?= +(must|get|take|are|go|got|win))|(?<=must )they": "we",
    "(my|our|your|her|his)(?!.* (allowed|in|legal|ok|okay)$)": "",
}
_SMALL_WORDS = re.compile(
    r"\b(whats?|who|how|when|which|why|can|do|are|we|they|it|there|if|many|much|gets?|go|be|with|at"
    r"|from|that|this|about|happens?|rules?|allowed|must|and|for|in|of|on|to|us|me|worth|across"
    r"|table)\b"
)

# A pattern for the whole question, the reason to give, and the verdict. The reason is a sentence,
# or the settings to quote, or empty to quote those of the question's subject.
_Form = tuple[str, str, bool | None]


def _played(rule: str) -> str:
    """A pattern for the ways to ask whether a table plays a rule."""
    return (
        f"(do|are) we (play|playing|use|using|allow|count|counting)( with)? ({rule})"
        f"|are ({rule}) (allowed|in|in deck|in this game|used|legal|ok|okay)"
    )


def _verdict(yes: object, no: object) -> bool | None:
    """Yes or no for a rule, or None where the answer depends on the cards or the score."""
    if yes:
        return True
    return False if no else None


def _yes_or_no(rules: Rules) -> Iterator[_Form]:
    free, bags = rules.bid_rule is BidRule.FREE, has_bag_penalty(rules)
    nil, blind_nil, bid = rules.allows_nil, rules.allows_blind_nil, "can we (bid|go|call)"
    yield _played("nil"), "nil_points", nil
    yield f"{bid} nil", "nil_points", _verdict(nil and free, not nil)
    yield f"{_played('blind nil')}|(are there|do we have) blind nil", "", blind_nil
    deficit = rules.blind_deficit if rules.blind_nil_deficit is None else rules.blind_nil_deficit
    yield f"{bid} blind nil", "", _verdict(blind_nil and free and not deficit, not blind_nil)
    blind = blind_nil or bool(rules.blind_bid_min)
    yield _played("blinds?|blind bids?|blind bidding"), "", blind
    always = free and not (rules.blind_deficit or deficit)
    yield f"{bid} blind", "", _verdict(blind and always, not blind)
    yield (
        "can we swap cards?( (on|for|with|after) (blind )?nil)?",
        "",
        _verdict(False, not (nil and rules.nil_exchange)),
    )
    pooled = rules.failed_nil_tricks is FailedNilTricks.CONTRACT
    ignored = rules.failed_nil_tricks is FailedNilTricks.IGNORED
    if nil and rules.partnerships:
        failed = "(partners? )?failed (blind )?nil"
        tricks = f"{failed} trick|trick (from|of|on|in) {failed}"
        helps = "(help|count (for|to|towards?)) (me|partner|(partners )?(bid|contract))"
        if not rules.failed_nil_sets_side:
            yield f"do ({failed}|{tricks}|nil trick) {helps}", "failed_nil_tricks", pooled
        are_bags = _verdict(bags and not (pooled or ignored), ignored)
        yield f"(do|are) ({tricks}) (count as )?bag", "failed_nil_tricks", are_bags
        sets = rules.failed_nil_sets_side
        yield f"do {failed} set (us|me|partner)( too)?", "failed_nil_sets_side", sets
    when_set = "(if|when) we (are|get|go|got) set|on set"
    no_bags = "A side that is set has no overtricks to count as bags."
    if nil and bags and not (pooled or ignored):
        no_bags += " Only a failed nil's tricks can still be bags."
    yield f"do we (get|take|score) bag ({when_set})", no_bags, False
    counted = f"{_played('bag')}|do bag (count|matter)"
    yield counted, "", _verdict(bags, not rules.overtrick_points)
    costly = _verdict(bags, rules.overtrick_points >= 0)
    yield "are there (bag penalty|penalty for bag)|do bag (cost|count against) us", "", costly
    jokers = not {BIG_JOKER, LITTLE_JOKER}.isdisjoint(rules.pack.top_trumps)
    yield f"{_played('jokers')}|are there jokers", "", jokers
    yield "are deuces (high|wild|trumps?)", "", _verdict(False, not rules.pack.top_trumps)
    any_time, lead = rules.spade_lead is SpadeLead.ANY_TIME, "can we lead( with)? spades?"
    yield f"({lead}|can spades be led)( yet| now)?", "spade_lead", _verdict(any_time, False)
    unbroken = "(at )?any ?time|whenever|before (we|spades) are broken"
    yield f"({lead}|can spades be led) ({unbroken})", "spade_lead", any_time
    yield "do spades must be broken( first)?", "spade_lead", not any_time
    first_trick = "can we trump( on)? (first trick|trick (1|one))"
    yield first_trick, "first_trick_spades", rules.first_trick_spades
    yield "(do we must|must we) follow suit", "Follow suit if you can.", True
    yield "(do we must|must we) trump", "With none of the suit led, you need not trump.", False
    change = "can we (change|raise|lower|take back) bids?|can we re ?bid"
    if free and not rules.team_bids:
        yield change, "bid_rule", False
    yield change, SILENT, None
    yield "do dealer bid first", "first_bidder", rules.first_bidder is FirstBidder.DEALER
    yield "do first hand bid itself", "first_hand_bids_itself", rules.first_hand_bids_itself
    least = f"{_played('board')}|are there (board|least|least bid)"
    yield least, "min_bid min_contract", _verdict(rules.min_contract, free and not rules.min_bid)
    yield _played("partners|side"), "partnerships", rules.partnerships
    wins = _verdict(rules.boston is Prize.WIN, rules.thirteen_bid_made is not Prize.WIN)
    yield "do boston win( game)?", "boston", wins
    play_to = "(do|are) we (play|playing|going|go)( up)? to"
    yield f"{play_to} {rules.target}", "target", True
    yield rf"{play_to} [1-9]\d\d+", "target", False
    if rules.target:
        exactly = f"(are|do) (exactly )?{rules.target} (enough|enough to win|win)"
        yield exactly, "target must_pass_target", not rules.must_pass_target


def _plain(question: str) -> str:
    bare = re.sub("['\N{RIGHT SINGLE QUOTATION MARK}]|(?<=\\d),", "", fold(question[:LINE_LENGTH]))
    text = " ".join(map(rule_word, re.findall(r"[^\W_]+", bare)))
    for words, word in _SAME.items():
        text = re.sub(rf"\b({words})\b", word, text)
    return " ".join(text.split())


@cache
def _parts_of(phrase: str) -> list[str]:
    """A pattern for each part of a phrase that a setting is asked for by. Plurals fit too."""
    parts = [_plain(part).replace("number", r"\d+") for part in phrase.split(" + ")]
    return [rf"\b{part}s?\b" for part in parts]


def _subjects(asked: str) -> list[str]:
    """The settings that a question is about. A longer phrase wins: "blind nil" over "nil"."""
    fitting = [
        (key, len(phrase.replace(" + ", " ").split()))
        for key, setting in SETTINGS.items()
        for phrase in setting.asked_as
        if all(re.search(part, asked) for part in _parts_of(phrase))
    ]
    longest = max((length for _, length in fitting), default=0)
    return [key for key, length in fitting if length == longest]


def _sentences_on(key: str, others: list[str], said: list[Clause]) -> list[str]:
    """The sentences on one setting, with those on any of the others that this table plays."""
    wanted = {key, *others}
    if "nil" in key and not any(key in each.about for each in said):
        wanted = {"nil_points"}  # It says that there is no nil, or what a lone nil is worth.
    found = [each for each in said if wanted.intersection(each.about)]
    return [each.text for each in found if key in each.about or not each.goes_unsaid]


def _on_its_subjects(asked: str, said: list[Clause]) -> list[str]:
    sentences = []
    for key in _subjects(asked):
        sentences += _sentences_on(key, SETTINGS[key].see_also, said)
    return list(dict.fromkeys(sentences))


def _searched(asked: str, said: list[Clause]) -> list[str]:
    """The few sentences that have most of a question's words, in themselves or their settings."""
    words, helped = _SMALL_WORDS.sub("", asked), SETTINGS.keys() - {"penalties"}
    texts = [" ".join([c.text, *map(described, helped.intersection(c.about))]) for c in said]
    found, hits = best_matches(words, texts, _SLIP)
    is_close = len(found) <= _MOST_SENTENCES and 2 * hits > len(words.split())
    return [said[index].text for index in found] if is_close else []


def answer_about_rules(question: str, agreement: Agreement, players: int) -> list[str]:
    """This table's answer, as sentences. It is `[SILENT]` if the rules do not speak of it."""
    asked, said = _plain(question), every_clause(agreement.rules, players)
    fitting = (form for form in _yes_or_no(agreement.rules) if re.fullmatch(form[0], asked))
    _, reason, verdict = next(fitting, ("", "", None))
    if reason.endswith("."):
        sentences = [reason]
    elif reason:
        key, *others = reason.split()
        sentences = _sentences_on(key, others, said)
    else:
        sentences = _on_its_subjects(asked, said) or _searched(asked, said)
    # A table's own note may overrule any setting, so beside one no yes or no is safe.
    if notes := _searched(asked, [Clause("Notes", note) for note in agreement.notes]):
        return notes + [each for each in sentences if each != SILENT]
    if verdict is None:
        return sentences or [SILENT]
    return ["Yes." if verdict else "No.", *sentences]
