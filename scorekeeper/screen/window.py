"""The Textual application: it passes keys and clicks to the present view, and draws it."""

import asyncio
import os
import re
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from rich.console import RenderableType
from textual import events
from textual.app import App, ComposeResult
from textual.containers import Horizontal
from textual.widgets import Input

from ..core.limits import LINE_LENGTH
from ..core.words import printable
from ..play.sitting import Sitting
from .ink import ALARM, COLOURS, FAINT, fitted, footer, padded, text, wrapped
from .rules_form import RulesForm
from .table_view import TableView
from .widgets import Line, Pane

_LOOK_AGAIN = 0.5  # seconds between looks at the file, for a change from another terminal
_SAME_BURST = 0.01  # seconds; keys that come faster than this were pasted
_ENTER = ("enter", "ctrl+j")  # an Enter typed before the screen is up arrives as the second
_DOUBLE_CLICK = 0.5  # seconds
_SLIP = 2  # cells that the mouse may move between the two halves of a double click
_LEFT_BUTTON = 1
_CANNOT_PASTE = "To paste, use your terminal's own key, such as Ctrl-Shift-V."
_ROOM_TO_TYPE = 14
_NARROW = 70
_MARGINS = 2


class Window(App[Exception], inherit_bindings=False):
    """The full screen. Running it returns the exception that stopped it, if one did."""

    CSS_PATH = "window.tcss"
    TITLE = "scorekeeper"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False

    def __init__(self, sitting: Sitting) -> None:
        super().__init__(ansi_color=True)
        self.theme = "ansi-dark"  # only the terminal's own colours, so it suits a light one too
        self._form: RulesForm | None = None
        self._table = TableView(sitting, self._open_rules, self.copy_to_clipboard)
        self._above, self._prompt, self._below = Pane("above"), Pane("prompt"), Pane("below")
        self._line = Line(self._press, self._paste)
        self._halted_at = 0.0
        self._answering_click: events.Click | None = None  # the latest that changed the question

    @property
    def _view(self) -> TableView | RulesForm:
        return self._form or self._table

    def compose(self) -> ComposeResult:
        yield from (self._above, Horizontal(self._prompt, self._line), self._below)

    def on_mount(self) -> None:
        self.set_focus(self._line)  # at once, so that keys typed while it starts are not lost
        self.set_interval(_LOOK_AGAIN, self._look_again)
        if sys.platform != "win32" and not self.is_headless:
            # Leave in the usual way, which gives the terminal back as it was.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, self.exit)

    def panic(self, *renderables: RenderableType) -> None:
        """Textual calls this after a fault of its own. Return the fault, and print no traceback."""
        self._return_value = self._exception or RuntimeError("the terminal could not be read")
        super().panic()

    def _fatal_error(self) -> None:
        self.panic()

    def _suspend(self) -> None:
        """Stop the whole job, as Ctrl-Z usually does.

        Textual stops only this process, so a parent such as `uv run` would go on waiting for it.
        """
        if sys.platform == "win32":
            return
        with self.suspend():
            textuals_handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(os.getpgrp(), signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, textuals_handler)

    def _open_rules(self) -> None:
        if rules := self._table.view.rules_so_far:
            self._form = RulesForm(*rules, self._table.preview_command, self._close_rules)

    def _close_rules(self, line: str) -> None:
        self._form = None
        self._table.command(line)

    @contextmanager
    def _acting(self, draws: bool = True) -> Iterator[None]:
        """Wrap an event: draw its result, or leave. The command line reports any exception."""
        try:
            yield
            if self._table.view.question is None:
                self.exit()
            elif draws:
                self._draw()
        except Exception as fault:
            self.exit(fault)

    def _draw(self) -> None:
        view, line = self._view, self._line.value.strip()
        width, height = max(self.size.width - _MARGINS, 20), self.size.height
        prompt = text(f"{view.prompt}> ", "bold")
        asked, offered = [], []
        if prompt.cell_len > width - _ROOM_TO_TYPE:
            asked, prompt = wrapped(text(view.prompt, "bold"), width), text("> ", "bold")
        reading, rows = view.reading(line), 3 if width < _NARROW else 2
        if reading.offers:
            reading = reading._replace(text="Enter lists these, to pick one by its letter.")
        mark, style = ("✗", ALARM) if reading.refused else ("→", COLOURS[0])
        meaning = text(reading.text and f"{mark} {reading.text}", style)
        below = wrapped(meaning, width)
        if len(below) > rows:
            below[rows - 1] = fitted(below[rows - 1] + " " + below[rows], width)
        for key, effect in reading.offers:
            offered += wrapped(text(f"{key}  {effect}", FAINT), width)
        asked = [*offered, *asked]
        if view is self._table and self._table.shows_a_code and not line:
            rows, below = 0, []  # Until something is typed, the code and its link need these rows.
        room = height - rows - 2 - len(asked)
        self._above.show(padded(view.rows(width, room, line), room) + asked)
        self._prompt.show([prompt])
        self._below.show([*padded(below, rows), footer(view.keys, width)])
        self._prompt.styles.width, self._below.styles.height = prompt.cell_len, rows + 1

    def _look_again(self) -> None:
        with self._acting(draws=False):
            if self._table.look_again(self._line.value):
                self._draw()

    def on_resize(self) -> None:
        self.call_next(self._redraw)

    def on_input_changed(self, event: Input.Changed) -> None:
        # In a burst of keys, only the last one is worth a preview.
        if event.value == self._line.value:
            self._redraw()

    def _redraw(self) -> None:
        with self._acting():
            pass

    def _press(self, event: events.Key) -> bool:
        if event.key in ("ctrl+c", "ctrl+q") or (event.key == "ctrl+d" and not self._line.value):
            self.exit()
        elif event.key == "ctrl+z":
            self._suspend()
        elif event.key == "ctrl+v":
            # Textual would paste what we last copied, since it cannot read the real clipboard.
            with self._acting():
                self._table.remark(_CANNOT_PASTE)
        elif event.time < self._halted_at + _SAME_BURST and not re.fullmatch(r"f\d", event.key):
            # A terminal may send a paste as plain keys. These were meant for later questions.
            self._halted_at = max(self._halted_at, event.time)
            if event.key not in _ENTER:
                return False
            with self._acting():
                self._table.drop([self._line.take()])
        elif event.is_printable and event.key != "space":
            return False
        else:
            with self._acting():
                return self._use("enter" if event.key in _ENTER else event.key)
        return True

    def _use(self, key: str) -> bool:
        if (typed := self._view.press(key, self._line.value)) is not None:
            self._line.put(typed)
        elif key == "enter":
            self._view.enter(self._line.take())
            if self._table.halted and not self._form:
                self._halted_at = events.Event().time  # now, by the clock that stamps the keys
        elif key == "escape":
            self._line.put("")
        elif key in ("up", "down"):
            self._line.recall(1 if key == "up" else -1)
        elif key == "tab":
            self._line.complete([] if self._form else self._table.view.completions)
        else:
            return False
        return True

    def _paste(self, pasted: str) -> None:
        """Each whole line is entered, and an unfinished last one waits for Enter."""
        lines = f"{pasted} ".splitlines()
        lines[-1] = lines[-1][:-1]
        with self._acting():
            for number, line in enumerate(lines, 1):
                # A vast line is cut, but left long enough to be refused.
                cut = re.sub(r"\s+", " ", line)[: 2 * LINE_LENGTH]
                self._line.insert_text_at_cursor(printable(cut))
                if number == len(lines) or self._form or self._table.view.question is None:
                    break
                self._table.enter(self._line.take(), after=number > 1)
                if self._table.halted:
                    break
            if rest := list(filter(str.strip, lines[number:])):
                self._table.drop(rest)

    def on_paste(self, event: events.Paste) -> None:
        """A paste comes here, and not to the line, while the terminal's window is not in focus."""
        self._paste(event.text)

    def on_click(self, event: events.Click) -> None:
        if event.button != _LEFT_BUTTON or self._ends_a_double_click(event):
            return
        asked = self._view, self._table.view.number
        with self._acting():
            if key := event.style.meta.get("key"):
                self._use(key)
            elif (typed := self._view.click(event.style.meta)) is not None:
                self._line.put(typed)
        if (self._view, self._table.view.number) != asked:
            self._answering_click = event

    def _ends_a_double_click(self, event: events.Click) -> bool:
        """Whether this click would land on a question that the one just before it brought up."""
        first = self._answering_click
        if first is None or event.time - first.time > _DOUBLE_CLICK:
            return False
        return first.screen_offset.get_distance_to(event.screen_offset) <= _SLIP

    def on_mouse_scroll_down(self) -> None:
        with self._acting():
            self._use("down" if self._form else "pagedown")

    def on_mouse_scroll_up(self) -> None:
        with self._acting():
            self._use("up" if self._form else "pageup")


@contextmanager
def _following_the_terminals_size() -> Iterator[None]:
    """Hide an exported COLUMNS or LINES, which would fix the screen at that size."""
    hidden = {name: os.environ.pop(name) for name in ("COLUMNS", "LINES") if name in os.environ}
    try:
        yield
    finally:
        os.environ.update(hidden)


def run(sitting: Sitting) -> None:
    """Keep the screen up until the conversation ends or the table leaves."""
    with _following_the_terminals_size(), suppress(KeyboardInterrupt):
        if fault := Window(sitting).run():
            raise fault
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # a second Ctrl-C must not cut the parting short
