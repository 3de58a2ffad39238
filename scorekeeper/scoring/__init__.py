"""From facts to points: line items, the running sheet, and the end of a game.

Every function here is pure. Each point belongs to a line item that says what happened and which
rule priced it. A stored game is always scored: what its rules forbid gets a warning, not a refusal.
"""
