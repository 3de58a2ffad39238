"""The command line: a module a command, each loaded only when it is asked for."""

import io
import sys
from contextlib import suppress
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup

from .. import __version__
from ..core.errors import ScorekeeperError
from ..core.words import shorten
from .telling import tell_error

_COMMANDS = "play new hand score explain check penalty edit undo end summary rules compare stats"


class _Guarded(TyperGroup):
    """Whatever goes wrong is a plain message and status 2: status 1 means an infraction."""

    def invoke(self, ctx: Any) -> Any:
        ctx.meta["typed"] = list(ctx.args)  # for a command to which their order matters
        try:
            return super().invoke(ctx)
        except (typer.Exit, typer.TyperException):
            raise
        except ScorekeeperError as error:
            problem = error
        except OSError as error:
            problem = ScorekeeperError(f"could not finish: {error.strerror or error}.")
        except Exception as error:
            fault = shorten(repr(error), 200)
            problem = ScorekeeperError(f"a fault in scorekeeper stopped this: {fault}")
        with suppress(OSError):  # the terminal itself may be what failed
            tell_error(problem)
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
    for name in [each for each in _COMMANDS.split() if each == asked] or _COMMANDS.split():
        app.command()(getattr(import_module(f".{name}", __name__), name))
    return app


def main() -> None:
    sys.stdin = sys.stdin or io.TextIOWrapper(io.BytesIO())  # None when a shell has closed it
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    build_app(sys.argv[1] if len(sys.argv) > 1 else None)(prog_name="scorekeeper")
