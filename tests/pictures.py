"""Redraw the README's pictures, with tmux, Chromium and pdftoppm: python -m tests.pictures"""

import io
import subprocess
import tempfile
from pathlib import Path
from time import sleep

from rich.console import Console
from rich.terminal_theme import MONOKAI
from rich.text import Text

from scorekeeper import load, score
from scorekeeper.formats.as_html import html as as_html
from scorekeeper.reports.score_sheet import printed_sheet
from scorekeeper.reports.summary import summarise

from .browser import chromium
from .support import COMMAND, EXAMPLES, ROOT

COLUMNS, ROWS = 62, 33
PICTURES = ROOT / "docs/pictures"
TERMINAL = """<meta charset="utf-8">
<body style="margin:16px;background:{background};color:{foreground}">
<pre style="margin:0;font:15px/18px 'DejaVu Sans Mono',monospace">{code}</pre>"""


def playing(folder):
    """The screen of a real `play`, with the line under its prompt."""
    tmux = ["tmux", "-u", "-S", folder / "tmux"]
    play = [*COMMAND, "play", "--players", "Ann,Ben,Cat,Dev", "--teams", "Us,Them"]
    size = ["-x", str(COLUMNS), "-y", str(ROWS)]
    subprocess.run([*tmux, "new", "-d", *size, "-c", folder, *play], check=True)
    for line in ("3 4 2 3", "them 7", "four", "Cat nil", "3", "Ann 5"):
        sleep(1.5)
        subprocess.run([*tmux, "send-keys", line, "Enter"], check=True)
    sleep(1.5)
    screen = subprocess.check_output([*tmux, "capture-pane", "-p", "-e"], encoding="utf-8")
    subprocess.run([*tmux, "kill-server"], check=True)
    return Text.from_ansi(screen)


def draw(folder):
    console, page = Console(file=io.StringIO(), width=COLUMNS, record=True), folder / "page.html"
    console.print(playing(folder))
    html = console.export_html(theme=MONOKAI, code_format=TERMINAL, inline_styles=True)
    page.write_text(html, "utf-8")
    window = f"--window-size={9 * COLUMNS + 36},{18 * ROWS + 32}"
    chromium(page, "--hide-scrollbars", window, f"--screenshot={PICTURES / 'play.png'}")

    summary = summarise(score(load(EXAMPLES / "finished.toml")))
    page.write_text(as_html(printed_sheet(summary)), "utf-8")
    chromium(page, "--no-pdf-header-footer", f"--print-to-pdf={folder / 'page.pdf'}")
    options = ["-png", "-gray", "-singlefile", "-r", "90"]
    subprocess.run(["pdftoppm", *options, folder / "page.pdf", PICTURES / "page"], check=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        draw(Path(scratch))
