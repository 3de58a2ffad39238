"""Sharing the score: lines for a chat, a picture, or a live page for everybody's phone."""

from pathlib import Path

from ...core.page import Page
from ...reports.chat import offered_to_paste, to_paste
from ..grammar.declarations import Command, HelpGroup, Intent, Phrase
from ..questions import Dialogue, Purpose, choose, say, show, warnings
from ..requests import Perform, ShowLinks
from ..table import Table

_WAYS = {
    "recap": "Recap, to paste in a chat",
    "picture": "A picture of this game",
    "night": "The whole night, as one picture",
    "phones": "Phones: the live score, for everybody",
    "tonight": "The whole night, to paste in a chat",
}


def share(table: Table, intent: Intent) -> Dialogue[None]:
    way = intent.topic
    if not way:
        chosen = yield from choose("Share", list(_WAYS.values()), "1", assumed="1")
        way = list(_WAYS)[chosen]
    description = f"{_WAYS[way]}."
    if way == "recap":
        yield show(to_paste(table.sheet), Purpose.TO_PASTE)
    elif way == "tonight":
        from ...league.night import night_recap  # slow to load

        yield show(offered_to_paste(night_recap(table.night())), Purpose.TO_PASTE)
    elif way == "phones":
        invitation = yield ShowLinks(description)
        yield show(invitation)
    else:
        path, faults = yield Perform(description, lambda: _draw(table, way == "night"))
        yield from warnings(faults)
        yield say(f"Wrote {path.name}, in the folder {path.resolve().parent}")


def _draw(table: Table, whole_night: bool) -> tuple[Path, list[str]]:
    """Write the picture beside the game. Returns where it is, and any warnings."""
    # These are slow to load, so they wait until somebody wants a picture.
    from ...formats.writing import picture_path, write_picture
    from ...league.night import night_picture
    from ...reports.score_sheet import score_card

    page: Page = night_picture(table.night()) if whole_night else score_card(table.sheet)
    ending = "-night.png" if whole_night else ".png"
    path = picture_path(table.path.with_name(table.path.stem + ending))
    return path, write_picture(page, path)


SHARE = Command(
    "Share the score",
    share,
    [
        Phrase("share", "(share|send|text|post) [it|this|the (score|scores|result|results|game)]"),
        Phrase(
            "recap", "[share] (recap <topic=recap> | recap [of] the [whole] night <topic=tonight>)"
        ),
        Phrase(
            "picture",
            "[share] (picture <topic=picture> | picture of the [whole] night <topic=night>)",
        ),
        Phrase("phones", "[share] (phones|phone|scoreboard|tv|qr) <topic=phones>"),
    ],
    help_group=HelpGroup.TABLE,
    menu="Share",
)
COMMANDS = (SHARE,)
