"""The page that a phone or a television shows, made of blocks from the other reports."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..core.words import printable
from ..formats.as_html import template
from ..formats.layout import Data, block_data
from ..reports.page import Block, Chart, Paragraph, SmallPrint, Table, paragraph
from ..reports.phrases import who_has_next
from ..reports.score_sheet import printed_sheet
from ..reports.scoreboard import totals, what_next
from ..reports.summary import Summary

_TEMPLATE = template(Path(__file__).with_name("live.html"))


class LivePage(NamedTuple):
    html: bytes
    version: str  # the ETag, which changes whenever the page does


def _sides(summary: Summary) -> Iterator[Data]:
    sheet, table = summary.sheet, totals(summary.sheet)
    bidding_is_in = sheet.in_play and sheet.game.current.hand.bids
    for index, (side, row) in enumerate(zip(sheet.sides, table.rows, strict=True)):
        counts = zip(table.head[2:], row[2:], strict=True)
        facts = [f"{paragraph(label).text} {paragraph(cell).text}" for label, cell in counts]
        players = " & ".join(side.players)
        yield {
            "name": printable(side.name),
            "players": "" if players == side.name else printable(players),
            "score": side.score,
            "won": side.name == sheet.winner,
            "bid": summary.rows[-1].boxes[index].bid if bidding_is_in else "",
            "facts": facts,
        }


def _now(summary: Summary) -> Iterator[Block]:
    sheet, deal = summary.sheet, summary.sheet.game.current
    first, *rest = what_next(sheet)
    yield first
    if sheet.in_play and deal.hand.bids:
        yield Paragraph(f"{deal.dealer_name} dealt.")
    yield from rest
    yield from map(Paragraph, who_has_next(sheet.game))


def _about_latest_hand(lines: list[str]) -> list[Block]:
    """Of lines that each start like "Hand 3:", those about the last hand that has any."""
    latest = lines[-1].partition(":")[0] if lines else ""
    return [Paragraph(line) for line in lines if line.startswith(f"{latest}:")]


def _game(summary: Summary) -> Data:
    printed, game = list(printed_sheet(summary)), summary.sheet.game
    parts: dict[str, Iterable[Block]] = {
        "now": _now(summary),
        "ruling": _about_latest_hand(summary.rulings),
        "notes": _about_latest_hand(summary.remarks),
        "sheet": [block for block in printed if isinstance(block, Table)][:1],
        "race": [block for block in printed if isinstance(block, Chart)],
        "rules": [block for block in printed if isinstance(block, SmallPrint)],
    }
    return {
        "name": printable(game.agreement.title or "Spades"),
        "target": game.rules.target,
        "rule_set": game.agreement.name,
        "sides": list(_sides(summary)),
        **{name: list(map(block_data, blocks)) for name, blocks in parts.items()},
    }


def live_page(summary: Summary | None, trouble: str = "") -> LivePage:
    """With `trouble`, the page says what is wrong and that its score may be old."""
    title = printable(summary.title) if summary else "Spades"
    html = _TEMPLATE.render(title=title, game=summary and _game(summary), trouble=trouble).encode()
    return LivePage(html, f'"{sha256(html).hexdigest()[:16]}"')


@cache
def security_policy() -> str:
    """Allows only the template's own styles and script, by their hashes, and the page's updates."""
    empty = live_page(None).html.decode()
    policy = ["default-src 'none'", "connect-src 'self'"]
    for tag in ("style", "script"):
        sources = re.findall(f"<{tag}>(.*?)</{tag}>", empty, re.DOTALL)
        hashes = (b64encode(sha256(source.encode()).digest()).decode() for source in sources)
        policy.append(" ".join([f"{tag}-src", *(f"'sha256-{each}'" for each in hashes)]))
    return "; ".join([*policy, "base-uri 'none'", "form-action 'none'", "frame-ancestors 'none'"])
