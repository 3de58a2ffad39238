"""Questions and messages as data, and the dialogues that yield them."""

from collections.abc import Callable, Generator, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, NamedTuple, TypeVar

from ..core.errors import Remedy, ScorekeeperError
from ..core.page import Block, Page, Paragraph, Tone
from ..core.words import quote
from ..notation.replies import pick, yes_or_no

T = TypeVar("T")

_REMEDIES = {
    Remedy.START_GAME: "Put it back, or type quit.",
    Remedy.REOPEN: "Type undo to play on.",
    Remedy.CHANGE_RULE: "To play on, change the rule that ended it, like: play to 700",
    Remedy.EDIT_BIDS: "Type edit to correct it.",
    Remedy.EDIT: "Type edit instead.",
    Remedy.NAME_HAND: "Say which hand.",
    Remedy.LIST_SETTINGS: "Find one by a word, like: rules bags",
}


class Purpose(Enum):
    """What a message is for, so that each front end can give it the right place."""

    NOTE = auto()  # a line or two: what was done, or a short answer
    RULING = auto()  # a few lines that stay in view while the next question is answered
    PAGE = auto()  # something looked up, which may be long
    RULES = auto()  # the rule sheet
    TO_PASTE = auto()  # lines to be copied, so they are never wrapped
    STANDING = auto()  # the score and the hand to come, which a screen shows all the time
    WARNING = auto()
    REFUSAL = auto()  # why nothing was done


class Message(NamedTuple):
    purpose: Purpose
    page: Sequence[Block]
    upsets: bool = False  # the next question is not the one that the table expected

    @property
    def halts(self) -> bool:
        """Whether lines typed ahead were meant for other questions, and so must be dropped."""
        return self.upsets or self.purpose is Purpose.REFUSAL


class Choice(NamedTuple):
    key: str  # the line that picks it
    label: str


class Expects(Enum):
    """The kind of answer that a question takes."""

    BID = auto()
    COUNT = auto()
    YES_OR_NO = auto()
    WORD = auto()  # one word or number
    LINE = auto()
    TEXT = auto()  # in the table's own words, so hardly any line is taken for a command


@dataclass(frozen=True)
class Question(Generic[T]):
    """`read` turns a whole line into the answer, or raises. It must change nothing, because it
    is also called after every key, to show what the line would mean.
    """

    prompt: str
    read: Callable[[str], T]
    choices: Sequence[Choice] = ()
    default: str | None = None  # what Enter stands for; with None, an answer is needed
    expects: Expects = Expects.LINE
    # Says what an answer means. Without it, a chosen answer is said by its label.
    echo: Callable[[T], str] | None = None
    # True of a line that is this question's answer, even if it looks like a command or has a "?".
    own_words: Callable[[str], object] | None = None
    # Marks a question that scripts are not asked. For a script, this answer is taken.
    assumed: str | None = None
    # What Enter stood for in an earlier release. Scripts still get this, and not `default`.
    released_default: str | None = None
    # Marks a question that only scripts are still asked. For a person, this answer is taken.
    retired: str | None = None
    # How many bare counts one line may hold, for a question that expects a count.
    room: Sequence[int] = ()


Dialogue = Generator[Question[Any] | Message, Any, T]


class WentBack(Exception):
    """Raised at a question when the table says `back`. Uncaught, it cancels the dialogue."""


YES_OR_NO = (Choice("y", "Yes"), Choice("n", "No"))


def say(text: str, tone: Tone = Tone.PLAIN) -> Message:
    return Message(Purpose.NOTE, [Paragraph(text, tone)])


def show(page: Page, purpose: Purpose = Purpose.PAGE) -> Message:
    return Message(purpose, list(page))


def warnings(texts: Iterable[str]) -> list[Message]:
    return [
        Message(Purpose.WARNING, [Paragraph(f"Warning: {text}", Tone.WARNING)]) for text in texts
    ]


def refusal(error: ScorekeeperError | str) -> Message:
    error = ScorekeeperError(error) if isinstance(error, str) else error
    return Message(Purpose.REFUSAL, [Paragraph(line, Tone.LOSS) for line in error.lines(_REMEDIES)])


def rehearse(dialogue: Dialogue[Any]) -> tuple[list[Message], Question[Any] | None]:
    """Run a dialogue up to its first question. Returns its messages, and that question if any."""
    messages: list[Message] = []
    for item in dialogue:
        if isinstance(item, Question):
            return messages, item
        messages.append(item)
    return messages, None


def numbered(labels: Iterable[str]) -> list[Choice]:
    return [Choice(str(number), label) for number, label in enumerate(labels, 1)]


def ask(question: Question[T]) -> Dialogue[T]:
    answer: T = yield question
    return answer


def choose(
    prompt: str, labels: Sequence[str], default: str | None = None, assumed: str | None = None
) -> Dialogue[int]:
    """Ask for one of the labels, by its number or its first letters. Returns its index."""
    return ask(
        Question(
            prompt,
            lambda text: pick(text, labels),
            numbered(labels),
            default,
            echo=labels.__getitem__,
            assumed=assumed,
        )
    )


def agree(
    prompt: str, default: str = "n", assumed: str | None = None, retired: str | None = None
) -> Dialogue[bool]:
    def read(text: str) -> bool:
        agreed = yes_or_no(text)
        if agreed is None:
            raise ScorekeeperError(f"answer y or n, not {quote(text)}.")
        return agreed

    return ask(
        Question(
            prompt,
            read,
            YES_OR_NO,
            default,
            Expects.YES_OR_NO,
            echo=lambda agreed: "Yes" if agreed else "No",
            assumed=assumed,
            retired=retired,
        )
    )
