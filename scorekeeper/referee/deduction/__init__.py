"""Judging a record of play: which plays are illegal, which are legal, and which are still open.

The work runs one way: from the record to a timeline, to the deals that fit it, to what each
doubtful play claims about its player's hand, and to a finding. A play is called illegal only if it
breaks a rule in every deal that fits. Findings are data, and `wording` words them.

Some words are used throughout. A step is one entry of the timeline: a trick, a gap, or a look at a
hand. A slot is one player's card in one trick. A layout gives each gap a number of tricks. A plain
card is any card but a spade. A set of cards is an integer with one bit for each card.
"""
