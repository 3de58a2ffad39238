"""The conversation as it stands: the board, what was last said, and the question's choices."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from rich.text import Text

from ..actions.turns import Bidding
from ..conversation.questions import Message, Purpose, Question, numbered, refusal, say
from ..conversation.talk import Conversation, Reading, dropped
from ..core.errors import ScorekeeperError
from ..core.page import Paragraph, QrCode, Tone
from ..core.words import capital
from ..notation.intents import Act, Intent, Stage
from ..notation.replies import pick
from ..notation.understanding import understand
from .board import board, welcome
from .ink import ACCENT, Key, Rows, clickable, flowed, padded, page_rows, rule, text, wrapped

_KEYS = (
    Key("f1", "F1", "Help", "help"),
    Key("f2", "F2", "Fix a hand", "fix"),
    Key("f3", "F3", "Referee", "referee"),
    Key("f4", "F4", "Rules", "rules"),
    Key("f5", "F5", "Share", "share"),
    Key("ctrl+q", "Ctrl-Q", "Quit", "quit"),
)
_NEED_NO_GAME = ("help", "rules", "quit")
_CORRECTIONS = {
    "Correct it": "edit {}",
    "Swap counts": "swap hand {}",
    "Remove it": "remove hand {}",
    "Insert before": "insert before hand {}",
    "Leave it": "",
}
_SHOWN_ELSEWHERE = (Purpose.STANDING, Purpose.RULES)  # by the board, and by the rules form
_COPIED = "Copied, if this terminal allows it. It is also printed when you leave."
_WIDEST_PAGE = 110


class TableView:
    def __init__(
        self,
        conversation: Conversation,
        open_rules: Callable[[], None],
        copy: Callable[[str], None],
    ) -> None:
        self._talk, self._open_rules, self._copy = conversation, open_rules, copy
        self._messages: list[Message] = []
        self._drawn: tuple[object, Rows] = None, []  # a long page is too slow to draw at each key
        self._scrolled, self._page_height = 0, 1
        self._asked = conversation.question
        self._picked: int | None = None  # the hand whose row is marked
        # The screen's own question about a hand, whose answer is a line for the conversation.
        self._menu: Question[str] | None = None
        self.halted = False  # whether lines typed ahead must be dropped
        self.show(conversation.begin())

    @property
    def _question(self) -> Question[Any]:
        return self._menu or self._talk.question or Question("", str)

    @property
    def keys(self) -> list[Key]:
        return [key for key in _KEYS if self._talk.table or key.word in _NEED_NO_GAME]

    @property
    def prompt(self) -> str:
        default = self._question.default
        return self._question.prompt + (f" [{default}]" if default else "")

    def show(self, messages: Sequence[Message], after: bool = False) -> None:
        """Show messages in place of the old ones, or `after` them.

        A ruling stays in view until its question has been answered.
        """
        if not after:
            same = self._talk.question is self._asked
            self._messages = [m for m in self._messages if same and m.purpose is Purpose.RULING]
        self._messages += (each for each in messages if each.purpose not in _SHOWN_ELSEWHERE)
        self._scrolled, self._menu, self._picked, self._asked = 0, None, None, self._talk.question
        self.halted = any(message.halts for message in messages)
        for purpose, page, _ in messages:
            if purpose is Purpose.RULES:
                self._open_rules()
            elif purpose is Purpose.TO_PASTE:
                lines = (each for each in page if isinstance(each, Paragraph))
                self._copy(
                    "\n".join(each.text for each in lines if each.tone is not Tone.QUIET).strip()
                )
                self._messages.append(say(_COPIED, Tone.QUIET))

    def command(self, line: str) -> None:
        self.show(self._talk.command(line) if line else [])

    def drop(self, lines: list[str]) -> None:
        self._messages.append(dropped(lines))

    def _from_menu(self, line: str) -> str | None:
        """The line that an answer to the menu stands for. None if it is a command of its own.

        Bids or counts told in words are about the hand that is picked, not the one in play. A line
        that means nothing raises, and the menu stays, so that the next numbers do not become bids.
        """
        try:
            return self._menu.read(line or self._menu.default or "") if self._menu else None
        except ScorekeeperError:
            if not any(map(str.isalpha, line)):
                raise
            said = understand(line, self._talk.context._replace(stage=Stage.HAND, us=0))
            if isinstance(said, Intent) and said.act is Act.FIGURES and said.hand is None:
                return f"hand {self._picked} {line}"
            if self._talk.reading(line).refused:
                raise
            return None

    def reading(self, line: str) -> Reading:
        try:
            meant = self._from_menu(line)
        except ScorekeeperError as error:
            return Reading(capital(str(error)), True)
        return Reading("") if meant == "" else self._talk.reading(meant or line)

    def enter(self, line: str, after: bool = False) -> None:
        try:
            meant = self._from_menu(line)
        except ScorekeeperError as error:
            kept = [each for each in self._messages if each.purpose is not Purpose.REFUSAL]
            self._messages, self.halted = [refusal(error), *kept], True
            return
        if meant is None:
            self.show(self._talk.hear(line), after)
        elif not self._question.choices and meant.startswith("explain"):
            self._pick(int(meant.split()[-1]))
        else:
            self.command(meant)

    def _pick(self, number: int) -> None:
        labels = list(_CORRECTIONS)

        def read(line: str) -> str:
            return _CORRECTIONS[labels[pick(line, labels)]].format(number)

        self.command(f"explain {number}")
        self._picked = number
        self._menu = Question(f"Hand {number}", read, numbered(labels), str(len(labels)))

    def _hands(self) -> list[str]:
        game = self._talk.table.game if self._talk.table else None
        return [str(deal.number) for deal in game.deals[: len(game.hands)]] if game else []

    def _ask_which_hand(self) -> None:
        hands = self._hands()

        def read(line: str) -> str:
            if line not in hands:
                raise ScorekeeperError(f"choose a hand from {hands[0]} to {hands[-1]}.")
            return f"explain {line}"

        self.show(self._talk.cancel())
        self._picked = int(hands[-1])
        self._menu = Question("Which hand? ↑↓ or its number", read, default=hands[-1])

    def _arrow(self, step: int, line: str) -> str | None:
        keys = [choice.key for choice in self._question.choices]
        keys = self._hands() if self._menu and not keys else keys
        if not keys or (line and line not in keys):
            return None
        now = line or self._question.default
        return keys[(keys.index(now) + step) % len(keys)] if now in keys else keys[min(step, 0)]

    def press(self, key: str, line: str) -> str | None:
        """Returns what the line should now hold, or None for a key that is not the view's."""
        words = {each.key: each.word for each in self.keys}
        if key in ("up", "left", "down", "right"):
            return self._arrow(1 if key in ("down", "right") else -1, line)
        if key in ("pageup", "pagedown"):
            self._scrolled += self._page_height if key == "pagedown" else -self._page_height
            return line
        if key == "escape" and not line:
            looking_up = any(each.purpose is Purpose.PAGE for each in self._messages)
            self.show([] if looking_up else self._talk.cancel())
        elif key == "f2" and self._hands():
            self._ask_which_hand()
        elif key == "f1" and self._talk.in_dialogue:  # help leaves the question standing
            self.show(self._talk.hear("help"))
        elif key in words:
            self.command(words[key])
        else:
            return None
        return ""

    def click(self, target: dict[str, object]) -> str | None:
        if isinstance(line := target.get("line"), str):
            self.enter(line)
        elif isinstance(hand := target.get("hand"), int) and not self._talk.in_dialogue:
            self._pick(hand)
        else:
            return None
        return ""

    def _choices(self, width: int, spare: int, line: str) -> Rows:
        """Draw the choices: on one row, on a row each, or without labels if room is short."""

        def entries(brief: bool) -> Iterator[Text]:
            for key, label in self._question.choices:
                said = f"{':' if len(key) > 1 else ''} {label} "
                bare = label == key or (brief and key[1:].isalpha())
                entry = text(f" {key}", ACCENT) + text(" " if bare else said)
                if key == (line or self._question.default):
                    entry = text(entry.plain, "bold reverse")
                yield clickable(entry, line=key)

        abreast = flowed(entries(False), width, gap=1)
        if len(abreast) > 1 and len(self._question.choices) <= spare:
            return [row for entry in entries(False) for row in wrapped(entry, width)]
        return abreast if len(abreast) <= max(spare, 2) else flowed(entries(True), width, gap=1)

    def _turned(self, rows: Rows, height: int) -> Rows:
        """As much of a long page as fits, from where it has been turned to."""
        if len(rows) <= height:
            return rows
        self._page_height = max(height - 1, 1)
        self._scrolled = top = max(min(self._scrolled, len(rows) - self._page_height), 0)
        below = len(rows) - top - self._page_height
        hint = text(f"▼ PgDn for {below} more" if below else "▲ PgUp to go back", ACCENT)
        more = clickable(hint, key="pagedown" if below else "pageup")
        return [*rows[top : top + self._page_height], more]

    def _board(self, width: int, room: int, height: int, line: str) -> Rows:
        if (table := self._talk.table) is None:
            return welcome(width, room)
        bids = so_far.given if isinstance(so_far := table.so_far, Bidding) else {}
        choosing = self._menu and not self._menu.choices and line in self._hands()
        return board(
            table.sheet, bids, int(line) if choosing else self._picked, width, room, height
        )

    def rows(self, width: int, height: int, line: str) -> Rows:
        page = [block for message in self._messages for block in message.page]
        if self._drawn[0] != (page, width):
            self._drawn = (page, width), page_rows(page, min(width, _WIDEST_PAGE))
        said, table = self._drawn[1], self._talk.table
        code = next((at for at, block in enumerate(page) if isinstance(block, QrCode)), None)
        least = 3 if table and len(table.sheet.sides) > 2 else 1  # rows for the bare totals
        if code is not None and len(said) + least >= height:
            # A QR code scans only if it is whole, so it comes first and takes the totals' room.
            said, least = page_rows(page[code:] + page[:code], width), 0
        free = height - least - 1
        racing = table and table.sheet.finished and not self._talk.in_dialogue
        choices = self._choices(width, (free // 6 if racing else free) - len(said), line)
        lower = [rule(width), *self._turned(said, free - len(choices)), *choices]
        room = max(height - len(lower), 0)
        return padded(self._board(width, room, height, line), room) + lower
