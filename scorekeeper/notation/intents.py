"""Everything that can be said in `play`, as one table.

A row has a pattern (see `patterns`), the stages at which it applies, and an example. Help,
completion and suggestions come from the rows. Their order decides nothing: a line that two rows
fit is asked about. A new way to say something is a new alternative or row, and a test example.
"""

from enum import Enum, auto
from typing import NamedTuple

from ..core.seats import Who
from .charges import CHARGE, Priced, Reason
from .told import SECOND_THOUGHT, Figure


class Act(Enum):
    """What a line asks for. The value says so in words."""

    FIGURES = "Give bids or tricks"
    AMEND = "Change the last answer"
    BACK = "Go back to the question before"
    CANCEL = "Leave this question"
    UNDO = "Take back the last change"
    QUIT = "Stop. The game is saved"
    HELP = "Show what can be typed"
    SCORE = "Show the score"
    ASK = "Answer that"
    EXPLAIN = "Explain each point"
    WHY = "Give the reasons in full"
    SUMMARY = "Show the score sheet"
    STANDINGS = "Show the night and the season"
    SHARE = "Share the score"
    RULES = "Show the rules"
    CHANGE_RULES = "Change the rules"
    EDIT = "Correct a hand"
    SWAP = "Swap a hand's counts"
    REMOVE = "Take a hand out"
    INSERT = "Add a forgotten hand"
    MISDEAL = "Throw the hand in"
    DEALER = "Say who deals"
    PENALTY = "Give a penalty"
    BONUS = "Award points"
    END = "End the game"
    REFEREE = "Call the referee"
    SUB = "Seat a substitute"
    RENAME = "Correct a name"
    SEATS = "Change seats or partners"
    NEXT = "Say who has next"
    REMATCH = "Play again"


class Stage(Enum):
    NO_GAME = auto()
    HAND = auto()  # a bid or a count is asked for
    ASIDE = auto()  # some other question of a game in play
    OVER = auto()


class Intent(NamedTuple):
    """A line that has been understood. Nothing has been done about it yet."""

    act: Act
    topic: str = ""  # which of an act's several forms
    who: Who | None = None
    players: tuple[Who, ...] = ()
    hand: int | str | None = None  # a number, "last" or "this"
    figures: tuple[Figure, ...] = ()
    priced: Priced | None = None
    offence: str = ""
    reason: Reason | None = None
    number: int | None = None
    name: str = ""  # a new one
    names: tuple[str, ...] = ()
    text: str = ""
    asked: bool = False  # the line had a question mark, so it must change nothing


_IN_A_GAME = frozenset(Stage) - {Stage.NO_GAME}
_ALWAYS = frozenset(Stage)
_AT_A_HAND = frozenset({Stage.HAND})
_AFTER_A_GAME = frozenset({Stage.OVER})


class Row(NamedTuple):
    act: Act
    example: str  # Ann, Ben and Cat are at the table, and Eve is not
    pattern: str
    stages: frozenset[Stage] = _IN_A_GAME


_WHOS = "(who|whos|whose|who is)"
_WHATS = "(whats|what is|what are|what was|what were)"
_EDIT = "(edit|fix|correct|change)"
_A_HAND = "({hand}|{hand:number})"
_IS = "[is|has|have|are]"
_BECOMES = "(=|to|as|is|with|by)"
_WINS = "(wins|win|won)"
_LOSES = """
    (forfeit|forfeits|forfeited|concede|concedes|conceded|resign|resigns|resigned|lose|loses|lost
    |(give|gives|gave) up)
"""
_LEAVES = """
    ((sit|sits|sitting) out <topic=waits>|out|left|leave|leaves|leaving|(has|have) to go
    |(went|gone|going) home)
"""
_SITS_IN = """
    [is] (in|(sits|sitting|comes|coming|subs|subbing|fills|filling) in
    |(takes|taking) over|plays|playing|subs|subbing)
"""
# Words that may open or close any line, and add nothing to it.
BEFORE = "[ok|okay|so|um|uh|hey|please|lets|let us]"
AFTER = "[please|thanks]"

# The command words of the first release. Alone on a line, they come before any answer. No word
# may ever join them, as it might be somebody's name in a script that works today.
RELEASED = frozenset(
    """
    back undo edit score explain summary check penalty rules misdeal dealer sub end help quit
    q exit ?
    """.split()
)
_CANCELS = frozenset({"cancel", "never mind", "nevermind", "nvm", "forget it"})
RESERVED = RELEASED | _CANCELS
# Some questions, such as a penalty's reason, take any words. There, only these are commands.
IN_ANY_TEXT = frozenset({"back", "help", "?", "quit", "q", "exit"}) | _CANCELS

ROWS = (
    Row(Act.FIGURES, "3 nil 4 2", "{figures:told}", _AT_A_HAND),
    Row(
        Act.FIGURES,
        "wait, Cat bid 3",
        f"{SECOND_THOUGHT} {SECOND_THOUGHT}* {{figures:told_by_name}}",
        _AT_A_HAND,
    ),
    Row(
        Act.FIGURES,
        "hand 1 Cat bid 3",
        f"{SECOND_THOUGHT}* [{_EDIT}] ({{hand}} [:] {{figures:told}} | {{figures:told}} {{hand}})"
        f"| {_EDIT} {{hand:number}} {{figures:told_by_name}}",
    ),
    Row(
        Act.AMEND,
        "make that 5",
        f"({SECOND_THOUGHT} {SECOND_THOUGHT}* | back | go back) {{figures:told_bare}}",
        _AT_A_HAND,
    ),
    Row(Act.BACK, "back", "back | go back | oops | whoops", _ALWAYS),
    Row(Act.CANCEL, "cancel", "|".join(sorted(_CANCELS)), _ALWAYS),
    Row(
        Act.UNDO,
        "undo",
        "undo [that|it|last|[the|that] last (one|change|thing)]"
        "| (scratch|strike) that | take (that|it) back",
        _ALWAYS,
    ),
    Row(Act.QUIT, "quit", "[save and] (quit|exit) [now] | q | bye | goodbye | good night", _ALWAYS),
    Row(Act.HELP, "help", "help [{text}] | commands | what can (i|we) (say|type)", _ALWAYS),
    Row(Act.SCORE, "score", "[show [me] [the]] score"),
    Row(
        Act.ASK,
        "who is winning",
        f"({_WHATS} the (score|scores) | scores | {_WHOS} (winning|ahead)) <topic=score>",
    ),
    Row(
        Act.ASK,
        "whose deal",
        f"{_WHOS} ([turn [is it] to|the] (deal|deals|dealt|dealing|dealer) | turn|bid|bids|bidding)"
        " [is it] [first|now|next] <topic=dealer>",
    ),
    Row(
        Act.ASK,
        "who leads",
        f"{_WHOS} [turn to] (lead|leads|leading|play|plays|goes|starts) [is it|first] <topic=lead>",
    ),
    Row(
        Act.ASK,
        "what do we need",
        "((what|how many|how much) [books|points|more] (do|does) {subject} [still] need [to {text}]"
        "| need | needs) <topic=needs>",
    ),
    Row(
        Act.ASK,
        "bags",
        "[how many|what are (the|our|their)] bags [[do|does|have|has] {subject} (have|got)]"
        " <topic=bags>",
    ),
    Row(
        Act.ASK,
        "what were the bids",
        f"({_WHATS} the (bid|bids) | bid | bids | what did {{subject}} bid) <topic=bids>",
    ),
    Row(Act.ASK, "who has next", f"{_WHOS} [has|got] (next|waiting) <topic=next>"),
    Row(Act.EXPLAIN, "explain", f"explain [{_A_HAND}|that|it]"),
    Row(Act.WHY, "why", "why"),
    Row(Act.SUMMARY, "summary", "summary | [score] sheet"),
    Row(Act.STANDINGS, "standings", "standings"),
    Row(
        Act.SHARE,
        "share",
        "(share|send|text|post) [it|this|the (score|scores|result|results|game)]",
    ),
    Row(Act.SHARE, "recap", "[share] recap <topic=recap>"),
    Row(
        Act.SHARE,
        "picture",
        "[share] (picture <topic=picture> | picture of the [whole] night <topic=night>)",
    ),
    Row(Act.SHARE, "phones", "[share] (phones|phone|scoreboard|tv|qr) <topic=phones>"),
    Row(Act.RULES, "rules", f"rules [{{text:search}}] | {_WHATS} the rules", _ALWAYS),
    Row(
        Act.CHANGE_RULES,
        "play to 300",
        "rules {text:new_rules} | (play|game) [up] to {number} [points]",
    ),
    Row(Act.EDIT, "edit", f"{_EDIT} [[a] hand|{_A_HAND}] | {{hand}} (is|was) wrong"),
    Row(
        Act.SWAP,
        "swap hand 1",
        f"(swap|switch|flip|reverse) [the] (counts|books) [{{hand}}] | (swap|flip) {_A_HAND}"
        "| (switch|reverse) {hand} | {hand} (is|was) (backwards|swapped|the wrong way round)",
    ),
    Row(Act.REMOVE, "remove hand 1", f"(remove|delete) {_A_HAND} | {_EDIT} {_A_HAND} remove"),
    Row(
        Act.INSERT,
        "insert",
        f"(insert [[a] hand] | [we] (forgot|missed) a hand | add a hand) [[before] {_A_HAND}]",
    ),
    Row(Act.MISDEAL, "misdeal", "misdeal"),
    Row(
        Act.MISDEAL,
        "redeal",
        "(redeal | deal again | throw [it|the hand] in) <topic=unsure>",
        _IN_A_GAME - _AFTER_A_GAME,
    ),
    Row(
        Act.DEALER,
        "dealer Cat",
        "dealer [[is|was|=|:] {who:player}] | ([its] {who:whose} | {who:player} [is|was])"
        " [the] (deal|deals|dealt|dealing|dealer) [it|{hand}]",
    ),
    Row(
        Act.PENALTY,
        "penalty Ben 3 books",
        "(penalty|penalise|penalize|dock) [{hand}]"
        f" [[against|on|to|for] {{who}} [:|-] [{{hand}}] [{CHARGE}] [{{hand}}]]",
    ),
    Row(
        Act.BONUS,
        "bonus Ann 90",
        "bonus [{hand}] [[to|for] {who} [{hand}] [[+] {number} [points] [{hand}] [{reason:feat}]]"
        " [{hand}]]",
    ),
    Row(
        Act.END,
        "end",
        "end [[the] game] | end {reason:why_it_ends}"
        "| [call] time | (times|time is) up | (game|games|game is) over | call it | were done",
    ),
    Row(
        Act.END,
        "end Ann wins",
        f"end {{who}} [{_WINS} [the game]] [(by|on|because) {{reason:why_it_ends}}]"
        f"| {{who}} {_WINS} by {{reason:why_it_ends}}",
    ),
    Row(Act.END, "end Ben forfeits", "[end] {reason:concession} <topic=conceded>"),
    Row(
        Act.REFEREE,
        "referee",
        "(referee|ref|check|dispute|renege|reneg|reneged|renig|revoke|revoked) [{text}]",
    ),
    Row(Act.REFEREE, "Cat reneged", "[i think] {who:player} [just] (reneged|renigged|revoked)"),
    Row(
        Act.REFEREE,
        "who wins this trick",
        "who (wins|won|takes|took|gets|got) [this|that|the] [books|one|it] <text=wins>",
    ),
    Row(
        Act.REFEREE,
        "are spades broken",
        "((can|could|may) {subject} lead [a] (spade|spades) [yet|now]"
        "| [are|can|could] spades (be led|broken) [yet]) <text=spades>",
    ),
    Row(Act.REFEREE, "what may I play", "what (can|may) {subject} (play|lead) <text=play>"),
    Row(
        Act.SUB,
        "sub Eve for Ben",
        "(sub|substitute) [[in] {name} [in] for {who:player}"
        f"| {{who:player}} [out | [out] ({_BECOMES}|out for) {{name}} | {{name:short_name}}]]"
        f"| {{name}} ({_SITS_IN} for|replaces|is replacing) {{who:player}}"
        "| {name} (takes|is taking) {who:whose} (seat|place)"
        "| replace {who:player} (with|by) {name}",
    ),
    Row(Act.SUB, "Ben sits out", f"({{players:leavers}} {_IS} | {{players:leaver_is}}) {_LEAVES}"),
    Row(
        Act.SUB,
        "Eve for Ben",
        "{name} for {who:player} | {who:player} = {name}",
        _AFTER_A_GAME,
    ),
    Row(
        Act.RENAME,
        "rename Ben to Benny",
        f"rename [{{who}} [{_BECOMES} {{name}} | {{name:short_name}}]]"
        "| {who} is (called|spelled|spelt) {name}",
    ),
    Row(
        Act.SEATS,
        "partners",
        "[change|swap|switch|new] (seats|partners|players) [[:] {text:line_up}]",
    ),
    Row(Act.SEATS, "switch", "swap | switch | new", _AFTER_A_GAME),
    Row(
        Act.NEXT,
        "Eve has next",
        "{names} [has|have|is|are] [got|get|gets] next <topic=joins>"
        "| (nobody|no one) (has|got|is) (next|waiting) <topic=nobody>",
    ),
    Row(Act.NEXT, "Eve is in", "{names} [is|are|sits|comes] in <topic=joins>", _AFTER_A_GAME),
    Row(Act.NEXT, "Eve left", f"{{names:waiting}} {_IS} (left|leaves|leaving|gone) <topic=leaves>"),
    Row(
        Act.REMATCH,
        "winners stay",
        "(rematch|again|play again|same again|run it back|(new|another) game)"
        "| (winner|winners) (stay|stays) [on] <topic=winners>"
        "| (rotate [one] [in] | one rotates in) <topic=rotate>",
        _AFTER_A_GAME,
    ),
)
CONCESSION = f"{{who}} {_LOSES} [the game]"
OUTCOME = f"{_WINS}|{_LOSES}"
