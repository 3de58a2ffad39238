"""Facts as people remember them, and what the referee makes of them."""

import json

import pytest

from scorekeeper import ScorekeeperError, check
from scorekeeper.referee.deduction import deals
from scorekeeper.referee.reading.record import looks_like_record

from ..support import EXAMPLES, judged

NAMES = "players: Ann, Ben, Mary Jo, Dev\n"


def guilty(record, **options):
    return "".join(each.seat for each in check(record, **options).violations)


@pytest.mark.parametrize(
    "cut",
    [
        "cut hearts",
        "cut hearts with 4S",
        "Trumped a heart with the four of spades.",
        "ruffed hearts",
        "didn't follow hearts",
        "didn\u2019t follow suit on hearts",
        "did not follow hearts with a club",
        "threw off on hearts",
        "showed out of ♥",
    ],
)
@pytest.mark.parametrize(
    "proof",
    [
        "played 7H",
        "just played a heart",
        "led a heart",
        "has 7H and a club",
        "holds: hearts",
        "holds: xH",
    ],
)
def test_sentences(cut, proof):
    assert guilty(f"{NAMES}Mary Jo {cut}\nmary jo {proof}") == "S"


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("Ann kut harts", '"Ann cut hearts"'),
        ("Ann threw off hearts", "nearest"),
        ("Anne cut hearts", "Did you mean Ann?"),
        ("Ann cut spades", "cannot be cut"),
        ("Ann cut hearts with 4D", "no trump"),
        ("Ann didn't follow hearts with 4H", "does follow"),
        ("Ann: AH 2H 3H 4H won by Ben", "cannot give Ben"),
        ("Ann: AH 2H\nBen played 2H", "played twice"),
        ("spades: broken at AS\nAnn: AH", "no line above leads A♠"),
        ("Ann Ben Mary Jo Dev\nAH 2H 3H", "every column"),
    ],
)
def test_what_cannot_be_read_whole_is_refused(line, words):
    with pytest.raises(ScorekeeperError, match=words.replace("?", r"\?")):
        check(NAMES + line)


@pytest.mark.parametrize(
    "trick",
    [
        "Ann KH 3H 2S 9H",
        "Ann KH, Ben 3H, Mary Jo 2S, Dev 9H",
        "Ann king hearts, three hearts, deuce of spades, 9 hearts",
        "Dev Ann Ben Mary Jo\n9H KH 3H 2S",
    ],
)
def test_other_ways_to_write_a_trick(trick):
    ruling = check(NAMES + trick)
    assert (ruling.winners, ruling.winning_cards) == (("S",), ("2S",))


@pytest.mark.parametrize(
    "hand",
    [
        "♠KJ4 ♥A10 ♦-",
        "♠KJ4♥AT",
        "♠ K J 4 ♥ A 10",
        "spades KJ4, hearts A T",
        "S:KJ4 H:AT",
        "KJ4♠ AT♥",
    ],
)
def test_a_hand_by_suits(hand):
    assert judged(f"N holds: {hand}").timeline.steps == judged("N holds: KJ4.AT..").timeline.steps


def test_jokers_and_bids_in_words():
    ruling = check("bids: West 4, North 3, E four, S=4\n1. N: JL, big, AS, 3S", rules="tournament")
    assert ruling.winning_cards == ("BJ",)
    record = "dealer: W\nbids: West 4, North 3, East 2, South 2\n1. N: 2H 3H 4H 5H"
    assert guilty(record, rules="deluxe") == "N"


def test_a_name_that_is_also_a_word_of_ours_stays_a_name():
    top = "players: Big, Cut, May Play, KD\n"
    assert check(f"{top}May Play: KH 3H 2H 4H\nKD 3D 4D 5D").winners == ("S", "S")
    assert guilty(f"{top}Cut cut hearts\nBig KH 3H") == "E"


def test_two_sentences_may_be_one_trick():
    record = "12. N: AC 2C 3C 4C\nN led KH\nE cut hearts\nS played 3H"
    assert check(record).verdict == "legal"
    with pytest.raises(ScorekeeperError, match="no room"):
        check(f"{record}\nS played 4H")


def test_no_hearts_clears_a_cut_and_says_on_what_terms():
    for record in ("S cut hearts\nS has no hearts", "...\nN: KH 3H 2S 9H\nS holds no: hearts"):
        ruling = check(record)
        assert ruling.verdict == "legal"
        assert any("only if nothing else was played since" in each for each in ruling.assumptions)


@pytest.mark.parametrize(
    ("record", "named", "asks"),
    [
        ("N: KC 3C 4S 5C\nE: AC 9C", "S", "no trick came between"),
        ("...\nspades: unbroken\nN: AH 2H 3H 4H\nN: AS\nN holds: 4D", "", "no trick came between"),
        ("KH 3H 2S 9H\n7H 8H AH 4H", "", "pile"),
        ("1. 2H 3H AH 4H\n2. 2C 3C 4C 5D\n3. 6C 7C 8C 9D", "", "seat columns"),
        ("N E S W\n2H 3C 4C 5C\n2D 3D 4D 5D\n6C 7H 8H 9H", "NESW", None),
    ],
)
def test_a_guess_convicts_nobody(record, named, asks):
    ruling = check(record)
    assert {each.seat for each in ruling.violations} <= set(named)
    assert asks is None or asks in ruling.open[0].text


def test_what_every_reading_agrees_on_is_proven():
    assert guilty("dealer: W\n1. AH 2H 3H 4H\n2. AS 2S 3S 4S\n3. 2D 3D 4D 5D") == "N"
    assert guilty("...\nN: AH 2H 3H 4H\nspades: unbroken\nN: AS\nN holds: 4D") == "N"
    assert "order is otherwise ignored" in " ".join(check("1. N:KH S:2H E:3H").assumptions)


FOLLOWED = "4. N: 2D 3D 4D 5D\n5. W: 2C 3C 4C 5C\n6. S: 6H 7H 8H 9H"


@pytest.mark.parametrize(
    ("record", "named", "reason"),
    [
        ("1. N: AH ? 3H 4H\n2. E: 9H", "E", "Only a trump"),
        ("...\nN: AH ? 3H 4H won by E\nE has a heart", "E", "Only a trump"),
        ("1. N: AH ? ? ?\n2. N: AS\nN holds: 4D", "N", "no forgotten card can have broken"),
        (f"1. N: AH 2H 3H 4H\n3. N: AS\n{FOLLOWED}", "N", "only North can"),
        ("N: AH 2H 3H 4H\n...\nN: AS\n...\nspades: unbroken\nN has a club", "N", "seen with"),
    ],
)
def test_what_a_sharp_player_would_prove(record, named, reason):
    (finding,) = check(record, settings={"spades_broken_by": "off-suit"}).violations
    assert finding.seat == named and reason in finding.text


def test_an_unwritten_revoke_is_never_put_down_to_the_player_who_led():
    ruling = check("1. N: AH ? 3H 4H\n2. E: 9D 2D 3D 4D\n3. E: AS\nE holds: 2C")
    assert ruling.verdict == "legal"  # East trumped, which broke spades
    ruling = check(
        "1. N: 2H ? 3H AH\n3. S: AS 2S 3S 4S\n"
        "4. S: 2D 3D 4D 5D\n5. N: 2C 3C 4C 5C\n6. W: 6H 7H 8H 9H"
    )
    assert ruling.verdict == "illegal"


def test_a_search_that_runs_out_convicts_nobody(monkeypatch):
    counted, group = "1. N: AS 2S 3S 4S", "1. N: 2H 3C 4D 5C\n2. N: AC 6C 7C 8C"
    honest = "1. N: 2H 3C 4D 5C"
    for steps in range(0, 60, 2):
        monkeypatch.setattr(deals, "MOST_STEPS", steps)
        assert check(honest).verdict == "undecided"
        assert guilty("1. N: KH 3H 2S 9H\nS holds: 7H") == "S"
    monkeypatch.setattr(deals, "MOST_STEPS", 0)
    assert [check(record).verdict for record in (counted, group)] == ["undecided"] * 2


def test_an_uneven_exchange_leaves_uneven_hands():
    top = "rules: deluxe\nbids: nil 3 4 3\nN passes: AS KS\nS passes: 2C\n"
    assert guilty(f"{top}N holds only: .AKQJT.AKQJT9.2") == "S"
    with pytest.raises(ScorekeeperError, match="12 left"):
        check(f"{top}N holds only: .AKQJT9.AKQJT9.2")


def test_only_a_blind_nil_may_swap():
    settings = {"nil_exchange": 4, "exchange_after": "blind-nil"}
    passes = "N passes: AS KS QS JS\nS passes: 2C 3C 4C 5C"
    assert guilty(f"bids: nil 3 4 3\n{passes}", settings=settings) == "NS"
    assert guilty(f"bids: bn 3 4 3\n{passes}", settings=settings) == ""


@pytest.mark.parametrize(
    ("record", "found"),
    [
        ("1. N: 2C 3C 4C 5C", []),
        ("1. N: 2C 9C 3C 5C\n2. E: 4C", [("opening-lead", "E")]),
        ("1. N: KH 2C 3C 4C\nN has a club", [("opening-lead", "N")]),
        ("1. N: KH 2C 3C 4C\n2. W: AH 2H 3H 4H", []),
        ("1. N: 2C KH 3C 4C\nE has a club", [("revoke", "E")]),
    ],
)
def test_lowest_clubs_first(record, found):
    ruling = check(record, settings={"first_trick": "lowest-clubs"})
    assert [(each.kind, each.seat) for each in ruling.violations] == found


@pytest.mark.parametrize(
    ("lead", "trumped"), [("?", False), ("xS", False), ("xH", True), ("4H", True), ("2C", True)]
)
def test_a_spade_trumps_the_lowest_clubs_only_if_no_spade_may_have_been_led(lead, trumped):
    rules = {"first_trick": "lowest-clubs", "first_trick_spades": False, "spade_lead": "any-time"}
    ruling = check(f"1. N: {lead} 5S 3C 4C\nE holds: 9D", settings=rules)
    found = [(each.kind, each.seat) for each in ruling.violations]
    assert found == ([("first-trick-spade", "E")] if trumped else [])


@pytest.mark.parametrize(
    ("hand", "grounds"),
    [
        (".AKQ2.J932.87654", "no-spades one-spade"),
        ("2.A432.9432.8765", "one-spade no-faces"),
        (".T432.9432.87654", "no-spades one-spade no-faces no-honours no-spades-no-faces"),
        ("AKQ5432.32.32.32", "long-suit"),
        ("AKQ543.432.32.32", ""),
    ],
)
def test_grounds_for_a_misdeal(hand, grounds):
    every = "no-spades one-spade no-faces no-honours no-spades-no-faces long-suit"
    ruling = check(f"S holds: {hand}", settings={"misdeal": every})
    assert ruling.misdeal == tuple(("S", ground) for ground in grounds.split())
    assert not check(f"S holds: {hand}").misdeal
    assert not check(f"S holds: {hand}\n1. N: 6D", settings={"misdeal": every}).misdeal


@pytest.mark.parametrize(
    ("options", "cards", "why"),
    [
        ('--trick "KH" --may "2S 9C"', "2S 9C", "no hearts"),
        ('--trick "N: KH 3H" --holds "S: 7H" --may "2S 9C"', "", "must follow"),
        ('--trick "N: KD" --may "2D 9D 3C" --rules tournament', "9D", "2♦ is a spade"),
        ('--trick "1. N: KH" --may "2S 9C" --rules books', "9C", "may not be trumped"),
        ('--trick "1. N: 2C" --may "9C 4C 2H" --set first_trick=lowest-clubs', "4C", "lowest club"),
        ('--trick "N: ?" --may "2S 9C"', "", "suit led"),
        ('--may "AS 9C"', "9C", "only if spades are broken"),
        ('--may "AS 9C" --spades broken', "AS 9C", "any of them"),
        ('--may "AS 2S" --spades unbroken', "AS 2S", "only spades"),
        ('--trick "N: KH 3H 2S 9H" --may "AS 9C"', "AS 9C", "lead"),
    ],
)
def test_what_may_be_played(options, cards, why, run):
    assert json.loads(run(f"check --json {options}").out)["may_play"] == cards.split()
    said = run(f"check {options}").said
    assert why in said and not said.startswith("Undecided")


@pytest.mark.parametrize(
    ("options", "opening"),
    [
        ("kh 3h 2s 9h", "2♠ wins: the only trump."),
        ("S: kh 3h 2s 9h", "North wins with 2♠: the only trump."),
        ("W kh ah ac 9h", "North wins with A♥: the highest heart."),
        ('"kh 3s" --rules solo', "3♠ is winning so far"),
        (
            "N: kd 2d 5d 9d --rules tournament",
            "East wins with 2♦: the only trump. 2♦ is a spade at",
        ),
    ],
)
def test_who_wins_comes_first(options, opening, run):
    assert run(f"check {options}").said.startswith(opening)


def test_the_advice_for_a_spade_lead_after_a_gap_works(run):
    line = 'check --json --trick "1. N: AH 2H 3H 4H" --trick "5. N: AS" --holds "N: 4D"'
    illegal, legal = json.loads(run(line).out)["open"][0]["options"]
    assert json.loads(run(f"{line} {illegal}", 1).out)["verdict"] == "illegal"
    assert json.loads(run(f"{line} {legal}").out)["verdict"] == "legal"


@pytest.mark.parametrize(
    "after", ["...\nS holds only: 2C 3C", "13. S: 2C 3C 4C 5C"], ids=["shown", "empty"]
)
def test_it_never_asks_to_see_a_hand_that_has_nothing_to_show(after):
    text = check(f"1. N: KH 3H 2S 9H\n{after}").open[0].text
    assert "in the books" in text and "hand" not in text


def test_on_an_untrumpable_first_trick_any_plain_card_convicts():
    assert "any card but a spade" in check("1. N: KH 3H 2S 9H", rules="books").open[0].text


def test_a_hand_that_bids_itself_has_no_highest_bidder(run):
    run("new --set first_hand_bids_itself=true --set first_lead=highest-bidder")
    run('check --game game.toml --trick "1. N: 2H"')
    assert "left of the dealer" in run('check --game game.toml --trick "1. E: 2H"', 1).said


@pytest.mark.parametrize(
    "options",
    [
        '--trick "Ann: KH 3H 2S 9H"',
        '--trick "Ann: KH 3H 2S 9H" --holds "Cat: 7H"',
        '--trick "Ann: KC 3C 4S 5C" --trick "Ben: AC 9C"',
        '--trick "Cat cut hearts" --trick "Cat played 7H"',
        '--trick "Ann: AS 2S 3S 4S"',
    ],
)
def test_an_ordinary_ruling_fits_a_small_screen(options, run, game, monkeypatch):
    monkeypatch.setenv("COLUMNS", "45")
    lines = run(f"check {options}", None).out.splitlines()
    assert len(lines) <= 22 and max(map(len, lines)) <= 45


def test_a_ruling_ends_with_what_to_do(run):
    ruff = 'check --trick "N: KH 3H 2S 9H" --holds "S: 7H" --set penalties.renege=lose-2'
    assert "takes the card back and plays 7♥" in run(ruff, 1).said
    assert run(ruff, 1).said.endswith("need 2 more tricks than they bid.")
    assert json.loads(run(f"{ruff} --json", 1).out)["violations"][0]["penalty"] == "lose-2"
    both = 'check --trick "N: KH 3C 2S 9H" --trick "S: AH 2H 3H 4H"'
    assert run(both, 1).said.endswith("Nothing cancels: each pays, so both are set.")


@pytest.mark.parametrize("word", ["Dre", "cut", "the", "and"])
def test_only_what_is_near_a_card_is_suggested(word):
    with pytest.raises(ScorekeeperError) as error:
        check(f"N: KH {word}")
    assert "Did you mean" not in str(error.value)


def test_a_file_that_is_no_record_gets_one_message(run):
    letter = "Dear Ann: how are you?\nWe played on Friday, and it was late.\nLove: Ben\n" * 12
    assert len(run("check -", 2, typed=letter).err.splitlines()) == 1
    assert not looks_like_record(letter)
    assert not looks_like_record(run(["summary", EXAMPLES / "tournament.toml"]).out)
    assert all(looks_like_record(each.read_text("utf-8")) for each in EXAMPLES.glob("records/*"))


def test_a_forgotten_card_may_have_made_trick_one_a_club_trick():
    record = "E holds no: S\n1. N: AH ? 3H 4H"
    assert judged(record).tricks[0].winner == 0
    assert judged(record, first_trick="lowest-clubs").tricks[0].winner is None
