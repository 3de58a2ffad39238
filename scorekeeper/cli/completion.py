"""Make Tab completion of `--set key=value` work in bash.

Bash splits a word at each equals sign, and replaces only the last piece with what we offer.
"""

import io
import os
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout


def _rejoined(pieces: list[str]) -> list[str]:
    words: list[str] = []
    for before, piece in zip(["", *pieces], pieces, strict=False):
        if words and piece and "=" in (before, piece):
            words[-1] += piece
        else:
            words.append(piece)
    return words


@contextmanager
def whole_words_in_bash() -> Iterator[None]:
    """Show Typer the words as they were typed, and give bash only the piece that it replaces."""
    if os.environ.get("_SCOREKEEPER_COMPLETE") != "complete_bash":
        yield
        return
    pieces = [*os.environ["COMP_WORDS"].split("\n"), ""][: int(os.environ["COMP_CWORD"]) + 1]
    words = _rejoined(pieces)
    kept = ""
    if words != pieces:
        os.environ.update(COMP_WORDS="\n".join(words), COMP_CWORD=str(len(words) - 1))
        # Typer itself leaves the flag out of its offers for --flag=value.
        value = words[-1].partition("=")[2] if words[-1].startswith("-") else words[-1]
        kept = value[: value.rfind("=") + 1]
    offers = io.StringIO()
    try:
        with redirect_stdout(offers):
            yield
    finally:  # Typer exits when it has printed them
        print(*(offer.removeprefix(kept) for offer in offers.getvalue().splitlines()), sep="\n")
