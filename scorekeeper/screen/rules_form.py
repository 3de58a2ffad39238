"""The rules as one form of switches, beside the rule sheet that they add up to."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import chain

from rich.text import Text

from ..core.errors import ScorekeeperError
from ..core.shape import USUAL_PLAYERS
from ..core.words import capital
from ..play.view import Preview
from ..rules.agreement import Agreement
from ..rules.named import RULE_SETS, rule_set_name
from ..rules.settings import SETTINGS, read_setting
from ..rules.values import assignments
from ..rules.wording.in_brief import setting_words
from ..rules.wording.rule_sheet import rule_sheet
from ..rules.wording.switches import Switch, switches, without_names
from .ink import FAINT, Key, Rows, beside, clickable, fitted, padded, page_rows, rule, text

_NAMED_SET = Switch("", "Start from")
_SIDE_BY_SIDE, _WIDEST_LIST, _WIDEST_SHEET = 76, 64, 100
# What follows a search is a value if it is a number, or comes after an equals sign.
_SEARCH_AND_VALUE = re.compile(r"(.*?)(?:=(.*)|(?<!\S)(-?\d*))?", re.DOTALL)


def _words(switch: Switch, agreement: Agreement) -> str:
    return agreement.name if switch is _NAMED_SET else switch.words(agreement.rules)


class RulesForm:
    prompt = "Search, or a number"
    keys = (
        Key("down", "↑↓", "Choose", "↑↓"),
        Key("right", "←→", "Change", "←→ change"),
        Key("pagedown", "PgDn", "Read on", "PgDn"),
        Key("enter", "Enter", "Done", "Enter done"),
        Key("escape", "Esc", "Cancel", "Esc"),
    )

    def __init__(
        self,
        agreement: Agreement,
        players: int | None,
        read: Callable[[str], Preview],
        close: Callable[[str], None],
    ) -> None:
        """`close` is given the line that makes the changes, which is empty if there are none."""
        self._before = self._agreement = self._dealable = agreement
        self._players, self._read, self._close = players, read, close
        self._changes: dict[str, str] = {}
        self._search, self._at, self._scrolled, self._refusal = "", 0, 0, ""
        self._listed = [_NAMED_SET, *switches(agreement.rules)]

    @property
    def _switch(self) -> Switch:
        return self._listed[self._at]

    def _line(self) -> str:
        if self._agreement.rules == self._before.rules:
            return ""
        words = list(map("=".join, self._changes.items()))
        if self._agreement.name != self._before.name:  # a named set, with every house rule on it
            house = (assignments(*each) for each in self._agreement.house.items())
            words = [self._agreement.name, *chain.from_iterable(house)]
        return " ".join(["rules", *words])

    def _tried(self, given: str) -> tuple[Agreement, dict[str, str]]:
        """The rules with the present switch moved. Raises if nobody could play by them."""
        name, changes = self._agreement.name, dict(self._changes)
        if self._switch is _NAMED_SET:
            name = rule_set_name(given)
        else:
            changes.update([self._switch.assignment(self._agreement.rules, given)])
        settings = [read_setting(*each) for each in changes.items()]
        return replace(self._before, name=name).amended(settings), changes

    def _move(self, values: list[str]) -> None:
        """Take the first of the values that can be played, and say why any before it cannot."""
        for given in values:
            try:
                self._agreement, self._changes = self._tried(given)
                break
            except ScorekeeperError as error:
                self._refuse(error)
        # A deck that does not deal out is let stand, because it can take two switches to mend.
        try:
            seated = self._agreement.for_players(self._players or USUAL_PLAYERS)
            seated.rules.shape(self._players or USUAL_PLAYERS)
            self._dealable = seated
        except ScorekeeperError as error:
            self._refuse(error)

    def _refuse(self, error: ScorekeeperError) -> None:
        self._refusal = self._refusal or capital(without_names(error.mistakes[0].text))

    def _sentence(self) -> str:
        key = self._switch.key if self._listed else ""
        return setting_words(self._dealable.rules, key, self._players)

    def _step(self, direction: int) -> str:
        if self._switch is _NAMED_SET:
            names = list(RULE_SETS)[:: direction or 1]
            at = names.index(self._agreement.name)
            self._move(names[at + 1 :] + names[:at])
        elif self._switch.takes_cards and not self._switch.value(self._agreement.rules):
            return f"{self._search}="
        else:
            self._move(self._switch.steps(self._agreement.rules, direction))
        return self._search

    def _value(self, line: str) -> str:
        """Follow the search that the line holds, and return the value after it."""
        match = _SEARCH_AND_VALUE.fullmatch(line)
        assert match
        search = match[1].strip()
        if search != self._search.strip():
            found, here = switches(self._agreement.rules, search), self._listed[self._at :][:1]
            self._listed = found if search else [_NAMED_SET, *found]
            self._at = (
                0 if search else next((n for n, each in enumerate(self._listed) if each in here), 0)
            )
        self._search = f"{search} " if search else ""
        return ",".join((match[2] or match[3] or "").replace(",", " ").split())

    def reading(self, line: str) -> Preview:
        given = self._value(line)
        if not self._listed:
            return Preview("No rule speaks of that. Try another word.", True)
        if given:
            try:
                tried, _ = self._tried(given)
            except ScorekeeperError:
                return Preview(f"{self._switch.label} cannot be {given}.", True)
            return Preview(f"{self._switch.label}: {_words(self._switch, tried)}")
        if self._refusal:
            return Preview(self._refusal, True)
        if self._switch is _NAMED_SET:
            return Preview(RULE_SETS[self._agreement.name].about)
        if self._switch.takes_cards and "=" in line:
            return Preview("Type the cards, the highest first, like BJ LJ 2S or 2H 2C.")
        return Preview(self._sentence() or SETTINGS[self._switch.key].meaning)

    def enter(self, line: str) -> None:
        given, self._refusal = self._value(line), ""
        if given and self._listed:
            self._move([given])
        elif not line.strip():
            reading = self._read(self._line()) if self._line() else Preview("")
            if reading.refused:
                self._refusal = without_names(reading.text)
            else:
                self._close(self._line())

    def press(self, key: str, line: str) -> str | None:
        """Returns what the line should now hold, or None for a key that is not the form's."""
        given, self._refusal = self._value(line), ""
        if key == "escape" and not line:
            self._close("")
        elif key in ("pageup", "pagedown"):
            self._scrolled += 10 if key == "pagedown" else -10
        elif given or not self._listed:
            return None
        elif key in ("up", "down"):
            step = 1 if key == "down" else -1
            self._at, self._scrolled = (self._at + step) % len(self._listed), 0
        elif key in ("left", "right") or (key == "space" and not line):
            return self._step({"left": -1, "right": 1}.get(key, 0))
        else:
            return None
        return line

    def click(self, target: dict[str, object]) -> str | None:
        if not isinstance(at := target.get("switch"), int):
            return None
        self._at, self._refusal = at, ""
        return self._step(0) if target.get("value") else None

    def _row(self, at: int, width: int) -> Text:
        switch = self._listed[at]
        words, was = _words(switch, self._agreement), _words(switch, self._before)
        style = "reverse" if at == self._at else ""
        value = text(f" {words} ", FAINT if words in ("off", "no") and not style else "bold")
        label = fitted(text(f"{' ' if words == was else '*'}{switch.label}"), width - len(value))
        row = label + clickable(value, switch=at, value=True)
        row.stylize_before(style)
        return clickable(row, switch=at)

    def _sheet(self, width: int, height: int) -> Rows:
        """Draw the rule sheet, scrolled to the sentence about the chosen switch."""
        rows = page_rows(rule_sheet(self._dealable, self._players), width)
        opening = self._sentence()[: width // 2].strip()
        at = next((n for n, row in enumerate(rows) if opening and opening in row.plain), 0)
        top = max(at - height // 2, 0) if at >= height - 2 else 0
        self._scrolled = max(min(self._scrolled, len(rows) - height - top), -top)
        return rows[max(top + self._scrolled, 0) :]

    def rows(self, width: int, height: int, line: str) -> Rows:
        self._value(line)
        abreast, height = width >= _SIDE_BY_SIDE, height - 1
        across = min(width // 2, _WIDEST_LIST) if abreast else width
        down = height - 1 if abreast else height * 3 // 5
        top = max(min(self._at - down // 2, len(self._listed) - down), 0)
        shown = range(len(self._listed))[top : top + down]
        form = [rule(across, text("Our rules", "bold")), *(self._row(at, across) for at in shown)]
        across = min(width - across - 3, _WIDEST_SHEET) if abreast else width
        down = height - 1 if abreast else height - down - 2
        sheet = [rule(across, text("The rule sheet", "bold")), *self._sheet(across, down)]
        if abreast:
            rows = beside([form, [], sheet[:height]], [form[0].cell_len, 3, across])
        else:
            rows = padded(form, height - down - 1) + sheet
        return [*padded(rows, height), rule(width)]
