import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, NamedTuple

import typer

from ..actions.disputes import Checked, rule_on, stored_rulings, table_of
from ..actions.records import attach_play
from ..core.errors import ScorekeeperError, within
from ..formats.ruling_json import ruling_json
from ..formats.streams import write_out
from ..formats.terminal import Screen, warn
from ..notation.headings import Setup
from ..notation.lines import Lines, compose, option_lines
from ..referee.record import Table
from ..reports.page import Tone
from ..reports.ruling import ruling_page
from ..rules.settings import read_assignment
from ..storage.reader import choose_rules, load_game
from .options import RuleSet, Settings, files, flag, game_path, one_of, option
from .sources import read_lines, source_name
from .telling import tell_error

_TYPED = "--trick"


_SPADES = ("broken", "unbroken")


def _setup(game: str | None, rules: str | None, settings: Sequence[str], lend: bool) -> Setup:

    lent = None
    if game is not None or (lend and os.path.exists(game_path(None))):
        loaded = load_game(game_path(game))
        deal = loaded.current
        lent = Table(loaded.agreement, deal.seating) if game is None else table_of(loaded, deal)
    chosen = None if rules is None else choose_rules(rules)
    return Setup(lent, chosen, [read_assignment(each) for each in settings])


def _is_game(source: str) -> bool:
    return source.lower().endswith(".toml")


class _Request(NamedTuple):
    setup: Setup
    tricks: Sequence[str]
    spades: str | None
    holds: Sequence[str]
    save_to: Path | None

    def lines(self, source: str) -> Lines:

        lines = option_lines(_TYPED, self.tricks) if source == _TYPED else read_lines(source)
        return compose(lines, mid_hand=source == _TYPED, spades=self.spades, holds=self.holds)

    def checked(self, source: str) -> Iterator[Checked]:

        ruling = None
        try:
            if _is_game(source):
                yield from stored_rulings(load_game(Path(source)), source_name(source), self.setup)
                return
            lines = self.lines(source)
            with within("" if source == _TYPED else source_name(source)):
                ruling = rule_on(lines, self.setup)
            if self.save_to:
                self._save(self.save_to, lines)
            yield Checked(source, ruling)
        except ScorekeeperError as error:
            yield Checked(source, ruling, error)

    def _save(self, path: Path, lines: Lines) -> None:

        before = attach_play(path, lines).before.game.current.hand.play
        if not set(before.splitlines()) <= set(lines.text):
            warn(["this replaces the earlier record of the hand, which is kept as comments."])
        if self.setup.chosen or self.setup.settings:
            warn(["the saved record will be judged under the game's own rules."])


def _show(checked: Checked, as_json: bool, titled: bool) -> int:
    """Returns the exit status that this record calls for."""

    screen = Screen()
    if as_json:
        write_out(ruling_json(checked) + "\n")
    elif checked.ruling and (titled or checked.hand):
        screen.say(f"== {checked.source}", Tone.STRONG)
        screen.show(ruling_page(checked.ruling))
        screen.say()
    elif checked.ruling:
        screen.show(ruling_page(checked.ruling))
    if checked.error:
        tell_error(checked.error)
        return 2
    return int(checked.ruling is not None and checked.ruling.verdict == "illegal")


def check(
    records: Annotated[
        list[str] | None, files("RECORD", "Trick records, games (.toml), or - for standard input.")
    ] = None,
    tricks: Annotated[
        list[str] | None, option("--trick", "LINE", "A trick, leader first. Repeatable.")
    ] = None,
    holds: Annotated[
        list[str] | None,
        option("--holds", "CARDS", 'Seen now: "S: 7H", "S no: hearts" or "S only: 5S 8S".'),
    ] = None,
    spades: Annotated[
        str | None,
        option("--spades", "STATE", "broken or unbroken, before the first trick.", _SPADES),
    ] = None,
    rules: RuleSet = None,
    settings: Settings = None,
    game: Annotated[
        str | None, option("--game", "GAME", "Use its players, rules, dealer and bids.")
    ] = None,
    save: Annotated[bool, flag("--save", "Attach the record to the hand in play.")] = False,
    as_json: Annotated[bool, flag("--json", "One JSON object a record.")] = False,
) -> None:
    """Rule on a trick, and say who won it.

    Exits with 1 if an infraction is proven. Write xC for some club, ? for a forgotten card,
    and ... for tricks in between.

    \b
    Example:
      scorekeeper check --trick "N: KH 3H 2S 9H"
    """

    sources = [*(records or ()), *([_TYPED] if tricks else ())]
    if not sources and sys.stdin.isatty():
        raise ScorekeeperError(
            'give a record or a trick, like: scorekeeper check --trick "N: KH 3H 2S 9H"'
        )
    sources = sources or ["-"]
    if any(map(_is_game, sources)) and (save or holds or spades):
        raise ScorekeeperError(
            "--holds, --spades and --save are for a trick record, not a game. "
            "Name the game with --game."
        )
    if save and len(sources) > 1:
        raise ScorekeeperError("--save attaches one record to a hand. Give just one.")
    game = str(game_path(game)) if save else game
    setup = _setup(game, rules, settings or (), lend=not all(map(_is_game, sources)))
    spades = None if spades is None else one_of("--spades", spades, _SPADES)
    request = _Request(setup, tricks or (), spades, holds or (), game_path(game) if save else None)
    status = 0
    for source in sources:
        statuses = [_show(each, as_json, len(sources) > 1) for each in request.checked(source)]
        status = max([status, *statuses])
        if not (statuses or as_json):
            Screen().say(f"No play is recorded in {source}, so there is nothing to check.")
    if save and status < 2 and not as_json:
        Screen().say(f"Saved with the hand in play, in {game}.")
    raise typer.Exit(status)
