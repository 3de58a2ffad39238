"""Any page as one HTML file, with no scripts and no network."""

from pathlib import Path
from typing import TYPE_CHECKING

from ..core.page import Page
from .template_data import page_data

if TYPE_CHECKING:
    from jinja2 import Template

_PAGE = Path(__file__).with_name("page.html")


def template(path: Path = _PAGE) -> "Template":
    """A template that escapes all text. It may extend page.html and call that file's macros."""
    from jinja2 import Environment, FileSystemLoader, StrictUndefined  # slow to load

    environment = Environment(
        loader=FileSystemLoader([path.parent, _PAGE.parent]),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return environment.get_template(path.name)


def html(page: Page) -> str:
    return template().render(page_data(page))
