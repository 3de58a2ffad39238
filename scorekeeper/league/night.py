"""A night's games as a page, alone or with the season that they are part of."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..core.page import BLANK, Block, Cell, Heading, Paragraph, Table, quiet, strong
from ..core.words import count, fold
from ..reports.chat import placed
from ..scoring.sheet import Sheet
from .careers import Career, Careers
from .ranking import League, Team, final_score, team_key
from .season import season_beside
from .standings_page import games_counted, left_out, regulars


def _results(sheets: Sequence[Sheet]) -> Table:
    rows: list[list[Cell]] = []
    for number, sheet in enumerate(sheets, 1):
        sides = placed(sheet)
        verdicts = {sides[0].name: "in play"}
        if sheet.finished:
            final = final_score(sheet)
            outcomes = zip(final.teams, final.outcomes, strict=True)
            verdicts = {name: outcome for name, outcome in outcomes if outcome != "lost"}
        for index, side in enumerate(sides):
            show = strong if side.name == sheet.winner else Paragraph
            game, said = "" if index else str(number), verdicts.get(side.name, "")
            rows.append([game, show(side.name), show(str(side.score)), show(said)])
    return Table(["Game", "Side", "Score", ""], rows, right=[2])


def _sides(sheets: Sequence[Sheet]) -> list[Team]:
    """Sides go by their players wherever a team's name, such as Us, has changed hands."""
    sides = [side for sheet in sheets for side in sheet.sides]
    line_ups = {(team_key(side.name), frozenset(map(fold, side.players))) for side in sides}
    by_name, league = len(line_ups) == len({name for name, _ in line_ups}), League()
    for sheet in sheets:
        if sheet.finished and len(sheet.sides) < len(sheet.game.players):
            names = (side.name if by_name else " & ".join(side.players) for side in sheet.sides)
            league.add(final_score(sheet)._replace(teams=tuple(names)))
    return league.table()


def _won_and_lost(title: str, entrants: Sequence[Team | Career]) -> Iterator[Block]:
    records = [
        (each.name, each.won, each.lost)
        if isinstance(each, Team)
        else (each.name, each.wins, each.losses)
        for each in entrants
    ]
    records.sort(key=lambda record: (-record[1], record[2]))
    rows: list[list[Cell]] = [[name, strong(str(won)), str(lost)] for name, won, lost in records]
    if any(won or lost for _, won, lost in records):
        yield from (BLANK, Table([title, "Won", "Lost"], rows, right=[1, 2]))


def _played(tonight: Sequence[Sheet]) -> list[Sheet]:
    return [sheet for sheet in tonight if sheet.hands or sheet.finished]


def _night(played: Sequence[Sheet]) -> Iterator[Block]:
    careers = Careers()
    for sheet in played:
        careers.add(sheet)
    if played:
        yield from (BLANK, _results(played))
    yield from _won_and_lost("Side", _sides(played))
    yield from _won_and_lost("Player", careers.players)


def night_picture(tonight: Sequence[Sheet]) -> Iterator[Block]:
    """Each game's result, then games won and lost by side and by player."""
    played = _played(tonight)
    date = next((f"{sheet.game.date}, " for sheet in played if sheet.game.date), "")
    yield from (strong("A night of Spades"), quiet(date + count(len(played), "game")))
    yield from _night(played)


def night_recap(tonight: Sequence[Sheet]) -> Iterator[Block]:
    """The night as a few lines to paste in a chat."""
    played = _played(tonight)
    yield Paragraph(f"A night of Spades: {count(len(played), 'game')}.")
    for number, sheet in enumerate(played, 1):
        scores = ", ".join(f"{side.name} {side.score}" for side in placed(sheet))
        yield Paragraph(f"Game {number}: {scores}.")


def night_and_season(tonight: Sequence[Sheet], path: Path) -> Iterator[Block]:
    """The night, then all the games in the folder of the game at `path`, if there are more."""
    played, season = _played(tonight), season_beside(path)
    yield strong(f"Tonight: {count(len(played), 'game') if played else 'no hand played yet'}")
    yield from _night(played)
    if season.games > len(played):
        yield Heading(f"The season: {games_counted(season)}")
        yield from _won_and_lost("Player", season.players)
        yield from _won_and_lost("Side", regulars(season, season.partnerships))
    yield from map(quiet, left_out(season))
