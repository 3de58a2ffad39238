"""The referee on a phone: cards to tap, and cards in the ruling."""

import re

import pytest

from scorekeeper import load

from ..play.sitting import GAME
from .keeping import Phone, link_in


@pytest.fixture
def table(run, open_table):
    run("new --players Ann,Ben,Cat,Dev --set deck=jjdd")
    run('hand --bids "3 3 3 3"')
    laptop, link = open_table()
    return laptop, Phone(link)


def suits(phone):
    rows = re.findall('class="suit">(.*?)</div>', phone.page, re.DOTALL)
    return [re.findall('aria-label="(.*?)"', row) for row in rows]


def pick(phone, *cards):
    for card in cards:
        then = re.search(f'value="([^"]*)"[^>]* aria-label="{card}"', phone.page)[1]
        phone.send({"number": phone.number, "cards": then})
    return phone.part('id="picked".*?>(.*?)<div id="deck"').replace("\ufe0e", "")


def test_the_cards_are_this_tables_own(table):
    _, phone = table
    phone.tap("Referee", "Who wins", "Don't know")
    spades, *others = suits(phone)
    promoted = ["big joker", "little joker", "2 of diamonds", "2 of spades"]
    assert spades[:5] == [*promoted, "ace of spades"] and len(spades) == 16
    assert [(suit[0], suit[-1]) for suit in others] == [
        (f"ace of {suit}", f"3 of {suit}") for suit in ("hearts", "clubs", "diamonds")
    ]


def test_a_trick_is_laid_out_by_seat_and_its_winner_is_shown(table):
    laptop, phone = table
    phone.tap("Referee", "Who wins", "Cat")
    assert phone.prompt == "The cards, from the lead"
    laid = pick(phone, "king of hearts", "3 of hearts", "4 of hearts")
    assert laid == "Cat K ♥ Dev 3 ♥ Ann 4 ♥ Ben"
    assert pick(phone, "3 of hearts") == "Cat K ♥ Dev Ann Ben"
    pick(phone, "2 of diamonds", "an unknown card", "big joker")
    assert phone.page.count("data-off>") == 52 - 3 + 1  # the rest of the deck, and the unknown
    said = phone.tap("Done").replace("\ufe0e", "")
    assert said.startswith("Cat K ♥ led Dev 2 ♦ Ann ? Ben Big joker wins Ben wins")
    assert laptop.question.expects.name == "COUNT"


def test_a_hand_of_cards_is_picked_in_any_order_and_belongs_to_its_question(table):
    _, phone = table
    phone.tap("Referee", "What may I play")
    phone.send({"number": phone.number, "cards": "2H nonsense KH"})  # 2H is not in this deck
    assert pick(phone) == "K ♥"
    phone.tap("Done")
    assert pick(phone) == ""
    assert pick(phone, "5 of clubs", "ace of hearts", "4 of clubs", "5 of clubs") == "A ♥ 4 ♣"
    assert "A ♥\ufe0e may be played" in phone.tap("Done")


def test_an_open_case_shows_on_both_pages_until_it_is_settled(table):
    laptop, phone = table
    watcher = Phone(link_in(laptop.hear("phones")))
    phone.tap("Referee", "Did someone renege", "Cat", "Hearts", "Nothing yet")
    phone.send({"number": phone.number})
    assert all("Open case: Cat" in each.look() for each in (phone, watcher))
    phone.tap("Referee", "Take up", "Played a heart since")
    assert re.search(r"on a heart lead Cat ♥\ufe0e played later .* Illegal", phone.said)
    phone.tap("Penalise Cat")
    assert not any("Open case" in each.look() for each in (phone, watcher))
    assert len(load(GAME).hands[0].penalties) == 1 and "The latest ruling" in watcher.text
