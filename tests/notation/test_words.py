"""Numbers, names, replies and prices, as people type them."""

import pytest

from scorekeeper import ScorekeeperError
from scorekeeper.core.seats import Seating
from scorekeeper.notation.charges import read_hand, read_only_price
from scorekeeper.notation.hand_figures import number_said, owned_values
from scorekeeper.notation.names import (
    check_new_name,
    is_no_name,
    is_sentence,
    looks_like_talk,
    read_new_line_up,
    read_substitute,
    resembles,
    split_names,
)
from scorekeeper.notation.replies import dont_know, nothing, pick, yes_or_no
from scorekeeper.rules.settings import Rules

from ..actions.games import refusal

SEATING = Seating.of("Ann Ben Cat Dev".split(), Rules().shape(4), ["Us", "Them"])


@pytest.mark.parametrize(
    ("text", "number"),
    [
        *[("7", 7), ("Seven books", 7), ("none", 0), ("no tricks", 0), ("1,000", 1000)],
        *[("twenty-one", 21), ("ninety nine", 99), ("a hundred", 100), ("nineteen", 19)],
        *[("two thousand five hundred and ten", 2510), ("three hundred fifty", 350), ("\uff17", 7)],
        *[("123456789 books", 123456789), ("twenty ten", None), ("ten one", None)],
        *[("twenty zero", None), ("zero hundred", None), ("one hundred 100", None)],
        *[("1,00", None), ("blind 7", None), ("nil", None), ("", None), (None, None)],
    ],
)
def test_numbers(text, number):
    assert number_said(text) == number


@pytest.mark.parametrize(
    ("text", "players", "sides"),
    [
        ("Ann and Cat, Ben and Dev", "Ann|Ben|Cat|Dev", 2),
        ("Ann & Dev; Ben & Eve; Cat & Fay", "Ann|Ben|Cat|Dev|Eve|Fay", 3),
        ("Ann/Cat versus Mary  Jo + Dev", "Ann|Mary Jo|Cat|Dev", 2),
        ("Ann Cat v Ben Dev", "Ann|Ben|Cat|Dev", 2),
        ("Ann Vs Ben", "Ann|Vs|Ben", None),
        ("Ann, Ben, and Mary  Jo", "Ann|Ben|Mary Jo", None),
        ("me, The Kid, Jack of Spades, Will", "me|The Kid|Jack of Spades|Will", None),
    ],
)
def test_a_line_up(text, players, sides):
    assert read_new_line_up(text) == (tuple(players.split("|")), sides)


@pytest.mark.parametrize(
    "text",
    [
        *("there's six of us", "There\u2019s Six Of Us", "we are four", "four players"),
        *("Ann and Cat vs Ben", "A and B vs C and D vs F", "Ann & Cat, Ben, Dev"),
        *("Ann and Cat and Ben and Dev", "Ann, Ben is late, Cat"),
    ],
)
def test_a_sentence_never_becomes_a_name(text, refused):
    with pytest.raises(ScorekeeperError, match="does not read as names"):
        read_new_line_up(text)
    refused(["new", "--players", text], "does not read as names")


def test_what_reads_as_talk():
    assert list(map(is_sentence, ["Eve is", "Out", "out", "Six of", "It Is", "AM", "tell me"])) == [
        *(True, False, True, True, True, False, True)
    ]
    lines = ["Ann wants chips", "ann ben", "Ann and Cat vs Ben and Dev", "Ann van Dam, Ben"]
    assert list(map(looks_like_talk, lines)) == [True, False, False, False]


def test_short_replies():
    lines = ["Y", "hell yeah!", "of course", "of course not", "no, thanks", "yes but", "3"]
    assert list(map(yes_or_no, lines)) == [True, True, True, False, False, None, None]
    assert list(map(dont_know, [" ? ", "I don't know", "know"])) == [True, True, False]
    assert list(map(nothing, ["nobody", "n", "-", "Eve"])) == [True, True, True, False]
    assert [pick(text, ["2", "Ann", "Anna"]) for text in ("2", "3", "ann", "ANNA")] == [0, 2, 1, 2]
    for text, fault in (
        ("a", '"a" could be Ann or Anna.'),
        ("4", '"4" is none of 2, Ann or Anna.'),
    ):
        with pytest.raises(ScorekeeperError) as error:
            pick(text, ["2", "Ann", "Anna"])
        assert str(error.value) == fault


@pytest.mark.parametrize(
    ("text", "owned"),
    [
        ("3 4 2 3", "Ann 3|Ben 4|Cat 2|Dev 3"),
        ("8-5", "Us 8|Them 5"),
        ("8 and 5", "Us 8|Them 5"),
        ("blind nil/ten for 200", "Us blind nil|Them ten for 200"),
        ("two hundred, twenty one", "Us two hundred|Them twenty one"),
        ("x+y;-z", "Us x+y|Them -z"),
        ("x,y", "Us x|Them y"),
        ("Ben 4 and Ann bids 3", "Ben 4|Ann 3"),
        ("4 for Ben, 3 to Ann", "Ben 4|Ann 3"),
        ("Ann=lots; Ben:4,", "Ann lots|Ben 4"),
    ],
)
def test_values_and_their_owners(text, owned):
    seating = SEATING
    found = owned_values(text, seating)
    assert "|".join(f"{seating.name(who)} {value}" for who, value in found) == owned


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (
            "3 4 2",
            "3 values will not do. "
            "Give one a player (Ann, Ben, Cat, Dev), or one a side (Us, Them).",
        ),
        ("Ann 3 4", '"Ann 3 4" is unclear. Name every value, like Ann 3, or none.'),
        ("Ann=", '"Ann=" needs a name and a value each time, like Ann=3.'),
        ("=3", '"=3" needs a name and a value each time, like Ann=3.'),
        ("Ann=3 4", '"4" has no name. Name every value, or none.'),
    ],
)
def test_values_whose_owners_are_unclear(text, said):
    assert refusal(owned_values, text, SEATING) == said


@pytest.mark.parametrize(
    ("reason", "names"),
    [
        ("it has a character that cannot be shown", ["Ann\x07"]),
        ("a comma, semicolon, equals sign or colon would split it", ["A,B", "A;B", "A=B", "A:B"]),
        ("it would be read as a number or a comment", ["7", "-1.5", "2) Ann", "#1", "Ann #1"]),
        (
            "bids and trick records use that word",
            ["Nil", "Blind-Nil", "b 6", "Dealer", "Ann Holds"],
        ),
        ("it is the name of another seat", ["East", "w"]),
    ],
)
def test_a_name_that_would_be_misread(reason, names):
    for name in names:
        assert refusal(check_new_name, name, 0).endswith(
            f'" will not do as a name: {reason}. Choose another.'
        )


def test_a_substitute_takes_a_seat_and_may_take_its_name():
    seating = SEATING
    assert read_substitute("ben= Mary  Jo", seating) == (1, "Mary Jo")
    assert read_substitute("Ben=East", seating) == (1, "East")
    assert refusal(read_substitute, "Ben=West", seating).startswith('"West" will not do as a name')
    needs = '"Eve" needs who leaves and who sits down, like Ben=Eve.'
    assert refusal(read_substitute, "Eve", seating) == needs


def test_commas_part_names_and_otherwise_spaces_do():
    assert split_names(" ;Mary  Jo; Max, ") == ("Mary Jo", "Max")
    assert split_names("Mary Jo MaX") == ("Mary", "Jo", "MaX")


def test_a_hand_by_itself():
    lines = ["hand 2", "2", "the last hand", "this one", "that", "that hand", "those"]
    assert list(map(read_hand, lines)) == [2, 2, "last", "this", "this", "this", None]


@pytest.mark.parametrize("unit", ["bags", "Hands", "sets"])
def test_a_price_is_in_points_or_books(unit):
    said = f'a penalty is in points or in books, not "{unit}".'
    assert refusal(read_only_price, f"2 {unit}", Rules()) == said


def test_a_closing_full_stop_is_no_part_of_a_name():
    lines = ["Ann, Ben and Dev.", "Ann, Ben and J.R.", "Ann and Eve Jr.", "Ann, Ben!"]
    last = [read_new_line_up(line).players[-1] for line in lines]
    assert last == ["Dev", "J.R.", "Eve Jr.", "Ben"]


def test_words_that_only_point_at_people():
    assert all(map(is_no_name, ["we", "Me", "nobody", "no one", "the losers", "y'all"]))
    assert not any(map(is_no_name, ["Eve", "The Kid", "Wes"]))


@pytest.mark.parametrize(
    ("name", "known", "alike"),
    [
        *[("Mike", "Big Mike", True), ("Big Mike", "mike", True), ("g", "Gus", True)],
        *[("Anne", "Ann", True), ("Kat", "Cat", True), ("Chris", "Christopher", True)],
        *[("ann", "Ann", False), ("Eve", "Dev", False), ("Bo", "Jo", False), ("Fay", "Cat", False)],
    ],
)
def test_a_name_that_may_be_meant_for_a_known_one(name, known, alike):
    assert resembles(name, known) == alike
