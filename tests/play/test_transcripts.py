"""Whole conversations, word for word.

In a transcript, `==` opens a scene in an empty folder, and `$` runs a command. `$ play` begins a
conversation, and each `>` line is typed into it; `>>` is a footer's command, and `esc` cancels.
A line that starts with `>-` is typed too, but only sets the scene, so it is not written down.
Everything else is what came of that: `~` is the reading before Enter, and `?` the next question.
"""

import datetime
import os
import shlex
from pathlib import Path

import pytest

from scorekeeper.actions.starting import Plan

from .sitting import asked, open_play, sit_down, written

FOLDER = Path(__file__).parent / "transcripts"
SCENES = [
    (path, f"=={scene}")
    for path in sorted(FOLDER.glob("*.txt"))
    for scene in f"\n{path.read_text('utf-8')}".split("\n==")[1:]
]


def files():
    return {path: path.read_bytes() for path in Path().iterdir()}


def options(words):
    """`players=Ann,Ben` as a field of a plan, and any other `a=b` as a setting."""
    fields = dict(word.split("=", 1) for word in words if word.split("=")[0] in Plan._fields)
    return fields | {"settings": tuple(w for w in words if w.split("=")[0] not in Plan._fields)}


def acted_out(scene, run):
    lines, talk = [], None
    for line in scene.strip().splitlines():
        sign, _, text = line.partition(" ")
        if sign not in ("==", "#", "$", ">", ">-", ">>", "esc", "refresh", "leave"):
            continue
        lines.append(line)
        question, messages = talk and talk.question, []
        if sign == "$" and text.startswith("game"):
            talk = sit_down(new={"players": "Ann,Ben,Cat,Dev"} | options(shlex.split(text)[1:]))
        elif sign == "$" and text.startswith("play"):
            plan = Plan(**options(shlex.split(text)[1:]))
            talk = open_play(plan)
            messages = talk.sitting.begin()
        elif sign == "$":
            run(text)
        elif sign == ">-":
            for each in text.split("/"):
                talk.hear(each)
        elif sign == ">":
            before, reading = files(), talk.preview(text)
            assert files() == before
            messages = talk.hear(text)
            said = [written(each).partition(": ")[2] for each in messages]
            if reading.text.replace(" / ", " ") not in [each.replace(" / ", " ") for each in said]:
                lines.append(
                    f"  ~ {'(refused) ' if reading.refused else ''}{reading.text}".rstrip()
                )
            else:
                assert reading.refused == any(each.purpose.name == "REFUSAL" for each in messages)
        elif sign == "leave":
            messages, status = talk.sitting.leave()
            lines.append(f"  status {status}")
        elif sign == ">>":
            messages = talk.hear(text, is_command=True)
        elif sign in ("esc", "refresh"):
            messages = talk.hear("cancel") if sign == "esc" else talk.news()
        lines += map(written, messages)
        if talk and (sign == ">-" or asked(talk.question) != asked(question)):
            lines.append(asked(talk.question))
    return "\n".join(lines).replace(str(datetime.date.today()), "(today)")


@pytest.mark.parametrize(("path", "scene"), SCENES, ids=[s.split("\n")[0][3:] for _, s in SCENES])
def test_a_scene(path, scene, run):
    now = acted_out(scene, run)
    if os.environ.get("REFRESH"):
        path.write_text(path.read_text("utf-8").replace(scene.strip(), now), "utf-8", newline="\n")
    else:
        assert now == scene.strip()
