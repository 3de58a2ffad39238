"""The summary as one self-contained page."""

from importlib.resources import files
from itertools import groupby
from typing import NamedTuple

from jinja2 import Environment, StrictUndefined

from ..core.words import printable
from ..reports import figures
from ..reports.clauses import clauses
from ..reports.summary import Summary

_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 388, 10, 146
# Dashes tell the sides apart on a black and white printer.
_STROKES = (("#14406b", "none"), ("#a3341f", "7 4"), ("#1c6b3c", "2 3"), ("#5b3a8c", "9 3 2 3"))


class _Chart(NamedTuple):
    lines: list[tuple[str, str, str, str]]  # name, colour, dashes, points
    scores: list[tuple[int, float]]
    hands: list[tuple[int, float]]


def _chart(summary: Summary) -> _Chart:
    race, game = figures.race(summary.sheet), summary.sheet.game
    low, high = min(0, *map(min, race)), max(10, *map(max, race))
    played = len(race[0]) - 1

    def x(hand: int) -> float:
        return round(_LEFT + (_RIGHT - _LEFT) * hand / max(played, 1), 1)

    def y(score: int) -> float:
        return round(_TOP + (_BOTTOM - _TOP) * (high - score) / (high - low), 1)

    step = next(n * 10**e for e in range(12) for n in (1, 2, 5) if (high - low) / (n * 10**e) <= 7)
    return _Chart(
        lines=[
            (side.name, *stroke, " ".join(f"{x(i)},{y(score)}" for i, score in enumerate(scores)))
            for side, stroke, scores in zip(summary.sheet.sides, _STROKES, race, strict=False)
        ],
        scores=[(score, y(score)) for score in range(-(-low // step) * step, high + 1, step)],
        hands=[(game.first_number + i - 1, x(i)) for i in range(1, played + 1, played // 16 + 1)],
    )


def _as_text(value: object) -> object:
    return printable(value) if isinstance(value, str) else value


def summary_html(summary: Summary) -> str:
    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_as_text,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    template = environment.from_string(
        files(__package__).joinpath("summary.html").read_text("utf-8")
    )
    game = summary.sheet.game
    rules = groupby(clauses(game.agreement, len(game.players)), key=lambda clause: clause.topic)
    page = template.render(
        summary=summary,
        sides=summary.sheet.sides,
        chart=_chart(summary),
        left=_LEFT,
        right=_RIGHT,
        rules=[(topic, list(said)) for topic, said in rules],
        house=bool(game.agreement.departures),
    )
    return page + "\n"
