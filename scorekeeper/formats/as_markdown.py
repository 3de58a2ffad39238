"""The summary as Markdown, for a chat."""

import re
from collections.abc import Iterable

from ..core.words import printable
from ..reports.summary import Summary

# Inline markup, entities, mentions, bare links, and what would start a list.
_SPECIAL = re.compile(r"[\\`*_\[\]|~#$@]|&(?=#?\w+;)|:(?=//)|(?<=www)\.|^[-+=]", re.IGNORECASE)
_NUMBERED = re.compile(r"^(\d+)([.)])")


def _plain(text: str) -> str:
    escaped = _NUMBERED.sub(r"\1\\\2", _SPECIAL.sub(r"\\\g<0>", printable(text).strip()))
    return escaped.replace("<", "&lt;").replace(">", "&gt;")


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"


def summary_markdown(summary: Summary) -> str:
    heads = ["Hand", "Dealer"]
    for side in summary.sheet.sides:
        heads += [f"{_plain(side.name)}: bid / took", "Points", "Total", "Bags"]
    table = [_row(heads), _row(["--:", ":--", *["--:"] * (len(heads) - 2)])]
    for row in summary.rows:
        cells = [row.number, _plain(row.dealer)]
        for box in row.boxes:
            cells += [
                " / ".join(filter(None, (box.bid, box.took))),
                f"{box.points} {_plain(box.marks)}".strip(),
                f"**{box.total}**" if box.total else "",
                box.bags,
            ]
        table.append(_row(cells))
    parts = [f"# {_plain(summary.title)}", _plain(summary.about), f"**{_plain(summary.result)}**"]
    parts += ["\n".join(table), _plain(summary.legend)] if summary.rows else []
    for title, lines in summary.sections.items():
        parts += [f"## {title}", "\n".join(f"- {_plain(line)}" for line in lines)]
    return "\n\n".join(filter(None, parts)) + "\n"
