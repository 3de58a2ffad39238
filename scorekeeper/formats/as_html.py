"""Any page as one HTML file, with no scripts and no network."""

from pathlib import Path

from ..reports.page import Page
from .layout import laid_out


def html(page: Page) -> str:
    from jinja2 import Environment, StrictUndefined  # slow to load

    environment = Environment(
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    template = Path(__file__).with_name("page.html").read_text("utf-8")
    return environment.from_string(template).render(laid_out(page))
