"""The editor alone, on text and documents."""

import tomllib
from itertools import permutations

import pytest

from scorekeeper.storage.document import Document
from scorekeeper.storage.editor import edited

TOP = "format = 1\n"


def document(data):
    tables = {key: value for key, value in data.items() if isinstance(value, dict)}
    top = {key: value for key, value in data.items() if key not in (*tables, "hands")}
    return Document(top, tables, data.get("hands", []))


def changed(text, **keys):
    old = tomllib.loads(text)
    new = {key: value for key, value in (old | keys).items() if value is not None}
    result = edited(text, document(old), document(new))
    assert tomllib.loads(result) == new
    return result


@pytest.mark.parametrize(("old", "new"), [("0", False), ("false", 0), ("1", True)])
def test_a_number_is_not_taken_for_true_or_false(old, new):
    text = changed(f"{TOP}[house_rules]\nnil_points = {old}\n", house_rules={"nil_points": new})
    assert text == f"{TOP}[house_rules]\nnil_points = {str(new).lower()}\n"


BLOCKS = [
    "[house_rules]  # c1\ntarget = 300\n",
    "# c2\n[house_rules.penalties]\ntalk = 30  # c3\n",
    "[start]\nhands = 2\n",
    "[start.Us]\nscore = 10\n",
    "[[hands]]\nnote = 'a'\n[hands.bids]\nUs = 7\n",
]
HAND = {"note": "a", "bids": {"Us": 7}}
CHANGES = [
    {"house_rules": {"target": 300, "bag_limit": 5, "penalties": {"talk": 30}}},
    {"house_rules": {"target": 300, "penalties": {"talk": "set", "late bid": False}}},
    {"house_rules": {"target": 300, "penalties": False}},
    {"house_rules": {"penalties": {"talk": 30}}},
    {"house_rules": {"target": 400}},
    {"house_rules": None},
    {"start": {"hands": 3, "Us": {"score": 20}}},
    {"hands": [{"note": "b"}, HAND, {"note": "c"}], "end": {}},
    {"hands": [HAND | {"bids": {"Us": 8}, "tricks": {"Us": 8}}]},
    {"hands": None},
]


def test_tables_and_subtables_in_any_order():
    for blocks in permutations(BLOCKS):
        text = TOP + "".join(blocks)
        assert changed(text) == text
        for change in CHANGES:
            result = changed(text, **change)
            assert [result.count(f"# c{n}") for n in (1, 2, 3)] == [1, 1, 1]


def test_a_subtable_apart_from_its_hand_stays_with_it():
    text = f"{TOP}[[hands]]\nnote = 'a'\n[end]\n[hands.bids]\nUs = 7\n"
    assert changed(text, hands=[HAND, {"note": "b"}]) == f'{text}\n[[hands]]\nnote = "b"\n'


def test_a_table_among_the_house_rules_gets_a_heading_and_is_changed_a_line_at_a_time():
    text = changed(TOP, house_rules={"penalties": {"talk": 30, "late bid": "set"}, "target": 300})
    assert text == (
        f"{TOP}\n[house_rules]\ntarget = 300\n"
        '\n[house_rules.penalties]\ntalk = 30\n"late bid" = "set"\n'
    )
    text = text.replace("30\n", "30  # loud\n")
    house = {"target": 300, "penalties": {"talk": 50, "late bid": "set"}}
    assert changed(text, house_rules=house) == text.replace("= 30 ", "= 50 ")


@pytest.mark.parametrize(
    "typed",
    [
        "[house_rules.penalties]\ntalk = 30\n",
        "[house_rules]\npenalties = { talk = 30 }\n",
        "[house_rules]\npenalties.talk = 30\n",
        "house_rules.penalties.talk = 30\n",
        "house_rules.target = 1\n[house_rules.penalties]\ntalk = 30\n",
    ],
)
def test_such_a_table_however_it_was_typed(typed):
    text = changed(TOP + typed, house_rules={"target": 300, "penalties": {"talk": 30, "peek": 5}})
    assert text.endswith("[house_rules.penalties]\ntalk = 30\npeek = 5\n")


def test_a_new_heading_is_spelled_like_its_family():
    old = Document({}, {"house_rules": {"penalties": {"talk": 30}}}, [])
    new = Document({}, {"house_rules": {"penalties": {"talk": 30}, "target": 1}}, [])
    text = edited("[House-Rules.Penalties]\ntalk = 30\n", old, new)
    assert tomllib.loads(text) == {"House-Rules": {"Penalties": {"talk": 30}, "target": 1}}


def test_a_table_with_a_key_under_another_name_is_written_afresh():
    old, new = (Document({}, {"start": {"Us": {"score": score}}}, []) for score in (10, 20))
    text = edited("[start.Ann]  # paper\nscore = 10\n", old, new)
    assert tomllib.loads(text) == {"start": {"Us": {"score": 20}}} and "# paper" in text


def test_a_list_of_records_reads_as_records():
    records = ["1. N: KH 3S\n# seen by all\nE holds: 7H\n", '[4] N: "AC"\n']
    text = changed(TOP, hands=[{"disputes": records[:1]}]).replace("\n]\n", "\n]  # mine\n")
    assert changed(text, hands=[{"disputes": records}]).endswith(
        '[[hands]]\ndisputes = [\n"""\n1. N: KH 3S\n# seen by all\nE holds: 7H\n""",\n'
        '"""\n[4] N: \\"AC\\"\n""",\n]  # mine\n'
    )


def test_a_long_list_has_an_item_a_line():
    text = changed(TOP, notes=["a" * 60, "b" * 60])
    assert text == f'{TOP}notes = [\n    "{"a" * 60}",\n    "{"b" * 60}",\n]\n'
