"""The two kinds of widget: a pane of ready-drawn rows, and the line that is typed."""

from collections.abc import Callable, Iterable
from itertools import zip_longest

from textual import events
from textual.binding import Binding
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget
from textual.widgets import Input

from ..core.words import fold
from .ink import Rows

_EDITING = {
    key: binding.action
    for binding in Binding.make_bindings(Input.BINDINGS)
    for key in binding.key.split(",")
}


class Pane(Widget):
    """Shows ready-drawn rows, and sends the terminal only those that have changed."""

    def __init__(self, id: str) -> None:
        super().__init__(id=id)
        self.rows: Rows = []

    def show(self, rows: Rows) -> None:
        changed = [y for y, (old, new) in enumerate(zip_longest(self.rows, rows)) if old != new]
        self.rows = rows
        if changed:
            self.refresh(*(Region(0, y, self.size.width, 1) for y in changed))

    def render_line(self, y: int) -> Strip:
        segments = self.rows[y].render(self.app.console) if y < len(self.rows) else ()
        return Strip(segments).adjust_cell_length(self.size.width).apply_style(self.rich_style)


class Line(Input):
    """The line that is typed. It deals with every key itself, in the order typed.

    Textual's own bindings run later than the letters do, so with them a quick `3`, Enter, `4`
    would be read as 34.
    """

    def __init__(self, press: Callable[[events.Key], bool], paste: Callable[[str], None]) -> None:
        """`press` returns whether it used the key."""
        super().__init__(select_on_focus=False, compact=True)
        self.cursor_blink = False
        self._press, self._paste = press, paste
        self._history: list[str] = []
        self._recalled = 0  # how far back in the history the line is
        self._completions: list[str] = []

    async def on_key(self, event: events.Key) -> None:
        event.stop()
        if self._press(event):
            event.prevent_default()
        elif event.key in _EDITING:
            await self.run_action(_EDITING[event.key])

    def on_paste(self, event: events.Paste) -> None:
        event.stop().prevent_default()
        self._paste(event.text)

    def put(self, text: str) -> None:
        if text != self.value:
            self.value = text
            self.cursor_position = len(text)

    def take(self) -> str:
        """Empty the line, and keep what it held in the history."""
        line, self.value, self._recalled = self.value.strip(), "", 0
        if line and [line] != self._history[-1:]:
            self._history.append(line)
        return line

    def recall(self, step: int) -> None:
        if 0 <= self._recalled + step <= len(self._history):
            self._recalled += step
            self.put(self._history[-self._recalled] if self._recalled else "")

    def complete(self, known: Iterable[str]) -> None:
        """Finish the line's last words. Pressed again, it offers the next way to."""
        if self.value not in self._completions:
            typed = self.value
            starts = [0, *(at + 1 for at, letter in enumerate(typed[:-1]) if letter == " ")]
            found = (
                typed[:start] + each
                for each in known
                for start in starts
                if fold(each).startswith(fold(typed[start:]))
            )
            self._completions = list(dict.fromkeys(found))
        else:
            self._completions.append(self._completions.pop(0))
        self.put(self._completions[0] if self._completions else self.value)
