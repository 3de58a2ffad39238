"""Text that is not TOML gets the advice that mends it, or none."""

import sys
from pathlib import Path

import pytest

from scorekeeper import ScorekeeperError, load
from scorekeeper.storage.statements import parse_toml

ABOVE = '# Friday\nplayers = ["Ann", "Ben", "Cat", "Dev"]\n[[hands]]\n'
BELOW = '\nreason = "Ben\N{RIGHT SINGLE QUOTATION MARK}s, again"\n[[hands]]\nbids = { Us = 7 }\n'

QUOTE_ALL = 'Put all that follows = in quotes, like rules = "classic" or bids = "3 4 2 3".'
QUOTE_WORDS = 'Words need quotes, like "nil", and so do names with spaces or accents.'
STRAIGHT = 'Use straight quotes (").'
COMMAS = "Put commas between the items."
ONE_LINE = "Keep all from { to } on one line."
LAST_COMMA = "Drop the last comma."
DATE = "Write the date like 2026-12-25."
DIGITS = "Write a number with no comma in it and no 0 in front."
COLON = "Put = between a key and its value, not a colon."
NO_KEY = "Write key = value, or start a title or remark with #."
NO_PARTNER = "A quote or bracket has no partner. Look from line 4 on."

SLIPS = {
    "bids = 3 4 2 3": QUOTE_ALL,
    "bids = nil 4 2 3  # first hand": QUOTE_ALL,
    "bids = 3, nil, 2, 3": QUOTE_ALL,
    "bids = Ann=3 Ben=4": QUOTE_ALL,
    "tricks = 8/5": QUOTE_ALL,
    "rules = classic": QUOTE_ALL,
    "note = Ben ducked, twice": QUOTE_ALL,
    "date = 12/25/2026": DATE,
    "Date = 25 December 2026": DATE,
    "date = 2026-13-01": DATE,
    "bids = { Ann = 3, Ben = nil }": QUOTE_WORDS,
    "bids = { José = 3, Mary Ann = 4 }": QUOTE_WORDS,
    "teams = [Us, Them]": QUOTE_WORDS,
    "Zoë = 3": QUOTE_WORDS,
    'penalties = [\n  { against = Ben, reason = "late, again" },\n]': QUOTE_WORDS,
    "bids = [3 4 2 3]": COMMAS,
    "bids = { Us = 7 Them = 5 }": COMMAS,
    "bids = [3 nil 2 3]": f"{COMMAS} {QUOTE_WORDS}",
    'teams = "Us", "Them"': 'Put a list in brackets, like ["Ann", "Ben"].',
    'note = "late",': LAST_COMMA,
    "bids = { Us: 7, Them: 5 }": COLON,
    "bids: 3 4 2 3": NO_KEY,
    "Second hand": NO_KEY,
    "target = 300 (agreed)": "Start a remark with #.",
    "target = 1,000": DIGITS,
    "bids = { Us = 07 }": DIGITS,
    "tricks =": "Give it a value, or take the line out.",
    "note = “late”": STRAIGHT,
    'bids = { Ben = "nil”, Cat = 4 }': STRAIGHT,
    'note = "a “book”" x': "",
    'note = "late': "Close the quotes on the same line.",
    'note = "Ben said "nil" twice"': "For quotes within quotes, use the 'single' kind.",
    r'note = "C:\games"': "Between double quotes, write a backslash as two.",
    "bids = [3, 4, 2, 3": NO_PARTNER,
    "bids = { Us = 7": NO_PARTNER,
    'note = """late': NO_PARTNER,
    "[[hands]": NO_PARTNER,
    'note = "\a"': "",
}
ONLY_IN_TOML_1_1 = {
    "bids = {\n  Us = 7,  # boldly\n  Them = 5\n}": ONE_LINE,
    "bids = { Us = 7,\n  Them = 5 }": ONE_LINE,
    "bids = {\n  Us = 7,\n  Them = 5,\n}": f"{ONE_LINE} {LAST_COMMA}",
    "bids = { Us = 7, Them = 5, }": LAST_COMMA,
}


def advice(text):
    with pytest.raises(ScorekeeperError, match="not valid TOML") as refusal:
        parse_toml(text)
    return str(refusal.value).partition("\n")[2]


@pytest.mark.parametrize("slip", SLIPS, ids=ascii)
def test_the_advice_is_the_cause(slip):
    assert advice(ABOVE + slip + BELOW) == SLIPS[slip]
    assert advice((ABOVE + slip + BELOW).replace("\n", "\r\n")) == SLIPS[slip]
    assert advice(ABOVE + slip) == SLIPS[slip]


@pytest.mark.parametrize("slip", ONLY_IN_TOML_1_1, ids=ascii)
def test_toml_1_1_is_read_where_python_reads_it(slip):
    if sys.version_info >= (3, 15):
        assert parse_toml(slip) == {"bids": {"Us": 7, "Them": 5}}
    else:
        assert advice(ABOVE + slip + BELOW) == ONLY_IN_TOML_1_1[slip]


def test_rich_text_is_named():
    Path("game.toml").write_text('{\\rtf1\\ansi\n\\f0\\fs24 players = ["Ann", "Ben"]\\\n}')
    with pytest.raises(ScorekeeperError, match=r"rich text \(RTF\). Save it as plain text"):
        load("game.toml")
