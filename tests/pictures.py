"""Redraw the README's pictures, with tmux, Chromium and pdftoppm: python -m tests.pictures"""

import io
import subprocess
import tempfile
from contextlib import contextmanager
from html import escape
from pathlib import Path
from time import sleep

from rich.cells import cell_len
from rich.console import Console
from rich.style import Style
from rich.terminal_theme import MONOKAI, TerminalTheme
from rich.text import Text

from scorekeeper import load, score
from scorekeeper.formats.as_html import html as as_html
from scorekeeper.reports.score_sheet import printed_sheet
from scorekeeper.reports.summary import summarise

from .browser import PHONE, launched
from .support import COMMAND, EXAMPLES, ROOT
from .twenty_phones import LINK, LOOPBACK

COLUMNS, ROWS = 80, 24
PICTURES = ROOT / "docs/pictures"
# Each character has a box of its own, and blocks are painted, as a terminal draws them.
STYLE = """<meta charset="utf-8"><style>
body { margin: 0 }
pre { margin: 0; padding: 12px; width: fit-content; font: 15px/18px 'DejaVu Sans Mono', monospace }
i { display: inline-block; width: 9px; height: 18px; font-style: normal; vertical-align: top }
</style>"""
BLOCKS = {
    "█": "linear-gradient(currentColor, currentColor)",
    "▀": "linear-gradient(currentColor 50%, transparent 50%)",
    "▄": "linear-gradient(transparent 50%, currentColor 50%)",
}
DARK = TerminalTheme((24, 26, 31), (225, 225, 225), [MONOKAI.ansi_colors[n] for n in range(8)])
HANDS = "3 4 2 3/6/3 3 3 3/7/4 3 2 4/6/4 2 3 3/8/2 3 2 3/7/3 3 4 2".split("/")


def as_terminal(screen, theme=DARK):
    """What tmux captured, as HTML."""
    console, cells = Console(file=io.StringIO(), width=1000), []
    for words, style, _ in Text.from_ansi(screen.removesuffix("\n")).render(console):
        style = Style(color="default", bgcolor="default") + style
        ink = style.color.get_truecolor(theme).hex
        paper = style.bgcolor.get_truecolor(theme, foreground=False).hex
        ink, paper = (paper, ink) if style.reverse else (ink, paper)
        look = f"color:{ink};font-weight:{'bold' if style.bold else 'normal'}"
        for letter in words:
            shown, painted = "" if letter in BLOCKS else escape(letter), BLOCKS.get(letter, "")
            box = f"{look};background:{painted} {paper};width:{9 * cell_len(letter)}px"
            cells.append(letter if letter == "\n" else f'<i style="{box}">{shown}</i>')
    return f'<pre style="background:{theme.background_color.hex}">{"".join(cells)}</pre>'


@contextmanager
def playing(folder):
    """A real `play`. Gives a function that sends it keys, and returns its screen."""
    tmux = ["tmux", "-u", "-S", folder / "tmux"]
    play = [*COMMAND, "play", "--players", "Ann,Ben,Cat,Dev", "--host", LOOPBACK, "--port", "0"]
    size = ["-x", str(COLUMNS), "-y", str(ROWS)]

    def press(*keys):
        subprocess.run([*tmux, "send-keys", *keys], check=True)
        sleep(2)
        return subprocess.check_output([*tmux, "capture-pane", "-peN"], encoding="utf-8")

    subprocess.run([*tmux, "new", "-d", *size, "-c", folder, *play], check=True)
    try:
        sleep(5)
        yield press
    finally:
        subprocess.run([*tmux, "kill-server"], check=True)


def draw(folder, browser):
    tab = browser.new_page(device_scale_factor=2)
    phone = browser.new_page(device_scale_factor=2, viewport=PHONE)
    with playing(folder) as press:
        link = LINK.search(press("keeper", "Enter"))[0]
        for line in HANDS:
            press(line, "Enter")
        phone.goto(link)
        phone.screenshot(path=PICTURES / "phone.png", animations="disabled")
        tab.set_content(STYLE + as_terminal(press("4")))  # typed, and not yet entered
    tab.locator("pre").screenshot(path=PICTURES / "play.png")

    summary = summarise(score(load(EXAMPLES / "finished.toml")))
    tab.set_content(as_html(printed_sheet(summary)))
    tab.pdf(path=folder / "page.pdf", prefer_css_page_size=True)
    options = ["-png", "-gray", "-singlefile", "-r", "90"]
    subprocess.run(["pdftoppm", *options, folder / "page.pdf", PICTURES / "page"], check=True)


if __name__ == "__main__":
    PICTURES.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, launched() as browser:
        draw(Path(scratch), browser)
