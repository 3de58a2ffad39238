from typing import Annotated

from ..formats import as_csv, as_json, as_markdown
from ..reports.page import Page
from ..reports.score_sheet import score_sheet
from ..reports.summary import Summary, summarise
from .games import scored
from .options import GameFile, Output, option
from .output import choose_format, deliver

_SUMMARY_FORMATS = ("text", "json", "markdown", "csv", "html")


def _written(summary: Summary, kind: str) -> str | Page:

    if kind == "html":
        from ..formats.as_html import summary_html  # Jinja2 is slow to load

        return summary_html(summary)
    if kind == "text":
        return score_sheet(summary)
    writers = {
        "json": as_json.summary_json,
        "markdown": as_markdown.summary_markdown,
        "csv": as_csv.summary_csv,
    }
    return writers[kind](summary)


def summary(
    game: GameFile = None,
    kind: Annotated[
        str | None,
        option("--format", "FORMAT", "text, json, markdown, csv or html.", _SUMMARY_FORMATS),
    ] = None,
    output: Output = None,
) -> None:
    """Print the score sheet.

    \b
    Example:
      scorekeeper summary --output friday.html
    """

    kind = choose_format(kind, output, _SUMMARY_FORMATS)
    deliver(_written(summarise(scored(game)), kind), kind, output)
