"""The page that a phone or a television shows, made of blocks from the other reports."""

import re
from base64 import b64encode
from collections.abc import Iterable, Iterator
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from ..core.page import Block, Chart, Paragraph, SmallPrint, Table
from ..core.words import printable
from ..formats.as_html import template
from ..formats.template_data import Data, block_data
from ..reports.phrases import who_has_next
from ..reports.score_sheet import printed_sheet
from ..reports.scoreboard import totals, what_next
from ..reports.summary import Summary

_TEMPLATE = template(Path(__file__).with_name("live.html"))


class LivePage(NamedTuple):
    html: bytes
    version: str  # the ETag, which changes whenever the page does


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
    printed = list(printed_sheet(summary))
    parts: dict[str, Iterable[Block]] = {
        "totals": [totals(summary.sheet)],
        "now": _now(summary),
        "ruling": _about_latest_hand(summary.rulings),
        "notes": _about_latest_hand(summary.remarks),
        "sheet": [block for block in printed if isinstance(block, Table)][:1],
        "race": [block for block in printed if isinstance(block, Chart)],
        "rules": [block for block in printed if isinstance(block, SmallPrint)],
    }
    drawn = {name: list(map(block_data, blocks)) for name, blocks in parts.items()}
    return {"summary": summary, **drawn}


def live_page(summary: Summary | None, trouble: str = "") -> LivePage:
    """The page for a game. With `trouble`, it says what is wrong and that its score may be old."""
    title, game = (printable(summary.title), _game(summary)) if summary else ("Spades", None)
    html = _TEMPLATE.render(title=title, game=game, trouble=trouble, printable=printable).encode()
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
