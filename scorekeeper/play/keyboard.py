"""A prompt in a real terminal: history, completion, and a line of status under it."""

import os
from collections.abc import Callable, Iterable

from prompt_toolkit.application import Application
from prompt_toolkit.buffer import Buffer, CompletionState
from prompt_toolkit.completion import CompleteEvent, WordCompleter
from prompt_toolkit.filters import Condition, is_done
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout import (
    BufferControl,
    ConditionalContainer,
    FormattedTextControl,
    HSplit,
    Layout,
    Window,
)
from prompt_toolkit.layout.processors import BeforeInput


class Keyboard:
    """PromptSession hides its toolbar in a terminal that does not report its cursor."""

    def __init__(self, words: Callable[[], Iterable[str]], status: Callable[[], str]) -> None:
        os.environ["PROMPT_TOOLKIT_NO_CPR"] = "1"  # such a terminal would stall every prompt
        self._prompt = self._status_line = ""
        self._status = status
        self._pasted: list[str] = []
        self._buffer = Buffer(
            completer=WordCompleter(lambda: list(words()), ignore_case=True),
            multiline=False,
            accept_handler=self._accept,
        )
        prompt = BeforeInput(lambda: [("fg:ansidefault", self._prompt)])
        line = Window(
            BufferControl(self._buffer, [prompt]), wrap_lines=True, dont_extend_height=True
        )
        status_line = ConditionalContainer(
            Window(FormattedTextControl(lambda: self._status_line), height=1, style="reverse"),
            ~is_done & Condition(lambda: bool(self._status_line)),
        )
        self._app: Application[str] = Application(
            Layout(HSplit([line, status_line])), key_bindings=self._keys()
        )

    def _accept(self, buffer: Buffer) -> bool:
        self._app.exit(result=buffer.text)
        return True  # so that the line stays on the screen

    def _complete(self, event: KeyPressEvent) -> None:
        """The library would do it in the background, and give up if the next key came first."""
        buffer = self._buffer
        if buffer.complete_state is None:
            found = buffer.completer.get_completions(buffer.document, CompleteEvent())
            buffer.complete_state = CompletionState(buffer.document, list(found))
        if buffer.complete_state.completions:
            buffer.complete_next()

    def _keys(self) -> KeyBindings:
        keys = KeyBindings()
        keys.add("tab")(self._complete)
        keys.add("enter")(lambda event: self._buffer.validate_and_handle())
        keys.add("c-z")(lambda event: self._app.suspend_to_background())

        @keys.add("c-c")
        @keys.add("<sigint>")
        @keys.add("c-d", filter=Condition(lambda: not self._buffer.text))
        def leave(event: KeyPressEvent) -> None:
            self._app.exit(exception=EOFError)

        return keys

    def read(self, prompt: str) -> str:
        self._prompt, self._status_line = prompt, self._status()
        self._buffer.reset()
        if self._pasted:
            print(prompt + self._pasted[0])
        else:
            self._pasted = self._app.run().splitlines() or [""]
        return self._pasted.pop(0)
