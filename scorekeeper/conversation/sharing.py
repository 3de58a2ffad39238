"""Sharing the score: lines for a chat, a picture, or a live page for everybody's phone."""

from ..notation.intents import Intent
from ..reports.chat import to_paste
from .questions import Dialogue, Purpose, choose, say, show, warnings
from .table import GameAtTable

_WAYS = {
    "recap": "Recap, to paste in a chat",
    "picture": "A picture of this game",
    "night": "The whole night, as one picture",
    "phones": "Phones: the live score, for everybody",
}


def share(table: GameAtTable, intent: Intent) -> Dialogue[None]:
    way = intent.topic
    if not way:
        way = list(_WAYS)[(yield from choose("Share", list(_WAYS.values()), "1", assumed="1"))]
    if table.rehearsing:
        yield say(f"{_WAYS[way]}.")
    elif way == "recap":
        yield show(to_paste(table.sheet), Purpose.TO_PASTE)
    elif way == "phones":
        from ..phones.scoreboard import Scoreboard  # nothing listens until somebody asks

        table.phones = table.phones or Scoreboard(table.path)
        yield show(table.phones.invitation())
    else:
        yield from _picture(table, way == "night")


def _picture(table: GameAtTable, whole_night: bool) -> Dialogue[None]:
    from ..formats.writing import write_picture
    from ..league.night import night_picture
    from ..reports.score_sheet import score_card

    page = night_picture(table.night()) if whole_night else score_card(table.sheet)
    ending = "-night.png" if whole_night else ".png"
    path = table.path.with_name(table.path.stem + ending)
    yield from warnings(write_picture(page, path))
    yield say(f"Wrote {path}.")
