import html
import re
from pathlib import Path

import pytest

from ..browser import CHROMIUM, chromium
from .reading import CROWDED_RULES, pdf_pages

pytestmark = pytest.mark.skipif(CHROMIUM is None, reason="needs chromium on PATH")


@pytest.fixture(params=["standard", "solo"])
def page(request, run):
    """Fifteen hands, with a note, a penalty and a ruling."""
    run(f"new --players Annabel,Benjamin,Catherine,Devon --rules {request.param} --set target=5000")
    for _ in range(14):
        run('hand --bids "bn 3 4 3" --tricks "1 4 5 3"')
    run('hand --bids "3 3 3 3" --note "The last of the night."')
    run('check --save --trick "N: KH 3H 2S 9H" --holds "S: 7H"', 1)
    run("penalty --against S --reason revoke")
    return run("summary --format html").out


def printed_pages(page):
    """On paper as narrow as A4 and as short as Letter."""
    Path("page.html").write_text(page.replace("@page {", "@page { size: 210mm 11in;"), "utf-8")
    chromium(Path("page.html"), "--no-pdf-header-footer", f"--print-to-pdf={Path.cwd() / 'a.pdf'}")
    return pdf_pages("a.pdf")


def test_fifteen_hands_print_on_one_page(page):
    assert printed_pages(page) == 1


def test_a_long_rule_sheet_prints_on_one_page(run):
    run(["rules", CROWDED_RULES, "--output", "rules.html"])
    assert printed_pages(Path("rules.html").read_text("utf-8")) == 1


def test_a_phone_needs_no_sideways_scroll_and_no_network(page):
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)
    measure = """const page = this.contentDocument;
        document.title = [page.documentElement, page.querySelector('.narrow')]
            .map(each => each.scrollWidth - each.clientWidth).join()"""
    frame = f'<iframe width="360" height="4000" onload="{measure}" srcdoc="{html.escape(page)}">'
    Path("phone.html").write_text(f'<meta charset="utf-8">{frame}</iframe>', "utf-8")
    assert "<title>0,0</title>" in chromium(Path("phone.html"), "--dump-dom")
