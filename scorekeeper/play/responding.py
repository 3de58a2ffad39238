"""The response to one line from one speaker. A preview is the same response, with nothing done."""

from collections.abc import Iterable, Sequence
from itertools import chain, islice
from typing import Any, NamedTuple

from ..core.errors import SaveError, ScorekeeperError
from ..core.page import Paragraph
from ..core.words import fold, quote
from ..notation.replies import yes_or_no
from .commands import COMMANDS
from .dialogues.players import HearAgain
from .dialogues.taking_back import BACK, CANCEL, QUIT, UNDO
from .game_questions import game_question
from .grammar.declarations import Context, Intent, NotUnderstoodError, UnsureError
from .grammar.pieces import Pieces
from .guessing import guesses, trouble_with
from .interpreting import Answer, Meaning, meanings_of
from .questions import Audience, Expects, Message, Purpose, Question, interrupt, refusal, say
from .running import Progress, RunningDialogue
from .state import Evening
from .table import Table

OFFER_KEYS = "abc"  # They are letters, so that a number is always an answer to the question.
_MOST_GUESSES = 12  # each is tried out while the line is typed, which takes time
_FIGURES = (Expects.BID, Expects.COUNT)
_KEYBOARD_ONLY = "that can be done only at the computer."


class Offer(NamedTuple):
    """Something that a line might have meant."""

    key: str
    effect: str
    meaning: Meaning
    confirmed: bool  # its effect is the change that would be shown for a yes, so that is not asked


class Situation(NamedTuple):
    """Where one speaker stands."""

    evening: Evening
    dialogue: RunningDialogue | None = None  # None at the game's own question
    offers: tuple[Offer, ...] = ()
    on_a_phone: bool = False

    @property
    def table(self) -> Table:
        return Table(lambda: self.evening, COMMANDS)

    @property
    def question(self) -> Question[Any]:
        if self.dialogue and self.dialogue.question:
            return self.dialogue.question
        return game_question(self.table)

    def context(self, commanding: bool = False) -> Context:
        return self.table.context(in_dialogue=bool(self.dialogue) and not commanding)


class Response(NamedTuple):
    situation: Situation  # where the speaker stands afterwards
    messages: Sequence[Message] = ()
    description: str = ""  # what a preview says
    result: object = None  # what a dialogue returned, if it ended
    error: ScorekeeperError | None = None
    answered: bool = False  # a dialogue's question was answered, so any question now is a new one

    @property
    def is_refused(self) -> bool:
        return any(each.purpose is Purpose.REFUSAL for each in self.messages)


def respond(situation: Situation, line: str, commanding: bool, for_real: bool) -> Response:
    line, question = line.strip(), situation.question
    if not line and question.default is None:
        return Response(situation)
    for offer in situation.offers:
        if fold(line) == offer.key:
            return _take_offer(situation._replace(offers=()), offer, for_real)
    agreed = yes_or_no(line)
    if situation.offers and agreed is not None and question.expects in _FIGURES:
        return _yes_or_no_to_offers(situation, agreed)
    situation = situation._replace(offers=())
    line = line or question.default or ""
    commanding = commanding and situation.table.has_game
    try:
        if situation.on_a_phone and question.names_a_file and question.names_a_file(line):
            return _refused(situation, ScorekeeperError(_KEYBOARD_ONLY))
        context = situation.context(commanding)
        meaning, *others = meanings_of(line, question, situation.table, context, commanding)
    except ScorekeeperError as error:
        return _with_offers(situation, line, error)
    if _only_asks(meaning):
        return _answer_a_question_mark(situation, meaning)
    if others:
        unsure = ScorekeeperError("that could mean two things.")
        return _with_offers(situation, line, unsure, [meaning, *others])
    response = _act(situation, meaning, commanding, for_real)
    fault = response.error
    if fault and not response.answered and response.situation.evening == situation.evening:
        # A command that is refused at once leaves the speaker's question standing.
        if isinstance(fault, UnsureError):
            return _with_offers(situation, line, fault, [meaning])
        if isinstance(meaning, Intent) and meaning.figures:
            return _with_offers(situation, line, fault)
        return _refused(situation, fault)
    return response


def _yes_or_no_to_offers(situation: Situation, agreed: bool) -> Response:
    """Just after some offers, `n` turns them down. It would otherwise be a bid of nil."""
    if agreed:
        return _refused(situation, ScorekeeperError("pick one by its letter, or answer again."))
    said = "None of those."
    return Response(situation._replace(offers=()), [say(said)], said)


def _only_reads(meaning: Meaning) -> bool:
    return isinstance(meaning, Intent) and meaning.command.only_reads


def _only_asks(meaning: Meaning) -> bool:
    if isinstance(meaning, Intent) and (
        meaning.command.only_reads or meaning.command.takes_questions
    ):
        return False
    return meaning.asked


def _answer_a_question_mark(situation: Situation, meaning: Meaning) -> Response:
    said = "A question changes nothing."
    tried = _act(situation, meaning, commanding=False, for_real=False)
    if not tried.is_refused:
        said += f" Without the question mark: {tried.description}"
    return Response(situation, [interrupt(said)], said)


def _refused(situation: Situation, error: ScorekeeperError) -> Response:
    message = refusal(error)
    return Response(situation, [message], message.text, error=error)


def _with_offers(
    situation: Situation, line: str, error: ScorekeeperError, parses: Sequence[Meaning] = ()
) -> Response:
    """Refuse the line, and list what it might have meant. Any `parses` come first."""
    try:
        pieces = Pieces(line, situation.context())
    except ScorekeeperError:  # the line is too long to read at all
        return _refused(situation, error)
    offers: tuple[Offer, ...] = ()
    if situation.evening.habits.asks_back:
        parsed = [each._replace(offered=True) for each in parses if isinstance(each, Intent)]
        guessed = islice(guesses(pieces, situation.question, situation.table), _MOST_GUESSES)
        meanings: Iterable[Meaning] = chain(parsed, guessed)
        if pieces.words.asks:
            meanings = filter(_only_reads, meanings)
        offers = _offers(situation, meanings)
    if isinstance(error, NotUnderstoodError) and offers:
        error = ScorekeeperError(f"nothing changed yet. What does {quote(line)} mean?")
    elif isinstance(error, NotUnderstoodError):
        advice = f"{trouble_with(pieces)} For what can be said, type help."
        error = ScorekeeperError(*error.mistakes, advice.strip())
    response = _refused(situation._replace(offers=offers), error)
    if not offers:
        return response
    listed = [Paragraph(offer.effect, lead=f"{offer.key}  ") for offer in offers]
    return response._replace(messages=[*response.messages, Message(Purpose.OFFERS, listed)])


def _offers(situation: Situation, meanings: Iterable[Meaning]) -> tuple[Offer, ...]:
    """Try each meaning out. Those that are legal are offered, once for each different effect."""
    found: dict[str, tuple[Meaning, bool]] = {}
    tried: list[Meaning] = []
    for meaning in meanings:
        if meaning in tried:
            continue
        tried.append(meaning)
        trial = _act(situation, meaning, commanding=False, for_real=False)
        if trial.description and not trial.is_refused:
            dialogue = trial.situation.dialogue
            asks_for_a_yes = bool(dialogue and dialogue.question and dialogue.question.confirms)
            confirmed = asks_for_a_yes and isinstance(meaning, Intent)
            found.setdefault(trial.description, (meaning, confirmed))
        if len(found) == len(OFFER_KEYS):
            break
    lettered = zip(OFFER_KEYS, found.items(), strict=False)
    return tuple(Offer(key, effect, *what) for key, (effect, what) in lettered)


def _take_offer(situation: Situation, offer: Offer, for_real: bool) -> Response:
    response = _act(situation, offer.meaning, False, for_real)
    if offer.confirmed and not response.is_refused:
        done = _act(response.situation, Answer("y", True), False, for_real)
        response = done._replace(messages=[*response.messages, *done.messages])
    return response if response.is_refused else response._replace(description=offer.effect)


def _act(situation: Situation, meaning: Meaning, commanding: bool, for_real: bool) -> Response:
    dialogue = situation.dialogue
    if isinstance(meaning, Answer):
        if dialogue:
            return _answer(situation, dialogue, meaning, for_real)
        assert isinstance(meaning.value, Intent), "the game's own questions lead to commands"
        return _act(situation, meaning.value, commanding, for_real)
    command, state = meaning.command, situation.evening.game
    if situation.on_a_phone and not command.on_phones:
        return _refused(situation, ScorekeeperError(_KEYBOARD_ONLY))
    if dialogue and (command is BACK or (state is None and command in (CANCEL, UNDO))):
        return _go_back(situation, dialogue)
    if dialogue and command is CANCEL:
        return _cancel(situation)
    if state and state.trouble and not (command.only_reads or command is QUIT):
        return _refused(situation, state.trouble)
    if command.only_reads and not commanding:
        response = _obey(situation, meaning, for_real)
        return response._replace(situation=response.situation._replace(dialogue=dialogue))
    response = _obey(situation, meaning, for_real)
    if dialogue and dialogue.command:
        return response._replace(messages=[left_unfinished(dialogue), *response.messages])
    return response


def left_unfinished(dialogue: RunningDialogue) -> Message:
    assert dialogue.command
    return say(f"Left unfinished: {dialogue.command.title.lower()}.", to=Audience.SPEAKER)


def _cancel(situation: Situation) -> Response:
    return Response(situation._replace(dialogue=None), [say("Cancelled.")], f"{CANCEL.title}.")


def _go_back(situation: Situation, dialogue: RunningDialogue) -> Response:
    if dialogue.can_go_back:
        earlier = dialogue.copy(questions_back=1)
        return Response(situation._replace(dialogue=earlier), earlier.shown, f"{BACK.title}.")
    if dialogue.command:
        return _cancel(situation)
    return _refused(situation, ScorekeeperError("this is the first question. To stop, type quit."))


def _answer(
    situation: Situation, dialogue: RunningDialogue, answer: Answer, for_real: bool
) -> Response:
    question = situation.question
    running = dialogue if for_real else dialogue.copy()
    response = _ran(situation, running, running.run(answer.value, situation.evening, for_real))
    if isinstance(response.result, HearAgain):
        response = respond(response.situation, response.result.line, False, for_real)
    response = response._replace(answered=True)
    if response.is_refused:
        return response
    if question.echo:
        return response._replace(description=question.echo(answer.value))
    labels = {choice.key: choice.label for choice in question.choices}
    return response._replace(description=labels.get(answer.line, answer.line))


def _obey(situation: Situation, intent: Intent, for_real: bool) -> Response:
    command = intent.command
    interrupted = situation.dialogue.question if situation.dialogue else None
    running = RunningDialogue(
        lambda table: command.dialogue(table, intent),
        COMMANDS,
        command,
        interrupted,
        situation.on_a_phone,
    )
    response = _ran(situation, running, running.run(None, situation.evening, for_real))
    if response.is_refused:
        return response
    return response._replace(description=_in_brief(intent, response.messages, running.question))


def _ran(situation: Situation, running: RunningDialogue, progress: Progress) -> Response:
    """The response, once a dialogue has run as far as it can."""
    evening, messages, result, error = progress
    if isinstance(error, SaveError):
        evening = evening._replace(unsaved=True)
    after = situation._replace(evening=evening, dialogue=running if running.question else None)
    if error:
        messages = [*messages, refusal(error)]
    refusals = [each.text for each in messages if each.purpose is Purpose.REFUSAL]
    return Response(after, messages, " ".join(refusals), result, error)


def _in_brief(intent: Intent, messages: Sequence[Message], question: Question[Any] | None) -> str:
    """What a command did, or would do, in a line or two."""
    brief = (Purpose.NOTE, Purpose.RULING, Purpose.WARNING)
    effects = [each for each in messages if each.audience in (Audience.EVERYBODY, Audience.OTHERS)]
    said = [each.text for each in effects if each.purpose in brief and each.text]
    if not said and not (question and intent.command.gives_answers):
        said.append(f"{intent.command.title}.")
    if question and not question.confirms:
        said.append(f"Asks: {question.prompt}")
    return " ".join(said)
