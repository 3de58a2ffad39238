"""Every path through the referee's menu: first as a script sends it, then as a person is asked."""

import pytest

from scorekeeper import load, score

from .sitting import GAME, sit_down, text_of

CUT, LED = "Cat didn't follow hearts", "Ann led a spade"
ONLY_SPADES = "Ann has no clubs, diamonds or hearts"


@pytest.fixture
def asked(game, play, run):
    """Answers to the menu in a hand that is bid. Returns what was said, and what was stored."""
    run('hand --bids "3 4 2 3"')

    def asked(keys):
        ran = play(f"ref/{keys}")
        return ran.said, " / ".join(
            load(game).hands[0].play.splitlines() if load(game).hands else ()
        )

    return asked


@pytest.mark.parametrize(
    ("keys", "record", "verdict"),
    [
        ("1/kh 3h 2s 9h/a", "... / Ann: kh 3h 2s 9h", "Cat wins with 2♠: the only trump."),
        ("1/kh xx/kh 3h 2s 9h/?", "... / kh 3h 2s 9h", "2♠ wins"),
        ("1/don't know", "", "Turn the book up"),
        ("2/c/h/1", f"{CUT} / Cat then played a heart", "Illegal: Cat revoked"),
        ("2/3/hearts/2/n", f"{CUT} this book / Cat has a heart", "takes the card back"),
        ("2/Cat/h/2/y", f"{CUT} / ... / Cat has a heart", "too late"),
        ("2/c/h/3/y/?", f"{CUT} / Cat has a heart", "Illegal"),
        ("2/c/h/?/n/n", f"{CUT} / Cat has no hearts", "Legal"),
        ("2/c/h/3/n/y/y", f"{CUT} / Cat then played a heart", "Illegal"),
        ("2/c/h/3/n/?/n", f"{CUT} / Cat has no hearts", "Legal"),
        ("2/c/h/3/n/y/?", f"{CUT} / ... / Cat has no hearts", "Look in the books"),
        ("2/c/h/3/dk", CUT, "Look at Cat's hand"),
        ("2/c/?", "", "Nothing can be proven yet"),
        ("2/?", "", "Nothing can be proven yet"),
        ("3/y/a", f"... / spades: broken / {LED}", "Legal"),
        ("3/?/y/?", "", "Yes: spades are broken"),
        ("3/n/?", "", "nothing but spades."),
        ("3/?/?/?", "", "unless they are broken"),
        ("3/n/a/y/s/d", f"{LED} / spades: unbroken / Ann has a diamond", "led a spade too soon"),
        ("3/n/a/n/n", f"{LED} / spades: unbroken / {ONLY_SPADES}", "Legal"),
        ("3/n/a/n/y/y/c", f"{LED} / spades: unbroken / Ann then played a club", "Illegal"),
        ("3/?/?/a/y/d", f"{LED} / Ann has a diamond", "legal only if spades were broken"),
        ("4/kh 3h/7h 2s 9c", "... / kh 3h / may play: 7h 2s 9c", "You may play 7♥"),
        ("4//as 9c/n", "... / spades: unbroken / may play: as 9c", "You may lead 9♣"),
        ("4//as 9c/y", "... / spades: broken / may play: as 9c", "any of them"),
        ("4/kh 3h 2h 4h/?/as 9c", "... / ? / may play: as 9c", "turns on the suit led"),
        ("4/kh/?", "", "Follow suit if you can"),
        ("5/n", "", "throw in no hand for its cards"),
        ("Ann: KH 3H 2S 9H/Cat has 7H/", "... / Ann: KH 3H 2S 9H / Cat has 7H", "Illegal"),
        ("2/back", "", "Cancelled"),
    ],
)
def test_a_question(keys, record, verdict, asked):
    said, stored = asked(keys)
    assert stored == record and verdict in said


@pytest.mark.parametrize("keys", ["check/2/c/h/1", "renege/2/c/h/1", "Cat reneged/h/1"])
def test_the_ways_to_call_a_renege(keys, game, play):
    play(f"3 4 2 3/{keys}/y")
    assert [side.score for side in score(load(game)).sides] == [-50, 70]


@pytest.mark.parametrize(
    ("keys", "answer"),
    [
        ("who wins this?/kh 3h 2s 9h/a", "Cat wins with 2♠"),
        ("who takes it: kh 3h 2s 9h", "2♠ wins"),
        ("can she lead spades yet?/y/?", "Yes: spades are broken"),
        ("what can I play/kh/7h 2s", "You may play 7♥"),
        ("Cat cut my ace and now she plays one/h/1", "Illegal: Cat revoked"),
        ("Ben is short a card", "too few"),
        ("a card fell face up", "exposed"),
    ],
)
def test_a_dispute_in_the_tables_words_goes_to_its_question(keys, answer, game, play):
    ran = play(f"3 4 2 3/{keys}")
    assert answer in ran.said and not ran.err


def test_a_sentence_at_any_prompt_calls_the_referee(game, play):
    assert "Illegal: Cat revoked" in play("3 4 2 3/Cat cut hearts/Cat played 7H/").said


def test_between_hands_there_is_no_hand_to_look_at(game, play):
    said = play("3 4 2 3 8/ref/2/c/h/3/y/y/").said
    assert "Cat's hand" not in said and "Penalty against Cat in hand 1" in said


def test_an_initial_that_two_share_is_asked_again(run, play):
    run("new --players Sam,Sue,Quinn,Dev")
    ran = play("ref/2/s/q/h/1")
    assert "could be Sam or Sue" in ran.err and "Illegal: Quinn" in ran.said


def test_spades_at_any_time_need_no_questions(run, play):
    run("new --rules tournament")
    assert "may be led at any time" in play("ref/3").said
    assert "2♦ is a spade at this table" in play("ref/2/n/d").said


@pytest.mark.parametrize(
    ("keys", "verdict", "thrown_in"),
    [
        ("c//AKQ2/JD 9D 32/8 7 6 5 4/y", "A misdeal, if Cat asks", True),
        ("c/2/AKQ2/J932/8765", "No misdeal for Cat", False),
        ("c/2/AK/?", "all 13 cards", False),
        ("?", "all 13 cards", False),
    ],
)
def test_is_this_a_misdeal(keys, verdict, thrown_in, run, game, play):
    run("rules --game game.toml --set misdeal=no-spades --set after_misdeal=next-dealer")
    assert verdict in play(f"ref/5/{keys}").said
    assert (load(game).current.dealer_name == "Ann") == thrown_in


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("1/c/9/5", "should hold 8, so has 1 card too many"),
        ("1/c/7/5", "1 card too few"),
        ("1/c/12/0", "Deal again"),
        ("1/c/8/5", "the right number"),
        ("1/?/?/?", "less one for each trick"),
        ("2/c/n", "takes the other back"),
        ("2/c/y", "Give Cat back the spare card"),
        ("3/c/?", "If the next trick has not been led"),
        ("4/c/y", "a new deal puts it right"),
        ("4/c/n", "cannot be put right"),
        ("5/kh 3h 2s 9h/a/b", "Cat wins with 2♠"),
        ("6/b", "The accused pays nothing"),
    ],
)
def test_something_else(keys, words, asked):
    said, _ = asked(f"6/{keys}/")
    assert words in said and "Throw the hand in" in said
    assert ("are silent" in said) != keys.startswith("3")


def test_something_else_ends_in_a_misdeal_or_the_tables_penalty(asked, run, game):
    assert "count every hand" in asked("6/?")[0]
    run("rules --game game.toml --set penalties.false-accusation=give-3")
    assert "This table's penalty: the offenders give up three" in asked("6/6/b/3/y")[0]
    assert str(load(game).hands[0].penalties[0].price) == "give-3"
    asked("6/4/c/y/2")
    assert not load(game).hands


def told(keys, *settings, hand="3 4 2 3"):
    """Type lines at a game as a person. Returns all that was said, and the last question."""
    talk = sit_down(
        *filter(None, hand.split("/")), new={"players": "Ann,Ben,Cat,Dev", "settings": settings}
    )
    said = []
    for line in keys.split("/"):
        said += [text_of(talk.hear(line)), talk.question.prompt]
    return " ".join(said), talk.question


def penalised():
    return [[each.against.seat.letter for each in hand.penalties] for hand in load(GAME).hands]


def test_a_renege_and_its_penalty_take_fifteen_keys_at_most():
    keys = "ref/2/c/h/1//"  # Each slash is Enter.
    told(keys.removesuffix("/"))
    assert len(keys) <= 15
    assert [side.score for side in score(load(GAME)).sides] == [-50, 70]


def test_the_first_question_shows_a_trick_and_a_fact_that_can_be_typed():
    said, _ = told("ref/KH 3H 4S 9H//ref/Ann cut hearts/")
    assert "type a trick (KH 3H 4S 9H) or a fact (Ann cut hearts)" in said
    assert "4♠ wins" in said and "Look at Ann's hand" in said


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ("ref/Cat played 7H//ref/Ben has 7H/2/", "These clash: Cat played 7H, and Ben has 7H."),
        ("ref/2/c/h/3/n/n/ref/Cat has a heart/2//n", "Cat takes the card back"),
        ("Cat cut hearts/Cat has a heart/Cat has no hearts/2/", "Legal, if Cat has played no"),
        ("Cat cut hearts/Cat has a heart/Cat then has no hearts/", "Illegal: Cat revoked."),
        ("Cat cut hearts/Cat played a heart//1", "Illegal: Cat revoked."),
        ("Cat cut hearts/Cat played a heart//2", "Undecided: nothing is proven yet."),
        ("Cat cut hearts/Cat played a heart//?", "Undecided: nothing is proven yet."),
        ("Cat just cut hearts/Cat played a heart/done", "Undecided: nothing is proven yet."),
        ("Cat cut hearts//Dev cut clubs//Cat played a heart//1", "Illegal: Cat revoked."),
        ("Cat cut hearts//ref/1/kh 3h 2d 9h/a/Cat played a heart//2/1", "Illegal: Cat revoked."),
        ("Cat led a spade/Cat has a heart//spades weren't broken//y", "led a spade too soon."),
        ("Ben says Cat cut hearts", 'The nearest is "Cat cut hearts".'),
        ("Cat cut hearts/that was it", 'Write one like "Ann cut hearts".'),
        ("ref/4/kh 3h/kh 2s", "K♥ has been played already."),
    ],
)
def test_a_person_is_asked_what_nobody_has_said(keys, words):
    said, _ = told(keys)
    assert words in said and "Left unfinished" not in said
    assert ("Illegal" in said) == ("Illegal" in words or "back" in words or "soon" in words)


@pytest.mark.parametrize(
    ("keys", "penalties"),
    [
        ("2/c/h/1/", ["S"]),
        ("2/c/h/2/y/", ["S"]),
        ("2/c/h/2/n/", []),
        ("2/c/h/2/?/", []),
        ("3/n/a/y/d/y/", ["N"]),
        ("3/n/a/y/d/n/", []),
        ("6/3/c/y//", ["S"]),
        ("6/3/c/n/", []),
    ],
)
def test_enter_does_what_the_ruling_says(keys, penalties):
    told(f"ref/{keys}")
    assert penalised() == [penalties]


@pytest.mark.parametrize(
    ("keys", "words", "penalties"),
    [
        ("1/y//y", "Penalty against Cat in hand 1", ["S"]),
        ("1/n/", "Type hand 2's bids first", []),
        ("1/?//2", "Type hand 2's bids first", []),
        ("2/n/", "takes the card back", []),
        ("3/n/y/n/", "takes the card back", []),
        ("3/?", "Undecided", []),
    ],
)
def test_between_hands_the_table_says_which_hand_it_was(keys, words, penalties):
    said, _ = told(f"ref/2/c/h/{keys}", hand="3 4 2 3/8")
    assert words in said and penalised() == [penalties]


def test_before_any_bids_a_penalty_is_put_off():
    assert "Type hand 1's bids first, and then: penalty Cat" in told("ref/2/c/h/1", hand="")[0]


@pytest.mark.parametrize("keys", ["6/1/c/12/0", "5/c/2/AKQ2/J932/876/y"])
def test_a_wrong_deal_does_not_default_to_playing_on(keys):
    said, _ = told(f"ref/{keys}/", "misdeal=no-spades", hand="")
    assert "The deal was wrong" in said and "Misdeal: Dev deals again." in said


def test_a_script_that_sends_enter_after_a_wrong_deal_throws_it_in(asked, game):
    asked("6/1/c/12/0/")
    assert not load(game).hands


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("spades_broken_by=any-spade", "Before the lead in question, had anybody played a spade?"),
        ("spades_broken_by=off-suit", "or led one from a hand of only spades?"),
        ("deck=joker-joker-deuce-deuce", "2♦ is a spade at this table. Jokers are spades."),
        ("first_trick=lowest-clubs", "Was it the first trick of the hand?"),
    ],
)
def test_the_question_about_spades_follows_the_rules(setting, words):
    assert words in told("ref/3", setting)[0]


def test_an_offence_that_is_told_twice_is_not_counted_twice():
    first = "Ben just played a heart but two tricks ago he trumped a heart//n"
    said, question = told(f"{first}/Ben played a heart, last trick he cut hearts//2")
    assert "Heard: Ben played a heart this book / Ben cut hearts 2 books ago" in said
    assert said.count("Illegal: Ben revoked.") == 2 and "2 infractions" not in said
    assert question.prompt == "Penalise Ben (set)?"
