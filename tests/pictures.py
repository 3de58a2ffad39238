"""Redraw the README's pictures from the finished example: python -m tests.pictures"""

import io
import subprocess
import tempfile
from pathlib import Path

from rich.terminal_theme import MONOKAI

from scorekeeper import load, score
from scorekeeper.formats.as_html import html as as_html
from scorekeeper.formats.terminal import Screen
from scorekeeper.reports.score_sheet import printed_sheet, score_sheet
from scorekeeper.reports.summary import summarise

from .browser import chromium
from .support import EXAMPLES, ROOT

PICTURES = ROOT / "docs/pictures"
TERMINAL = """<meta charset="utf-8">
<body style="margin:16px;background:{background};color:{foreground}">
<pre style="margin:0;font:15px/18px 'DejaVu Sans Mono',monospace">{code}</pre>"""


def draw(folder):
    summary = summarise(score(load(EXAMPLES / "finished.toml")))
    screen, page = Screen(io.StringIO(), width=80), folder / "page.html"
    screen.console.record = True
    screen.show(score_sheet(summary))
    height = 18 * screen.console.file.getvalue().count("\n") + 32
    html = screen.console.export_html(theme=MONOKAI, code_format=TERMINAL, inline_styles=True)
    page.write_text(html, "utf-8")
    chromium(
        page,
        "--hide-scrollbars",
        f"--window-size=756,{height}",
        f"--screenshot={PICTURES / 'terminal.png'}",
    )

    page.write_text(as_html(printed_sheet(summary)), "utf-8")
    chromium(page, "--no-pdf-header-footer", f"--print-to-pdf={folder / 'page.pdf'}")
    options = ["-png", "-gray", "-singlefile", "-r", "90"]
    subprocess.run(["pdftoppm", *options, folder / "page.pdf", PICTURES / "page"], check=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        draw(Path(scratch))
