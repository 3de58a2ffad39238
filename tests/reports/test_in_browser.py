import re
from pathlib import Path

import pytest

from .reading import CROWDED_RULES, pdf_pages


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


@pytest.fixture
def printed_pages(new_tab):
    def printed_pages(page):
        """On paper as narrow as A4 and as short as Letter."""
        tab = new_tab()
        tab.set_content(page.replace("@page {", "@page { size: 210mm 11in;"))
        tab.pdf(path="a.pdf", prefer_css_page_size=True)
        return pdf_pages("a.pdf")

    return printed_pages


def test_fifteen_hands_print_on_one_page(printed_pages, page):
    assert printed_pages(page) == 1


def test_a_long_rule_sheet_prints_on_one_page(printed_pages, run):
    run(["rules", CROWDED_RULES, "--output", "rules.html"])
    assert printed_pages(Path("rules.html").read_text("utf-8")) == 1


def test_a_phone_needs_no_sideways_scroll_and_no_network(new_tab, page):
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page)
    tab = new_tab(viewport={"width": 360, "height": 640})
    tab.set_content(page)
    for part in ("html", ".narrow"):
        assert tab.locator(part).first.evaluate("box => box.scrollWidth - box.clientWidth") == 0
