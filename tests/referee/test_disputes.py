"""What a ruling says, beyond which plays it convicts."""

import pytest

from scorekeeper import ScorekeeperError, check

RUFF = "1. N: KH 3H 2S 9H\n"
NIL = "rules: deluxe\ndealer: W\nbids: nil 3 4 3\n"
DEAL = "N holds: A.2.T98765.65432\n"


def findings(record, **options):
    ruling = check(record, **options)
    return [
        [f"{each.kind} {each.seat}" for each in found] for found in (ruling.violations, ruling.open)
    ]


@pytest.mark.parametrize(
    ("after", "correctable", "cards"),
    [
        ("S holds: 7H QH 2C", True, ("QH", "7H")),
        ("S: 7H", False, ("7H",)),
        ("...\nS holds: 7H", False, ("7H",)),
        ("...\nN: AH 4H xH", False, ()),
    ],
)
def test_a_revoke_says_if_it_can_be_put_right_and_what_was_legal(after, correctable, cards):
    (revoke,) = check(RUFF + after).violations
    assert (revoke.correctable, revoke.legal_cards) == (correctable, cards)


def test_a_card_seen_earlier_convicts_only_if_it_cannot_have_gone():
    assert "had not played it" in check("S holds: 7H\n" + RUFF).violations[0].text
    assert check("S holds: 7H\n...\nN: KH 3H 2S 9H").verdict == "undecided"
    assert check("S holds: 7H\n1. N: AH 2H xH 4H\nN: KH 3H 2S 9H").verdict == "undecided"


def test_a_void_seen_later_clears_only_if_nothing_came_between():
    assert check(RUFF + "...\nS holds no: hearts").verdict == "undecided"
    ruling = check(RUFF + "S holds no: hearts\n5. N: AC")
    assert ruling.verdict == "legal"
    assert "right after the trick above" in ruling.assumptions[0]


def test_the_smallest_group_is_named():
    ruling = check("1. N: 2H 3C 4D 5C\n2. N: AC 6C 7C 8C")
    assert ruling.group.text.startswith("East, South or West revoked")
    hands = "N holds: AKQJT9.3.AKQJT.\n"
    assert check(hands + "1. N: 2H 3C 4D 4H\nW holds no: hearts").group.seats == (1, 2)


def test_an_unknown_lead_is_tried_in_every_suit():
    record = "...\nN: ? 3H 4C 5H\n"
    assert findings(record) == [[], ["revoke E", "revoke S", "revoke W"]]
    assert findings(record + "S holds: 2H 2D 2S")[0] == []
    ruling = check(record + "S holds: 2H 2D 2S\nE holds: 2C")
    assert (ruling.verdict, ruling.violations, ruling.group.seats) == ("illegal", (), (1, 2))


@pytest.mark.parametrize(
    ("trick", "winner"),
    [
        ("AH xH xH xH", "N"),
        ("KH xH 2H 3H", None),
        ("KH ? AS 3H", "S"),
        ("? AS 2H 3H", "E"),
        ("KH 2S ? ?", None),
    ],
)
def test_a_winner_is_named_only_when_certain(trick, winner):
    assert check(f"...\nN: {trick}").winners == (winner,)


@pytest.mark.parametrize(
    ("heading", "leader", "legal"),
    [
        ("dealer: N", "E", True),
        ("dealer: N", "S", False),
        ("rules: deluxe\ndealer: S\nbids: 4 4 2 3", "N", True),
        ("rules: deluxe\ndealer: E\nbids: 4 4 2 3", "N", False),
        ("rules: deluxe\nbids: 4 4 2 3", "E", True),
        ("rules: deluxe\ndealer: N", "W", True),
    ],
)
def test_who_leads_first(heading, leader, legal):
    assert (check(f"{heading}\n1. {leader}: 2H 3H 4H 5H").verdict == "legal") == legal


def test_guesses_are_stated():
    assumptions = " ".join(check("2H 3H 4H 5H").assumptions)
    assert "start at trick 1" in assumptions and "North is taken to have led" in assumptions
    assert "after trick 1" in check("spades: broken\nN: AS 2S 3S 4S").assumptions[0]
    assert check("1. N: 2H 3H 4H 5H").assumptions == ()


def test_the_lowest_club_opens():
    rule = {"settings": {"first_lead": "lowest-club"}}
    assert findings("1. E: 2C", **rule) == [[], []]
    assert findings("1. E: 3C", rules="tournament", **rule) == [[], []]
    assert findings("1. E: AS 2S", **rule) == [["opening-lead E"], []]
    assert findings("1. E: xC", **rule) == [[], ["opening-lead E"]]
    assert findings("1. E: xC 2C", **rule) == [["opening-lead E"], []]


def test_whiz_and_mirror_bids():
    hand = "N holds: AKQ.AKQJ.AKQ.AKQ\n"
    assert "bid N" not in str(findings(f"bids: 3 4 3 3\n{hand}", rules="mirror"))
    assert findings(f"bids: nil nil nil nil\n{hand}", rules="whiz") == [[], []]
    (bid,) = check(f"bids: 4 nil nil nil\n{hand}", rules="whiz").violations
    assert bid.text == "North bid 4 and was dealt 3 spades."
    assert check("bids: 3 3 3 3\nN: 2H", rules="mirror").verdict == "illegal"
    assert check("bids: 3 3 3 4\nN: 2H", rules="mirror").verdict == "undecided"


def test_a_side_bid_counts_both_partners_spades():
    assert findings("bids: 7 6\nN holds: AKQJT...\nS holds: 987...", rules="mirror")[0] == [
        "bid N",
        "bid E",
    ]


def test_a_bid_of_spades_does_not_make_an_unknown_lead_a_spade():
    assert check("bids: 4 3 3 3\n1. N: ? 3D 4D 5D", rules="mirror").verdict == "undecided"


def test_a_bid_that_the_rules_forbid_is_noted():
    assert "13 at most" in check("bids: 9 3 9 2\n1. N: 2H").assumptions[0]


def test_cards_shown_tell_who_won():
    assert findings("1. N: KH xH 3H 4H\n2. E: 2D\nS holds: AH") == [["out-of-turn E"], []]
    assert check("E holds: AKQ.52.AKQ3.AKQJ\n1. N: KH xH 3H 4H\n2D").winners[0] == "N"
    assert "next leader" in check("1. N: KH xH 3H 4H\n2. E: 2D").assumptions[0]


def test_passed_cards_change_hands():
    ruff = "1. S: KH 3H AS 9H"
    assert check(f"{NIL}{DEAL}N passes: none\n{ruff}").verdict == "illegal"
    assert check(f"{NIL}{DEAL}N passes: 2H\nS passes: 7C\n{ruff}").verdict == "legal"
    assert check(f"{NIL}{DEAL}N passes: 2H\n{ruff}").verdict == "undecided"
    assert check(f"{NIL}{DEAL}N passes: 2H\nS passes: 4H\n{ruff}").verdict == "illegal"
    assert check(f"{NIL}{DEAL}N passes: 2H\nS passes: 2H\n{ruff}").verdict == "illegal"


def test_a_whiz_bid_counts_the_spades_as_dealt():
    record = f"bids: 1 nil nil nil\n{DEAL}N passes: AS\nS passes: 7C"
    assert check(record, rules="whiz", settings={"nil_exchange": 1}).verdict == "legal"


@pytest.mark.parametrize(
    ("record", "found"),
    [
        (f"{NIL}E passes: AS\nW passes: KS", [["exchange E", "exchange W"], []]),
        (f"{NIL}N passes: AS KS QS JS", [["exchange N"], []]),
        (f"{NIL}N passes: AS KS\nS passes: 2C", [["exchange S"], []]),
        (f"{NIL}N passes: AS\nS passes: 2C\nN passes: KS", [["exchange N"], []]),
        ("bids: nil 3 4 3\nN passes: AS", [["exchange N"], []]),
        ("rules: deluxe\nN passes: AS", [[], ["exchange N"]]),
    ],
)
def test_who_may_pass_and_how_many(record, found):
    assert findings(record) == found


@pytest.mark.parametrize(
    ("record", "words"),
    [
        ("E holds: KH\nN: KH", ["East holds K♥ (line 1)", "North plays K♥ in trick 1 (line 2)"]),
        ("N holds no: hearts\n...\nN: xH", ["North holds no heart (line 1)", "a heart (line 3)"]),
        (f"{RUFF}N holds: KH", ["plays K♥ in trick 1 (line 1)", "holds K♥ (line 2)"]),
        (f"{RUFF}N holds only: 2C", ["holds only 1 card", "line 1", "12 left"]),
        ("...\nN holds only: 2C\nN: 3C", ["holds only 2♣", "plays 3♣"]),
        (f"{RUFF}spades: unbroken", ["line 2", "line 1 has them broken"]),
        ("1. N: 2H 3H 4H 5H\nspades: broken", ["nothing since the start"]),
        ("N holds no: C D H\nE holds: AS", ["North holds no club, diamond or heart", "A♠"]),
        (f"{NIL}{DEAL}S: 2S", ["could exchange", "passes: none"]),
        (f"{NIL}{DEAL}N passes: KS", ["line 4", "K♠ (line 5)"]),
        ("N: 2C\n...\nKH 3H 2S 9H", ["line 3", "who led"]),
        ("5. N: 2H\n4. N: 3H", ["cannot be trick 4"]),
        ("13. N: AH 2H 3H 4H\nN: KH", ["only 13 tricks"]),
        ("N: BJ", ["no jokers"]),
        ("rules: solo\nplayers: A, B, C\nA: 2C", ["leaves out 2♣"]),
    ],
)
def test_a_record_that_cannot_be_true_says_why(record, words):
    with pytest.raises(ScorekeeperError) as error:
        check(record)
    assert all(word in str(error.value) for word in words), str(error.value)


def test_past_the_limit_on_gaps_only_direct_proof_counts():
    tricks = ["N: KH 3H 2S 9H", *[f"W holds: {rank}C" for rank in "23456789"]]
    assert check("\n...\n".join([*tricks, "S: 7H"])).verdict == "illegal"
    ruling = check("\n...\n".join(tricks))
    assert ruling.verdict == "undecided" and "only direct proof" in ruling.assumptions[-1]
    with pytest.raises(ScorekeeperError, match=r"West holds 2♣ .* but South plays 2♣"):
        check("\n...\n".join([*tricks, "S: 2C"]))
