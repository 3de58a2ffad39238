"""Filling in the pages' templates, and the policy that lets a browser run nothing else."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ..formats.as_html import template
from ..formats.direction import shown

if TYPE_CHECKING:
    from jinja2 import Template

_PAGES = Path(__file__).with_name("pages")


class Rendered(NamedTuple):
    html: bytes
    version: str  # the ETag, which changes whenever the page does


@cache
def _template(name: str) -> "Template":
    return template(_PAGES / name)


@cache
def _source(name: str) -> str:
    """A style sheet or a script. Each is sent inside its page, so that a page is one request."""
    return (_PAGES / name).read_text("utf-8")


def render(name: str, **values: object) -> Rendered:
    html = _template(name).render(source=_source, shown=shown, **values).encode()
    return Rendered(html, f'"{sha256(html).hexdigest()[:16]}"')


def _hashes(pattern: str) -> str:
    digests = (sha256(_source(each.name).encode()).digest() for each in _PAGES.glob(pattern))
    return " ".join(sorted(f"'sha256-{b64encode(each).decode()}'" for each in digests))


@cache
def security_policy() -> str:
    """Allows only our own styles and scripts, by their hashes, and requests to this server."""
    policy = [
        "default-src 'none'",
        "connect-src 'self'",
        "form-action 'self'",
        "img-src 'self'",
        f"style-src {_hashes('*.css')}",
        f"script-src {_hashes('*.js')}",
        "base-uri 'none'",
        "frame-ancestors 'none'",
    ]
    return "; ".join(policy)
