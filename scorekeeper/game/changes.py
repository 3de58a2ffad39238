"""Changes to the run of hands. Each returns a new game."""

from dataclasses import replace

from .model import Game, Hand


def _with_hands(game: Game, hands: list[Hand]) -> Game:
    if hands and hands[-1] == Hand():
        hands.pop()
    return replace(game, hands=tuple(hands))


def put_hand(game: Game, number: int, hand: Hand) -> Game:
    """Replace a hand, or begin the next one."""
    index, hands = number - game.first_number, list(game.hands)
    hands[index : index + 1] = [hand]
    return _with_hands(game, hands)


def insert_hand(game: Game, number: int, hand: Hand) -> Game:
    hands = list(game.hands)
    hands.insert(number - game.first_number, hand)
    return _with_hands(game, hands)


def remove_hand(game: Game, number: int) -> Game:
    index, hands = number - game.first_number, list(game.hands)
    if not 0 <= index < len(hands):
        raise game.no_such_hand(number)
    removed = hands.pop(index)
    # Whoever sat down for that hand still played the later ones.
    if removed.substitutes and index < len(hands):
        seated = dict(removed.substitutes + hands[index].substitutes)
        hands[index] = hands[index]._replace(substitutes=tuple(sorted(seated.items())))
    return _with_hands(game, hands)
