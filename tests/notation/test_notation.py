import pytest

from scorekeeper import ScorekeeperError, check
from scorekeeper.core.cards import CODES
from scorekeeper.core.seats import Seating
from scorekeeper.notation.bids import read_bids
from scorekeeper.referee.reading.cards import read_card
from scorekeeper.referee.reading.lines import holds_line
from scorekeeper.rules.settings import Rules

from ..support import judged

SEATING = Seating.of(["Mary Jo", "Ben", "Zoë", "Dev"], Rules().shape(4), ["Us", "Them"])


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("AS", ["AS", "as", "SA", "A♠", "♠A", "A♠\ufe0f", "♠\ufe0fa", "A♤", "Ace of Spades"]),
        ("TH", ["10H", "TH", "h10", "10♡", "ten of hearts", "10 of heart"]),
        ("2D", ["deuce of diamonds", "2♢"]),
        ("JH", ["JH", "hj"]),
        ("BJ", ["bj", "big joker", "Big-Joker"]),
        ("LJ", ["LJ", "little joker"]),
        ("xC", ["xC", "XC", "cx", "x♣"]),
    ],
)
def test_cards(code, spellings):
    assert {CODES[read_card(each)] for each in spellings} == {code}


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("3 nil 4 2", "Mary Jo 3, Ben nil, Zoë 4, Dev 2"),
        ("blind nil, 0,N,\tDN", "Mary Jo blind nil, Ben nil, Zoë nil, Dev blind nil"),
        ("double nil 1 bn 2", "Mary Jo blind nil, Ben 1, Zoë blind nil, Dev 2"),
        ("Blind-6 board", "Us blind 6, Them 4"),
        ("ben=nil DEV=2 us=7", "Us 7, Ben nil, Dev 2"),
        ("them = b7, zoe\u0308=blind nil mary  jo=4", "Mary Jo 4, Zoë blind nil, Them blind 7"),
    ],
)
def test_bids(typed, read):
    assert SEATING.echo(read_bids(typed, SEATING, Rules(min_contract=4))) == read


@pytest.mark.parametrize(
    "trick",
    [
        "1. S: QD 3D 4D 5D",
        "1) zoë:qd,3d,4d,5d  # a remark",
        "\tTrick 1: South : queen of diamonds 3♦ d4 5D",
        "1. S:QD W:3D N:4D E:5D",
        "1. Zoë: QD, Mary Jo: 4D, Dev: three of diamonds, Ben: 5D",
    ],
)
def test_tricks(trick):
    (played,) = judged(f"\ufeffPLAYERS: Mary Jo, Ben, Zoë, Dev\r\n\r\n{trick}\r\n").tricks
    assert (played.number, played.leader) == (1, 2)
    assert [CODES[card] for card in played.cards] == ["QD", "3D", "4D", "5D"]


def test_a_dotted_hand_with_a_joker_beside_it():
    dotted = judged("N holds: BJ A2.-.102.", "tournament").timeline.steps
    assert dotted == judged("N holds: BJ AS 2S TD 2D", "tournament").timeline.steps


@pytest.mark.parametrize(
    ("option", "line"),
    [
        ("S: 7H", "S holds: 7H"),
        ("Mary Jo no: hearts", "Mary Jo holds no: hearts"),
        ("S: no hearts", "S holds no: hearts"),
        ("S holds only: 5S", "S holds only: 5S"),
    ],
)
def test_the_holds_option(option, line):
    assert holds_line(option) == line


def test_every_mistake_is_reported_at_once_with_its_place():
    record = (
        "Friday night\nrules: clasic\n1. N: KX 1H\nSoth holds: 7H\nS holds no: harts\n14. N: AS AS"
    )
    with pytest.raises(ScorekeeperError) as error:
        check(record)
    expected = [
        ("line 1, column 1", "start it with #"),
        ("line 2, column 8", "Did you mean classic?"),
        ("line 3, column 7", '"KX" is not a card. Did you mean KS, KH, KD or KC?'),
        ("line 3, column 10", "Did you mean 10H or AH?"),
        ("line 4, column 1", "Did you mean South?"),
        ("line 5, column 13", "Did you mean hearts?"),
        ("line 6, column 1", "1 to 13"),
        ("line 6, column 11", "played twice"),
    ]
    for line, (place, words) in zip(str(error.value).splitlines(), expected, strict=True):
        assert line.startswith(place + ":") and words in line
