"""Lines, and what they are understood to mean."""

import pytest
from scorekeeper.notation.intents import Intent, Stage
from scorekeeper.notation.told import Figure
from scorekeeper.notation.understanding import Ambiguous, Context, nearest, understand

from scorekeeper import ScorekeeperError
from scorekeeper.core.seats import Seating, Who
from scorekeeper.notation.charges import Priced, Reason, read_hand, read_only_price
from scorekeeper.notation.hand_figures import number_said, owned_values
from scorekeeper.notation.names import (
    check_new_name,
    is_sentence,
    looks_like_talk,
    read_new_line_up,
    read_substitute,
    split_names,
)
from scorekeeper.notation.replies import dont_know, nothing, pick, yes_or_no
from scorekeeper.rules.settings import Rules

from ..actions.games import refusal

PLAYERS = "Ann,Ben,Cat,Dev"


def context(players=PLAYERS, teams="Us,Them", stage=Stage.HAND, **more):
    seating = Seating.of(players.split(","), Rules().shape(4), teams and teams.split(","))
    return Context(stage, seating, **more)


def meaning(line, at=None, commanding=False):
    """An intent in brief: its act, and then whatever it has that is not the default."""
    at = at or context()

    def brief(value):
        if isinstance(value, Who):
            return at.seating.name(value)
        if isinstance(value, Priced):
            return f"{value.price}{' bare' if value.bare else ''}"
        if isinstance(value, Reason):
            return f"'{value.text}'{' numbered' if value.has_number else ''}"
        if isinstance(value, Figure | Intent):
            given = (item for item in value._asdict().items() if item[0] != "act")
            named = ("over", "nil_of", "hand", "number", "name", "text", "offence", "asked")
            return " ".join(
                f"{key}={brief(each)}" if key in named else brief(each)
                for key, each in given
                if each != value._field_defaults[key]
            )
        return f"[{', '.join(map(brief, value))}]" if isinstance(value, tuple) else str(value)

    said = understand(line, at, commanding)
    if isinstance(said, Ambiguous):
        return " OR ".join(sorted(map(brief, said.options)))
    return f"{said.act.name.lower()} {brief(said)}".strip() if isinstance(said, Intent) else None


MEANINGS = {
    "3, 4; 2 and 3.": "figures [3, 4, 2, 3]",
    "8 - 5": "figures [8, 5]",
    "8/5": "figures [8, 5]",
    "n 3": "figures [n, 3]",
    "n, blind nil, b6 - two books": "figures [n, blind nil, b6, two books]",
    "N 3 E 4": "figures [Ann 3, Ben 4]",
    "blindnil 3books": "figures [blindnil, 3books]",
    "double-nil no books": "figures [double-nil, no books]",
    "ok 3 please": "figures [3]",
    "3 Ben 4": "figures [3, Ben 4]",
    "4 Ben 3 Cat": "figures [Ben 4, Cat 3]",
    "Ann & Cat 8": "figures [Us 8]",
    "cat/ann: 8": "figures [Us 8]",
    "we 8 to them 5": "figures [Us 8, Them 5]",
    "Cat bid 3 not 2": "figures [Cat 3 bid afterwards]",
    "change Cat's bid to 1": "figures [Cat 1 bid afterwards]",
    "Ben is going nil": "figures [Ben nil bid]",
    "Ben's going nil": "figures [Ben nil bid]",
    "actually Ben wants 5": "figures [Ben 5 bid]",
    "Ben will take 3": "figures [Ben 3 bid]",
    "Ben got caught with one": "figures [Ben one took]",
    "dock Ben 20 points for cussing": "penalty Ben 20 'for cussing'",
    "penalty Ann and Cat": "penalty Us",
    "penalty Ann / Cat 30": "penalty Us 30 bare",
    "Ben went home": "sub [Ben]",
    "put Ben down for 4": "figures [Ben 4 bid]",
    "gimme 4": "figures [4 bid own]",
    "he only took 2": "figures [2 took own]",
    "they came up two short": "figures [Them over=-2 took]",
    "set by a book": "figures [over=-1 took]",
    "we made it with 2 bags": "figures [Us over=2 took]",
    "on the nose": "figures [over=0 took]",
    "+2": "figures [over=2 took]",
    "Cat blew her nil": "figures [Cat failed took]",
    "we took them all": "figures [Us boston took]",
    "3 4 no 5": "figures [3, 5]",
    "8 5 no wait 7 6": "figures [7, 6]",
    "4 no 5 sorry 6": "figures [6]",
    "Ben bids 4 i mean 5": "figures [Ben 5 bid]",
    "I got 4 no 5": "figures [5 own]",
    "8 no them 8": "figures [Them 8]",
    "Ann 3 Ben 4 no Ann 2": "figures [Ann 2, Ben 4]",
    "2nd hand we took 7": "figures hand=2 [Us 7 took]",
    "we took 7 in the second round": "figures hand=2 [Us 7 took]",
    "fix 2 Ann bid 4": "figures hand=2 [Ann 4 bid afterwards]",
    "hand #12: Ann 4": "figures hand=12 [Ann 4]",
    "back 4": "amend [4]",
    "?": "help",
    "Undo?": "undo asked=True",
    "check Ann: KH ? 2S": "referee text=Ann: KH ? 2S asked=True",
    "check ? 3H": "referee text=? 3H asked=True",
    "renege! Cat": "referee text=Cat",
    "ref: 2": "referee text=2",
    "rules bags?": "rules text=bags asked=True",
    "rules ../club": "change_rules text=../club",
    "rules jjd": "change_rules text=jjd",
    "rules club/house": "change_rules text=club/house",
    "let's play to two hundred and fifty": "change_rules number=250",
    "penalty Ben lose 3": "penalty Ben lose-3",
    "penalty Ben gives up two books": "penalty Ben give-2",
    "penalty Ben a book": "penalty Ben give-1",
    "penalty Ben three-tricks": "penalty Ben three-tricks bare",
    "penalty Ben minus 30": "penalty Ben 30",
    "penalty Ben 30pts off": "penalty Ben 30",
    "penalty Ben: thirty": "penalty Ben 30 bare",
    "penalty Ben renege 30": "penalty Ben 30 bare offence=renege",
    "penalty Ben for out of turn": "penalty Ben offence=out of turn",
    "penalty Ben cussing 30": "penalty Ben 30 bare 'cussing'",
    "penalty Ben 30 delay of game": "penalty Ben 30 bare 'delay of game'",
    "penalty Ben 30 game delay": "penalty Ben 30 bare 'game delay'",
    "penalty Ben 30 rude, again.": "penalty Ben 30 bare 'rude, again'",
    "penalty Ben 30 talk on hand 2": "penalty Ben hand=2 30 bare 'talk'",
    "penalty Ben 30 led 2 cards": "penalty Ben 30 bare 'led 2 cards' numbered",
    "penalty Ben 30 “hand 2”": "penalty Ben 30 bare 'hand 2'",
    "penalty Ben game for cheating": "penalty Ben lose-game 'for cheating'",
    "penalty Ben game, cheating": "penalty Ben lose-game 'cheating'",
    "penalty Ben game delay": "Ben 'game delay' OR Ben lose-game 'delay'",
    "penalty Ben delaying the game": "Ben 'delaying the game' OR Ben lose-game 'delaying'",
    "end game": "end",
    "end Ben had to leave": "end 'Ben had to leave'",
    "end forfeit": "end 'forfeit'",
    "end Them by default": "end Them 'default'",
    "end Ben gave up": "end conceded 'Ben gave up'",
    "sub Ben=J.R.": "sub Ben name=J.R.",
    "sub Ben=Eve.": "sub Ben name=Eve",
    "sub Ben with Mary-Jo O'Neil!": "sub Ben name=Mary-Jo O'Neil",
    "sub The Kid for Ben": "sub Ben name=The Kid",
    "sub Ben Eve": "sub Ben name=Eve",
    "Eve takes Ben's seat": "sub Ben name=Eve",
    "Ben's leaving": "sub [Ben]",
    "they are sitting out": "sub waits [Ben, Dev]",
    "Eve's got next": "next joins [Eve]",
    "Eve, Fay & Gus have next": "next joins [Eve, Fay, Gus]",
    "it's Cat's deal": "dealer Cat",
    "end it got late?": "end 'it got late' asked=True",
    "penalty Ben 30 on the 1st hand": "penalty Ben hand=1 30 bare",
    "penalty Ben 30 on the 3rd hand": "penalty Ben hand=3 30 bare",
    "penalty Ben 30 on the 4th hand": "penalty Ben hand=4 30 bare",
    "penalty Ben 30 on the tenth hand": "penalty Ben hand=10 30 bare",
    "penalty Ben 30 last hand": "penalty Ben hand=last 30 bare",
    'penalty Ben 30 "3 books"': "penalty Ben 30 bare '3 books'",
    "bonus Ben 30 first nine books": "bonus Ben 'first nine books' number=30",
    "-2": "figures [over=-2 took]",
    "we set them by 2": "figures [Them over=-2 took]",
    "they made exactly their bid": "figures [Them over=0 took]",
    "sub Ben=Eve Jr.": "sub Ben name=Eve Jr.",
    "Eve\u2019s next": "next joins [Eve]",
}
NOT_UNDERSTOOD = [
    *("8 -5", "3 1/2", "3.5", "3+4", "Ann3", "2S 3S", "b 4", "3 and", "double 7", "3 4 Ben"),
    *("Ann and Ben 8", "Ann and Ann 8", "set by 0", "we set us by 1", "+ 2", "3 4 2 no 3 4"),
    *("Ann 3 Ben 4 no Cat 2", "1234567890", "hand 1 Ann 4 hand 2", "fuor for Ben", "Ben"),
    *("penalty Ben 3 books and 50", "penalty Ben 30 set", "penalty Ben 30 and the game"),
    *("penalty Ben 2 hands", "penalty Ben 30 talk 2 hands ago", "penalty Ben 0", "penalty Ben 30x"),
    *("penalty Ben Cat 30", 'penalty Ben 30 "rude', "penalty Ben 30 for", "penalty Eve 30"),
    *("penalty Ann and Ben", "penalty Ann 30 & Dev", "bonus Ann 30 and Ben"),
    *("end of the hand", "end 2", "end Them rain", "end as Ben won", "end Ben by"),
    *("sub Ben=Eve is", "sub nobody for Ben", "sub 4 for Ben", "sub Ben=Eve, Fay", "seats Ann"),
    *("sub Eve penalty for Ben", "sub Ben Mary Jo", "seats six of us", "winners stay", "Eve left"),
    *("end Ben and Dev rain", "end the last hand", "sub who's for Ben", "sub Ben=Eve; Fay"),
    *("penalty Ben 30 books points", "penalty Ben / Cat", "sub Ben=Eve: Fay", "sub Ben=Eve=Fay"),
]


@pytest.mark.parametrize("line", MEANINGS)
def test_a_line_that_is_understood(line):
    assert meaning(line) == MEANINGS[line]


def test_lines_that_are_not():
    assert {line: meaning(line) for line in NOT_UNDERSTOOD if meaning(line)} == {}


@pytest.mark.parametrize(
    ("line", "meant"),
    [
        ("Six 2", "figures [Six 2]"),
        ("six", "figures [six]"),
        ("bonus 3", "figures [Bonus 3]"),
        ("bonus Bonus 30", "bonus Bonus number=30"),
        ("Boston", None),
        ("Boston ran a boston", "figures [Boston boston took]"),
        ("Who? 4", "figures [Who? 4]"),
        ("Who? 4?", "figures [Who? 4] asked=True"),
        ("Team 2 9", "figures [Team 2 9]"),
        ("9 for team 2", "figures [Team 2 9]"),
        ("we 9", None),
    ],
)
def test_a_name_wins_over_any_other_meaning(line, meant):
    assert meaning(line, context("Six,Bonus,Boston,Who?", "Team 1,Team 2")) == meant


def test_a_command_wins_where_one_is_wanted():
    at = context("Edit,Ben,Cat,Dev")
    assert (meaning("edit 4", at), meaning("edit 4", at, True)) == (
        "figures [Edit 4]",
        "edit hand=4",
    )


def test_us_is_the_side_that_the_table_has_named():
    assert meaning("we 8 they 5", context(teams=None, us=1)) == "figures [Ben & Dev 8, Ann & Cat 5]"


def test_a_player_who_has_left_can_still_be_named():
    at = context("Ann,Ben de la Cruz Smith,Cat,Dev")
    at = at._replace(seating=at.seating.substituted([(1, "Eve")]))
    assert meaning("Ben de la Cruz Smith 4", at) == "figures [Eve 4]"


def test_books_go_the_way_that_the_tables_books_go():
    rules = Rules(revoke_penalty=understand("penalty Ben lose 2", context()).priced.price)
    assert meaning("penalty Ben 3 books", context(rules=rules)) == "penalty Ben lose-3"


@pytest.mark.parametrize(
    ("line", "offer"),
    [
        ("fuor", "four"),
        ("Benn 4", "Ben 4"),
        ("pennalty Ben 30 piints", "penalty Ben 30 points"),
        ("Ann 3 banana", "Ann 3"),
        ("pennalty Zed what", "penalty Ben 3 books"),
        ("dealer " + "x " * 20, "dealer Cat"),
        ("banana", None),
        ("3 or 4", None),
    ],
)
def test_the_nearest_thing_that_can_be_said(line, offer):
    assert nearest(line, context()) == offer


def test_an_example_has_this_tables_players():
    assert nearest("dealer who?", context("Zed,Yan,Xi,Wu")) == "dealer Xi"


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
    seating = context().seating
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
    assert refusal(owned_values, text, context().seating) == said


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
    seating = context().seating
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
