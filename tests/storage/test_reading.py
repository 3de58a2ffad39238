import hashlib
import os
from pathlib import Path

import pytest

from scorekeeper import load, score
from scorekeeper.rules.settings import SETTINGS

from ..support import ROOT

FORMAT_1 = ROOT / "tests/fixtures/format-1.toml"
PLAYERS = 'players = ["José", "Ben", "Cat", "Dev"]\n'
CLEAN = f"""date = 2026-12-25
rules = "classic"
{PLAYERS}[house_rules]
target = 300
[[hands]]
bids = {{ "José" = 3, Ben = "nil", Cat = 4, Dev = 2 }}
tricks = {{ "José" = 4, Ben = 0, Cat = 5, Dev = 4 }}
"""


def test_format_1_opens_whole_and_scores_the_same():
    digest = hashlib.sha256(FORMAT_1.read_text("utf-8").encode()).hexdigest()
    assert digest.startswith("ecd2d34a394415d0"), "this file is never edited"
    sheet = score(load(FORMAT_1))
    assert [(h.number, h.dealer, *((s.total, s.bags) for s in h.sides)) for h in sheet.hands] == [
        (5, "Ben", (131, 1), (250, 0)),
        (6, "Ann", (253, 2), (222, 3)),
        (7, "Eve", (293, 2), (197, 3)),
        (8, "Cat", (293, 2), (227, 3)),
        (9, "Dev", (493, 2), (212, 3)),
        (10, "Ann", (743, 2), (197, 3)),
    ]
    assert (sheet.winner, len(sheet.game.hands)) == ("Them", 7)
    assert sheet.game.agreement.house.keys() <= SETTINGS.keys()


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\n\n\t").replace(" = ", "\t=\t"),
        CLEAN.rstrip(),
        CLEAN.replace("Ben =", "BEN =").replace("nil", "Nil").replace("classic", "CLASSIC"),
        CLEAN.replace("bids", "Bids").replace("hands", "HANDS").replace("house_r", "House-R"),
        CLEAN.replace("= 3,", '= "3",').replace("300", '"300"').replace("= 5", "= 5.0"),
        CLEAN.replace('"José" =', '"Jose\u0301" ='),
        CLEAN.replace("2026-12-25", '"2026-12-25"'),
        CLEAN.replace("2026-12-25", "2026-12-25T20:00:00"),
        CLEAN.replace('"nil"', "0"),
        CLEAN.replace('{ "José" = 4, Ben = 0, Cat = 5, Dev = 4 }', "[4, 0, 5, 4]"),
    ],
)
def test_a_file_as_people_save_it(saved):
    Path("clean.toml").write_bytes(CLEAN.encode())
    Path("saved.toml").write_bytes(saved.encode())
    assert load("saved.toml") == load("clean.toml")


@pytest.mark.parametrize(
    ("written", "queue"),
    [
        ('"Eve and Fay, Gus & Hal"', ("Eve", "Fay", "Gus", "Hal")),
        ('"Eve and Fay vs Gus and Hal"', ("Eve", "Fay", "Gus", "Hal")),
        ('"Eve, Andy, and Gus"', ("Eve", "Andy", "Gus")),
        ('"Mary Jo"', ("Mary Jo",)),
        ('["Mary Jo", "Eve"]', ("Mary Jo", "Eve")),
        ('""', ()),
    ],
)
def test_the_queue_is_read_in_the_order_written(written, queue):
    Path("game.toml").write_bytes(f"waiting = {written}\n{PLAYERS}".encode())
    assert load("game.toml").waiting == queue


def test_points_may_have_a_comma_between_thousands(run, refused):
    run("new --set target=2,000")
    run("bonus --to N --points 1,500")
    run("penalty --against E --points 1,000")
    run("hand --bids '7 6' --tricks '7 6'")
    sheet = score(load("game.toml"))
    assert (sheet.game.rules.target, [side.score for side in sheet.sides]) == (2000, [1570, -940])
    for unclear in ("1,50", "0,500", "1,5000"):
        refused(f"bonus --to N --points {unclear}", "a bonus is 1 to")


BAD = {
    "two in one": ('waiting = ["Eve and Fay"]\n' + CLEAN, "waiting", "reads as two names"),
    "stray bonus": (CLEAN + "[[bonuses]]", "It goes in a hand"),
    "broken": (CLEAN.replace('"nil"', "nil"), "line 7", "need quotes"),
    "title": ("Friday night\n" + CLEAN, "line 1", "with #"),
    "curly": (CLEAN.replace('"classic"', "“classic”"), "straight quotes"),
    "old mac": (CLEAN.replace("\n", "\r"), "carriage return"),
    "pasted": (CLEAN.replace("rules ", "rules\N{NO-BREAK SPACE}"), "non-breaking"),
    "later": ("format = 2\ncolour = 1\n" + CLEAN, "format 2", "Upgrade"),
    "key": (CLEAN.replace("tricks", "trick"), "hand 1", "Did you mean tricks?"),
    "key twice": (CLEAN + 'Bids = "7 5"', "bids is given twice"),
    "setting on top": ("target = 1\n" + CLEAN, "under [house_rules]"),
    "name": (CLEAN.replace("Cat = 5", "Kat = 5"), "hand 1, tricks", "Did you mean Cat?"),
    "sum": (CLEAN.replace("Cat = 5", "Cat = 6"), "add up to 14, not 13 (José 4, Ben 0, Cat 6"),
    "bid": (CLEAN.replace("Cat = 4", "Cat = 14"), "bids, Cat", "0 to 13"),
    "true": (CLEAN.replace("Cat = 4", "Cat = true"), "true is not a bid"),
    "date": (CLEAN.replace("2026-12-25", '"01/02/2026"'), "year-month-day"),
    "open": (PLAYERS + '[[hands]]\nbids = "7 5"\n' * 2, "hand 1", "no tricks"),
    "unbid": (PLAYERS + '[[hands]]\ntricks = "7 6"\n', "no bids"),
    "one table": (PLAYERS + '[hands]\nbids = "7 5"\n', "[[hands]]"),
    "empty": ("", "no players"),
    "long name": (CLEAN.replace("Dev", "D" * 61), "60 characters"),
    "big": (CLEAN + "#" * 1_000_000, "over 1 MB"),
    "many": (PLAYERS + "[[hands]]\n" * 1001, "1000 hands"),
    "nested": ("a = " + "[" * 400_000, "nested too deeply"),
    "dotted": ("a" + ".a" * 400_000 + " = 1", "nested too deeply"),
    "digits": ("format = " + "9" * 900_000, "too many digits"),
    "hex": (CLEAN.replace("300", "0x" + "f" * 900_000), "a huge number"),
    "unclosed": ('a = "' + '\\"' * 400_000, "not valid TOML"),
    "long key": ("k" * 900_000 + " = 1", "unknown key"),
    "twice": (CLEAN + 'bids = "7 5"', "each key once"),
    "utf-16": (CLEAN.encode("utf-16"), "save it as UTF-8"),
    "binary": (bytes(range(256)), "not UTF-8 text"),
}


@pytest.mark.parametrize("name", BAD)
def test_a_bad_file_is_refused_briefly_and_left_alone(name, refused):
    content, *words = BAD[name]
    Path("game.toml").write_bytes(content if isinstance(content, bytes) else content.encode())
    assert len(refused('hand --bids "7 5"', "game.toml", *words).err) < 300


@pytest.mark.parametrize("command", ["score", "undo", "check", "new --rules", "hand --note x"])
def test_a_folder_or_a_missing_file(command, refused):
    os.mkdir("folder.toml")
    refused(f"{command} folder.toml", "folder")
    refused(f"{command} nowhere/game.toml", "no such file")
    assert os.listdir() == ["folder.toml"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("N: 2H\n" * 501, "500 lines"),
        ("9" * 900_000, "1000 characters"),
        ("N: 2H\n" + "E: 3H zz\n" * 400, "and more"),
        ("zz\n" * 400, "not a trick record"),
    ],
    ids=["lines", "length", "mistakes", "no record"],
)
def test_limits_on_a_record(content, words, run):
    ran = run("check -", 2, typed=content)
    assert words in ran.said.lower() and len(ran.err) < 10_000
