"""The command line. Commands import what they need when they run, so that each starts fast."""

import io
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from .. import __version__
from ..core.errors import ScorekeeperError
from ..core.words import shorten
from . import changing, checking, reading, starting

_COMMANDS: tuple[Callable[..., None], ...] = (
    starting.play,
    starting.new,
    changing.hand,
    reading.score,
    reading.explain,
    checking.check,
    changing.penalty,
    changing.edit,
    changing.undo,
    changing.end,
    reading.summary,
    changing.rules,
    reading.compare,
    reading.stats,
)


class _Guarded(TyperGroup):
    """Whatever goes wrong is a plain message and status 2: status 1 means an infraction."""

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except (typer.Exit, typer.TyperException):
            raise
        except ScorekeeperError as error:
            problem: ScorekeeperError | str = error
        except OSError as error:
            problem = f"could not finish: {error.strerror or error}."
        except Exception as error:
            problem = f"a fault in scorekeeper stopped this: {shorten(repr(error), 200)}"
        from ..reports.screen import complain

        with suppress(OSError):  # the terminal itself may be what failed
            complain(problem)
        raise typer.Exit(2)


def _version(asked: bool) -> None:
    if asked:
        print(f"scorekeeper {__version__}")
        raise typer.Exit


def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Keep score, settle disputes and print the sheet for Spades played with real cards.

    \b
    New here? Start with:
      scorekeeper play
    """


def build_app(asked: str | None = None) -> typer.Typer:
    """Typer inspects every command that it is given, so a known one is given alone."""
    app = typer.Typer(
        cls=_Guarded,
        callback=_root,
        no_args_is_help=True,
        rich_markup_mode=None,  # Rich's help panels cut option names short at 50 columns
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for command in [each for each in _COMMANDS if each.__name__ == asked] or _COMMANDS:
        app.command()(command)
    return app


def main() -> None:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # None when a shell has closed it
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    build_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="scorekeeper")
