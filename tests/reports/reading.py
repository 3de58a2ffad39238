"""What a reader sees in a page that was written."""

import re
import shutil
import subprocess
from html.parser import HTMLParser
from pathlib import Path

import pytest

CROWDED_RULES = Path(__file__).with_name("crowded-rules.toml")
needs_pdftotext = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")


class Html(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.parts = set(), []
        self.feed(re.sub("<style>.*?</style>", "", html, count=1, flags=re.DOTALL))

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)

    def handle_data(self, data):
        self.parts += data.split()

    @property
    def said(self):
        return " ".join(self.parts)


def pdf_pages(name):
    return len(re.findall(rb"/Type ?/Page\b", Path(name).read_bytes()))


def pdf_text(name):
    ran = subprocess.run(
        ["pdftotext", "-raw", "-enc", "UTF-8", name, "-"], capture_output=True, check=True
    )
    return " ".join(ran.stdout.decode().split())


def png_size(name):
    data = Path(name).read_bytes()
    assert data.startswith(b"\x89PNG")
    return int.from_bytes(data[16:20]), int.from_bytes(data[20:24])
