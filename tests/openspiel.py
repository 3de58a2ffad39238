"""Hands played by OpenSpiel, for a second opinion."""

from typing import NamedTuple

from .support import SEATS


class Dealt(NamedTuple):
    record: str
    bids: list[int]
    tricks: list[int]
    winners: list[str]
    points: list[float]


def random_hand(spades, rng):
    state, cards, seats, bids = spades.new_initial_state(), [], [], []
    while not state.is_terminal():
        legal = state.legal_actions()
        bidding = legal[0] >= 52
        action = rng.choice(legal[:7] if bidding else legal)
        if bidding:
            bids.append(action - 52)
        elif not state.is_chance_node():
            cards.append(state.action_to_string(action)[::-1])
            seats.append(SEATS[state.current_player()])
        state.apply_action(action)
    lines = [f"{n + 1}. {seats[4 * n]}: {' '.join(cards[4 * n :][:4])}" for n in range(13)]
    tricks = str(state).split("Tricks taken:")[1].split()[4:8]
    return Dealt(
        "\n".join(lines),
        bids,
        list(map(int, tricks)),
        seats[4::4],
        state.returns()[:2],
    )
