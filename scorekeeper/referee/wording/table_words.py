"""Putting a ruling into the words that this table uses: renege or revoke, and book or trick."""

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...core.page import Block, Bullets, Cell, Page, Paragraph
from ...core.words import capital, fold
from ...game.cases import OTHER_WORDS

_USUAL = {"revoke": "renege", "trick": "book"}
_SAID = {"revoke": (r"\brevok", r"\bren[ei]g"), "trick": (r"\btricks?\b", r"\bbooks?\b")}


def words_after(line: str, so_far: Collection[str]) -> tuple[str, ...]:
    """Which of OTHER_WORDS the table uses, once it has typed this line."""
    used = set(so_far)
    for word, (other, usual) in _SAID.items():
        if re.search(usual, fold(line)):
            used.discard(word)
        elif re.search(other, fold(line)):
            used.add(word)
    return tuple(word for word in OTHER_WORDS if word in used)


class TableWords(NamedTuple):
    used: Collection[str]  # of OTHER_WORDS
    names: Sequence[str]  # of the players and sides, which are never reworded

    def text(self, text: str) -> str:
        swaps: dict[str, str] = {}
        for other, usual in _USUAL.items():
            swaps |= {usual: other} if other in self.used else {other: usual}

        def swapped(match: re.Match[str]) -> str:
            if match["word"] is None:
                return match[0]
            word = swaps[match["word"].lower()]
            return capital(word) if match["word"][0].isupper() else word

        kept = "|".join([r'"[^"]*"', *(rf"\b{re.escape(name)}\b" for name in self.names)])
        return re.sub(rf"{kept}|\b(?P<word>(?i:{'|'.join(swaps)}))(?=[sd]?\b)", swapped, text)

    def page(self, page: Page) -> list[Block]:
        return [self._block(block) for block in page]

    def _cell(self, cell: Cell) -> Cell:
        if isinstance(cell, str):
            return self.text(cell)
        return cell._replace(text=self.text(cell.text))

    def _block(self, block: Block) -> Block:
        if isinstance(block, Paragraph):
            return block._replace(text=self.text(block.text))
        if isinstance(block, Bullets):
            return Bullets([self._cell(item) for item in block.items])
        return block
