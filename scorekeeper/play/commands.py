"""Every command of `play`. Each is declared beside its dialogue.

Help, menus and completion come from this list, in this order, and so do offers. The order never
decides what a line means: one that two commands fit is offered both ways.
"""

from .dialogues import (
    bids_and_counts,
    changing_a_rule,
    corrections,
    fixing,
    look_ups,
    opening,
    paper,
    penalising,
    players,
    queue,
    rematch,
    sharing,
    table_decisions,
    taking_back,
)
from .interview import commands as referee

COMMANDS = (
    *referee.COMMANDS,
    *penalising.COMMANDS,
    *players.COMMANDS,
    *queue.COMMANDS,
    *rematch.COMMANDS,
    *paper.COMMANDS,
    *table_decisions.COMMANDS,
    *changing_a_rule.COMMANDS,
    *corrections.COMMANDS,
    *fixing.COMMANDS,
    *opening.COMMANDS,
    *taking_back.COMMANDS,
    *look_ups.COMMANDS,
    *sharing.COMMANDS,
    *bids_and_counts.COMMANDS,
)
