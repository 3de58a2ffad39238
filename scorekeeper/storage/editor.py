"""Change a game file's text in place: other lines stay as typed, and no comment is lost."""

from dataclasses import dataclass, field
from itertools import zip_longest

import tomli_w

from ..core.words import key_word
from .document import Document, Section
from .statements import Statement, split_statements

_TABLES = ("house_rules", "start", "end")
_BLANK = Statement("\n")


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_assignment(*pair) for pair in value.items()) + " }"
    if isinstance(value, list):
        return "[" + ", ".join(map(_value, value)) + "]"
    return tomli_w.dumps({"v": value}, multiline_strings=True).removeprefix("v = ").rstrip("\n")


def _assignment(key: str, value: object) -> str:
    """Laid out a key a line. tomli-w alone would spread one hand over several tables."""
    return tomli_w.dumps({key: 0}).removesuffix("0\n") + _value(value)


def _remarks(comments: tuple[str, ...]) -> list[tuple[str | None, Statement]]:
    return [(None, Statement(f"{comment.strip()}\n")) for comment in comments]


@dataclass
class _Block:
    """A table's lines, each with the key that it belongs to, from the remarks above it."""

    name: str
    lines: list[tuple[str | None, Statement]] = field(default_factory=list)

    @classmethod
    def fresh(cls, name: str, heading: str, section: Section) -> "_Block":
        block = cls(name, [(None, _BLANK), ("", Statement(heading + "\n"))])
        block.update({}, section)
        return block

    def remove(self, key: str | None = None) -> None:
        """Take out one key, or everything, leaving the comments where they stood."""
        kept = []
        for owner, line in self.lines:
            if owner is not None and key in (None, owner):
                kept += _remarks(line.comments)
            elif key is not None or line.text.strip():
                kept.append((owner, line))
        self.lines = kept if key is not None or not kept else [(None, _BLANK), *kept]
        self.name = self.name if key is not None else "removed"

    def update(self, old: Section, new: Section) -> None:
        for key in old.keys() - new.keys():
            self.remove(key_word(key))
        for key, value in new.items():
            if key not in old or repr(old[key]) != repr(value):  # repr tells 0 from false
                self._put(key_word(key), _assignment(key, value))

    def _put(self, key: str, text: str) -> None:
        own = [i for i, (owner, _) in enumerate(self.lines) if owner == key]
        # Keys below a heading such as [hands.bids] would fall into that table.
        subtables = (i for i, (owner, line) in enumerate(self.lines) if owner and line.is_heading)
        limit = next(subtables, len(self.lines))
        if len(own) == 1 and own[0] < limit:
            *inner, last = self.lines[own[0]][1].comments or ("",)
            self.lines[own[0] : own[0] + 1] = [
                *_remarks(tuple(inner)),
                (key, Statement(f"{text}{last}\n", (last,) if last else ())),
            ]
            return
        direct = [i for i in range(limit) if self.lines[i][0] is not None]
        self.lines.insert(direct[-1] + 1 if direct else 0, ("\0", Statement(text + "\n")))
        self.remove(key)
        self.lines = [(key if owner == "\0" else owner, line) for owner, line in self.lines]


def _blocks(text: str) -> list[_Block]:
    blocks = [_Block("")]
    block, subtable = blocks[0], None
    for line in split_statements(text):
        if line.is_remark:
            block.lines.append((None, line))
        elif not line.is_heading:
            block.lines.append((subtable or line.path[0], line))
        else:
            name, *below = line.path
            remarks: list[tuple[str | None, Statement]] = []
            while block.lines and block.lines[-1][0] is None:
                remarks.insert(0, block.lines.pop())
            subtable = below[0] if below else None
            same = (
                [each for each in blocks if each.name == name] if below or name != "hands" else []
            )
            if same:
                block = same[-1]
            else:
                blocks.append(block := _Block(name))
            entry = [*remarks, (subtable or "", line)]
            block.lines = block.lines + entry if below else entry + block.lines if same else entry
    return blocks


def _edit_table(blocks: list[_Block], name: str, old: Section | None, new: Section | None) -> None:
    if repr(old) == repr(new):
        return
    found = [block for block in blocks if block.name == name]
    if found and new is not None and any(owner == "" for owner, _ in found[0].lines):
        found[0].update(old or {}, new)
        return
    # Written inline, with dotted keys, or not at all: it gets a table of its own.
    blocks[0].remove(name)
    for block in found:
        block.remove()
    if new is not None:
        blocks.insert(len(blocks) if name == "end" else 1, _Block.fresh(name, f"[{name}]", new))


def _edit_hands(blocks: list[_Block], old: list[Section], new: list[Section]) -> None:
    hands = [block for block in blocks if block.name == "hands"]
    if old != new and not hands:
        blocks[0].remove("hands")  # a list written inline
        old = []
    # To TOML, [[Hands]] and [[hands]] are different lists, so the file's own spelling is kept.
    typed = (line.text for block in hands for owner, line in block.lines if owner == "")
    heading = next(typed, "[[hands]]").partition("#")[0].strip()
    shared = min(len(old), len(new))
    head = next((i for i in range(shared) if old[i] != new[i]), shared)
    tail = next((i for i in range(shared - head) if old[-1 - i] != new[-1 - i]), shared - head)
    changed = zip_longest(old[head : len(old) - tail], new[head : len(new) - tail])
    for index, (before, after) in enumerate(changed, head):
        if after is None:
            hands[index].remove()
        elif before is not None:
            hands[index].update(before, after)
        else:
            later = hands[index:] or [block for block in blocks[-1:] if block.name == "end"]
            at = next(
                (i for i, block in enumerate(blocks) if later and block is later[0]), len(blocks)
            )
            hands.insert(index, _Block.fresh("hands", heading, after))
            blocks.insert(at, hands[index])


def edited(text: str, old: Document, new: Document) -> str:
    """The text of `old`, changed to say `new`."""
    windows = "\r\n" in text
    text = text.replace("\r\n", "\n")
    blocks = _blocks(text if text.endswith("\n") or not text else text + "\n")
    blocks[0].update(old.top, new.top)
    for name in reversed(_TABLES):
        _edit_table(blocks, name, old.tables.get(name), new.tables.get(name))
    _edit_hands(blocks, old.hands, new.hands)
    text = "".join(line.text for block in blocks for _, line in block.lines)
    return text.replace("\n", "\r\n") if windows else text
