"""What happened at the table, as frozen facts, and what must be true of them.

A game holds no score. A change makes a new game, and `checks.py` says whether that may be stored.
"""
