"""The settings as a form's switches, in players' words. A new setting appears by itself."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...core.cards import face
from ...core.words import capital, fold
from ..choices import Choice, Ground
from ..prices import Offence, Price
from ..search import find_settings
from ..settings import SETTINGS, Rules, read_setting
from ..values import AnyOf, CardList, Flag, PriceList, Prices, Value, spelled
from .clauses import GROUNDS
from .in_brief import price_words

_COMMON = {
    "target": "Play to",
    "deck": "Jokers",
    "first_hand_bids_itself": "First hand bids itself",
    "team_bids": "Partners bid as one",
    "min_contract": "Board (least bid)",
    "nil_points": "Nil is worth",
    "blind_nil_points": "Blind nil is worth",
    "blind_bid_min": "Blind bids, from",
    "blind_deficit": "Blind only if behind by",
    "bag_limit": "Bags cost points at",
    "ten_bid_made": "Ten bid and made scores",
    "set_limit": "Sets that lose the game",
    "revoke_penalty": "A renege costs",
}
# A setting with no label here is shown by its line of help.
_LABELS = _COMMON | {
    "partnerships": "Play with partners",
    "top_trumps": "Own top trumps",
    "removed_cards": "Own cards taken out",
    "cards_each": "Cards dealt to each",
    "misdeal": "Misdeal",
    "after_misdeal": "After a misdeal",
    "first_bidder": "First to bid",
    "bid_rule": "Bidding style",
    "min_bid": "Least bid for a player",
    "max_contract": "Most a side may bid",
    "table_bid_min": "Redeal if bids are under",
    "exact_table_bid": "Bids may equal the tricks",
    "first_lead": "First to lead",
    "first_trick": "On the first trick",
    "first_trick_spades": "First trick may be cut",
    "spade_lead": "Spades may be led",
    "spades_broken_by": "Spades are broken by",
    "set_points": "Points a trick when set",
    "set_points_per": "A set is charged for",
    "blind_set_doubled": "Failed blind bid doubles",
    "ten_bid_set": "Ten bid and set scores",
    "ten_bid_bonus": "Bonus for making ten",
    "blind_doubles_ten_bid": "Blind ten scores double",
    "thirteen_bid_made": "All tricks bid and made",
    "thirteen_bid_set": "All tricks bid and set",
    "boston": "A Boston (every trick)",
    "overtrick_points": "Points for each bag",
    "bag_penalty": "Points lost to bags",
    "bags_after_penalty": "Bags left over",
    "blind_nil_deficit": "Blind nil if behind by",
    "failed_nil_tricks": "A failed nil's tricks",
    "failed_nil_sets_side": "Failed nil sets partner",
    "both_nil": "Two partners' nils",
    "nil_exchange": "Cards a nil may swap",
    "exchange_after": "Cards are swapped after",
    "must_pass_target": "Must pass the target",
    "sets_in_a_row": "Sets in a row that lose",
    "losing_score": "Score that loses",
    "first_hand_min_tricks": "Tricks needed in hand 1",
    "hand_limit": "Hands in a game",
    "when_time_is_called": "When time is called",
    "tie_at_time": "Level at time",
    "penalties": "Penalty",
}
_WORDS = {
    "standard": "none",
    "jokers": "big and little",
    "joker-joker-deuce": "with 2♠",
    "joker-joker-deuce-deuce": "with 2♦ and 2♠",
    "non-lead": "a spade not led",
    "off-suit": "a cut or forced lead",
    "contract": "help partner",
    "trick-bid": "each trick bid",
    "trick-short": "each trick short",
}
# Where a number that was off starts, once it is switched on.
_USUAL = {"min_contract": 4, "blind_bid_min": 6, "blind_deficit": 100, "ten_bid_made": 200}
_USUAL |= {"set_limit": 2, "sets_in_a_row": 2, "losing_score": -200, "hand_limit": 8}
_ROUND = (*range(11), 15, 20, 25, 30, 40, *range(50, 501, 50), 750, 1000)
_FEW = 26  # a range no wider than this is stepped through one by one
_OFF = "false"


def value_words(key: str, value: Value) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Price):
        return price_words(value)
    if isinstance(value, tuple):
        return " ".join(face(card) for card in value if isinstance(card, int))
    if isinstance(value, Choice):
        return _WORDS.get(str(value), str(value).replace("-", " "))
    return "off" if value is None or (value == 0 and key in _USUAL) else str(value)


def without_names(message: str) -> str:
    """A message about settings, with each one called by its label."""

    def label(match: re.Match[str]) -> str:
        key, given = match[1], match[2]
        if key not in SETTINGS or not (given or "_" in key):
            return match[0]
        value = f": {value_words(*read_setting(key, given))}" if given else ""
        return f'"{_LABELS.get(key, SETTINGS[key].meaning)}{value}"'

    return re.sub(r"([a-z_]+)(?:=([\w-]+))?", label, message)


class Switch(NamedTuple):
    key: str
    label: str
    part: Ground | str | None = None  # of a setting that holds several grounds or offences

    @property
    def takes_cards(self) -> bool:
        return isinstance(SETTINGS[self.key].values, CardList)

    def value(self, rules: Rules) -> Value:
        if isinstance(self.part, Ground):
            return self.part in (rules.misdeal or ())
        return rules.listed_price(self.part) if self.part else rules.value(self.key)

    def words(self, rules: Rules) -> str:
        unpriced = isinstance(self.part, str) and self.value(rules) is None
        return "as a renege" if unpriced else value_words(self.key, self.value(rules))

    def assignment(self, rules: Rules, given: str) -> tuple[str, str]:
        """The name and the value that would be typed to move this switch."""
        if isinstance(self.part, Ground):
            others = [each for each in rules.misdeal or () if each is not self.part]
            grounds = [*others, self.part] if Flag().read(self.label, given) else others
            return self.key, ",".join(map(str, grounds)) or _OFF
        return f"{self.key}.{self.part}" if self.part else self.key, given

    def steps(self, rules: Rules, direction: int) -> list[str]:
        """The other values, nearest first. With no direction, a number goes on or off."""
        values, now = SETTINGS[self.key].values, self.value(rules)
        ring = list((Flag() if isinstance(now, bool) else values).choices)
        if isinstance(self.part, str):
            ring = [_OFF, *Prices().choices]
        if values.numbers:
            low, high = values.numbers
            usual = _USUAL.get(self.key) or Rules().value(self.key)
            if not now and usual and direction >= 0:
                return [spelled(usual)]
            if now and not direction and (values.off or self.key in _USUAL):
                return [_OFF]
            numbers = {*range(high + 1)} if high <= _FEW else {*_ROUND, *(-n for n in _ROUND)}
            numbers |= {now} if isinstance(now, int) else set()
            ring += (str(number) for number in sorted(numbers) if low <= number <= high)
        if direction < 0:
            ring.reverse()
        at = ring.index(spelled(now)) if spelled(now) in ring else -1
        return ring[at + 1 :] + ring[: max(at, 0)]


def _switches_of(key: str, rules: Rules) -> Iterator[Switch]:
    label, values = _LABELS.get(key, SETTINGS[key].meaning.rstrip(".")), SETTINGS[key].values
    if isinstance(values, AnyOf):
        yield from (Switch(key, f"{label}: {GROUNDS[ground]}", ground) for ground in Ground)
    elif isinstance(values, PriceList):
        for name in dict.fromkeys([*map(str, Offence), "talk", *(rules.penalties or {})]):
            if name != Offence.REVOKE or rules.listed_price(name):
                yield Switch(key, f"{label}: {name.replace('-', ' ')}", name)
    else:
        yield Switch(key, capital(label))


def switches(rules: Rules, search: str = "") -> list[Switch]:
    """The form's switches, common ones first. A search puts matches in a label before others."""
    every = [each for key in {**_COMMON, **SETTINGS} for each in _switches_of(key, rules)]
    labelled = [each for each in every if fold(search) in fold(each.label)]
    about = find_settings(search) if search else []
    return labelled + [each for each in every if each.key in about and each not in labelled]
