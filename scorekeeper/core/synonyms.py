"""The different words that players use for one thing. Every reader of typed text shares them."""

from typing import NamedTuple


class _Synonyms(NamedTuple):
    word: str
    anywhere: str = ""  # slips and local spellings, which can mean nothing else
    in_a_rule: str = ""  # words that mean the same only in a question about the rules


_SYNONYMS = (
    _Synonyms("nil", "nill nilo nillo nello nelo nullo null nul niil", in_a_rule="nils"),
    _Synonyms("board", "bord baord borad"),
    _Synonyms("books", "book tricks trick boks"),
    _Synonyms(
        "bags",
        "bag sandbag sandbags overtrick overtricks",
        in_a_rule="overbook overbag sandbagging",
    ),
    _Synonyms("points", "point pts pt"),
    _Synonyms("-", "\N{MINUS SIGN} \N{EN DASH} \N{EM DASH}"),
    _Synonyms("revoke", in_a_rule="revoked revoking renege reneged reneging renig renigged"),
    _Synonyms("trump", in_a_rule="cut cutting ruff"),
    _Synonyms("swap", in_a_rule="exchange trade"),
    _Synonyms("failed", in_a_rule="fail bust busted blown missed"),
    _Synonyms("set", in_a_rule="bump bumped euchre euchred"),
    _Synonyms("misdeal", in_a_rule="redeal"),
    _Synonyms("least", in_a_rule="minimum min"),
    _Synonyms("side", in_a_rule="team"),
    _Synonyms("hand", in_a_rule="round"),
    _Synonyms("level", in_a_rule="tie tied"),
)

# Each maps a word that may be typed to the word that stands for it.
SPELLINGS = {typed: each.word for each in _SYNONYMS for typed in each.anywhere.split()}
RULE_WORDS = SPELLINGS | {
    typed: each.word for each in _SYNONYMS for typed in each.in_a_rule.split()
}


def rule_word(typed: str) -> str:
    """The word that stands for this one in a question about the rules: "nillos" is "nil"."""
    singular = typed.removesuffix("s")
    return RULE_WORDS.get(typed) or RULE_WORDS.get(singular) or typed
