"""Every line that `explain` can print, worked out apart from the scorer."""

import pytest

from ..support import sheet_of

MADE, SET = "(10 a trick bid)", "(-10 a trick bid)"
NIL, BAG = "(nil wins or loses 100)", "(1 point each)"
BLIND = {"blind_bid_min": 6}
TENS = {**BLIND, "ten_bid_made": 200, "ten_bid_set": -150}
DOUBLED_TENS = {**TENS, "blind_doubles_ten_bid": True}
THIRTEENS = {**DOUBLED_TENS, "ten_bid_bonus": 5, "thirteen_bid_made": 300, "thirteen_bid_set": -90}
NIL_SETS = {"failed_nil_sets_side": True}
UNBID = {"first_hand_bids_itself": True}
ITSELF = "(the first hand bids itself: 10 a trick)"
FAILED_ONE = f"-100 nil: Ann's nil failed, took 1 {NIL}"
NIL_BAG = f"+1 overtricks: 1 bag from a failed nil {BAG}"
EVERY_TEN = "(100 off for every 10)"


def carrying(bags):
    return {"start": {"Ann": {"bags": bags}}}


def charged(words, name="Ann"):
    return f"+0 penalty: penalty against {name} (the offenders {words})"


# the hand, house rules, whether the first side made a contract, the bags it is left, and its items
CASES = [
    ("7 5 / 7 6", {}, True, 0, [f"+70 contract: bid 7, took 7 {MADE}"]),
    ("8 5 / 7 6", {}, False, 0, [f"-80 set: bid 8, took 7 {SET}"]),
    (
        "5 5 / 7 6",
        {"overtrick_points": -10},
        True,
        2,
        [f"+50 contract: bid 5, took 7 {MADE}", "-20 overtricks: 2 bags (-10 points each)"],
    ),
    (
        "b6 5 / 6 7",
        {**BLIND, "blind_set_doubled": False},
        True,
        0,
        ["+120 contract: bid blind 6, took 6 (10 a trick bid, doubled for blind)"],
    ),
    (
        "b10 3 / 10 3",
        TENS,
        True,
        0,
        ["+200 contract: bid blind 10, took 10 (a bid of ten or more, made)"],
    ),
    ("9 3 / 9 4", TENS, True, 0, [f"+90 contract: bid 9, took 9 {MADE}"]),
    (
        "10 3 / 9 4",
        DOUBLED_TENS,
        False,
        0,
        ["-150 set: bid 10, took 9 (a bid of ten or more, set)"],
    ),
    (
        "b10 3 / 9 4",
        DOUBLED_TENS,
        False,
        0,
        ["-300 set: bid blind 10, took 9 (a bid of ten or more, set, doubled for blind)"],
    ),
    (
        "b10 3 / 9 4",
        {**DOUBLED_TENS, "blind_set_doubled": False},
        False,
        0,
        ["-150 set: bid blind 10, took 9 (a bid of ten or more, set)"],
    ),
    (
        "b10 3 / 10 3",
        {**BLIND, "ten_bid_bonus": 50},
        True,
        0,
        [
            "+200 contract: bid blind 10, took 10 (10 a trick bid, doubled for blind)",
            "+50 bonus: made ten or more (a bonus)",
        ],
    ),
    (
        "b13 1 / 13 0",
        {**THIRTEENS, "boston": 250},
        True,
        0,
        ["+300 contract: bid blind 13, took 13 (a bid of every trick, made)"],
    ),
    ("13 1 / 12 1", THIRTEENS, False, 0, ["-90 set: bid 13, took 12 (a bid of every trick, set)"]),
    (
        "9 1 / 13 0",
        {**THIRTEENS, "boston": 250},
        True,
        0,
        ["+250 bonus: took every trick (a Boston)"],
    ),
    ("13 1 / 13 0", {"boston": 250}, True, 0, ["+250 bonus: took every trick (a Boston)"]),
    ("/ 13 0", {**UNBID, "boston": 0}, None, 0, ["+0 bonus: took every trick (a Boston)"]),
    (
        "3 3 bn 3 / 3 5 0 5",
        {},
        True,
        0,
        [
            f"+30 contract: bid 3, took 3 {MADE}",
            "+200 nil: Cat's blind nil made (blind nil wins or loses 200)",
        ],
    ),
    (
        "nil 3 4 3 / 1 4 3 5",
        {"failed_nil_tricks": "unscored-bags"},
        False,
        1,
        [
            f"-40 set: bid 4, took 3 {SET}",
            "+0 overtricks: 1 bag from a failed nil (0 points each)",
            FAILED_ONE,
        ],
    ),
    (
        "nil 3 4 3 / 1 3 5 4",
        {},
        True,
        2,
        [f"+40 contract: bid 4, took 5 {MADE}", f"+1 overtricks: 1 bag {BAG}", NIL_BAG, FAILED_ONE],
    ),
    (
        "nil 3 4 3 / 1 0 12 0",
        {**NIL_SETS, "boston": 250},
        False,
        1,
        [f"-40 set: bid 4, took 12, set by the failed nil {SET}", NIL_BAG, FAILED_ONE],
    ),
    (
        "nil 3 4 3 / 1 4 3 5",
        NIL_SETS,
        False,
        1,
        [f"-40 set: bid 4, took 3 {SET}", NIL_BAG, FAILED_ONE],
    ),
    (
        "nil 3 4 3 / 1 3 5 4",
        {**NIL_SETS, "failed_nil_tricks": "contract", "partnerships": False},
        None,
        1,
        [f"+1 overtricks: 1 bag {BAG}", FAILED_ONE],
    ),
    (
        "nil 5 nil 5 / 1 6 0 6",
        {"both_nil": "joint"},
        None,
        0,
        [
            "-100 nil: Ann's nil failed, took 1 (two nils fail together)",
            "-100 nil: Cat's nil made (two nils fail together)",
        ],
    ),
    (
        "nil 5 nil 5 / 0 6 1 6",
        {"both_nil": "all-or-nothing"},
        None,
        0,
        [
            "+0 nil: Ann's nil made (two nils score only if both are made)",
            "+0 nil: Cat's nil failed, took 1 (two nils score only if both are made)",
        ],
    ),
    (
        "nil 5 nil 5 / 0 6 0 7",
        {"both_nil": "all-or-nothing"},
        None,
        0,
        [f"+100 nil: Ann's nil made {NIL}", f"+100 nil: Cat's nil made {NIL}"],
    ),
    (
        "1 1 / 13 0",
        carrying(8),
        True,
        0,
        [
            f"+10 contract: bid 1, took 13 {MADE}",
            f"+12 overtricks: 12 bags {BAG}",
            f"-100 bag-penalty: reached 20 bags {EVERY_TEN}",
            f"-100 bag-penalty: and again, for bag 20 {EVERY_TEN}",
        ],
    ),
    (
        "1 1 / 13 0",
        {**carrying(9), "bags_after_penalty": "reset"},
        True,
        0,
        [
            f"+10 contract: bid 1, took 13 {MADE}",
            f"+12 overtricks: 12 bags {BAG}",
            "-100 bag-penalty: reached 21 bags (100 off at 10, and back to 0)",
        ],
    ),
    # Bags over the limit, as after a change of rules, wait for a hand that is played out.
    (
        ("3 3 nil 3 / 6 3 1 3", ("Ben", "set")),
        carrying(11),
        True,
        11,
        [
            f"+30 contract: bid 3, awarded by penalty {MADE}",
            f"+100 nil: Cat's nil awarded by penalty {NIL}",
        ],
    ),
    (
        ("nil 3 4 3", ("Ann", "set")),
        {},
        False,
        0,
        [
            f"-40 set: bid 4, set by penalty {SET}",
            f"-100 nil: Ann's nil failed by penalty {NIL}",
            charged("are set"),
        ],
    ),
    (
        ("6 6 / 7 6", ("Ann", "give-2"), ("Ben", "give-1")),
        {},
        True,
        0,
        [
            f"+60 contract: bid 6, took 7 less 2 given up plus 1 awarded {MADE}",
            charged("give up 2 tricks"),
        ],
    ),
    (
        ("6 6 / 7 6", ("Cat", "lose-2")),
        {},
        False,
        0,
        [
            f"-60 set: bid 6, needed 8, took 7 {SET}",
            charged("need 2 more tricks than they bid", "Cat"),
        ],
    ),
    ("/ 8 5", UNBID, None, 0, [f"+80 contract: took 8 {ITSELF}"]),
    (
        ("/ 1 12", ("Ann", "lose-2"), ("Ben", "give-1")),
        UNBID,
        None,
        0,
        [
            f"+10 contract: took 1 plus 1 awarded, the first 2 for nothing {ITSELF}",
            charged("need 2 more tricks than they bid"),
        ],
    ),
    (
        ("/ 8 5", ("Ann", "set")),
        UNBID,
        False,
        0,
        ["+0 set: set by penalty (no points on a hand with no bids)", charged("are set")],
    ),
]


@pytest.mark.parametrize(("hand", "house", "made", "bags", "items"), CASES)
def test_the_items_of_a_hand(hand, house, made, bags, items):
    result = sheet_of(hand, **house).hands[0].sides[0].result
    assert [f"{i.points:+} {i.kind}: {i.text} ({i.rule})" for i in result.items] == items
    assert (result.made, result.bags) == (made, bags)


def test_a_penalty_shows_its_reason():
    sheet = sheet_of(("7 5 / 7 6", ("Ann & Cat", 30, "table talk")))
    assert sheet.hands[0].sides[0].items[-1] == (
        *("penalty", -30, "penalty against Ann & Cat: table talk", "the offenders lose 30 points"),
    )


def test_what_a_result_tells_the_reports():
    ours, theirs = (
        side.result for side in sheet_of("nil 1 4 1 / 0 0 13 0", boston="win").hands[0].sides
    )
    assert (ours.nils, ours.boston, ours.new_bags) == ((("Ann", True),), True, 9)
    assert (theirs.nils, theirs.boston, theirs.new_bags) == ((), False, 0)
    assert repr(ours.items[0].kind) == "'contract'"
