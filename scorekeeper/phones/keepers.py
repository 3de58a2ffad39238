"""The phones that keep score. Each is a speaker at the sitting, and is known by a cookie."""

import re
import secrets
from collections.abc import Mapping
from http import HTTPStatus
from pathlib import Path
from threading import Lock

from ..play.questions import Message, refusal
from ..play.sitting import Sitting
from ..play.view import Input, Speaker
from .keeping_page import Outcome, keeping_page
from .rendering import Rendered
from .server import Reply, Request, page_reply, refused

MOST_PHONES = 24  # beyond this, the one that has been silent longest loses its place
_MOST_NEWS = 4  # messages; a phone that slept through several hands needs only the last of them
_COOKIE = re.compile(r"(?:^|; *)keeper=([0-9a-f]{16})(?:;|$)")
_QUESTION_NUMBER = re.compile(r"[0-9]{1,12}")


class _Phone:
    """One phone's side of the conversation. Use it only while holding its lock."""

    def __init__(self, sitting: Sitting, name: str, first_game: Path) -> None:
        self.lock = Lock()
        self.speaker = Speaker(name, on_a_phone=True)
        self.outcome = Outcome()
        self._sitting, self._first_game = sitting, first_game
        self._last_input: Input | None = None
        self._picked = "", ""  # a question's number, and the cards picked for it so far
        self._menu_is_open = False
        self._drawn: tuple[object, Rendered] | None = None

    def tap(self, form: Mapping[str, str]) -> None:
        """A form has the question's number, and a `line` that answers it or else a `command`."""
        line, number = form.get("command", form.get("line")), form.get("number", "")
        self._menu_is_open = form.get("menu") == "open"
        if "menu" in form:
            return
        if "cards" in form:
            # The sitting hears of cards only when they are all picked, and sent as one line.
            self._picked = number, form["cards"]
            return
        if line is None or not _QUESTION_NUMBER.fullmatch(number):
            self.outcome = Outcome()  # the button that closes a long page sends no line
            return
        given = Input(self.speaker, line, int(number), is_command="command" in form)
        news = self._sitting.news(self.speaker)[-_MOST_NEWS:]
        before = self._sitting.view(self.speaker)
        is_current = given.number == before.number
        if given == self._last_input and not is_current:
            # A double tap or a retry. The first one counted, and what came of it is on the page.
            self._hear(news)
            return
        self._last_input = given
        messages = self._sitting.take(given)
        after = self._sitting.view(self.speaker)
        is_refused = any(each.is_refusal for each in messages)
        self.outcome = Outcome(
            messages if is_current else [*news, *messages],
            is_saved=after.sheet != before.sheet and not is_refused,
            refused_line=line if is_refused and "typed" in form else "",
        )

    def _hear(self, news: list[Message]) -> None:
        if news:
            self.outcome = Outcome(news)

    def page(self) -> Rendered:
        self._hear(self._sitting.news(self.speaker)[-_MOST_NEWS:])
        view = self._sitting.view(self.speaker)
        picked = self._picked[1] if self._picked[0] == str(view.number) else ""
        outcome = self.outcome._replace(picked=picked, menu_is_open=self._menu_is_open)
        # An open page asks again and again, so it is drawn only when something on it has changed.
        shown = view.number, view.question is None, view.offers, outcome
        if self._drawn is None or self._drawn[0] != shown:
            page = keeping_page(self._sitting, self.speaker, view, outcome, self._first_game)
            self._drawn = shown, page
        return self._drawn[1]


class Keepers:
    """Answers the requests that come with the keeper's secret."""

    def __init__(self, sitting: Sitting, secret: str, first_game: Path) -> None:
        self._sitting, self._secret, self._first_game = sitting, secret, first_game
        # The sitting takes this lock while holding its own, so never call the sitting under it.
        self._lock = Lock()
        self._phones: dict[str, _Phone] = {}  # the one that was heard from last is last

    def answer(self, request: Request) -> Reply:
        if request.method not in ("GET", "HEAD", "POST"):
            return refused(HTTPStatus.METHOD_NOT_ALLOWED, "This page takes only its own forms.")
        cookie = _COOKIE.search(request.cookies)
        if cookie is None:
            return self._welcome(request)
        phone = self._phone(cookie[1])
        with phone.lock:
            if request.method == "POST":
                phone.tap(request.form)
                # The browser then asks for the page, so a reload or Back never sends the tap again.
                return Reply(HTTPStatus.SEE_OTHER, b"", {"Location": f"/{self._secret}"})
            if "picture" in request.form:
                return _picture(phone.outcome)
            return page_reply(request, phone.page())

    def dismiss_all(self) -> None:
        with self._lock:
            phones, self._phones = self._phones, {}
        for phone in phones.values():
            self._sitting.dismiss(phone.speaker)

    def _welcome(self, request: Request) -> Reply:
        """A browser gets a place at the table only once it has sent its cookie back."""
        name = secrets.token_hex(8)
        visitor = _Phone(self._sitting, name, self._first_game)
        if request.method == "POST":
            visitor.outcome = Outcome([refusal("that was not used. Let this page set a cookie.")])
        reply = page_reply(request, visitor.page())
        self._sitting.dismiss(visitor.speaker)
        cookie = f"keeper={name}; Path=/; HttpOnly; SameSite=Lax"
        return reply._replace(headers={**reply.headers, "Set-Cookie": cookie})

    def _phone(self, name: str) -> _Phone:
        with self._lock:
            phone = self._phones.pop(name, None) or _Phone(self._sitting, name, self._first_game)
            self._phones[name] = phone
            if len(self._phones) <= MOST_PHONES:
                return phone
            longest_silent = self._phones.pop(next(iter(self._phones)))
        self._sitting.dismiss(longest_silent.speaker)
        return phone


def _picture(outcome: Outcome) -> Reply:
    for message in outcome.messages:
        if message.picture:
            return Reply(HTTPStatus.OK, message.picture, {"Content-Type": "image/png"})
    return refused(HTTPStatus.GONE, "Ask for the picture again, under Share.")
